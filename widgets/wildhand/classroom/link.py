"""A kernel's link to its class. Every widget on a class server's page goes through it."""

from functools import cached_property
from typing import Any

from wildhand.classroom import answers, polls, seating
from wildhand.classroom.database import RoomTrouble
from wildhand.classroom.room import Room
from wildhand.classroom.visitor import Visitor
from wildhand.core.errors import Refusal

# What a page needs in order to load and draw. Everything else waits for the pause to end.
_OPEN_IN_A_PAUSE = frozenset(
    ("ping", "resume", "asset", "details", "enter", "figure", "reach", "menu", "vote")
) | {"homework", "open_link"}
# The throw-away profile of `?show=slides`, whose answers are nobody's work.
_SLIDES = "slides"


class ClassLink:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        # When the browser last showed that it is awake and has this page in front.
        self.last_heard = 0.0
        self._profile: tuple[str, str] | None = None
        self._unsent: dict[str, object] = {}

    @cached_property
    def room(self) -> Room:
        return Room(self.visitor.folder)

    def pulse(self, profile: str, name: str) -> dict[str, Any]:
        """Note that the student is here, and return what every one of their pages must show."""
        device, news = self.visitor.device, dict[str, Any]()
        try:
            room = self.room
            room.recover()
            self.last_heard = room.clock()
            if self.visitor.is_teacher:
                return news
            table = seating.table_of(room, device)
            news |= {
                "paused": bool(room.get("paused")),
                "question": polls.seen_by(room, device),
                "table": table and {"id": table.id, "number": table.number},
                "name": room.attend(device),
            }
            if profile != _SLIDES and self._profile != (profile, name):
                answers.introduce(room, device, profile, name)
                self._profile = profile, name
            self._send_work()
        except Refusal as trouble:
            news["trouble"] = str(trouble)
        return news

    def admit(self, action: str) -> None:
        if self.visitor.is_teacher or action in _OPEN_IN_A_PAUSE:
            return
        try:
            self.room.require_open()
        except RoomTrouble:
            # A lesson does not need the class's records, and the pulse tells of the trouble.
            return

    def vote(self, question: int, choice: int) -> None:
        if self.visitor.is_teacher:
            raise Refusal("This question is for the students.")
        polls.vote(self.room, self.visitor.device, question, choice)

    def hand_in(self, slot: str, work: object, is_fresh: bool) -> None:
        """Pass work on to the gradebook. What cannot go now is tried again at the next pulse."""
        if self.visitor.is_teacher or not answers.is_kept(slot):
            return
        try:
            # Else the next reload would bring back what the teacher has erased.
            wanted = is_fresh or not self.room.get("erased")
            self._unsent[slot] = work if wanted else self._unsent.get(slot)
            self._send_work()
        except Refusal:
            self._unsent[slot] = work if is_fresh else self._unsent.get(slot)

    def _send_work(self) -> None:
        if self._profile is None or not self._unsent:
            return
        room, device = self.room, self.visitor.device
        answers.introduce(room, device, *self._profile)
        # The smallest first, so that a piece that is too big holds up no other.
        for slot, work in sorted(self._unsent.items(), key=lambda piece: len(repr(piece[1]))):
            answers.keep(room, device, self._profile[0], slot, work)
            del self._unsent[slot]
