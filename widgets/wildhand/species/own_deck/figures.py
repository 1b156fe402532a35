"""Reading the played columns: one decimal mark for the file, one unit for each column."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from wildhand.core.units import rounded
from wildhand.species.own_deck import measures, numbers
from wildhand.species.own_deck.headings import label_and_unit
from wildhand.species.own_deck.measures import Unit, find_unit
from wildhand.species.own_deck.numbers import Amount
from wildhand.species.own_deck.report import Report, in_rows, listed
from wildhand.species.own_deck.table import Field
from wildhand.species.own_deck.text import quoted, words
from wildhand.species.records import Column

# Past these, a float drops digits or a card cannot show them.
_LARGEST = Fraction(10**15)
_SMALLEST = 1 / _LARGEST

# By row number. A cell with a problem is left out.
Values = dict[int, float]


class _BadCell(Exception):
    """The cause, to which the caller adds the row and the column."""


def read_figures(fields: Sequence[Field], report: Report) -> list[tuple[Column, Values]]:
    amounts = [_amounts(field, report) for field in fields]
    marks = numbers.decimal_marks(amount for column in amounts for amount in column.values())
    if marks == {numbers.COMMA}:
        report.note("A comma is the decimal mark, so 2,5 is two and a half.")
    elif len(marks) > 1:
        report.note("Both points and commas are used as decimal marks: 2.5 and 2,5 are the same.")
    mark = marks.pop() if len(marks) == 1 else None
    return [
        _read_column(f"own_column_{place}", field, column, mark, report)
        for place, (field, column) in enumerate(zip(fields, amounts, strict=True), 1)
    ]


def _amounts(field: Field, report: Report) -> dict[int, Amount]:
    amounts = {}
    for row, cell in field.cells.items():
        if amount := numbers.amount_in(cell):
            amounts[row] = amount
        else:
            report.problem(row, field.place, numbers.why_not_a_number(cell))
    return amounts


def _read_column(
    key: str, field: Field, amounts: dict[int, Amount], mark: str | None, report: Report
) -> tuple[Column, Values]:
    label, unit = label_and_unit(field.heading)
    typed = {row: _typed_unit(amount, field, unit) for row, amount in amounts.items()}
    if unit is None and all(typed.values()) and (unit := _commonest(typed)):
        report.note(f"The unit of {field.place} is {unit.symbol}, as typed in its cells.")
    values = {}
    for row, amount in amounts.items():
        try:
            if amount.is_ambiguous and mark is None:
                raise _BadCell(numbers.why_ambiguous(field.cells[row], amount))
            reading = amount.readings.get(mark or "", next(iter(amount.readings.values())))
            values[row] = _convert(Fraction(reading), typed[row], unit, field.cells[row].text)
        except _BadCell as cause:
            report.problem(row, field.place, str(cause))
    if settled := [row for row in values if amounts[row].is_ambiguous and mark]:
        first = settled[0]
        report.note(
            f"In row {first}, {field.place}, {quoted(field.cells[first].text)} is read as "
            f"{amounts[first].readings[mark or ''].normalize():f}, to match the other numbers."
        )
    if unit:
        _note_conversions({row: typed[row] for row in values}, unit, field, report)
    return Column(key, label, unit.symbol if unit else ""), values


def _typed_unit(amount: Amount, field: Field, column_unit: Unit | None) -> Unit | None:
    """The unit after a number, unless it only repeats the heading, as in '5 young'."""
    if not amount.unit:
        return None
    known = find_unit(amount.unit)
    repeats = f" {words(amount.unit)} " in f" {words(field.heading)} "
    if repeats and column_unit is None:
        return None
    # A word that is not known measures only itself, so it converts to nothing else.
    return known or Unit(amount.unit, words(amount.unit).removesuffix("s"), Fraction(1))


def _commonest(typed: dict[int, Unit | None]) -> Unit | None:
    return next((unit for unit, _ in Counter(typed.values()).most_common(1)), None)


def _convert(value: Fraction, source: Unit | None, target: Unit | None, text: str) -> float:
    if source:
        if target is None:
            raise _BadCell(
                f"{quoted(text)} has a unit or a word after it, but the heading has no unit. "
                'Type just the number, or put the unit in the heading, like "Weight (kg)".'
            )
        if source.measures != target.measures:
            raise _BadCell(
                f"{quoted(text)} cannot be converted to {target.symbol}. "
                f"Type it as one number in {target.symbol}."
            )
        value *= source.size / target.size
    if value < 0 and target and target.measures in measures.NEVER_NEGATIVE:
        raise _BadCell(f"{quoted(text)} is below zero, which a {target.measures} cannot be.")
    if value and not _SMALLEST <= abs(value) < _LARGEST:
        raise _BadCell(f"{quoted(text)} has too many digits for a card. Use another unit.")
    if source and target and measures.crosses_calendar(source, target):
        return rounded(float(value))
    return float(value)


def _note_conversions(
    typed: dict[int, Unit | None], target: Unit, field: Field, report: Report
) -> None:
    sources = {row: unit for row, unit in typed.items() if unit and unit.size != target.size}
    if sources:
        symbols = listed(dict.fromkeys(unit.symbol for unit in sources.values()))
        is_rough = any(measures.crosses_calendar(unit, target) for unit in sources.values())
        report.note(
            f"Converted {symbols} to {target.symbol} in {field.place}, {in_rows(list(sources))}."
            + (f" {measures.CALENDAR_RULE}" if is_rough else "")
        )
