"""The names in a pasted class list: from a register, a spreadsheet, a mail or a keyboard."""

import csv
import re
from collections.abc import Sequence

from wildhand.core.errors import Refusal
from wildhand.homework.student_names import clean_name, name_key

LONGEST_PASTE = 100_000

_GIVEN = {"first", "firstname", "forename", "givenname", "preferredname", "prenom", "primeironome"}
_FAMILY = {"last", "lastname", "surname", "familyname", "apellido", "apellidos", "sobrenome"}
_WHOLE = {"name", "names", "fullname", "displayname", "student", "students", "pupil", "pupils"}
_WHOLE |= {"nom", "nome", "nombre", "aluno", "alumno", "eleve"}
_ADDRESS = re.compile(r"[<(]?[^\s<>(),;]+@[^\s<>(),;]+[>)]?")
_BULLET = re.compile(r"^(?:\d+\s*[.):-]?|[-–*•·◦☐])\s*")


def names_in(text: str) -> list[str]:
    """In the order given. Two students of one name are both kept."""
    if len(text) > LONGEST_PASTE:
        raise Refusal("That is too long for a class list. Paste only the names.")
    lines = [line for line in text.lstrip("\ufeff").splitlines() if line.strip()]
    delimiter = next((sign for sign in "\t;" if sign in text), ",")
    rows = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]
    # A register may have a title above its headings.
    for top, row in enumerate(rows[:3]):
        if columns := _name_columns(row):
            table = rows[top + 1 :] if len(row) > 1 else [[line] for line in lines[top + 1 :]]
            return _tidy([[cells[n] for n in columns if n < len(cells)] for cells in table])
    cells = [[cell for cell in map(_bare, row) if _is_words(cell)] for row in rows]
    if len(rows) == 1 or _is_running_list(lines, cells, delimiter):
        return _tidy([[cell] for row in cells for cell in row])
    # "Silva, Ana" is one name. With no space after it, the comma parts two columns.
    return _tidy(
        [
            [", ".join(row[:2])] if delimiter == "," and ", " in line else row
            for line, row in zip(lines, _without_shared_columns(cells), strict=True)
        ]
    )


def _name_columns(row: Sequence[str]) -> list[int]:
    """Empty unless this is a row of headings."""
    keys = [re.sub(r"[^a-z]|^(?:student|pupil|legal)(?=.*name)", "", name_key(one)) for one in row]
    given, family, whole = (
        [n for n, key in enumerate(keys) if key in words][:1] for words in (_GIVEN, _FAMILY, _WHOLE)
    )
    # Beside a column for one part of the name, "Nom" or "Nome" is the other part.
    return (
        (given or whole) + (family or whole)
        if bool(given) != bool(family)
        else (given + family or whole)
    )


def _is_running_list(lines: Sequence[str], cells: Sequence[Sequence[str]], delimiter: str) -> bool:
    """Whether several names share a line, as in a sentence or among a mail's recipients."""
    return any(len(_ADDRESS.findall(line)) > 1 and "<" in line for line in lines) or any(
        len(row) > 2 and f"{delimiter} " in line and delimiter != "\t"
        for line, row in zip(lines, cells, strict=True)
    )


def _without_shared_columns(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    """The first two cells, less single letters and what every row repeats, such as the class."""
    shared = set.intersection(*map(set, rows)) if len(rows) > 3 else set()
    kept = ([cell for n, cell in enumerate(row) if not n or cell not in shared] for row in rows)
    return [[cell for cell in row if cell not in ("F", "M")][:2] for row in kept]


def _bare(cell: str) -> str:
    return _BULLET.sub("", _ADDRESS.sub("", cell).strip()).strip(' "“”,;')


def _is_words(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _tidy(rows: Sequence[Sequence[str]]) -> list[str]:
    names = []
    for cells in rows:
        family, _, given = " ".join(map(_bare, cells)).partition(",")
        names.append(clean_name(f"{given} {family}"))
    return list(filter(_is_words, names))
