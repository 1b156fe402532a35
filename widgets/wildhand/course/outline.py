"""The lessons of the course, read from their files with no notebook run."""

import json
import re
import runpy
import tomllib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from wildhand.charts.chart import LazyChart
from wildhand.charts.stored import read_chart
from wildhand.course.folder import course_folder, lesson_numbers, notebook_named
from wildhand.course.positions import Position
from wildhand.course.questions import Question
from wildhand.paths import LESSONS

Activity = TypeVar("Activity", Question, Position, LazyChart)

_TASK_CALL = re.compile(r"""\.(question|position)\(\s*["']([^"']+)["']""")
_WORD_LINK = re.compile(r"\]\(#word-([a-z0-9-]+)\)")


@dataclass(frozen=True)
class Step:
    id: str
    title: str


@dataclass(frozen=True)
class Task:
    """A question or a position, where it stands in its lesson."""

    kind: str
    id: str
    step: str


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a teacher needs to know to teach a lesson in class."""

    aim: str
    # Each standard's code, and the task that really asks for it.
    standards: Mapping[str, str]
    # Minutes and what happens in them; 45 in all.
    timings: Sequence[tuple[int, str]]
    ask: Sequence[str]


class Outline:
    """One lesson: its notebook, and the activities in the Python file of the same name."""

    # What stopped the activities file, once it has been run.
    activities_error: BaseException | None = None

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, path.stem
        notebook = json.loads(path.read_text(encoding="utf-8"))
        about = notebook["metadata"].get("wildhand", {})
        self.title: str = notebook["metadata"].get("title", self.name)
        self.asks: str = about.get("asks", "")
        self.picture: str = about.get("picture", "card-back")
        self.steps: list[Step] = []
        self.tasks: list[Task] = []
        self.words: list[str] = []
        for cell in notebook["cells"]:
            self._read_cell(
                cell["cell_type"], "".join(cell["source"]), cell["metadata"].get("tags", [])
            )

    @property
    def number(self) -> int:
        """Only a lesson of the course has one."""
        return lesson_numbers(self.path.parent)[self.name]

    def slot(self, *parts: str) -> str:
        """Where the browser keeps a piece of this lesson's work."""
        return "/".join(["lesson", self.name, *parts])

    def all_of(self, kind: type[Activity]) -> dict[str, Activity]:
        return {one.id: one for one in self._activities if isinstance(one, kind)}

    def find(self, kind: type[Activity], id: str) -> Activity:
        known = self.all_of(kind)
        if id not in known and (error := self.activities_error):
            raise ValueError(f"activities/{self.name}.py does not run: {error}") from error
        if id not in known:
            has = ", ".join(known) or "none"
            raise ValueError(
                f"activities/{self.name}.py has nothing of that kind called {id!r}. It has: {has}."
            )
        return known[id]

    @property
    def plan(self) -> Plan | None:
        return next((one for one in self._activities if isinstance(one, Plan)), None)

    @cached_property
    def _activities(self) -> list[Any]:
        file = self.path.parent / "activities" / f"{self.name}.py"
        try:
            values = runpy.run_path(str(file)).values() if file.exists() else ()
        except (Exception, SystemExit) as error:
            self.activities_error, values = error, ()
        # A list at the top of the file may hold activities that a loop made.
        found = [one for value in values for one in (value if isinstance(value, list) else [value])]
        return [self._as_drawn(one) if isinstance(one, LazyChart) else one for one in found]

    def drawn_chart(self, id: str) -> Path:
        """Where the static site has a chart that its build drew."""
        return self.path.parent / "drawn" / self.name / f"{id}.json"

    def _as_drawn(self, chart: LazyChart) -> LazyChart:
        file = self.drawn_chart(chart.id)
        return LazyChart(chart.id, lambda: read_chart(file) if file.is_file() else chart.draw())

    def _read_cell(self, kind: str, source: str, tags: Sequence[str]) -> None:
        for tag in tags:
            if tag.startswith("step:"):
                heading = (
                    re.search(r"^#+ (.+)", source, re.MULTILINE) if kind == "markdown" else None
                )
                step = tag.removeprefix("step:")
                self.steps.append(Step(step, heading[1] if heading else step))
        if kind == "code":
            step = self.steps[-1].id if self.steps else ""
            self.tasks += [Task(task, id, step) for task, id in _TASK_CALL.findall(source)]
        else:
            self.words += _WORD_LINK.findall(source)


@cache
def course() -> Mapping[str, Outline]:
    """The lessons in order, by name. A damaged notebook is left out."""
    folder, lessons = course_folder(), {}
    for name in lesson_numbers(folder):
        with suppress(Exception):
            lessons[name] = Outline(folder / f"{name}.ipynb")
    return lessons


def outline_of(name: str) -> Outline:
    """A lesson in the working folder, where a notebook's kernel starts, or else in the course."""
    for folder in (Path.cwd(), course_folder()):
        if path := notebook_named(folder, name):
            return Outline(path)
    raise ValueError(
        f"There is no notebook {name}.ipynb here. Give Lesson the notebook's own name."
    )


def glossary(folder: Path = LESSONS) -> dict[str, dict[str, str]]:
    """Each word's `term` and `meaning`: the course's, and those of a lesson's own folder."""
    files = [
        file
        for home in dict.fromkeys([LESSONS, folder])
        for file in sorted(home.glob("glossary/*.toml"))
    ]
    words: dict[str, dict[str, str]] = {}
    for file in files:
        # A damaged file costs only its own words.
        with suppress(OSError, ValueError):
            entries = tomllib.loads(file.read_text("utf-8-sig")).items()
            words |= {word: one for word, one in entries if is_glossary_entry(one)}
    return words


def is_glossary_entry(entry: object) -> bool:
    return isinstance(entry, dict) and all(
        isinstance(entry.get(part), str) for part in ("term", "meaning")
    )
