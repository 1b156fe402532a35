"""The Biodiversity Game's bots and hints."""

import pytest

from games.made_up import play, position
from wildhand.games.protocol import Move
from wildhand.games.simulate import simulate

WATER = ["fish", "eel", "crab", "frog"]


@pytest.mark.parametrize(
    ("hand", "layout", "card", "reason"),
    [
        ("a giant", {}, "giant", "You have nothing better than Giant for size, so give it a go."),
        ("a middling", {}, "a", "Your best size is only 3, so let A go and keep the rest."),
        ("a", {}, "a", "A is the only animal that you can play."),
        (
            "giant big a",
            {"table": ["middling"]},
            "big",
            "You play last, and Big beats the table on size.",
        ),
        (
            "rare a",
            {"table": ["giant"]},
            "rare",
            "You play last, and Rare beats the table by being rarer.",
        ),
        (
            "swift a",
            {"table": ["giant"]},
            "swift",
            "Swift ties with the best card so far, and a redraw could go your way.",
        ),
        (
            "tiny a",
            {"table": ["giant"]},
            "a",
            "None of your animals can win this round, so let A go and keep the rest.",
        ),
        (
            "take-all-1 giant",
            {"piles": [[], WATER]},
            "take-all-1",
            "Use your Take-All: “Aquatic” takes 4 cards from one pile.",
        ),
        (
            "take-all-1",
            {"piles": [[], ["a"]]},
            "take-all-1",
            "You have no animal to play, so you must use your Take-All.",
        ),
    ],
)
def test_a_hint_gives_a_true_reason(hand, layout, card, reason):
    match = position(hand, "t", **layout)
    hint = match.ruleset.hint(match.game.view(0), match.game.legal_moves(0))
    assert (hint.move.card, hint.reason) == (card, reason)


def test_a_playoff_hint_does_not_save_cards_for_later():
    piles = [["clever", "c"], ["a", "b"]]
    match = position("", "", piles=piles, options={"final-tie": "round"})
    play(match, "clever")
    hint = match.ruleset.hint(match.game.view(1), match.game.legal_moves(1))
    assert hint.reason == "None of your animals can win, but A comes closest."


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_take_all_is_saved_while_the_loot_is_small_and_never_wasted_at_the_end(level):
    hands, piles = ("take-all-1 giant", "a"), [[], ["fish"]]
    assert position(*hands, piles=piles).bot_move(0, level).kind == "play"
    last_round = position(*hands, piles=piles, draw_pile=[])
    assert last_round.bot_move(0, level) == Move(0, "take-all", "take-all-1", "habitat:aquatic", 1)


@pytest.mark.slow
def test_hard_has_an_edge_over_normal():
    wins = 0
    for seat in range(4):
        bots = ["hard" if other == seat else "normal" for other in range(4)]
        wins += simulate("biodiversity", 4, 150, seat, bots).summary["wins"][seat]
    assert wins / 600 > 0.26
