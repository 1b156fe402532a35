"""A gradebook as a CSV that Excel and Google Sheets open with every cell as it was written."""

import csv
import io
import re

from wildhand.course.outline import Outline
from wildhand.homework.gradebook import Column, Gradebook, Result, Row, Written, percent
from wildhand.homework.setting import number_of

_MONTH = (
    "january|february|march|april|may|june|july|august|september|october|november|december"
    "|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
)
_FORMULA = re.compile(r"[=+\-@\uff1d\uff0b\uff0d\uff20]")
_NOT_TEXT = re.compile(
    rf"(?=.*\d)(?>{_MONTH}|[ap]m|[\d\s.,:/%$£€e+-])+|\([\d.,]+\)|true|false|#[\w/]+[!?]?",
    re.IGNORECASE,
)
# A spreadsheet that expects the other separator would start a new cell here.
_FORMULA_INSIDE = re.compile(r'([;,])(?="*[=+\-@])')


def gradebook_csv(book: Gradebook, semicolons: bool = False) -> str:
    """Save it as UTF-8. Excel wants `semicolons` in countries that write 1,5 for 1.5."""
    # Without the byte order mark, Excel reads "Zoë" as "ZoÃ«".
    out = io.StringIO("\ufeff")
    out.seek(0, io.SEEK_END)
    writer = csv.writer(out, delimiter=";" if semicolons else ",")
    writer.writerow(_headings(book))
    writer.writerows(_cells(book, row) for row in book.rows)
    return out.getvalue()


def as_text(text: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for a formula, date or number."""
    text = _FORMULA_INSIDE.sub(r"\1 ", text)
    return f"'{text}" if _FORMULA.match(text) or _NOT_TEXT.fullmatch(text) else text


def _headings(book: Gradebook) -> list[str]:
    def title(column: Column, what: str) -> str:
        return f"{_label(column.lesson)} {what}"

    return [
        "Student",
        "First try",
        "Final",
        "Out of",
        "First try %",
        "Final %",
        *(
            f"{_label(lesson)} {score} %"
            for lesson in _subtotals(book)
            for score in ("first try", "final")
        ),
        *(title(column, f"Q{column.number} {column.question.id}") for column in book.questions),
        *(title(column, part) for column in book.claims for part in ("claim", "evidence")),
    ]


def _cells(book: Gradebook, row: Row) -> list[str | int]:
    total = len(book.questions)
    cells: list[str | int] = [as_text(row.name), row.first_try, row.final, total]
    cells += _percentages(row.results)
    for lesson in _subtotals(book):
        pairs = zip(book.questions, row.results, strict=True)
        cells += _percentages([result for column, result in pairs if column.lesson is lesson])
    cells += [result.value for result in row.results]
    for written in row.claims:
        written = written or Written("", "")
        cells += [as_text(written.claim), as_text(written.evidence)]
    return cells


def _percentages(results: list[Result]) -> list[int]:
    part = Row("", results)
    return [percent(part.first_try, len(results)), percent(part.final, len(results))]


def _subtotals(book: Gradebook) -> list[Outline]:
    return list(book.lessons) if len(book.lessons) > 1 else []


def _label(lesson: Outline) -> str:
    return f"Lesson {number_of(lesson)}"
