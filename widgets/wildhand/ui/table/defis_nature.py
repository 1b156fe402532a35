"""The table of Défis Nature."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from wildhand.core.units import show
from wildhand.games.defis_nature.cards import COLOURS
from wildhand.games.defis_nature.rules import TIMED_GAME_MINUTES, Ending
from wildhand.games.defis_nature.view import Call, View
from wildhand.games.protocol import CardId, Event, Move, Options, Seat
from wildhand.ui.table.scene import Board, Pace, Placed, Scene


class DefisNatureBoard(Board[View]):
    welcome: ClassVar[Options] = {"first-seat": "seat-1"}

    def scene(self, view: View) -> Scene:
        call, limit = view.call, view.settings.ending is Ending.ROUNDS
        return Scene(
            emblem="card-back",
            title=view.columns[call.column].label if call else "No call yet",
            subtitle=f"Beat {_value(call, view)}" if call else "The leader picks a number",
            status=f"Round {view.round}" + (f" of {view.settings.last_round}" if limit else ""),
            scores=view.sizes,
            hand=[view.top.id] if view.top else [],
            table=[
                Placed(seat, note=_called(call, view) if call and call.seat == seat else "")
                for seat, size in enumerate(view.sizes)
                if size
            ],
            turn=() if view.turn is None else (view.turn,),
            highlight=view.columns[call.column].key if call else None,
            say=self._prompt(view),
        )

    def beats(self, before: View, events: Sequence[Event], after: View) -> Iterator[Scene]:
        said = " ".join(self.sentences(events, "call", "override"))
        reveal = next((event for event in events if event.kind == "reveal"), None)
        if reveal is None:
            if said:
                yield replace(
                    self.scene(after), say=said, turn=self.scene(before).turn, pace=Pace.READ
                )
            return
        key = reveal.detail["column"]
        result = next(event for event in events if event.kind in ("win", "tie"))
        best, mark = (
            ([result.detail["card"]], "won") if result.kind == "win" else (result.cards, "tied")
        )
        shown = list(zip(reveal.detail["seats"], reveal.cards, strict=True))
        scene = replace(
            self.scene(before),
            title=next(column.label for column in before.columns if column.key == key),
            subtitle="Highest wins",
            highlight=key,
            hand=[],
            turn=(),
            table=[Placed(seat, card) for seat, card in shown],
        )
        yield replace(scene, say=said or "Everyone shows their card.")
        yield replace(
            scene,
            scores=after.sizes,
            table=[Placed(seat, card, mark if card in best else "lost") for seat, card in shown],
            say=self.tell(result),
            steps=self.sentences(events, "override", "unrated", "tie-break", "out"),
            taker=result.seat,
            pace=Pace.HOLD,
        )

    def label(self, move: Move, view: View) -> str:
        if move.choice is None:
            return "Keep the call" if _may_override(view) else "Show my card"
        column = next(column for column in view.columns if column.key == move.choice)
        return f"{'Call' if move.kind == 'call' else 'Change the call to'} {column.label}"

    def stat_of(self, move: Move) -> str | None:
        return move.choice

    def is_out(self, view: View, seat: Seat) -> bool:
        return not view.sizes[seat]

    def trophies(self, view: View, seat: Seat) -> Sequence[CardId]:
        """Piles stay face down."""
        return ()

    def minutes(self, options: Options) -> int | None:
        return TIMED_GAME_MINUTES if options["ending"] == Ending.TIMED else None

    def _prompt(self, view: View) -> str:
        if view.call is None or view.top is None:
            return "Tap the number that you think will beat the others."
        mine, theirs = COLOURS[view.top.disk], COLOURS[view.call.disk]
        if _may_override(view):
            return f"Your {mine} disk beats {theirs}! Tap a new number, or keep the call."
        return f"Your {mine} disk does not beat {theirs}, so the call stays."


def _may_override(view: View) -> bool:
    return bool(view.top and view.call and view.top.disk > view.call.disk)


def _value(call: Call, view: View) -> str:
    return show(call.value, view.columns[call.column].unit)


def _called(call: Call, view: View) -> str:
    return f"{_value(call, view)}, {COLOURS[call.disk]} disk"


BOARD = DefisNatureBoard
