"""The sheets of an .xlsx workbook."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal
from typing import Any

from wildhand.species.own_deck import limits
from wildhand.species.own_deck.decoding import SAVE_AS
from wildhand.species.own_deck.measures import find_unit
from wildhand.species.own_deck.report import DeckError
from wildhand.species.own_deck.sheet import EMPTY, Cell, Row, Sheet, filled_rows
from wildhand.species.own_deck.text import quoted, tidy

_OTHER_ARCHIVES = {
    "mimetype": "an OpenDocument file (.ods)",
    "Index/Document.iwa": "an Apple Numbers file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary workbook (.xlsb)",
}
_FORMAT_LITERAL = re.compile(r'"([^"]*)"|\\(.)')
# The values that stand for a formula's missing result.
_Blanks = tuple[int | None, ...]


def read_sheets(content: bytes) -> list[Sheet]:
    """The visible sheets, in order."""
    try:
        _check_archive(content)
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions that it drops. Only values matter here.
            warnings.simplefilter("ignore")
            return _read(content)
    except DeckError:
        raise
    # A damaged workbook fails in zip, zlib, XML or openpyxl code, with no common error type.
    except Exception as error:
        raise DeckError(f"This workbook is damaged or cut short. {SAVE_AS}") from error


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        sizes = [(part.filename, part.file_size) for part in archive.infolist()]
    names = {name for name, _ in sizes}
    for part, kind in _OTHER_ARCHIVES.items():
        if part in names:
            raise DeckError(f"This file is {kind}, which cannot be read as a deck. {SAVE_AS}")
    if "[Content_Types].xml" not in names:
        raise DeckError(f"This file is a zip archive, not a workbook. {SAVE_AS}")
    if sum(size for _, size in sizes) > limits.MAX_UNPACKED_BYTES:
        raise DeckError(
            f"This workbook unpacks to more than {limits.MAX_UNPACKED_BYTES // limits.MEGABYTE} MB."
            " Copy just your table into a new workbook."
        )


def _read(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    def opened(*, results: bool) -> Any:
        stream = io.BytesIO(content)
        return closing(load_workbook(stream, read_only=True, data_only=results, keep_links=False))

    # openpyxl gives a formula or its saved result, never both.
    with opened(results=True) as shown, opened(results=False) as typed:
        budget = _Budget()
        blanks = (None, 0) if _awaits_calculation(content) else (None,)
        return [
            Sheet(filled_rows(_rows(sheet, formulas, budget, blanks)), tidy(sheet.title))
            for sheet, formulas in zip(shown.worksheets, typed.worksheets, strict=True)
            if sheet.sheet_state == "visible"
        ]


def _awaits_calculation(content: bytes) -> bool:
    """Programs that cannot work out a formula save 0 for it, and leave this mark."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        part = "xl/workbook.xml"
        return part in archive.namelist() and b'fullCalcOnLoad="1"' in archive.read(part)


class _Budget:
    """Counts empty cells too: they take no room in the file, but take time to walk."""

    cells = limits.MAX_WORKBOOK_CELLS

    def spend(self, cells: int) -> None:
        self.cells -= cells
        if self.cells < 0:
            raise DeckError(
                f"This workbook has more than {limits.MAX_WORKBOOK_CELLS:,} cells. "
                "Copy just your table into a new workbook."
            )


def _rows(sheet: Any, formulas: Any, budget: _Budget, blanks: _Blanks) -> Iterator[Row]:
    _check_size(sheet.title, sheet.max_row or 0, sheet.max_column or 0)
    # Some programs claim too small a size, which would hide cards.
    sheet.reset_dimensions()
    formulas.reset_dimensions()
    for number, (shown, typed) in enumerate(zip(sheet.rows, formulas.rows, strict=True), 1):
        _check_size(sheet.title, number, len(shown))
        budget.spend(1 + len(shown))
        yield Row(number, tuple(_cell(*pair, blanks) for pair in zip(shown, typed, strict=True)))


def _check_size(title: str, rows: int, columns: int) -> None:
    if rows > limits.MAX_SHEET_ROWS or columns > limits.MAX_SHEET_COLUMNS:
        raise DeckError(
            f"The sheet {quoted(tidy(title))} reaches past {limits.MAX_SHEET_ROWS:,} rows or "
            f"{limits.MAX_SHEET_COLUMNS} columns, perhaps with empty cells. "
            "Copy just your table into a new workbook."
        )


def _cell(shown: Any, typed: Any, blanks: _Blanks) -> Cell:
    value = shown.value
    # A formula whose saved result is empty text has the type "str".
    if typed.data_type == "f" and value in blanks and shown.data_type != "str":
        return Cell(tidy(typed.value) if isinstance(typed.value, str) else "=", fault="formula")
    if value is None:
        return EMPTY
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), fault="date")
    if isinstance(value, int | float) and not isinstance(value, bool):
        # Spreadsheets keep 15 digits: past those is the noise of 0.1 + 0.2.
        return _number_cell(Decimal(f"{value:.15g}"), shown.number_format or "")
    return Cell(tidy(str(value)))


def _number_cell(number: Decimal, number_format: str) -> Cell:
    """The number as the sheet shows it, with a unit that only its format holds."""
    positive = number_format.split(";")[0]
    unit = tidy("".join(text or letter for text, letter in _FORMAT_LITERAL.findall(positive)))
    if "%" in _FORMAT_LITERAL.sub("", positive):
        number, unit = number.scaleb(2), "%"
    if not find_unit(unit):
        unit = ""
    return Cell(f"{number:f} {unit}".strip(), number, unit)
