"""What a lesson tells a school's platform, and what it takes up from one."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

import pytest

from support.hand_ins import NOW, work_of
from support.paths import ROOT
from support.student import wrong_response
from wildhand.course.claims import draft_slot, last_written
from wildhand.course.outline import course
from wildhand.course.progress import place_work, progress_in
from wildhand.course.question_types import Claim
from wildhand.course.questions import MOST_TRIES, Question
from wildhand.homework.gradebook import gradebook, percent
from wildhand.hosts.site.scorm.session import report, resume, student_name
from wildhand.hosts.site.scorm.suspend_data import CUT, LONGEST, LeftOut, resumed, suspended

LESSON = course()["02_size_and_speed"]
CLAIM = next(
    LESSON.slot("question", id)
    for id, question in LESSON.all_of(Question).items()
    if isinstance(question.fresh(0).asked, Claim)
)
each_lesson = pytest.mark.parametrize("lesson", course().values(), ids=list(course()))


def marks(lesson, work):
    return gradebook([("", work)], [lesson]).rows[0].results, progress_in(lesson, work).to_do


def told(work, status="", score="", lesson=LESSON):
    return report(lesson, work, status, score)["values"]


def after_resuming(here, there, lesson=LESSON):
    return here | resume(lesson, here, suspended(lesson, there)[0], NOW)["writes"]


def noise(rng, length):
    """Text that does not pack."""
    return "".join(chr(rng.randrange(0x4E00, 0x9000)) for _ in range(length - 4)) + " a b"


def at_its_longest(lesson):
    rng, work = Random(1), work_of(7, [lesson])
    for id, question in lesson.all_of(Question).items():
        answer, slot = question.fresh(7), lesson.slot("question", id)
        if isinstance(answer.asked, Claim):
            sent, draft = ({"claim": noise(rng, 1000), "evidence": noise(rng, 1000)} for _ in "12")
            work[slot] |= {"tries": [sent], "written": NOW}
            work[draft_slot(slot)] = {"format": 1, **draft, "written": NOW + 0.5}
        elif (wrong := wrong_response(answer.asked)) is not None:
            for _ in range(MOST_TRIES):
                is_number = answer.asked.name == "read"
                answer.attempt(str(rng.getrandbits(128)) if is_number else wrong)
            answer.attempt(answer.asked.key())
            work[slot] = answer.to_work()
    return work


@pytest.mark.parametrize(
    ("given", "name"),
    [("Silva, Ana", "Ana Silva"), ("de la Cruz,Zoë M.", "Zoë M. de la Cruz"), ("Kofi", "Kofi")],
)
def test_a_name_is_turned_round(given, name):
    assert student_name(given) == name


@each_lesson
def test_ordinary_work_travels_whole_and_scores_as_in_the_gradebook(lesson):
    work = work_of(3, [lesson], skill=0.5)
    book, values = gradebook([("", work)], [lesson]), told(work, lesson=lesson)
    assert values["cmi.core.score.raw"] == str(percent(book.rows[0].first_try, len(book.questions)))
    assert values["cmi.core.lesson_status"] == "completed"
    assert values["cmi.core.lesson_location"] == lesson.steps[-1].id
    assert suspended(lesson, work) == (values["cmi.suspend_data"], LeftOut.NOTHING)
    there = after_resuming({"seed": 99}, work, lesson)
    assert there["seed"] == 3
    assert progress_in(lesson, there) == progress_in(lesson, json.loads(json.dumps(work)))


def test_status_and_score_never_go_back():
    assert told({})["cmi.core.lesson_status"] == "incomplete"
    assert "cmi.core.score.raw" not in told({})
    for status in ("completed", "passed"):
        assert told({}, status)["cmi.core.lesson_status"] == status
    assert "cmi.core.score.raw" not in told(work_of(3, [LESSON], skill=0), score="80.0")
    assert told(work_of(3, [LESSON]), score="80.0")["cmi.core.score.raw"] == "100"


@each_lesson
def test_the_longest_work_fits_with_every_mark(lesson):
    work = at_its_longest(lesson)
    said = report(lesson, work, "", "")
    text = said["values"]["cmi.suspend_data"]
    assert len(text) <= LONGEST and text.isascii()
    assert "only the start of your writing" in said["notice"]
    taken = resume(lesson, {}, text, NOW)
    assert "only the start of your writing" in taken["notice"]
    assert marks(lesson, taken["writes"]) == marks(lesson, work)


def test_tries_and_models_give_way_before_writing():
    work = at_its_longest(LESSON)
    del work[draft_slot(CLAIM)]
    sent = work[CLAIM]["tries"] = [{"claim": noise(Random(2), 600), "evidence": "a b c"}]
    assert suspended(LESSON, work)[1] is LeftOut.TRIES
    work[LESSON.slot("model", "large")] = {"format": 1, "notes": noise(Random(3), 2000)}
    work[LESSON.slot("model", "small")] = {"format": 1}
    text, left_out = suspended(LESSON, work)
    assert left_out is LeftOut.MODELS
    assert resumed(LESSON, text)[CLAIM]["tries"] == sent
    assert LESSON.slot("model", "small") in resumed(LESSON, text)


def test_a_shortened_copy_never_replaces_the_whole_even_by_way_of_another_device():
    first = at_its_longest(LESSON)
    second = after_resuming({}, first)
    assert last_written(second, CLAIM).claim.endswith(CUT)
    place = {LESSON.slot("place"): place_work(LESSON.steps[0].id, NOW + 60)}
    back = after_resuming(first, second | place)
    del back["student"]
    assert back == first | place


def test_both_devices_keep_what_they_did():
    whole = work_of(3, [LESSON])
    slots = [slot for slot in whole if "/question/" in slot]
    here = {slot: piece for slot, piece in whole.items() if slot not in slots[::2]}
    there = {slot: piece for slot, piece in whole.items() if slot not in slots[1::2]}
    assert told(here)["cmi.core.lesson_status"] == "incomplete"
    assert marks(LESSON, after_resuming(here, there)) == marks(LESSON, whole)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("page=3", "damaged"),
        (suspended(LESSON, work_of(3, [LESSON]))[0][:200], "cut short"),
        ("wildhand1." + urlsafe_b64encode(zlib.compress(b"[]")).decode(), "damaged"),
        ("wildhand2.AAAA", "newer"),
        (suspended(course()["03_lifespan"], {})[0], "another lesson"),
    ],
    ids=range(5),
)
def test_what_will_not_open_is_named_and_kept(text, cause):
    taken = resume(LESSON, work_of(3, [LESSON]), text, NOW)
    assert cause in taken["notice"]
    assert taken["writes"] == {f"set-aside/{NOW}/platform/{LESSON.name}": text}


def test_the_first_format_opens():
    text = (ROOT / "tests/samples/suspend-data-1.txt").read_text()
    work = resume(LESSON, {}, text, NOW)["writes"]
    progress = progress_in(LESSON, work)
    assert (work["seed"], progress.unreadable, progress.to_do) == (3, [], [])
    assert last_written(work, CLAIM).claim == "Zoë thinks that size is not speed."
    assert told(work)["cmi.core.score.raw"] == "57"
