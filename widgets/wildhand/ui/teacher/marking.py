"""The teacher's marking page. Hand-ins stay in this kernel's memory, and end with it."""

from dataclasses import asdict
from typing import Any

from wildhand.classroom.course import Outline, course
from wildhand.classroom.gradebook_csv import gradebook_csv
from wildhand.classroom.homework import lessons_named
from wildhand.classroom.inbox import MAX_BYTES
from wildhand.classroom.pile import Pile
from wildhand.ui.teacher.gradebook_view import gradebook_state
from wildhand.ui.uploads import uploaded
from wildhand.ui.widget import Widget, action


class Marking(Widget):
    script = "marking"

    def __init__(self) -> None:
        super().__init__()
        self.start_again()

    @action
    def start_again(self) -> None:
        self._pile = Pile()
        self._chosen: list[Outline] | None = None
        self.mark()

    @action
    def add(self, files: list[dict[str, Any]]) -> None:
        """Marking waits until the last batch is in, so that each hand-in is marked once."""
        for file in files:
            self._pile.add(*uploaded(file))

    @action
    def choose(self, lessons: list[str]) -> None:
        self._chosen = lessons_named(lessons)
        self.mark()

    @action
    def mark(self) -> None:
        marked = self._pile.mark(self._chosen)
        self._book = marked.book
        self.state = {
            "max_bytes": MAX_BYTES,
            "lessons": [{"page": name, "title": one.title} for name, one in course().items()],
            "notes": [asdict(note) for note in marked.notes],
            "book": gradebook_state(marked.book),
        }

    @action
    def csv(self, semicolons: bool) -> str:
        return gradebook_csv(self._book, semicolons)


def page() -> Widget:
    return Marking()
