"""Marking a class: every score is worked out again from the answers and their stored figures."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any

from wildhand.course.outline import Outline, Step, course
from wildhand.course.progress import Progress, progress_in
from wildhand.course.question_types import Claim
from wildhand.course.questions import Question
from wildhand.course.working import working_questions
from wildhand.homework.student_names import name_key, plain, told_apart

Work = Mapping[str, Any]


class Result(Enum):
    FIRST = "first try"
    LATER = "later try"
    WRONG = "wrong"
    BLANK = "not answered"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Column:
    """A question of a lesson that is being marked."""

    lesson: Outline
    question: Question
    # Counts the lesson's questions of this sort (scored, or claims) from 1.
    number: int
    # As one student might get it. The species differ from student to student.
    prompt: str
    # The step that teaches it.
    step: Step


@dataclass(frozen=True)
class Written:
    claim: str
    evidence: str


@dataclass
class Row:
    name: str
    # One for each of the gradebook's `questions`, and one for each of its `claims`.
    results: list[Result] = field(default_factory=list)
    claims: list[Written | None] = field(default_factory=list)
    # How many pieces of work would not open. They count as not done.
    unreadable: int = 0

    @property
    def first_try(self) -> int:
        return self.results.count(Result.FIRST)

    @property
    def final(self) -> int:
        return self.first_try + self.results.count(Result.LATER)


@dataclass(frozen=True)
class Misconception:
    mistake: str
    lesson: Outline
    step: Step


@dataclass(frozen=True)
class Gradebook:
    lessons: Sequence[Outline]
    questions: Sequence[Column]
    claims: Sequence[Column]
    # By name.
    rows: Sequence[Row]
    # The commonest first, each with the number of students who showed it.
    misconceptions: Sequence[tuple[Misconception, int]]


def gradebook(
    students: Iterable[tuple[str, Work]], lessons: Sequence[Outline] | None = None
) -> Gradebook:
    """Mark each (name, work by slot). With no `lessons`, mark those that anyone has answered."""
    names_and_work = [(plain(name) or "No name", work) for name, work in students]
    works = [work for _, work in names_and_work]
    lessons = lessons_answered(works) if lessons is None else lessons
    questions = [column for lesson in lessons for column in _columns(lesson)[0]]
    claims = [column for lesson in lessons for column in _columns(lesson)[1]]
    rows = []
    mistakes: Counter[Misconception] = Counter()
    for name, work in zip(told_apart([name for name, _ in names_and_work]), works, strict=True):
        done = {lesson: progress_in(lesson, work) for lesson in lessons}
        results = [_result(done[column.lesson], column) for column in questions]
        written = [_written(done[column.lesson], column) for column in claims]
        rows.append(Row(name, results, written, sum(len(one.unreadable) for one in done.values())))
        shown = (one for column in questions for one in _mistakes(done[column.lesson], column))
        mistakes.update(list(dict.fromkeys(shown)))
    rows.sort(key=lambda row: name_key(row.name))
    return Gradebook(lessons, questions, claims, rows, mistakes.most_common())


def lessons_answered(works: Iterable[Work]) -> list[Outline]:
    folders = {slot.rpartition("/")[0] for work in works for slot in work}
    return [
        lesson
        for lesson in course().values()
        if folders & {lesson.slot("question"), lesson.slot("draft")}
    ]


def percent(part: float, whole: float) -> int:
    return int(100 * part / whole + 0.5) if whole else 0


@cache
def _columns(lesson: Outline) -> tuple[list[Column], list[Column]]:
    """The lesson's scored questions, and its claims."""
    steps = {step.id: step for step in lesson.steps}
    scored: list[Column] = []
    claims: list[Column] = []
    for task, answer in working_questions(lesson).items():
        question, asked = answer.question, answer.asked
        if asked.scored or isinstance(asked, Claim):
            sort = scored if asked.scored else claims
            step = steps.get(question.taught_in or task.step, Step("", lesson.title))
            sort.append(Column(lesson, question, len(sort) + 1, asked.prompt, step))
    return scored, claims


def _result(progress: Progress, column: Column) -> Result:
    id = column.question.id
    answer = progress.answers.get(id)
    if answer is None:
        damaged = any((task.kind, task.id) == ("question", id) for task in progress.unreadable)
        return Result.UNREADABLE if damaged else Result.BLANK
    if not answer.tries:
        return Result.BLANK
    if answer.right_first_time:
        return Result.FIRST
    return Result.LATER if answer.done else Result.WRONG


def _written(progress: Progress, column: Column) -> Written | None:
    if draft := progress.drafts.get(column.question.id):
        return Written(plain(draft.claim), plain(draft.evidence))
    answer = progress.answers.get(column.question.id)
    if answer is None or not answer.tries:
        return None
    return Written(plain(answer.tries[-1]["claim"]), plain(answer.tries[-1]["evidence"]))


def _mistakes(progress: Progress, column: Column) -> list[Misconception]:
    answer = progress.answers.get(column.question.id)
    return [
        Misconception(plain(mark.mistake), column.lesson, column.step)
        for mark in (answer.marks() if answer else ())
        if mark.mistake
    ]
