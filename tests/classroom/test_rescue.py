"""A game saved on one device, with a damaged move in it."""

import pytest

from wildhand.core.errors import UnreadableWork
from wildhand.games.match import Match
from wildhand.ui.shared.widget import PartlyUnreadable
from wildhand.ui.table.players import you_and_bots
from wildhand.ui.table.saved import SavedGame


@pytest.fixture
def match():
    played = Match("biodiversity", seed=1)
    while played.ply < 9:
        played.play(played.bot_move(played.game.to_move()[0], "normal"))
    return played


@pytest.mark.parametrize("ply", [0, 4, 8])
@pytest.mark.parametrize("damage", [None, [0, "play", "dodo", None, None]])
def test_the_moves_before_a_damaged_one_are_rescued(match, ply, damage):
    work = SavedGame(match, you_and_bots(4)).to_work()
    work["record"]["moves"][ply] = damage
    with pytest.raises(PartlyUnreadable) as caught:
        SavedGame.from_work(work, "biodiversity")
    rescued = SavedGame.from_work(caught.value.rescued, "biodiversity")
    assert rescued.match.moves == match.moves[:ply]


@pytest.mark.parametrize("part", ["moves", "cards", "seed"])
def test_nothing_is_made_up_when_the_deal_itself_is_damaged(match, part):
    work = SavedGame(match, you_and_bots(4)).to_work()
    work["record"][part] = "damaged"
    with pytest.raises(UnreadableWork) as caught:
        SavedGame.from_work(work, "biodiversity")
    assert not isinstance(caught.value, PartlyUnreadable)
