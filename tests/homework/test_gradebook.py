import copy
import csv
import io
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.hand_ins import FIRST_LESSON as LESSON
from support.hand_ins import hand_in, work_of
from wildhand.course import figures
from wildhand.course.outline import Outline, course
from wildhand.course.questions import Question
from wildhand.homework.gradebook import Result, gradebook
from wildhand.homework.gradebook_csv import as_text, gradebook_csv
from wildhand.homework.hand_in import hand_ins_in
from wildhand.ui.teacher.gradebook_view import gradebook_state

READ = LESSON.slot("question", "read-groups")
EVERYTHING = work_of(3, course().values(), skill=0.5)

ACTIVITIES = """
from wildhand.authoring import Choose, item, pin, question

@question("heavier", figures=lambda rng: {"pair": [pin(one, "mass_kg") for one in ("jaguar", "sloth")]})
def heavier(pair):
    light, heavy = sorted(pair, key=lambda animal: animal["mass_kg"])
    next(animal for animal in pair if animal["id"] == "jaguar")
    return Choose(prompt=PROMPT, right=item(heavy), wrong=[item(light)], explain="So it is.")
"""  # noqa: E501


def small_lesson(folder, prompt):
    (folder / "activities").mkdir(parents=True)
    (folder / "activities/01_mass.py").write_text(ACTIVITIES.replace("PROMPT", repr(prompt)))
    cell = {"cell_type": "code", "source": 'lesson.question("heavier")', "metadata": {}}
    (folder / "01_mass.ipynb").write_text(json.dumps({"metadata": {}, "cells": [cell]}))
    return Outline(folder / "01_mass.ipynb")


def picked(lesson, choice):
    answer = lesson.find(Question, "heavier").fresh(1)
    answer.attempt(choice)
    return {lesson.slot("question", "heavier"): answer.to_work()}


def reading(*tries):
    counts = {"most": "mammals", "top": 20, "other": "fish", "count": 6}
    return {READ: {"format": 1, "figures": counts, "tries": list(tries)}}


def result(row, book, id="read-groups"):
    return row.results[[column.question.id for column in book.questions].index(id)]


def table(book, **options):
    text = gradebook_csv(book, **options)
    assert text.startswith("\ufeffStudent") and text.endswith("\r\n")
    return list(csv.DictReader(io.StringIO(text[1:]), delimiter=text[8]))


@pytest.mark.parametrize(
    ("tries", "expected", "scores"),
    [
        (["14"], Result.FIRST, (1, 1)),
        (["20", "14"], Result.LATER, (0, 1)),
        (["20", "26"], Result.WRONG, (0, 0)),
        ([], Result.BLANK, (0, 0)),
        (["many"], Result.UNREADABLE, (0, 0)),
    ],
)
def test_scores_come_from_the_tries(tries, expected, scores):
    work = reading(*tries)
    work[READ] |= {"right": True, "done": True, "score": 99}
    book = gradebook([("Ana", work)])
    (row,) = book.rows
    assert (result(row, book), (row.first_try, row.final)) == (expected, scores)


def test_unanswered_questions_count_in_the_lessons_being_marked():
    lessons = list(course().values())[:2]
    one, two = (gradebook([("Ana", work_of(1))], some) for some in (None, lessons))
    assert table(one)[0]["Final %"] == "100"
    (row,) = table(two)
    assert int(row["Final"]) == len(one.questions) < int(row["Out of"]) == len(two.questions)
    assert (row["Lesson 1 final %"], row["Lesson 2 final %"]) == ("100", "0")


def test_an_answer_is_marked_on_the_old_figures_after_a_correction(tmp_path, monkeypatch):
    old = small_lesson(tmp_path / "old", "Which is heavier?")
    texts = [
        hand_in("Old right", picked(old, "jaguar")),
        hand_in("Old wrong", picked(old, "sloth")),
    ]

    def corrected(id, real=figures.species):
        entry = real(id)
        mass = replace(entry.figures["mass_kg"], value=900)
        return replace(entry, figures={"mass_kg": mass}) if id == "sloth" else entry

    monkeypatch.setattr(figures, "species", corrected)
    new = small_lesson(tmp_path / "new", "Tap the heavier animal.")
    texts += [
        hand_in("New right", picked(new, "sloth")),
        hand_in("New wrong", picked(new, "jaguar")),
    ]
    book = gradebook([(one.name, one.work) for one in hand_ins_in("".join(texts))], [new])
    scores = {row.name: row.first_try for row in book.rows}
    assert scores == {"Old right": 1, "Old wrong": 0, "New right": 1, "New wrong": 0}


def test_one_unreadable_answer_costs_one_mark():
    book = gradebook([("Ana", work_of(1) | {READ: "{damaged"})])
    assert (book.rows[0].final, book.rows[0].unreadable) == (len(book.questions) - 1, 1)


def test_any_error_from_a_question_counts_as_unreadable(tmp_path):
    lesson = small_lesson(tmp_path, "Which?")
    work = json.loads(json.dumps(picked(lesson, "sloth")).replace("jaguar", "puma"))
    assert gradebook([("Ana", work)], [lesson]).rows[0].results == [Result.UNREADABLE]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.sampled_from(sorted(slot for slot in EVERYTHING if "/question/" in slot)),
    st.randoms(use_true_random=True),
    st.sampled_from([None, True, -1, 0, 10**400, 1e308, "", "\ud800", [], [[]], {}]),
)
def test_damage_to_one_answer_leaves_the_others_alone(slot, rng, rubbish):
    holder, key = (damaged := copy.deepcopy({slot: EVERYTHING[slot]})), slot
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85:
        holder = holder[key]
        key = rng.choice(list(holder if isinstance(holder, dict) else range(len(holder))))
    holder[key] = rubbish
    students = [("A", EVERYTHING), ("B", EVERYTHING | damaged)]
    book = gradebook(students, [course()[slot.split("/")[1]]])
    assert sum(a != b for a, b in zip(*(row.results for row in book.rows), strict=True)) <= 1
    assert json.dumps(gradebook_state(book), ensure_ascii=False).encode()
    assert gradebook_csv(book).encode()


def test_misconceptions_count_students_and_name_the_step_that_teaches():
    tries = [["20", "20", "20"], ["26"], ["26", "14"], ["14"]]
    book = gradebook([(f"Student {n}", reading(*one)) for n, one in enumerate(tries)])
    assert [(one.mistake, students) for one, students in book.misconceptions] == [
        ("Adds two bars to compare them", 2),
        ("Reads one bar where two must be compared", 1),
    ]
    for column in gradebook([], list(course().values())).questions:
        stands_in = next(task.step for task in column.lesson.tasks if task.id == column.question.id)
        assert column.step.id == (column.question.taught_in or stands_in)


def test_namesakes_get_rows_that_can_be_told_apart():
    book = gradebook([(name, {}) for name in ("Zoë", "Zoë (1)", "zoe", "Abe", "")])
    assert [row.name for row in book.rows] == ["Abe", "No name", "Zoë (1)", "Zoë (2)", "zoe (3)"]


@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "3/5", "1-2", "007", "1e5", "May 5", "TRUE", "9 am"]
)
def test_what_a_spreadsheet_would_change_is_kept_as_text(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["Zoë", "May", "Mark 2", "May (1)", "3 bars are long", "<b>"])
def test_ordinary_text_is_left_alone(text):
    assert as_text(text) == text


@pytest.mark.parametrize("semicolons", [False, True])
def test_the_csv_has_no_formula_whichever_way_it_is_split(semicolons):
    written = {"claim": "\t=HYPERLINK(a) b c", "evidence": 'one;=1+1 two,=2 "three"\n=3'}
    work, slot = work_of(1), LESSON.slot("question", "claim")
    work[slot] = work[slot] | {"tries": [written]}
    book = gradebook([(" =1+1", work)])
    (row,) = table(book, semicolons=semicolons)
    assert (row["Student"], row["Lesson 1 claim"]) == ("'=1+1", "'=HYPERLINK(a) b c")
    for delimiter in ",;":
        rows = csv.reader(io.StringIO(gradebook_csv(book, semicolons)), delimiter=delimiter)
        assert not [cell for cells in rows for cell in cells if cell.startswith("=")]
