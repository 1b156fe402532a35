"""From an uploaded file to a deck, with notes on how it was understood."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import PureWindowsPath

from wildhand.core.file_kinds import FileKind, kind_of
from wildhand.species.own_deck import delimited, limits, statuses, workbook
from wildhand.species.own_deck.decoding import codec_named, decode
from wildhand.species.own_deck.figures import read_figures
from wildhand.species.own_deck.headings import label_and_unit
from wildhand.species.own_deck.report import DeckError, Report, in_rows, listed
from wildhand.species.own_deck.roles import assign_roles
from wildhand.species.own_deck.sheet import Row, Sheet
from wildhand.species.own_deck.table import Field, Table, find_header, has_name_heading, read_table
from wildhand.species.own_deck.text import quoted, says_nothing, tidy
from wildhand.species.records import NumberCard, NumberDeck

_AS_UNRATED = "played as NE (Not Evaluated), with a green disk"


@dataclass(frozen=True)
class Reading:
    deck: NumberDeck
    # Plain sentences, which may quote the file: show them as text, never as markup.
    notes: tuple[str, ...]


def read_own_deck(content: bytes, filename: str, encoding: str | None = None) -> Reading:
    """Read a CSV or xlsx file, or raise DeckError. The file's name gives only the title.

    A CSV file that is neither Unicode nor Windows-1252 needs its `encoding`.
    """
    if len(content) > limits.MAX_BYTES:
        raise DeckError(
            f"The file is larger than {limits.MAX_BYTES // limits.MEGABYTE} MB. "
            "Save just your table, without pictures, as .xlsx or CSV."
        )
    report = Report()
    try:
        deck = _deck_among(_sheets(content, encoding, report), _title(filename), report)
    except DeckError as error:
        # Wrong letters can be the cause, as in a heading or a status that is not recognised.
        if report.encoding_note:
            raise DeckError(f"{error}\n{report.encoding_note}") from None
        raise
    return Reading(deck, tuple(report.notes))


def _sheets(content: bytes, encoding: str | None, report: Report) -> list[Sheet]:
    if kind_of(content) is not FileKind.ZIP:
        return [delimited.split(decode(content, report, encoding), report)]
    if encoding:
        report.note(f"A workbook names its own encoding, so {codec_named(encoding)} is not used.")
    return workbook.read_sheets(content)


def _deck_among(sheets: list[Sheet], title: str, report: Report) -> NumberDeck:
    sheets = [sheet for sheet in sheets if sheet.rows]
    sheet, header = _choose_sheet(sheets, report)
    try:
        return _deck(title, read_table(sheet, header, report), report)
    except DeckError as error:
        if len(sheets) > 1:
            raise DeckError(f"On the sheet {quoted(sheet.name)}:\n{error}") from None
        raise


def _choose_sheet(sheets: list[Sheet], report: Report) -> tuple[Sheet, Row]:
    if not sheets:
        raise DeckError("The file is empty. Fill in the template, save it, and try again.")
    tables = [(sheet, header) for sheet in sheets if (header := find_header(sheet))]
    if not tables:
        first = sheets[0].rows[0]
        raise DeckError(
            f"No headings were found: row {first.number} starts with {quoted(first.texts[0])}. "
            "A deck needs a row of headings, each in its own column, such as Name, Status, "
            "Weight (g) and Length (cm), and under it a row for each species."
        )
    sheet, header = max(tables, key=lambda t: (len(t[1].texts) > 2, has_name_heading(t[1])))
    if others := [quoted(other.name) for other in sheets if other is not sheet]:
        report.note(f"The deck is on the sheet {quoted(sheet.name)}. Not read: {listed(others)}.")
    return sheet, header


def _title(filename: str) -> str:
    # A Windows path splits at both kinds of slash.
    title = tidy(PureWindowsPath(filename).stem.replace("_", " "))[: limits.MAX_NAME_LENGTH]
    return title[:1].upper() + title[1:] or "Our own deck"


def _deck(title: str, table: Table, report: Report) -> NumberDeck:
    count = len(table.card_rows)
    if not limits.MIN_CARDS <= count <= limits.MAX_CARDS:
        raise DeckError(
            f"A deck needs {limits.MIN_CARDS} to {limits.MAX_CARDS} cards, but there "
            f"{'is' if count == 1 else 'are'} {count} under the headings in row "
            f"{table.header_row}. Each card is a row with a name and its numbers."
        )
    _check_upright(table)
    roles = assign_roles(table, report)
    _check_names(roles.name, report)
    codes = _statuses(roles.status, report)
    figures = read_figures(roles.played, report)
    report.stop_at_problems()
    cards = tuple(
        NumberCard(
            id=f"own_card_{place}",
            name=roles.name.cells[row].text,
            status=codes.get(row, statuses.NOT_EVALUATED),
            values=tuple(values[row] for _, values in figures),
        )
        for place, row in enumerate(table.card_rows, 1)
    )
    return NumberDeck(title, tuple(column for column, _ in figures), cards)


def _is_heading(text: str) -> bool:
    # With its unit in brackets, since "Beetle G" could be a name.
    return text.endswith((")", "]")) and label_and_unit(text)[1] is not None


def _check_upright(table: Table) -> None:
    """A table on its side would give cards named "Weight (g)"."""
    first = table.fields[0]
    with_units = [row for row, cell in first.cells.items() if _is_heading(cell.text)]
    has_unit_headings = any(label_and_unit(field.heading)[1] for field in table.fields)
    if 2 * len(with_units) >= len(first.cells) and not has_unit_headings:
        raise DeckError(
            f"Row {with_units[0]}, {first.place}: {quoted(first.cells[with_units[0]].text)} looks "
            "like a heading, so the table seems to be on its side. Give each species a row: "
            "copy the table, then use Paste Special and Transpose."
        )


def _check_names(field: Field, report: Report) -> None:
    rows_named = defaultdict(list)
    for row, cell in field.cells.items():
        if not cell.text:
            report.problem(row, field.place, "the name is missing. Type it, or delete the row.")
        elif len(cell.text) > limits.MAX_NAME_LENGTH:
            cause = f"the name is longer than {limits.MAX_NAME_LENGTH} letters. Shorten it."
            report.problem(row, field.place, cause)
        rows_named[cell.text.casefold()].append(row)
    for rows in rows_named.values():
        if len(rows) > 1:
            name = quoted(field.cells[rows[0]].text)
            report.note(f"{name} is in {in_rows(rows)}. Each row is kept as a card.")


def _statuses(field: Field | None, report: Report) -> dict[int, str]:
    """The code for each row that gives one."""
    if field is None:
        report.note(f"There is no status column, so every card is {_AS_UNRATED}.")
        return {}
    codes, blank, has_colours = {}, [], False
    for row, cell in field.cells.items():
        if says_nothing(cell.text):
            blank.append(row)
        elif code := statuses.status_named(cell.text):
            codes[row] = code
        elif code := statuses.status_of_colour(cell.text):
            codes[row], has_colours = code, True
        else:
            cause = f"{quoted(cell.text)} is not a status. {statuses.CHOICES}"
            report.problem(row, field.place, cause)
    if field.heading.casefold() != "status":
        report.note(f"The statuses are taken from {field.place}.")
    if has_colours:
        report.note(f"Disk colours are read as statuses: {statuses.COLOUR_RULE}.")
    if blank:
        report.note(f"No status is given in {in_rows(blank)}: {_AS_UNRATED}.")
    return codes
