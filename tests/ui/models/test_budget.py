import json
from itertools import combinations

import pytest

from support.paths import SAMPLES
from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.ecology.budget import AMAZON_HABITATS, Budget
from wildhand.models import ProtectOnABudget
from wildhand.species.foodweb import HABITATS
from wildhand.ui.shared.widget import Stored

SAMPLE = SAMPLES / "saved-budget.json"


def restored(work):
    model = ProtectOnABudget()
    model.restore(Stored(work, {}, 0))
    return model


def chosen(model):
    return {one["id"] for one in model.state["reserves"] + model.state["teams"] if one["chosen"]}


def covered(model, label):
    return next(one["covered"] for one in model.state["measures"] if one["label"] == label)


def test_a_reserve_shelters_its_residents_but_the_most_threatened_need_a_team():
    model = ProtectOnABudget()
    model.toggle("reserve:aquatic")
    assert "Capybara" in covered(model, "Species")
    assert not {"Giant otter", "Jaguar"} & set(covered(model, "Species"))
    model.toggle("team:giant-otter")
    assert covered(model, "Most at risk (EN or CR)") == ("Giant otter",)


def test_a_species_protected_twice_counts_once():
    model = ProtectOnABudget()
    model.toggle("reserve:forest")
    before = model.state["measures"]
    model.toggle("team:jaguar")
    assert model.state["measures"] == before


def test_coins_cannot_be_overspent_and_come_back():
    model = ProtectOnABudget(coins=7)
    model.toggle("reserve:forest")
    with pytest.raises(Refusal, match="costs 4, and you have 1"):
        model.toggle("reserve:aquatic")
    with pytest.raises(Refusal, match="not one of the projects"):
        model.toggle("team:unicorn")
    model.toggle("reserve:forest")
    assert (model.state["left"], chosen(model)) == (7, set())


def test_no_plan_is_best_in_every_way():
    budget = Budget(list(AMAZON_HABITATS), 10)
    urgent = [one.id for one in budget.teams[:5]]
    reserves = [one.id for one in budget.reserves]
    assert budget.left(urgent) >= 0
    assert not budget.measures(urgent)[2].missed
    # Rescuing all of those leaves too little for any reserve, and no plan buys every reserve.
    assert all(budget.left([*urgent, one]) < 0 for one in reserves)
    assert budget.left(reserves) < 0
    assert any(budget.left(pair) >= 0 for pair in combinations(reserves, 2))


@pytest.mark.parametrize("habitat", [*AMAZON_HABITATS, *HABITATS])
def test_any_habitat_can_be_protected(habitat):
    model = ProtectOnABudget(habitats=[habitat], coins=30)
    model.toggle(f"reserve:{habitat}")
    assert covered(model, "Species") and covered(model, "Jobs in nature")


@pytest.mark.parametrize(
    "settings", [{"habitats": ["moon"]}, {"habitats": []}, {"habitats": "forest"}, {"coins": 0}]
)
def test_bad_settings_are_named(settings):
    with pytest.raises(ValueError, match=f"{next(iter(settings))} must be"):
        ProtectOnABudget(**settings)


def test_the_saved_sample_opens():
    work = json.loads(SAMPLE.read_text("utf-8"))
    assert chosen(restored(work)) == set(work["plan"])


def test_a_plan_from_other_data_keeps_what_still_fits():
    plan = ["team:gone", "reserve:forest", "reserve:forest", "reserve:capoeira", "reserve:aquatic"]
    assert chosen(restored({"format": 1, "plan": plan})) == {"reserve:forest", "reserve:capoeira"}


@pytest.mark.parametrize("work", ["x", {"format": 2, "plan": []}, {"format": 1, "plan": [[]]}])
def test_damaged_work_is_refused(work):
    with pytest.raises(UnreadableWork):
        restored(work)
