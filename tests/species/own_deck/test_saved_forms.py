"""However a teacher saves the table, it is the same deck."""

import csv
import unicodedata

import pytest

from support.deck_files import (
    ROWS,
    TEXT,
    TYPED_ROWS,
    as_csv,
    as_xlsx,
    notes,
    read,
    with_cell,
    with_column,
    with_sheet_xml,
)
from wildhand.games.defis_nature import cards as engine
from wildhand.species import own_deck
from wildhand.species.decks import world_deck
from wildhand.species.own_deck import limits

CLEAN = read(TEXT).deck
SEMICOLONS = as_csv(ROWS, delimiter=";")
HEADER, BODY = TEXT.split("\n", 1)


def test_the_clean_file_is_read_as_written_and_needs_no_notes():
    assert [(column.label, column.unit) for column in CLEAN.columns] == [
        ("Weight", "g"),
        ("Length", "cm"),
        ("Lifespan", "years"),
        ("Eggs or young per year", ""),
    ]
    assert [[card.name, card.status, *card.values] for card in CLEAN.cards] == TYPED_ROWS[1:]
    assert (CLEAN.title, notes(TEXT)) == ("River", "")


def test_the_engine_takes_the_deck_and_its_keys_are_not_ours():
    assert len(engine.cards_of(CLEAN)["cards"]) == 8
    assert own_deck.MAX_CARDS == engine.MOST_CARDS
    assert range(limits.MIN_NUMBER_COLUMNS, limits.MAX_NUMBER_COLUMNS + 1) == engine.COLUMN_COUNTS
    ours = world_deck()
    twin = read(f"name,mass_kg,length_cm\n{ours.cards[0].id},5,6\n{ours.cards[1].id},8,9").deck
    assert {c.id for c in twin.cards}.isdisjoint(c.id for c in ours.cards)
    assert {c.key for c in twin.columns}.isdisjoint(c.key for c in ours.columns)


SAME = {
    "semicolons": (SEMICOLONS, "semicolons"),
    "tabs": (as_csv(ROWS, delimiter="\t"), "tabs"),
    "sep line": ("sep=;\r\n" + SEMICOLONS, "semicolons"),
    "sep line saved as a row": ("sep=;;;;;\n" + SEMICOLONS, "Skipped above"),
    "decimal commas": (SEMICOLONS.replace(".", ","), "comma is the decimal mark"),
    "quoted decimal commas": (as_csv([[c.replace(".", ",") for c in r] for r in ROWS]), "comma"),
    "thousands points": (SEMICOLONS.replace(".", ",").replace("8250", "8.250"), "read as 8250"),
    "thousands commas": (TEXT.replace("8250", '"8,250"'), "read as 8250"),
    "all quoted": (as_csv(ROWS, quoting=csv.QUOTE_ALL), ""),
    "spaces after commas": (TEXT.replace(",", ", "), ""),
    "trailing commas": (HEADER + "\n" + BODY.replace("\n", ",\n"), "more commas"),
    "CR": (TEXT.replace("\n", "\r"), ""),
    "BOM": (TEXT.encode("utf-8-sig"), ""),
    "Windows": (TEXT.replace("'", "’").encode("cp1252"), "Windows-1252"),
    "UTF-16": (as_csv(ROWS, delimiter="\t").encode("utf-16"), "UTF-16"),
    "UTF-16 without a mark": (TEXT.encode("utf-16-be"), "UTF-16BE"),
    "separate accents": (unicodedata.normalize("NFD", TEXT), ""),
    "title": ("River life, class 7, 2024\n\n" + TEXT, "headings are in row 3"),
    "title with commas": ("Fish, birds, and 2, 3, 4 more\n" + SEMICOLONS, "row 2"),
    "title like a status": ("Endangered,2024\n" + TEXT, "row 2"),
    "units in words": (TEXT.replace("Otter", "Unit,IUCN,in g,in cm,,\nOtter"), "part of the"),
    "group headings": ("About,,Size,,Life,\n" + TEXT, "row 2"),
    "empty rows and columns": (as_csv([x for r in ROWS for x in (["", *r, ""], [" "])]), ""),
    "units row": (
        "Name,Status,Weight,Length,Lifespan,Eggs or young per year\n,,g,(cm),years,\n" + BODY,
        "Row 2 is read as part",
    ),
    "total": (TEXT + "TOTAL,,108852,439,,\nMoyenne,,1,2,3,4\n", 'row 11 ("Moyenne")'),
    "footnotes": (TEXT + "\nSource: field guide, 2020\nMade by 7B, with help\n", "row 12"),
    "key to statuses": (TEXT + "LC,Least Concern\n", "row 10"),
    "subheading": (TEXT.replace("Pochard", "Ducks\nPochard"), 'row 7 ("Ducks")'),
    "headings again": (TEXT.replace("Pochard", HEADER + "\nPochard"), "again in row 7"),
    "text column": (as_csv(with_column(ROWS, "Colour", ["green"] * 8, 1)), '"Colour"'),
    "text with a number": (as_csv(with_column(ROWS, "Notes", ["shy"] * 7 + [2019])), "only 1"),
    "text with a slash": (as_csv(with_column(ROWS, "Sex F/M", "FMFMFMFM")), "holds text"),
    "Latin names": (as_csv(with_column(ROWS, "Latin name", "abcdefgh", 0)), "Latin name"),
    "second status": (as_csv(with_column(ROWS, "Status here", ["native"] * 8, 1)), "Status here"),
    "ID": (as_csv(with_column(ROWS, "Species ID", [7, 3, 9, 12, 40, 2, 8, 1], 0)), "an ID"),
    "row numbers": (as_csv(with_column(ROWS, "", range(8), 0)), "row number"),
    "shuffled numbers": (as_csv(with_column(ROWS, "Pos", "31248765", 0)), "row number"),
    "year": (as_csv(with_column(ROWS, "Year listed", range(1800, 1880, 10))), "a year"),
    "unnamed year": (as_csv(with_column(ROWS, "Checked", [2019, 2024] * 4)), "a year"),
    "dates": (as_csv(with_column(ROWS, "When", ["01.05.2024"] * 8)), "dates"),
    "status last": (as_csv([[r[0], *r[2:], r[1]] for r in ROWS]), ""),
    "name last": (as_csv([[*r[1:], r[0]] for r in ROWS]), ""),
    "unknown name heading": (TEXT.replace("Name", "Who"), "names are taken from column A"),
    "xlsx": (as_xlsx(TYPED_ROWS), ""),
    "xlsx of text": (as_xlsx(ROWS), ""),
    "xlsx with float noise": (as_xlsx(with_cell(TYPED_ROWS, 9, "C", 1.12 - 1)), ""),
    "merged title": (
        as_xlsx([["River life"], [], *TYPED_ROWS], lambda b: b.active.merge_cells("A1:F2")),
        "headings are in row 3",
    ),
    "notes sheet first": (
        as_xlsx(TYPED_ROWS, lambda b: b.create_sheet("Read me", 0).append(["Made by", "7B"])),
        'Not read: "Read me"',
    ),
    "too small a claimed size": (with_sheet_xml(as_xlsx(TYPED_ROWS), b"A1:F9", b"A1:D4"), ""),
    "saved formula": (
        with_sheet_xml(as_xlsx(TYPED_ROWS), b"<v>8250</v>", b"<f>825*10</f><v>8250</v>"),
        "",
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_each_form_gives_the_clean_deck_and_says_how(form):
    content, note = SAME[form]
    assert read(content).deck == CLEAN
    assert note in notes(content)


def test_letter_case_changes_no_status_unit_or_value():
    deck = read(TEXT.upper()).deck
    assert [c.unit for c in deck.columns] == [c.unit for c in CLEAN.columns]
    assert [(c.status, c.values) for c in deck.cards] == [(c.status, c.values) for c in CLEAN.cards]


def test_a_unit_held_only_by_a_number_format_counts():
    def show_kilograms(book):
        book.active["C2"].number_format = '0.00" kg"'

    assert read(as_xlsx(with_cell(TYPED_ROWS, 2, "C", 8.25), show_kilograms)).deck == CLEAN


def test_a_percentage_is_the_number_that_the_sheet_shows():
    def show_percent(book):
        book.active["C2"].number_format = book.active["C3"].number_format = "0%"

    rows = [["Name", "Eggs", "Hatched (%)"], ["Tit", 9, 0.55], ["Swan", 6, 0.7]]
    assert [c.values[1] for c in read(as_xlsx(rows, show_percent)).deck.cards] == [55, 70]


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "=1+1", 'A, "B"; C', "#1 eel"])
def test_names_stay_text(save, name):
    assert read(save(with_cell(ROWS, 2, "A", name))).deck.cards[0].name == name


def test_two_cards_of_one_name_are_kept_and_named():
    content = TEXT.replace("Pochard", "otter")
    assert len({card.id for card in read(content).deck.cards}) == 8
    assert '"Otter" is in rows 2 and 7' in notes(content)


def test_the_template_is_a_playable_deck_that_means_the_same_in_every_country():
    template = own_deck.template_csv()
    assert template.startswith(b"sep=,\r\n") and template.isascii()
    deck = read(template).deck
    assert len(engine.cards_of(deck)["cards"]) == 6
    assert all(value.is_integer() for card in deck.cards for value in card.values)
