"""All that a browser held under the first release. Never remake the sample: add a new one."""

import json
from pathlib import Path

import pytest

from wildhand.core.errors import UnreadableWork
from wildhand.course.outline import course
from wildhand.course.progress import progress_in
from wildhand.course.review import REVIEW_SLOT, still_to_review
from wildhand.games.registry import GAME_NAMES
from wildhand.ui.table.saved import SavedGame

SAMPLE = json.loads((Path(__file__).parent / "samples/browser-1.json").read_text("utf-8"))
WORK = SAMPLE["work"]


@pytest.mark.parametrize("lesson", SAMPLE["lessons"])
def test_a_lesson_opens_whole_and_gets_the_same_marks(lesson):
    progress = progress_in(course()[lesson], WORK)
    assert progress.unreadable == []
    assert progress.step in [step.id for step in progress.outline.steps]
    marks = {"done": progress.done, "scored": len(progress.scored), "missed": len(progress.missed)}
    assert marks == SAMPLE["lessons"][lesson]


def test_the_review_log_opens():
    lessons = [progress_in(outline, WORK) for outline in course().values()]
    missed = sum(marks["missed"] for marks in SAMPLE["lessons"].values())
    assert len(still_to_review(lessons, WORK[REVIEW_SLOT])) == missed - 1


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_saved_table_goes_on_where_it_was(game):
    saved = SavedGame.from_work(WORK[f"play/{game}"], game)
    assert (saved.match.ply, saved.seconds) == (9, 75)
    assert [player.name for player in saved.players] == ["Zoé", "Pip", "Player 3"]


def test_work_from_a_newer_release_is_refused_by_name():
    with pytest.raises(UnreadableWork, match="newer"):
        SavedGame.from_work(WORK["play/biodiversity"] | {"format": 99}, "biodiversity")
