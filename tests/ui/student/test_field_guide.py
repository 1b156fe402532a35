import pytest

from wildhand import field_guide
from wildhand.core.errors import Refusal
from wildhand.species.catalogue import all_species
from wildhand.species.characteristics import CHARACTERISTICS
from wildhand.species.decks import amazon_deck
from wildhand.species.guide import facets

FACETS = {facet.key: facet for facet in facets()}


def rows(left, right):
    sections = field_guide().compare(left, right)
    return {(one["title"], row["label"]): row for one in sections for row in one["rows"]}


def test_every_species_is_listed_under_all_its_names():
    entries = {entry["id"]: entry["names"] for entry in field_guide().state["entries"]}
    assert entries.keys() == all_species().keys()
    for one in all_species().values():
        assert {one.common_name, one.scientific_name, *one.names.values()} == set(entries[one.id])


@pytest.mark.parametrize("key", [key for key, one in CHARACTERISTICS.items() if one.levels])
def test_every_level_of_a_characteristic_is_a_filter(key):
    facet = FACETS[key]
    assert len(facet.choices) == len(CHARACTERISTICS[key].levels)
    if facet.amazon_only:
        assert sorted(id for ids in facet.choices.values() for id in ids) == sorted(amazon_deck())


def test_the_protection_filter_agrees_with_the_badge_on_each_card():
    filed = {id: label[:2] for label, ids in FACETS["protection"].choices.items() for id in ids}
    for entry in field_guide().state["entries"]:
        assert filed.get(entry["id"]) == entry["face"]["status"]


def test_a_comparison_marks_what_differs_and_which_is_higher():
    compared = rows("jaguar", "lowland-tapir")
    assert compared["In nature", "Group"]["verdict"] == "Same"
    assert compared["In nature", "Weight"]["higher"] == 1
    assert compared["On the Amazon cards", "Feeding position (game rating)"]["higher"] == 0
    diet = compared["In nature", "Diet"]
    assert (diet["verdict"], diet["higher"]) == ("Different", None)


def test_a_missing_figure_is_not_a_difference_and_an_estimate_is_named():
    compared = rows("dodo", "jaguar")
    lifespan = compared["In nature", "Lifespan"]
    assert (lifespan["cells"][0]["text"], lifespan["verdict"]) == ("No data", "")
    assert compared["In nature", "Weight"]["cells"][0]["note"] == "estimate"
    assert {title for title, _ in compared} == {"In nature"}


def test_any_species_can_be_compared_but_no_stranger():
    guide = field_guide()
    assert all(guide.compare(one, "fungi") for one in all_species())
    with pytest.raises(Refusal, match="not in the guide"):
        guide.compare("jaguar", "unicorn")
