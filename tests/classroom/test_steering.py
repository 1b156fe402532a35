"""Sending and holding the class, and the teacher's view of it."""

import csv

import pytest

from support.client import in_event_loop
from wildhand.classroom import answers, people, places, steering
from wildhand.core.errors import Refusal
from wildhand.course.outline import course
from wildhand.course.progress import place_work
from wildhand.course.question_types import Choose, Claim
from wildhand.course.questions import Question
from wildhand.ui.classroom.console import Console
from wildhand.ui.lesson.question import QuestionView

LESSON, OTHER, *_ = course().values()
STEPS = [step.id for step in LESSON.steps]


def first_task(kind):
    questions = LESSON.all_of(Question)
    tasks = (task for task in LESSON.tasks if task.kind == "question")
    task = next(one for one in tasks if isinstance(questions[one.id].fresh(0).asked, kind))
    return task, questions[task.id], LESSON.slot("question", task.id)


def test_each_student_is_sent_once_and_latecomers_too(room, page):
    ana = page()
    steering.send(ana.room, places.place(LESSON.name, STEPS[2], STEPS[2]))
    first = ana.pulse("main", "")["sent"]
    assert (first["place"]["page"], first["place"]["steps"]) == (LESSON.name, [STEPS[2]])
    steering.note_followed(ana.room, "ana", first["id"])
    assert ana.pulse("main", "")["sent"] is None
    assert page("late").pulse("main", "")["sent"] == first
    ana.admit("answer")
    steering.send(ana.room, places.place("play_biodiversity"))
    steering.note_followed(ana.room, "ana", first["id"])
    assert ana.pulse("main", "")["sent"]["place"]["page"] == "play_biodiversity"


def test_a_hold_is_kept_by_python(page, monkeypatch):
    task, question, slot = first_task(Choose)
    ana, away = page(at=LESSON.name), page("bo", at="play_biodiversity")
    widget = QuestionView(question, slot)
    monkeypatch.setattr(widget.host, "classroom", ana)
    answer = {"response": question.fresh(0).asked.key()}
    steering.hold(ana.room, places.place(LESSON.name, STEPS[-1]))
    for refused in (
        lambda: widget._perform("answer", answer),
        lambda: ana.admit("reach", LESSON.slot("place"), {"step": task.step}),
        lambda: away.admit("move"),
    ):
        with pytest.raises(Refusal, match="keeping the class"):
            refused()
    away.admit("resume"), away.admit("note_draft")
    away.admit("give_name"), ana.admit("reach", None, {"step": STEPS[-1]})
    steering.hold(ana.room, places.place(LESSON.name, task.step, task.step))
    widget._perform("answer", answer)
    assert widget.state["done"]
    steering.let_go(ana.room)
    away.admit("move")


def test_a_hold_outlasts_a_send_within_it_but_not_one_beyond_it_or_the_day(room, clock):
    held = places.place(LESSON.name, STEPS[1], STEPS[3])
    steering.hold(room, held)
    steering.send(room, places.place(LESSON.name, STEPS[2], STEPS[2]))
    assert steering.held_to(room) == held
    steering.send(room, places.place(OTHER.name))
    assert steering.held_to(room) is None
    steering.hold(room, held)
    clock.now += steering.LASTS_SECONDS
    assert steering.news_for(room, "ana") == {"sent": None, "held": None}


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        (["teacher_class"], "no such lesson"),
        ([LESSON.name, "nowhere"], "no such step"),
        ([LESSON.name, STEPS[2], STEPS[1]], "before the first"),
    ],
)
def test_only_a_real_place_is_taken(place, cause):
    with pytest.raises(Refusal, match=cause):
        places.place(*place)


@pytest.mark.parametrize("profile", ["slides", "", "x" * 99, None])
def test_an_answer_is_recorded_whatever_profile_the_page_claims(room, page, profile):
    page(profile=profile).hand_in(LESSON.slot("question", "any"), "answer", True)
    (kept,) = answers.profiles(room)
    assert list(answers.work_of(room, kept).values()) == ["answer"]


@in_event_loop
async def test_the_console_has_the_grid_the_claims_and_the_chosen_lessons(page):
    console, ana = Console(page("teacher", is_teacher=True)), page(name="Ana")
    console.add_names("Ana\nAbsent")
    console.watch(LESSON.name)
    task, question, slot = first_task(Choose)
    answer, at = question.fresh(0), STEPS.index(task.step)

    def row():
        console.enter()
        return next(one for one in console.state["students"] if one["label"] == "Ana")

    assert row()["cells"][at] == "blank" and len(row()["cells"]) == len(STEPS)
    wrong = next(one.id for one in answer.asked.wrong)
    answer.attempt(wrong)
    ana.hand_in(slot, answer.to_work(), True)
    ana.hand_in(LESSON.slot("place"), place_work(task.step, 1), True)
    assert (row()["cells"][at], row()["lesson"]["step"]) == ("stuck", at + 1)
    answer.attempt(answer.asked.key())
    ana.hand_in(slot, answer.to_work(), True)
    assert row()["cells"][at] in ("later", "part")

    task, question, slot = first_task(Claim)
    claim = question.fresh(0)
    claim.attempt({"claim": "Big ones live longer", "evidence": "The chart shows it"})
    ana.hand_in(slot, claim.to_work(), True)
    assert row()["claims"] == {task.id: ["Big ones live longer", "The chart shows it"]}

    def counted():
        return [one["page"] for one in console.marks()["lessons"]]

    assert counted() == [LESSON.name] and "Big ones" in console.csv(False)
    console.count_lessons([OTHER.name])
    assert counted() == [OTHER.name] and "Big ones" not in console.csv(False)
    console.hide_names(True)
    assert [one["name"] for one in console.marks()["rows"]] == ["Student 01", "Student 02"]
    assert {"Absent", "Ana"} <= {line[0] for line in csv.reader(console.csv(False).splitlines())}

    page("bo")
    people.remove(ana.room, "bo/main")
    console.hold_class(LESSON.name)
    console.deal("biodiversity", 2)
    assert console.state["held_to"]["page"] == "class"
    assert ana.pulse("main", "Ana")["table"] and not page("bo").pulse("main", "")["table"]
