"""Pretend students' work and hand-ins, for the tests and the benchmark."""

from functools import cache
from random import Random

from support.student import wrong_response
from wildhand.course.outline import course
from wildhand.course.positions import Position, position_work
from wildhand.course.progress import place_work
from wildhand.course.question_types import Choose, Claim
from wildhand.course.questions import Question
from wildhand.homework.hand_in import hand_in_text
from wildhand.homework.setting import homework_work

NOW = 1_790_000_000
FIRST_LESSON = course()["01_meet_the_deck"]

_FIRST = ("Ana", "Ben", "Chloé", "Dev", "Ebo", "Fatima", "Gus", "Hana", "Iñaki", "João", "Kofi")
_CLAIMS = (
    {"claim": "I think it is not fair to insects.", "evidence": "The top bar is far the longest."},
    {"claim": "Yes, because it has many kinds.", "evidence": "I counted the bars on the chart."},
    {"claim": "No, the game leaves a lot out.", "evidence": "One group has only 3, not 21."},
)


def work_of(seed, lessons=(FIRST_LESSON,), skill=1.0, effort=1.0, visited=NOW):
    """`skill` is the chance of a right first try, and `effort` of starting and of trying again."""
    rng, work = Random(seed), {"seed": seed}
    for lesson in lessons:
        work[lesson.slot("place")] = place_work(lesson.steps[-1].id, visited)
        for id, position in lesson.all_of(Position).items():
            work[lesson.slot("position", id)] = position_work(True, position.solution)
        for id, question in lesson.all_of(Question).items():
            if rng.random() < effort:
                answer = question.fresh(seed)
                for response in _responses(answer.asked, rng, skill, effort):
                    answer.attempt(response)
                work[lesson.slot("question", id)] = answer.to_work()
    return work


def hand_in(name, work, made=NOW):
    return hand_in_text(name, work | {"student": {"format": 1, "seeds": [], "name": name}}, made)


@cache
def class_hand_ins(count, lessons=3):
    """File name to text, for a class of mixed skill that was set the first few lessons."""
    chosen, files = list(course().values())[:lessons], {}
    for number in range(count):
        name = f"{_FIRST[number % len(_FIRST)]} {_initials(number // len(_FIRST))}"
        work = work_of(number + 1, chosen, 0.4 + 0.55 * Random(-number).random(), effort=0.9)
        work["homework"] = homework_work(chosen, NOW)
        files[f"wildhand-{number:04}.txt"] = hand_in(name, work)
    return files


def write_hand_ins(folder, count, lessons=3):
    """A folder for `wildhand grade`."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in class_hand_ins(count, lessons).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def _responses(asked, rng, skill, effort):
    if isinstance(asked, Claim):
        return [rng.choice(_CLAIMS)]
    wrong = rng.choice(asked.wrong).id if isinstance(asked, Choose) else wrong_response(asked)
    if wrong is None or rng.random() < skill:
        return [asked.key()]
    return [wrong, asked.key()] if rng.random() < effort else [wrong]


def _initials(number):
    return (_initials(number // 26 - 1) if number >= 26 else "") + f"{chr(65 + number % 26)}."
