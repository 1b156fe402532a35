"""What the Défis Nature lesson says about the data."""

from statistics import correlation

import pytest

from wildhand.charts.chart import LazyChart
from wildhand.course.outline import course
from wildhand.course.positions import STUDENT, Attempt, Position
from wildhand.course.questions import Question
from wildhand.species.decks import world_deck

LESSON = course()["08_defis_nature"]
CARDS = {card.id: card for card in world_deck().cards}
WEIGHT, LENGTH, LIFESPAN, GESTATION = (
    {id: card.values[column] for id, card in CARDS.items()} for column in range(4)
)


def until_the_student(attempt):
    while attempt.solved() is None and STUDENT not in (seats := attempt.match.game.to_move()):
        attempt.match.play(attempt.reply(seats[0]))
    return attempt


@pytest.mark.parametrize("position", LESSON.all_of(Position).values(), ids=lambda one: one.id)
def test_just_one_of_several_moves_solves_a_position(position):
    moves = until_the_student(Attempt(position)).match.game.legal_moves(STUDENT)
    solving = []
    for move in moves:
        attempt = until_the_student(Attempt(position))
        attempt.match.play(move)
        solving += [move] if until_the_student(attempt).solved() else []
    assert len(moves) == 4 and solving == list(position.solution)


def test_the_disks_are_the_ones_named():
    named = {
        ("LC", "NT"): ["red-fox", "zebra", "brown-bear"],
        ("VU",): ["koala", "giraffe", "giant-panda"],
        ("EN",): ["tiger", "chimpanzee", "ring-tailed-lemur"],
        ("CR",): ["black-rhino", "orangutan"],
    }
    assert all(CARDS[id].status in codes for codes, ids in named.items() for id in ids)


def test_the_comparisons_hold():
    assert LIFESPAN["scarlet-macaw"] > LIFESPAN["grey-wolf"] + LIFESPAN["capybara"]
    months = {id: round(GESTATION[id] / 30.4) for id in ("zebra", "giraffe", "red-kangaroo")}
    assert months == {"zebra": 12, "giraffe": 15, "red-kangaroo": 1}
    assert min(WEIGHT, key=WEIGHT.get) == min(LENGTH, key=LENGTH.get) == "short-tailed-bat"
    assert GESTATION["short-tailed-bat"] > GESTATION["lion"]
    assert max(WEIGHT, key=WEIGHT.get) == "blue-whale"
    assert max(GESTATION, key=GESTATION.get) == "african-elephant"


def test_heavier_mammals_of_the_deck_often_wait_longer():
    table = LESSON.find(LazyChart, "wait").draw().table
    ranks = table[["Weight (kg)", "Gestation (days)"]].rank()
    assert 0.5 < correlation(*(list(ranks[column]) for column in ranks)) < 0.9


def test_the_lesson_names_the_calls_as_the_cards_do():
    calls = next(iter(LESSON.all_of(Question).values())).ask.__globals__["CALLS"]
    assert calls == {one.key: (one.label, one.unit) for one in world_deck().columns}
