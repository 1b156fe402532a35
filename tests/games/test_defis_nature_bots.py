"""Bots and hints in Défis Nature, and the memory that the view gives them."""

from random import Random

import pytest

from games.test_defis_nature import ANIMALS, dealt, deck, play_round, position, say
from wildhand.games.defis_nature import RULESET


def bot_move(game, level, rng):
    (seat,) = game.to_move()
    return RULESET.bots[level](game.view(seat), game.legal_moves(seat), rng)


def share_of_wins(level, against, games):
    """One bot against three of another level on the world deck, from each seat in turn."""
    cards, rng, wins = RULESET.shipped_cards(), Random(0), 0
    for seed in range(games):
        game, seat = dealt(seed=seed, cards=cards), seed % 4
        while game.outcome is None:
            game.apply(bot_move(game, level if game.to_move() == (seat,) else against, rng))
        wins += (seat in game.outcome.winners) / len(game.outcome.winners)
    return wins / games


def test_normal_beats_easy():
    assert share_of_wins("normal", "easy", 1200) >= 0.45


@pytest.mark.slow
def test_hard_wins_more_than_its_share_against_normal():
    assert share_of_wins("hard", "normal", 500) > 0.27


def test_hard_remembers_a_card_that_normal_forgets():
    cards = deck(ANIMALS | {"python": ("LC", 9, 400, 38)})
    game = position("boa", "python", cards=cards)
    play_round(game, "life")
    # Length is the boa's best, but the python is longer.
    assert bot_move(game, "normal", Random(0)).choice == "length"
    assert bot_move(game, "hard", Random(0)).choice == "mass"


@pytest.mark.parametrize("seed", range(5))
def test_suspects_always_include_the_true_top_card(seed):
    game, rng = dealt(3, seed=seed), Random(seed)
    while game.outcome is None:
        for seat, suspects in enumerate(game.view(None).suspects):
            top = game.view(seat).top
            assert list(ANIMALS).index(top.id) in suspects if top else suspects == ()
        game.apply(bot_move(game, "easy", rng))


def test_suspects_hide_the_order_of_won_cards():
    tops, views = set(), set()
    for seed in range(20):
        game = position("zebra", "wolf ant", "fox boa", seed=seed)
        play_round(game, "mass")
        tops.add(game.view(0).top.id)
        views.add(game.view(1))
    assert tops == {"zebra", "wolf", "fox"}
    (view,) = views
    assert {list(ANIMALS)[number] for number in view.suspects[0]} == tops


@pytest.mark.parametrize(
    ("piles", "called", "choice", "reason"),
    [
        (
            ("lemur", "fox"),
            None,
            "life",
            "Call lifespan, where your card ranks best: "
            "37 years beats 8 of the other 12 in the deck.",
        ),
        (
            ("koala", "lion"),
            "life",
            None,
            "Keep the call: you need a disk higher than yellow to change it.",
        ),
        (
            ("wolf", "lemur"),
            "mass",
            "life",
            "You would lose this call, so change it to lifespan: "
            "37 years beats 8 of the other 12 in the deck.",
        ),
        (
            ("fox", "gorilla", "ant", "boa"),
            "length",
            "life",
            "Change the call to lifespan: 60 years beats 11 of the other 12 in the deck.",
        ),
        (
            ("wolf", "gorilla"),
            "mass",
            None,
            "Keep weight: your 140 kg already beats the caller's 40 kg.",
        ),
        (
            ("lion", "tiger"),
            "mass",
            None,
            "Keep weight: you match the caller's 160 kg, and your disk is higher.",
        ),
    ],
)
def test_hints_give_a_true_reason(piles, called, choice, reason):
    game = position(*piles)
    if called:
        say(game, "call", called)
    (seat,) = game.to_move()
    hint = RULESET.hint(game.view(seat), game.legal_moves(seat))
    assert (hint.move.choice, hint.reason) == (choice, reason)
    assert hint.move in game.legal_moves(seat)
