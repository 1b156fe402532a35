"""One moment at the table, and what a game must supply to be drawn there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pkgutil import resolve_name
from typing import ClassVar, Generic

from wildhand.games.protocol import CardId, Event, Move, Options, Seat, View
from wildhand.games.registry import entry


class Pace(StrEnum):
    QUICK = "quick"
    READ = "read"
    # The scene stays until someone taps.
    HOLD = "hold"


@dataclass(frozen=True)
class Placed:
    """A card on the table. With no id it lies face down."""

    seat: Seat
    card: CardId | None = None
    # won, tied, lost or transparent.
    mark: str = ""
    note: str = ""


@dataclass(frozen=True)
class Scene:
    # What counts now: a picture, its name and a few words.
    emblem: str
    title: str
    subtitle: str
    status: str
    scores: Sequence[int]
    hand: Sequence[CardId]
    table: Sequence[Placed]
    # Cards that anyone may look through, for each seat.
    piles: Sequence[Sequence[CardId]] = ()
    turn: Sequence[Seat] = ()
    highlight: str | None = None
    say: str = ""
    # How the round was decided, in order.
    steps: Sequence[str] = ()
    # The kind of win, where that matters.
    verdict: str = ""
    # Food chains to draw, each from food to eater.
    chains: Sequence[Sequence[CardId]] = ()
    # The seat that the cards on the table go to next.
    taker: Seat | None = None
    pace: Pace = Pace.QUICK


@dataclass(frozen=True)
class Board(ABC, Generic[View]):
    names: Sequence[str]
    tell: Callable[[Event], str]

    # What a score counts.
    unit: ClassVar[str] = "cards"
    trophy_title: ClassVar[str] = "Cards"
    # Whether each seat has its own place on the table. If not, cards lie in the order played.
    seated: ClassVar[bool] = True
    # Options that let the person move first in the game that a page opens on.
    welcome: ClassVar[Options] = {}

    @abstractmethod
    def scene(self, view: View) -> Scene:
        """The table at rest. If the viewer is to move, `say` tells them what to do."""

    @abstractmethod
    def beats(self, before: View, events: Sequence[Event], after: View) -> Iterator[Scene]:
        """One move, step by step. Only the last beat may hold."""

    @abstractmethod
    def label(self, move: Move, view: View) -> str: ...

    def stat_of(self, move: Move) -> str | None:
        """The row of the card in hand that makes this move, if it is made that way."""
        return None

    def is_out(self, view: View, seat: Seat) -> bool:
        return False

    def trophies(self, view: View, seat: Seat) -> Sequence[CardId]:
        """The cards to show for a seat on the end screen."""
        return self.scene(view).piles[seat]

    def minutes(self, options: Options) -> int | None:
        """The time limit, after which the table makes the move "time-up"."""
        return None

    def sentences(self, events: Sequence[Event], *kinds: str) -> list[str]:
        return [self.tell(event) for event in events if event.kind in kinds]


def board_class(game: str) -> "type[Board[object]]":
    found: type[Board[object]] = resolve_name(entry(game).board)
    return found
