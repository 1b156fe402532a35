"""Bringing back the questions that were missed, until each is right at the first try."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from wildhand.core.errors import UnreadableWork
from wildhand.core.formats import read_versioned
from wildhand.course.outline import Outline
from wildhand.course.progress import Progress
from wildhand.course.questions import Answer

FORMAT = 1
REVIEW_SLOT = "review"


@dataclass(frozen=True)
class Missed:
    outline: Outline
    answer: Answer

    @property
    def key(self) -> str:
        return f"{self.outline.name}/{self.answer.question.id}"

    def afresh(self, seed: int) -> Answer:
        """The same question, with other species in it if it has any."""
        draws = [self.answer.question.fresh(seed + offset) for offset in range(1, 6)]
        return next((draw for draw in draws if draw.figures != self.answer.figures), draws[0])


@dataclass
class ReviewLog:
    cleared: list[str] = field(default_factory=list)
    # How many questions have been reviewed. It moves the queue on, and draws new species.
    turn: int = 0
    # The question on screen once it has been tried, and its answer as stored.
    key: str = ""
    answer: dict[str, Any] = field(default_factory=dict)

    def to_work(self) -> dict[str, Any]:
        return {"format": FORMAT, **vars(self)}

    @classmethod
    def from_work(cls, work: object) -> "ReviewLog":
        if work is None:
            return cls()
        saved = read_versioned(work, FORMAT, cleared=list, turn=int, key=str, answer=dict)
        return cls(saved["cleared"], saved["turn"], saved["key"], saved["answer"])


def all_missed(lessons: Iterable[Progress]) -> list[Missed]:
    return [Missed(lesson.outline, answer) for lesson in lessons for answer in lesson.missed]


def still_to_review(lessons: Iterable[Progress], work: object) -> list[Missed]:
    try:
        cleared = ReviewLog.from_work(work).cleared
    except UnreadableWork:
        cleared = []
    return [missed for missed in all_missed(lessons) if missed.key not in cleared]
