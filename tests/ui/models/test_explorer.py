import json

import pytest

from support.paths import SAMPLES
from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.models import TraitExplorer
from wildhand.species.catalogue import all_species, species
from wildhand.species.trait_pairs import MEASURED, select, traits
from wildhand.ui.shared.widget import Stored

SAMPLE = SAMPLES / "saved-explorer.json"


def view(model):
    return {control["name"]: control["value"] for control in model.state["controls"]}


@pytest.mark.parametrize("other", ["mass_kg", "rarity"])
@pytest.mark.parametrize("key", traits())
def test_any_trait_can_be_drawn_and_only_measurements_get_a_number_axis(key, other):
    chart = TraitExplorer(x=key, y=other).figure()
    assert chart["rows"]
    layout = chart["figure"]["layout"]
    measured = [traits()[one].basis == MEASURED for one in (key, other)]
    assert (layout["yaxis"]["type"] == "category") == (not all(measured))
    assert (layout["xaxis"].get("type") == "log") == any(measured)
    assert other != "rarity" or "not a measurement" in chart["note"]


def test_it_counts_who_has_both_values_and_leaves_estimates_out():
    model = TraitExplorer()
    ids = model.figure()["ids"]
    animals = sum(one.kind == "animal" for one in all_species().values())
    assert f"{len(ids)} of {animals}" in model.state["tally"]
    assert "only an estimate" in model.state["tally"]
    assert "jaguar" in ids and not {"mouse-opossum", "dodo"} & set(ids)


def test_filters_add_up_and_a_species_may_have_two_habitats():
    found = select("mass_kg", "group", {"habitat": "Arctic", "status": "Threatened"}).drawn
    assert {one.id for one in found} == {"polar-bear", "caribou", "snowy-owl"}
    for habitat in ("Arctic", "Mountains"):
        assert species("grey-wolf") in select("mass_kg", "group", {"habitat": habitat}).drawn


def test_a_group_keeps_its_look_when_filtered():
    def birds():
        return next(one for one in model.figure()["figure"]["data"] if one["name"] == "Birds")

    model = TraitExplorer()
    before = birds()["marker"]
    model.choose("group", "Birds")
    assert birds()["marker"] == before


def test_picking_the_other_axis_swaps_the_two():
    model = TraitExplorer()
    model.choose("x", "lifespan_years")
    assert (view(model)["x"], view(model)["y"]) == ("lifespan_years", "mass_kg")


def test_an_empty_choice_says_what_to_do():
    model = TraitExplorer(y="brain_g")
    model.choose("group", "Fish")
    assert model.state["drawn"] == 0 and "Try another trait" in model.state["tally"]
    with pytest.raises(Refusal, match="nothing to draw"):
        model.figure()


def test_bad_settings_name_the_choices():
    with pytest.raises(ValueError, match="Choose from mass_kg"):
        TraitExplorer(x="height")
    with pytest.raises(Refusal, match="no setting"):
        TraitExplorer().choose("z", "mass_kg")


def test_the_saved_sample_opens():
    work, model = json.loads(SAMPLE.read_text("utf-8")), TraitExplorer()
    model.restore(Stored(work, {}, 0))
    assert view(model) == work["view"]


@pytest.mark.parametrize("work", [[], {"format": 1}, {"format": 1, "view": {"x": []}}])
def test_damaged_work_is_refused(work):
    with pytest.raises(UnreadableWork):
        TraitExplorer().restore(Stored(work, {}, 0))
