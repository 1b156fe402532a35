import json
from dataclasses import replace

from support.hand_ins import FIRST_LESSON, NOW, work_of
from support.paths import SAMPLES
from wildhand.cards.deck_shelf import SHELF_SLOT, Shelf
from wildhand.games.match import Match
from wildhand.homework.merging import changes
from wildhand.ui.table.players import you_and_bots
from wildhand.ui.table.saved import SavedGame


def test_a_game_that_was_played_replaces_a_fresh_deal_and_never_the_other_way():
    match = Match("biodiversity")
    fresh = {"play/biodiversity": SavedGame(match, you_and_bots(4)).to_work()}
    match.play(match.bot_move(0, "normal"))
    played = {"play/biodiversity": SavedGame(match, you_and_bots(4)).to_work()}
    assert changes(fresh, played)["play/biodiversity"] == played["play/biodiversity"]
    assert "play/biodiversity" not in changes(played, fresh)


def test_the_decks_of_both_copies_are_kept():
    sample = json.loads((SAMPLES / "own-decks-1.json").read_text("utf-8"))
    deck = Shelf.from_work(sample).decks[0].deck
    here, other = (
        {SHELF_SLOT: Shelf().with_deck(replace(deck, title=title)).to_work()} for title in "AB"
    )
    assert list(Shelf.from_work(changes(here, other)[SHELF_SLOT]).titles().values()) == ["A", "B"]


def test_the_claim_written_last_wins_wherever_the_lesson_was_last_opened():
    slot = FIRST_LESSON.slot("question", "claim")
    school, home = work_of(1, visited=NOW + 99), work_of(1, visited=NOW)
    school[slot]["written"] = NOW - 50
    home[slot] |= {
        "written": NOW,
        "tries": [{"claim": "A far better claim.", "evidence": "With far better evidence."}],
    }
    assert changes(school, home)[slot] == home[slot]
    assert slot not in changes(home, school)
