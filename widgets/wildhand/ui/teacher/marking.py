"""The teacher's marking page. Their browser keeps the hand-ins until they clear them."""

from dataclasses import asdict
from typing import Any

from wildhand.course.outline import Outline, course
from wildhand.homework.gradebook_csv import gradebook_csv
from wildhand.homework.inbox import MAX_BYTES
from wildhand.homework.kept_hand_ins import MARKING_SLOT, hand_ins_work, read_hand_ins
from wildhand.homework.setting import lessons_named
from wildhand.homework.submissions import Submissions
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.uploads import uploaded
from wildhand.ui.shared.widget import Stored, Widget
from wildhand.ui.teacher.gradebook_view import gradebook_state


class Marking(Widget):
    script = "teacher/marking"

    def __init__(self) -> None:
        super().__init__(MARKING_SLOT)
        self.restore(Stored(None, {}, 0))

    def restore(self, stored: Stored) -> None:
        self._submissions = Submissions()
        self._chosen: list[Outline] | None = None
        if stored.work is not None:
            self._submissions, self._chosen = read_hand_ins(stored.work)
        self.mark()

    @action
    def start_again(self) -> None:
        self.save(None)
        self.restore(Stored(None, {}, 0))

    @action
    def add(self, files: list[dict[str, Any]]) -> None:
        """Marking waits until the last batch is in, so that each hand-in is marked once."""
        for file in files:
            self._submissions.add(*uploaded(file))
        self.save(hand_ins_work(self._submissions, self._chosen))

    @action
    def choose(self, lessons: list[str]) -> None:
        self._chosen = lessons_named(lessons)
        self.save(hand_ins_work(self._submissions, self._chosen))
        self.mark()

    @action
    def mark(self) -> None:
        marked = self._submissions.mark(self._chosen)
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
