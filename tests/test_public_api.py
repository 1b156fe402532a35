"""Programs written against a release keep working: names and arguments may be added, not lost."""

import inspect
import json
import pkgutil
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# A released sample is never edited, so new names get a new one.
RELEASED = {
    name: arguments
    for sample in sorted(ROOT.glob("tests/samples/public-api*.json"))
    for name, arguments in json.loads(sample.read_text()).items()
}
MODULES = ("wildhand", "wildhand.authoring", "wildhand.models")


def public_api():
    found = {
        f"{name}:{one}": getattr(import_module(name), one)
        for name in MODULES
        for one in import_module(name).__all__
    }
    lesson = vars(found["wildhand:Lesson"])
    found |= {
        f"wildhand:Lesson.{name}": lesson[name] for name in lesson if not name.startswith("_")
    }
    found["wildhand.authoring:Chart.adjusted"] = found["wildhand.authoring:Chart"].adjusted
    return {name: arguments(one) for name, one in found.items()}


def arguments(public):
    if not (inspect.isfunction(public) or inspect.isclass(public)):
        return []
    # traitlets gives every widget a __new__ that takes anything.
    return list(
        inspect.signature(public.__init__ if hasattr(public, "on_msg") else public).parameters
    )


def test_every_released_name_keeps_its_arguments_in_order():
    now = public_api()
    assert {name: now[name][: len(given)] for name, given in RELEASED.items()} == RELEASED
    assert now.keys() == RELEASED.keys(), "add the new names to the sample"


@pytest.mark.parametrize("page", ["README.md", "docs/bots.md", "docs/data.md"])
def test_the_examples_in_the_docs_run(page, capsys):
    for code in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S):
        exec(code, {})
    assert re.search(r"\d\.\d", capsys.readouterr().out)


def test_links_in_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        prose = re.sub(r"`[^`]*`", "", page.read_text("utf-8"))
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_private_package_is_banned_from_lessons():
    lint = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["ruff"]["lint"]
    inside = pkgutil.iter_modules(import_module("wildhand").__path__, "wildhand.")
    assert {one.name for one in inside if one.ispkg} <= set(
        lint["flake8-tidy-imports"]["banned-api"]
    )


def test_the_docs_import_public_names_only():
    public = {*public_api(), "wildhand.paths:LESSONS"}
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        imports = re.findall(
            r"from (wildhand\S*) import (\([^)]*|[\w, ]+)", page.read_text("utf-8")
        )
        shown = {f"{home}:{one}" for home, names in imports for one in re.findall(r"\w+", names)}
        assert shown <= public, page.name
