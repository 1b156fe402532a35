"""The teacher's console for a class that shares this server."""

import segno

from wildhand.classroom import answers, polls, seating
from wildhand.classroom.link import ClassLink
from wildhand.classroom.seating import Table
from wildhand.classroom.shared_game import SharedGame, TableGone
from wildhand.core.errors import Refusal
from wildhand.course.outline import course
from wildhand.course.question_types import Kind
from wildhand.course.questions import Question
from wildhand.games.registry import choose_from, ruleset
from wildhand.homework.gradebook import Gradebook, gradebook
from wildhand.homework.gradebook_csv import gradebook_csv
from wildhand.ui.classroom.games import games_on_offer
from wildhand.ui.classroom.live import PLAYING_SECONDS, RESTING_SECONDS, LiveWidget
from wildhand.ui.classroom.roster import Roster
from wildhand.ui.classroom.spectator import Spectator, players_at
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.host import current_host
from wildhand.ui.shared.widget import Json, Widget
from wildhand.ui.table.scene import board_class
from wildhand.ui.teacher.gradebook_view import gradebook_state

PATIENCE_CHOICES = {10: "10 seconds", 30: "30 seconds", 60: "1 minute", 180: "3 minutes"}
# Students fall silent without a write, so the list of who is here needs a look of its own.
_RECOUNT_SECONDS = 5
_NOT_YOURS = "This page is for the teacher."


def page() -> Widget:
    found = current_host().classroom
    if found and found.visitor.is_teacher:
        return Console(found)
    return NoConsole(_NOT_YOURS if found else None)


class NoConsole(Widget):
    script = "classroom/no-console"

    def __init__(self, refusal: str | None) -> None:
        super().__init__()
        self.state = {"refusal": refusal}


class Console(LiveWidget):
    script = "classroom/console"

    def __init__(self, link: ClassLink) -> None:
        if not link.visitor.is_teacher:
            raise Refusal(_NOT_YOURS)
        super().__init__(link)
        self._roster = Roster()
        self._games: dict[int, SharedGame] = {}
        # A table's number, so that the projector stays with it when its players play again.
        self._projecting: int | None = None
        self._spectator: Spectator | None = None
        self._counted = 0.0

    @action
    def about(self) -> Json:
        """What never changes while the server runs."""
        visitor = self._link.visitor
        return {
            "address": visitor.address,
            "code": visitor.code,
            "qr": segno.make(visitor.join_link, error="m").svg_data_uri(light="#fff"),
            "folder": str(visitor.folder),
            "games": games_on_offer(),
            "patience": list(PATIENCE_CHOICES.items()),
            "lessons": [[name, f"{int(name[:2])}. {one.title}"] for name, one in course().items()],
        }

    @action
    def deal(self, game: str, size: int) -> None:
        here = [student.device for student in self._room.students() if student.is_here]
        seating.deal(self._room, here, game, size)
        self._follow()

    @action
    def clear_tables(self) -> None:
        seating.clear(self._room)
        self._follow()

    @action
    def pause(self, paused: bool) -> None:
        self._room.pause(paused)
        self._follow()

    @action
    def set_patience(self, seconds: int) -> None:
        if seconds not in PATIENCE_CHOICES:
            raise Refusal(
                f"A table cannot wait that long. {choose_from(PATIENCE_CHOICES.values())}"
            )
        self._room.set("patience", seconds)
        self._follow()

    @action
    def project(self, number: int | None) -> None:
        self._projecting = number
        self.enter()

    @action
    def questions(self, lesson: str) -> list[Json]:
        asked = self._askable(lesson)
        return [{"id": id, "prompt": one.prompt} for id, one in asked.items()]

    @action
    def ask_from_lesson(self, lesson: str, question: str) -> None:
        asked = self._askable(lesson).get(question)
        if asked is None:
            raise Refusal("That lesson has no such question to put to a class.")
        polls.put(self._room, polls.from_lesson(asked, self._room.rng))
        self._follow()

    @action
    def ask_own(self, prompt: str, choices: list[str]) -> None:
        polls.put(self._room, polls.from_teacher(prompt, choices))
        self._follow()

    @action
    def show_spread(self) -> None:
        polls.show_spread(self._room)
        self._follow()

    @action
    def end_question(self) -> None:
        polls.end(self._room)
        self._follow()

    @action
    def marks(self) -> Json:
        return gradebook_state(self._gradebook())

    @action
    def csv(self, semicolons: bool) -> str:
        return gradebook_csv(self._gradebook(), semicolons=semicolons)

    @action
    def dismiss_notice(self) -> None:
        self._room.set("notice", None)
        self._follow()

    @action
    def erase(self) -> None:
        self._room.erase()
        self._roster = Roster()
        self._follow()

    def _askable(self, lesson: str) -> dict[str, Kind]:
        outline = course().get(lesson)
        if outline is None:
            raise Refusal(f"There is no such lesson. {choose_from(course())}")
        ids = [task.id for task in outline.tasks if task.kind == "question"]
        asked = {id: outline.find(Question, id).fresh(0).asked for id in ids}
        return {id: one for id, one in asked.items() if polls.can_be_put(one)}

    def _gradebook(self) -> Gradebook:
        room = self._room
        works = ((one.label, answers.work_of(room, one)) for one in answers.profiles(room))
        return gradebook((name, work) for name, work in works if work)

    def _look(self) -> Json:
        room = self._room
        tables = seating.tables(room)
        self._games = {table.id: game for table in tables if (game := self._game_at(table))}
        return {
            "students": self._roster.rows(room),
            "tables": [_summary(table, self._games.get(table.id)) for table in tables],
            "projected": self._projected(),
            "paused": bool(room.get("paused")),
            "question": polls.seen_by(room, self._device),
            "patience": room.patience,
            "edits": sum(profile.edits for profile in answers.profiles(room)),
            "notice": room.get("notice"),
        }

    def _game_at(self, table: Table) -> SharedGame | None:
        if table.started is None:
            return None
        try:
            game = self._games.get(table.id) or SharedGame(self._room, table)
            game.catch_up()
        except TableGone:
            return None
        return game

    def _projected(self) -> Json | None:
        games = [game for game in self._games.values() if game.table.number == self._projecting]
        game = max(games, key=lambda game: game.table.started or 0, default=None)
        if game is None:
            self._spectator = None
            return None
        if self._spectator is None or self._spectator.game is not game:
            self._spectator = Spectator(game, None)
        return self._spectator.state()

    def _tick(self) -> float:
        if abs(self._room.clock() - self._counted) > _RECOUNT_SECONDS:
            self._counted, self._version = self._room.clock(), None
        return PLAYING_SECONDS if self._spectator else RESTING_SECONDS


def _summary(table: Table, game: SharedGame | None) -> Json:
    """A table's state, from what a spectator may see."""
    players = players_at(table)
    seats: list[Json] = [{"name": player.name, "note": "bot"} for player in players]
    for seat, sitter in table.sitters.items():
        seats[seat]["note"] = sitter.stand_in if sitter.device else "left"
    summary = {"id": table.id, "number": table.number, "title": ruleset(table.game).title}
    if game is None:
        waiting = table.started is None
        status = f"Waiting: {len(table.people)} of {table.size}" if waiting else "Record damaged"
        people = [seats[seat] for seat in table.sitters]
        return summary | {"seats": people, "state": "waiting", "status": status}
    names, outcome = [player.name for player in players], game.match.game.outcome
    scene = board_class(table.game)(names, str).scene(game.match.game.view(None))
    for seat, score in enumerate(outcome.scores if outcome else scene.scores):
        seats[seat] |= {"score": score, "turn": seat in game.turns}
    winners = " and ".join(names[seat] for seat in outcome.winners) if outcome else ""
    return summary | {
        "seats": seats,
        "state": "over" if outcome else "playing",
        "status": f"Won by {winners}" if outcome else scene.status.replace("\n", " · "),
    }
