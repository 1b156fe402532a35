"""What the Food Chains lesson says about the data."""

import pytest

from wildhand.charts.chart import LazyChart
from wildhand.course.outline import course
from wildhand.course.positions import STUDENT, Attempt, Position
from wildhand.course.questions import Question
from wildhand.games.food_chains.cards import read_deck
from wildhand.games.food_chains.contest import GAME_RULE, NATURE, contest
from wildhand.games.food_chains.scenarios import SCENARIOS
from wildhand.games.registry import ruleset

LESSON = course()["10_food_chains"]
POSITIONS = LESSON.all_of(Position)
DECK = read_deck(ruleset("food-chains").shipped_cards())


def endings(position, moves=()):
    """Every way that the student can play the position out."""
    attempt, pending = Attempt(position), list(moves)
    while attempt.solved() is None:
        seats = attempt.match.game.to_move()
        if STUDENT in seats and not pending:
            legal = attempt.match.game.legal_moves(STUDENT)
            return [end for move in legal for end in endings(position, [*moves, move])]
        attempt.match.play(pending.pop(0) if STUDENT in seats else attempt.reply(seats[0]))
    return [attempt]


def figures(question):
    return [LESSON.find(Question, question).fresh(seed).figures for seed in range(40)]


@pytest.mark.parametrize("position", POSITIONS.values(), ids=list(POSITIONS))
def test_a_position_can_be_missed_and_is_solved_only_with_its_own_cards(position):
    ends = endings(position)
    assert {end.solved() for end in ends} == {True, False}
    assert all(set(end.own_moves()) == set(position.solution) for end in ends if end.solved())


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_of_the_books_scenarios_is_played_to_its_end(name):
    played = [
        [move.card for move in end.match.moves]
        for position in POSITIONS.values()
        for end in endings(position)
        if end.solved()
    ]
    assert [move.card for move in SCENARIOS[name].moves] in played


def test_each_species_to_send_home_has_one_home():
    for drawn in figures("homes"):
        assert drawn["homes"].keys() == DECK.habitats.keys()
        assert all(DECK[one["id"]].habitats == (home,) for home, one in drawn["homes"].items())
    assert len(DECK["grey-wolf"].habitats) == len(DECK["leopard"].habitats) == 2


def test_a_chain_has_one_order():
    for drawn in figures("chain"):
        plant, herbivore, carnivore = ids = [one["id"] for one in drawn["chain"]]
        links = {(food, eater) for eater in ids for food in ids if food in DECK[eater].foods}
        assert links == {(plant, herbivore), (herbivore, carnivore)}
        assert DECK[plant].role == "producer"


def test_one_of_three_wins_is_a_meal():
    for drawn in figures("real-meal"):
        eater, *others = (DECK[one["id"]] for one in drawn["cards"])
        verdicts = [contest(eater, other) for other in others]
        assert all(verdict.winner == eater for verdict in verdicts)
        assert [verdict.basis for verdict in verdicts] == [NATURE, GAME_RULE, GAME_RULE]


def test_the_meals_that_the_text_names_are_links():
    assert "creosote-bush" in DECK["kangaroo-rat"].foods
    assert "kangaroo-rat" in DECK["rattlesnake"].foods
    assert all("quaking-aspen" in DECK[eater].foods for eater in ("elk", "snowshoe-hare"))


def test_about_four_wins_in_ten_are_links_and_most_links_have_a_source():
    table = LESSON.find(LazyChart, "wins").draw().table
    pairs = table.groupby("Kind of win")["Pairs of cards"].sum()
    assert round(10 * pairs["Web link"] / pairs.sum()) == 4
    sourced = [known for card in DECK.ids() for known in DECK[card].foods.values()]
    assert sum(sourced) > len(sourced) / 2


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_position_writes_out_each_scenario_move_for_move(name):
    def moves_of(seat):
        return [move[1:] for move in SCENARIOS[name].moves if move.seat == seat]

    def follows(position, seat):
        seats, played = position.seats, [*position.solution, *position.replies]
        return seats == SCENARIOS[name].seats and all(
            [move[1:] for move in played if move.seat == at] == moves_of((at + seat) % seats)
            and set(SCENARIOS[name].layout["hands"][(at + seat) % seats])
            <= set(position.layout["hands"][at])
            for at in range(seats)
        )

    assert any(follows(one, seat) for one in POSITIONS.values() for seat in range(one.seats))
