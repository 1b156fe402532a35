"""The plain rows that lessons draw on."""

import json
import re
from pathlib import Path

import pytest

from wildhand import species_frame
from wildhand.authoring import data_rows, pin, species_rows
from wildhand.species.catalogue import species

TESTS = Path(__file__).parents[1]
RELEASED = json.loads((TESTS / "samples/data-tables-1.json").read_text())
MANUAL = (TESTS.parent / "docs/writing-lessons.md").read_text("utf-8")


@pytest.mark.parametrize("table", RELEASED)
def test_a_table_keeps_its_columns_and_the_manual_names_them(table):
    assert set(RELEASED[table]) <= data_rows(table)[0].keys()
    (line,) = re.findall(rf"^\| `{table}` \|.*", MANUAL, re.M)
    assert all(f"`{column}`" in line for column in data_rows(table)[0])


def test_rows_can_be_filtered_and_are_the_callers_own():
    sizes = data_rows("levels", characteristic="size")
    assert [level["up_to"] for level in sizes] == [0.2, 2, 20, 200, None]
    sizes[0]["up_to"] = 7
    assert data_rows("levels", characteristic="size", value=1)[0]["up_to"] == 0.2


def test_an_unknown_table_or_column_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"no table 'moon'.*trends"):
        data_rows("moon")
    with pytest.raises(ValueError, match=r"no column 'name'.*slope"):
        data_rows("trends", name="x")


@pytest.mark.parametrize("deck", [None, "amazon", "world", "arctic"])
def test_species_rows_hold_what_the_frame_holds(deck):
    records = json.loads(species_frame(deck).to_json(orient="records", double_precision=15))
    for row, record in zip(species_rows(deck), records, strict=True):
        assert {key: row[key] for key in record} == pytest.approx(record)
        mass = species(row["id"]).figures.get("mass_kg")
        assert row["mass_kg_source"] == (mass and mass.source)


def test_a_pin_can_carry_a_source_and_a_name_for_a_sentence():
    fox = pin("arctic-fox", "the", "mass_kg_source")
    assert fox["the"] == "the Arctic fox"
    assert fox["mass_kg_source"] == species("arctic-fox").figures["mass_kg"].source
