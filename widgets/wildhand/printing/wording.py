"""A lesson's questions as every copy of its worksheet poses them."""

import re
from dataclasses import dataclass
from typing import Any

from wildhand.core.chance import stream
from wildhand.course.outline import Outline
from wildhand.course.question_types import Kind
from wildhand.course.working import working_questions

# One seed for all, so that a key printed on any day fits the worksheet.
_SEED = 1
# What to do on a screen, and what stands for it on paper.
_ON_PAPER = {
    r"(?:tap|open)(?= (?:each|a|the|its|their|both|every|all)\b[^.?!,]{0,20}\bcards?\b)": "read",
    r"tap(?= (?:each|a|the)\b[^.?!,]{0,20}\b(?:dots?|bars?|points?|chart|lines?)\b)": "look at",
    r"(?:^|(?<=[.?!] ))tap\b": "pick",
    r"(?:^|(?<=[.?!] ))type\b": "write",
    r"see the numbers": "the table",
}


@dataclass(frozen=True)
class Posed:
    number: int
    asked: Kind
    # What `Kind.shown` gives: the choices, in the order in which they are printed.
    shown: dict[str, Any]
    # The numbers of the step that it stands in, and of the step that teaches it.
    step: int
    taught_in: int


def posed_in(lesson: Outline) -> list[Posed]:
    steps = {step.id: number for number, step in enumerate(lesson.steps, 1)}
    posed = []
    for number, (task, answer) in enumerate(working_questions(lesson, _SEED).items(), 1):
        asked, step = answer.asked, steps.get(task.step, 1)
        shown = asked.shown(stream(_SEED, f"shown:{task.id}"))
        taught_in = steps.get(answer.question.taught_in or task.step, step)
        posed.append(Posed(number, asked, shown, step, taught_in))
    return posed


def on_paper(text: str) -> str:
    """Nothing on paper can be tapped or opened."""
    for pattern, verb in _ON_PAPER.items():
        for found in reversed(list(re.finditer(pattern, text, re.IGNORECASE))):
            before = text[: found.start()]
            starts_sentence = not before or before.endswith((". ", "? ", "! "))
            text = before + (verb.capitalize() if starts_sentence else verb) + text[found.end() :]
    return text
