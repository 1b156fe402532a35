"""Writing down the ids that a notebook's questions and items go by, so that rewording is safe."""

import json
import re
from pathlib import Path

from wildhand.core.errors import Refusal
from wildhand.course.notebook_cells import QUESTION_LINE, Cell, cells_of, given_id
from wildhand.course.question_form import ITEM_ID
from wildhand.course.written_questions import form_of, ids_of, item_lists

_LIST_LINE = re.compile(r"\s*([-*+]|\d+[.)])\s+\S")


def count_missing_ids(path: Path) -> int:
    cells = cells_of(json.loads(path.read_bytes()), path.stem)
    return sum(_with_ids(cell)[1] for cell in cells if cell.question)


def add_missing_ids(path: Path) -> int:
    """How many were added. Each is the id in use until now, so stored work stays with it."""
    notebook, added = json.loads(path.read_bytes()), 0
    for cell in cells_of(notebook, path.stem):
        question, count = _with_ids(cell) if cell.question else ("", 0)
        if count:
            stored = notebook["cells"][cell.number - 1]
            above = "".join(stored["source"]).removesuffix(cell.question)
            stored["source"] = (above + question).splitlines(keepends=True)
            added += count
    if added:
        # Whole or not at all: this may be a teacher's only copy.
        draft = path.with_name(f".{path.name}.new")
        draft.write_bytes(json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n")
        draft.replace(path)
    return added


def _with_ids(cell: Cell) -> tuple[str, int]:
    """A question that cannot be read is left as it is."""
    lines = cell.question.split("\n")
    # The parser keeps no line numbers, so each line of a list is given its number as a trial id.
    numbered = [
        f"{line.rstrip()} <!-- id: @{number} -->"
        if _LIST_LINE.match(line) and not ITEM_ID.search(line)
        else line
        for number, line in enumerate(lines)
    ]
    try:
        kind, form = form_of(cell.question)
        trial = form_of("\n".join(numbered))[1]
    except Refusal:
        return cell.question, 0
    added = 0
    for entries, tried in zip(item_lists(kind, form), item_lists(kind, trial), strict=True):
        for entry, id, marked in zip(entries, ids_of(entries), tried, strict=True):
            if not entry["id"] and marked["id"].startswith("@"):
                number = int(marked["id"][1:])
                lines[number] = f"{lines[number].rstrip()} <!-- id: {id} -->"
                added += 1
    question = "\n".join(lines)
    if given_id(question):
        return question, added
    return QUESTION_LINE.sub(f"<!-- question: {kind}, id: {cell.id} -->", question), added + 1
