"""A lesson with no Python, as a page."""

import re
import shutil

import nbformat
import pytest

from support import servers
from support.client import Client, in_event_loop
from wildhand.paths import DATA, LESSONS, PACKAGE

SAMPLE = servers.ROOT / "tests/samples/lesson-in-markdown-1.ipynb"
SECRETS = r"<details|\[x\] Other|Look at its teeth|carnivore|graze|take away|zebra|added them"


@pytest.mark.slow
@in_event_loop
async def test_its_page_asks_each_question_and_holds_no_key(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "widgets/wildhand")
    shutil.copytree(LESSONS / "glossary", tmp_path / "lessons/glossary")
    (tmp_path / "data").symlink_to(DATA)
    notebook = nbformat.read(SAMPLE, 4)
    faulty = "<!-- question: choose -->\nWhich?\n- <b>One</b>\n- Two\n\nExplanation: carnivore"
    notebook.cells.insert(4, nbformat.v4.new_markdown_cell(faulty))
    nbformat.write(notebook, tmp_path / "lessons/15_cats.ipynb")
    with servers.wildhand(env={"PYTHONPATH": str(tmp_path / "widgets")}) as server:
        page = await Client(server).open(server.page("15_cats"))
        await page.resume()
        assert not re.search(SECRETS, page.html + str(page.widgets))
        assert "<title>Big cats" in page.html and "front/served.js" in page.html
        assert re.findall(r'data-step="(.*?)"', page.html) == ["cell-1", "cell-3", "finish"]
        (fault,) = re.findall(r"data-fault>(.*?)</p>", page.html)
        assert "Cell 5" in fault and "no right answer" in fault
        asking = {page.widgets[one]["state"]["id"]: one for one in page.drawn_by("lesson/question")}
        assert list(asking) == ["guess", "food", "weights", "homes", "gap", "claim"]
        assert all(page.html.count(f'data-model="{one}"') == 1 for one in asking.values())
        (finish,) = page.drawn_by("lesson/finish")
        assert page.widgets[finish]["state"]["total"] == 6
        await page.act(asking["food"], "answer", response="leaves")
        assert page.widgets[asking["food"]]["state"]["feedback"] == "Look at its teeth."
        await page.leave()
