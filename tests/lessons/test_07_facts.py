"""What lesson 07 says about the deck and the two lists is true."""

import pytest

from support.endings import winning_lines
from wildhand.charts.chart import LazyChart
from wildhand.course.outline import course
from wildhand.course.positions import Position
from wildhand.course.questions import Question
from wildhand.species.catalogue import species
from wildhand.species.decks import amazon_deck
from wildhand.species.status import STATUS_NAMES, THREATENED
from wildhand.ui.lesson.gallery import Scale

LESSON = course()["07_rarity_and_protection"]
DECK = amazon_deck()


@pytest.mark.parametrize(
    ("id", "line"),
    [
        ("rescue", [("take-all-1", "habitat:aquatic")]),
        ("last-round", [("cane-toad", None)]),
        ("tie-on-stars", [("agouti", None)]),
        ("tie-on-size", [("pied-tamarin", None)]),
        ("tie-on-a-round", [("kiskadee", None), ("yellow-footed-tortoise", None)]),
    ],
)
def test_a_position_is_won_only_as_its_text_says(id, line):
    assert winning_lines(LESSON.find(Position, id)) == [line]


def test_each_way_to_break_a_tie_is_played():
    ties = [one for one in LESSON.all_of(Position).values() if "final-tie" in one.teaches]
    assert [one.options["final-tie"] for one in ties] == ["rarity", "characteristic", "round"]


def test_every_code_has_a_card():
    levels = Scale("protection", {}).state["levels"]
    assert [one["value"] for one in levels if one["faces"]] == list(STATUS_NAMES)


def test_the_codes_that_the_lesson_names():
    codes = {
        "dodo": "EX",
        "spixs-macaw": "EW",
        "arapaima": "DD",
        "goliath-birdeater": "NE",
        "bullet-ant": "NE",
        "black-caiman": "LC",
        "jaguar": "NT",
        "river-turtle": "NT",
    }
    assert {name: species(name).iucn.code for name in codes} == codes
    assert species("jaguar").icmbio.code == "VU"
    piles = LESSON.find(Position, "rescue").layout["piles"]
    assert [[DECK[card].protection for card in pile] for pile in piles[1:]] == [
        ["LC"] * 3,
        ["EN", "VU"],
    ]


def test_three_stars_often_but_not_always_mean_threatened():
    hard = {name: card.protection for name, card in DECK.items() if card.rarity == 3}
    assert sum(code in THREATENED for code in hard.values()) > len(hard) / 2
    assert [name for name, code in hard.items() if code in ("LC", "NT")] == ["green-anaconda"]
    assert hard["green-anaconda"] == "LC" and "bush-dog" in hard


def test_the_lists_chart_shows_just_the_cards_that_differ():
    table = LESSON.find(LazyChart, "lists").draw().table
    assert {"jaguar", "river-turtle"} <= set(table["id"])
    assert (table["World (IUCN)"] != table["Brazil (ICMBio)"]).all()


def test_the_right_code_is_the_one_on_the_card():
    for seed in range(25):
        answer = LESSON.find(Question, "which-code").fresh(seed)
        card = DECK[answer.figures["animal"]["id"]]
        assert answer.asked.right.text == STATUS_NAMES[card.protection]
