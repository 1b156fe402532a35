"""A teacher's own folder of lessons."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from wildhand.cli.main import main
from wildhand.course.folder import COURSE_VARIABLE

LEGS = """from wildhand.authoring import *

@question("legs")
def legs():
    return Read(prompt="How many legs has a frog?", answer=4, hint="Count.", explain="Four.")
"""


@pytest.fixture
def own_course(tmp_path, monkeypatch):
    # So that whatever a command sets is undone.
    monkeypatch.setenv(COURSE_VARIABLE, "")
    assert main(["lessons", str(tmp_path / "my course")]) == 0
    return tmp_path / "my course"


def write_notebook(folder, name, *cells):
    """A cell that starts with # or < is Markdown."""
    made = [(new_markdown_cell if cell[0] in "#<" else new_code_cell)(cell) for cell in cells]
    nbformat.write(new_notebook(cells=made), folder / f"{name}.ipynb")


def write_lesson(folder, name, *cells, activities=LEGS):
    opening = f"from wildhand import Lesson\nlesson = Lesson({name!r})\nlesson"
    write_notebook(folder, name, opening, *cells, 'lesson.question("legs")', "lesson.finish()")
    (folder / "activities").mkdir(exist_ok=True)
    (folder / "activities" / f"{name}.py").write_text(activities, "utf-8")
