"""One sentence for each event, written for a child."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from wildhand.core.units import show
from wildhand.games.defis_nature.cards import Deck, read_deck
from wildhand.games.defis_nature.rules import STALEMATE_TIES, Reason
from wildhand.games.protocol import Cards, Event, Seat, Voice


def describe(event: Event, cards: Cards, voice: Voice) -> str:
    return _SENTENCES[event.kind](_Telling(event, read_deck(cards), voice))


def in_sentence(label: str) -> str:
    """A column's label without its opening capital, unless it is a name like "IQ"."""
    first_word = label.split()[0]
    return label[0].lower() + label[1:] if first_word.istitle() else label


class _Telling(NamedTuple):
    event: Event
    deck: Deck
    voice: Voice

    def name(self, seat: Seat | None, you: str = "you") -> str:
        return you if seat is None or seat == self.voice.you else self.voice.names[seat]

    def does(self, verb: str, third_person: str = "", you: str = "You") -> str:
        """The event's seat and a verb that agrees with it."""
        if self.event.seat == self.voice.you:
            return f"{you} {verb}"
        return f"{self.name(self.event.seat)} {third_person or verb + 's'}"

    def label(self, detail: str = "column") -> str:
        return in_sentence(self.deck.column(self.event.detail[detail]).label)

    def figure(self, value: float | None = None) -> str:
        detail = self.event.detail
        unit = self.deck.column(detail["column"]).unit
        return show(detail["value"] if value is None else value, unit)

    def animals(self) -> list[str]:
        return [self.deck.card(card_id).name for card_id in self.event.cards]


def _listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def _a_disk(colour: str) -> str:
    return f"{'an' if colour == 'orange' else 'a'} {colour} disk"


def _deal(t: _Telling) -> str:
    sizes, aside = t.event.detail["sizes"], t.event.detail["aside"]
    starts = t.does("start", you="you")
    if len(set(sizes)) > 1:
        return f"The piles are ready, and {starts}."
    left_over = f", with {aside} set aside" if aside else ""
    return f"Everyone gets {_cards(sizes[0])}{left_over}, and {starts}."


def _call(t: _Telling) -> str:
    return f"{t.does('call')} {t.label()}: {t.figure()}."


def _disk(t: _Telling) -> str:
    shows = f"{t.does('show')} {_a_disk(t.event.detail['disk'])}"
    if t.event.detail["can_be_changed"]:
        return f"{shows}, so a higher disk may change the call."
    return f"{shows}, and no one can top that."


def _keep(t: _Telling) -> str:
    return f"{t.does('let')} the call stand."


def _override(t: _Telling) -> str:
    again = " again," if t.event.rule == "override-chain" else ""
    return f"{t.does('change')} the call{again} from {t.label('was')} to {t.label()}: {t.figure()}!"


def _reveal(t: _Telling) -> str:
    pairs = zip(t.animals(), t.event.detail["values"], strict=True)
    shown = _listed(f"{animal} ({t.figure(value)})" for animal, value in pairs)
    return f"Cards up for {t.label()}: {shown}."


def _unrated(t: _Telling) -> str:
    no_data = t.event.detail["status"] == "DD"
    why = "we know too little to say if it is safe" if no_data else "its risk has not been rated"
    return f"{t.animals()[0]} plays as green, but {why}."


def _tie_break(t: _Telling) -> str:
    animals, detail = t.animals(), t.event.detail
    winner = animals[detail["seats"].index(t.event.seat)]
    return (
        f"{_listed(animals)} tie at {t.figure()}, but {winner} wins with its {detail['disk']} disk."
    )


def _tie(t: _Telling) -> str:
    disks = " and no disk wins" if t.event.detail["tiebreak"] else ""
    return (
        f"{_listed(t.animals())} tie at {t.figure()}{disks}, so each card goes back under its pile."
    )


def _win(t: _Telling) -> str:
    animal = t.deck.card(t.event.detail["card"]).name
    return f"{t.does('take')} {_cards(len(t.event.cards))} with {animal} ({t.figure()})."


def _out(t: _Telling) -> str:
    return f"{t.does('are', 'is')} out of cards."


def _end(t: _Telling) -> str:
    detail = t.event.detail
    winners, reason = detail["winners"], Reason(detail["reason"])
    verb = "win" if winners[0] == t.voice.you else "wins"
    if reason is Reason.EVERY_CARD:
        return f"{t.name(winners[0], you='You')} {verb} the game with every card!"
    why = {
        Reason.ROUNDS_PLAYED: f"That was round {detail['rounds']}",
        Reason.TIME_UP: "Time is up",
        Reason.STALEMATE: f"That makes {STALEMATE_TIES} ties in a row",
        Reason.ROUND_LIMIT: f"{detail['rounds']:,} rounds is long enough",
    }[reason]
    score = _cards(detail["scores"][winners[0]])
    if len(winners) > 1:
        return f"{why}: {_listed(map(t.name, winners))} share the win with {score} each!"
    return f"{why}: {t.name(winners[0])} {verb} with {score}!"


_SENTENCES: Mapping[str, Callable[[_Telling], str]] = {
    "deal": _deal,
    "call": _call,
    "disk": _disk,
    "keep": _keep,
    "override": _override,
    "reveal": _reveal,
    "unrated": _unrated,
    "tie-break": _tie_break,
    "tie": _tie,
    "win": _win,
    "out": _out,
    "end": _end,
}
