"""The questions of a lesson that can be asked, so that a faulty one costs only its own place."""

from contextlib import suppress

from wildhand.course.outline import Outline, Task
from wildhand.course.questions import Answer, Question


def working_questions(lesson: Outline, seed: int = 0) -> dict[Task, Answer]:
    """Each as the student with this seed gets it, in the lesson's order."""
    found: dict[str, tuple[Task, Answer]] = {}
    for task in lesson.tasks:
        if task.kind == "question":
            # A teacher's code may fail in any way. `wildhand check` says how.
            with suppress(Exception):
                answer = lesson.find(Question, task.id).fresh(seed)
                answer.asked.key()
                found.setdefault(task.id, (task, answer))
    return dict(found.values())
