"""Marking, checked against answers that do not come from the questions themselves.

Each line of known_answers.jsonl holds one set of a question's figures and the right response to
them. The responses are model-labelled. Add a line only after checking that its response is right.
"""

import json
from pathlib import Path

import pytest

from wildhand.course.outline import course
from wildhand.course.question_types import Choose, Match, Order, Read
from wildhand.course.questions import Answer, Question

LINES = Path(__file__).with_name("known_answers.jsonl").read_text("utf-8").splitlines()
KNOWN = {known["question"]: known for known in map(json.loads, LINES)}
QUESTIONS = {
    f"{lesson.name}/{id}": question
    for lesson in course().values()
    for id, question in lesson.all_of(Question).items()
}


def wrong_responses(asked, right):
    match asked:
        case Choose():
            return [item.id for item in (asked.right, *asked.wrong) if item.id != right]
        case Order():
            return [right[::-1], [*right[1:], right[0]]]
        case Match():
            return [
                right | {item: target.id}
                for item in right
                for target in asked.targets
                if target.id != right[item]
            ]
        case Read():
            return [f"{float(right) + sign * (asked.tolerance + 1):g}" for sign in (1, -1)]


@pytest.mark.parametrize("name", KNOWN)
def test_the_known_answer_is_marked_right_and_others_wrong(name):
    asked, right = Answer(QUESTIONS[name], KNOWN[name]["figures"]).asked, KNOWN[name]["right"]
    assert asked.mark(right).right
    marks = [asked.mark(response).right for response in wrong_responses(asked, right)]
    assert marks and not any(marks)


def test_every_scored_question_has_a_known_answer():
    answers = {name: one.fresh(0) for name, one in QUESTIONS.items() if name not in KNOWN}
    missing = [
        f"{answer.asked.prompt}\n"
        + json.dumps({"question": name, "right": answer.asked.key(), "figures": answer.figures})
        for name, answer in answers.items()
        if answer.asked.scored
    ]
    assert not missing, "Check these, then add them to known_answers.jsonl:\n" + "\n".join(missing)
