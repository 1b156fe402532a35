"""The characteristic cards, and how they decide between the animals on the table."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wildhand.core.chance import shuffled
from wildhand.games.biodiversity.cards import Deck
from wildhand.games.protocol import CardId, Event, Seat
from wildhand.species.characteristics import PLAYABLE

Table = Sequence[tuple[Seat, CardId]]


class CharacteristicDeck:
    def __init__(self, rng: Random, on_top: Sequence[str] = ()) -> None:
        self._rng = rng
        others = shuffled((key for key in PLAYABLE if key not in on_top), rng)
        self._face_down = [*on_top, *others][::-1]

    def draw(self, events: list[Event]) -> str:
        if not self._face_down:
            self._face_down = shuffled(PLAYABLE, self._rng)
            events.append(Event("draw-characteristic", "reshuffled"))
        return self._face_down.pop()


class Verdict(NamedTuple):
    # More than one only if they are equal in all six characteristics and in rarity.
    best: Table
    rule: str
    # The last thing compared: a characteristic, or "rarity".
    decided_by: str


def compare(
    table: Table, key: str, deck: Deck, characteristics: CharacteristicDeck, events: list[Event]
) -> Verdict:
    """The top value, then the rarest, then new characteristics; a tie adds an event a step."""
    best = _top(table, key, deck)
    if len(best) == 1:
        return Verdict(best, "highest-wins", key)
    events.append(_step("highest-wins", "tied", best, best, key, deck))

    tied, best = best, _top(best, "rarity", deck)
    events.append(_step("rarity-tiebreak", "rarity", tied, best, "rarity", deck))
    if len(best) == 1:
        return Verdict(best, "rarity-tiebreak", "rarity")

    compared = {key}
    while len(best) > 1 and len(compared) < len(PLAYABLE):
        key = characteristics.draw(events)
        if key in compared:
            events.append(Event("redraw-tiebreak", "skipped", detail={"characteristic": key}))
            continue
        compared.add(key)
        tied, best = best, _top(best, key, deck)
        events.append(_step("redraw-tiebreak", "redraw", tied, best, key, deck))
    return Verdict(best, "redraw-tiebreak", key)


def _top(table: Table, key: str, deck: Deck) -> Table:
    values = [deck.animals[card].values[key] for _, card in table]
    top = max(values)
    return [play for play, value in zip(table, values, strict=True) if value == top]


def _step(rule: str, kind: str, compared: Table, best: Table, key: str, deck: Deck) -> Event:
    seats, cards = zip(*compared, strict=True)
    detail = {
        "characteristic": key,
        "seats": seats,
        "values": tuple(deck.animals[card].values[key] for card in cards),
        "best": tuple(card for _, card in best),
    }
    return Event(rule, kind, None, cards, detail)
