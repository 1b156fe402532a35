"""Drafts, earlier texts, unsent answers and a teacher's hand-ins, as browsers keep them."""

import json
from pathlib import Path

import pytest

from support.hand_ins import FIRST_LESSON as LESSON
from support.hand_ins import NOW, hand_in, work_of
from wildhand.classroom import answers
from wildhand.classroom.link import ClassLink
from wildhand.classroom.visitor import Visitor
from wildhand.core.errors import UnreadableWork
from wildhand.course.claims import Wording, draft_slot, earlier_slot, last_written, read_earlier
from wildhand.course.questions import Question
from wildhand.homework.gradebook import Written, gradebook
from wildhand.homework.kept_hand_ins import MARKING_SLOT, read_hand_ins
from wildhand.homework.restoring import restored, work_to_restore
from wildhand.ui.lesson.question import QuestionView

CLAIM, READ = LESSON.slot("question", "claim"), LESSON.slot("question", "read-groups")
SAMPLE = (Path(__file__).parents[1] / "samples/backup-with-drafts-1.json").read_bytes()


def draft(claim, **more):
    return {"format": 1, "claim": claim, "evidence": "", **more}


def test_the_sample_opens_whole():
    work = work_to_restore("backup.json", SAMPLE)
    assert last_written(work, CLAIM) == Wording("Half a thought", "")
    assert read_earlier(work[earlier_slot(CLAIM)]) == [Wording("My first idea", "The top bar")]
    assert work[READ]["tries"] == ["101"]
    submissions, lessons = read_hand_ins(work[MARKING_SLOT])
    marked = submissions.mark(lessons)
    assert (lessons, [row.name for row in marked.book.rows]) == ([LESSON], ["Ben"])
    assert [note.kind for note in marked.notes] == ["unmarked", "unmarked"]


def test_a_draft_from_the_first_release_opens_and_gives_way_to_a_newer_claim():
    old = {"wildhand": "backup", "format": 1, "work": {f"draft/{CLAIM}": draft("Old")}}
    here = work_to_restore("backup.json", json.dumps(old).encode())
    assert last_written(here, CLAIM) == Wording("Old", "")
    newer = work_of(1)
    newer[CLAIM]["written"] = NOW
    here |= restored(here, work_to_restore("new.txt", hand_in("Ana", newer).encode()), NOW)
    assert last_written(here, CLAIM) == last_written(newer, CLAIM)
    assert read_earlier(here[earlier_slot(CLAIM)]) == [Wording("Old", "")]


@pytest.mark.parametrize("piece", [draft(" "), draft(7), "damaged", {"format": 9}])
def test_a_blank_or_damaged_draft_leaves_what_was_sent(piece):
    work = work_of(1)
    books = [gradebook([("Ana", one)]) for one in (work, work | {draft_slot(CLAIM): piece})]
    assert books[0].rows[0].claims == books[1].rows[0].claims != [None]


def test_a_draft_reaches_a_classs_gradebook(tmp_path):
    view = QuestionView(LESSON.find(Question, "claim"), CLAIM)
    link = view.host.classroom = ClassLink(
        Visitor(tmp_path, False, "ana", "CODE", "http://laptop/")
    )
    link.pulse("main", "Ana")
    view.note_draft(draft("Half a thought"), True)
    (profile,) = answers.profiles(link.room)
    book = gradebook([("Ana", answers.work_of(link.room, profile))])
    assert book.rows[0].claims == [Written("Half a thought", "")]


@pytest.mark.parametrize("packed", ["", "not base64!", "eJyLNowFAAHTAOo="])
def test_damaged_kept_hand_ins_are_refused_by_name(packed):
    with pytest.raises(UnreadableWork, match="damaged"):
        read_hand_ins({"format": 1, "packed": packed})
