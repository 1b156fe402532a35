"""Heaviest: a whole game in one file. Each seat lays one of two cards, and the heaviest wins."""

from enum import StrEnum
from typing import NamedTuple

from wildhand.cards.faces import plain_face
from wildhand.core.chance import stream
from wildhand.games.protocol import BOT_LEVELS, Event, Hint, IllegalMove, Move, Outcome, Ruleset
from wildhand.games.registry import Entry
from wildhand.species.catalogue import species
from wildhand.species.decks import amazon_deck
from wildhand.ui.table.scene import Board, Placed, Scene

ENTRY = Entry(
    name="heaviest",
    title="Heaviest",
    asks="Lay your heaviest animal.",
    picture="capybara",
    ruleset=f"{__name__}:RULESET",
    faces=f"{__name__}:faces",
    board=f"{__name__}:HeaviestBoard",
)


class Reason(StrEnum):
    ALL_LAID = "all-laid"


class View(NamedTuple):
    seats: int
    # Heaviest first.
    hand: tuple[str, ...]
    laid: tuple[str, ...]


class Heaviest:
    opening = ()

    def __init__(self, cards, seats, options, seed, layout):
        chance = stream(seed, "deal")
        deck = sorted(sorted(cards), key=lambda card: chance.random())
        self._masses, self._laid, self.outcome = cards, [], None
        self._hands = [
            sorted(deck[2 * seat : 2 * seat + 2], key=cards.get, reverse=True)
            for seat in range(seats)
        ]

    def to_move(self):
        return () if self.outcome else (len(self._laid),)

    def legal_moves(self, seat):
        hand = self._hands[seat] if seat in self.to_move() else ()
        return [Move(seat, "lay", card) for card in hand]

    def apply(self, move):
        if move not in self.legal_moves(move.seat):
            raise IllegalMove("Lay one of your own cards, on your turn.")
        self._hands[move.seat].remove(move.card)
        self._laid.append(move.card)
        events = [Event("heaviest", "lay", move.seat, (move.card,))]
        if len(self._laid) == len(self._hands):
            best = max(self._laid, key=self._masses.get)
            winner = self._laid.index(best)
            scores = tuple(int(card == best) for card in self._laid)
            self.outcome = Outcome((winner,), scores, Reason.ALL_LAID, rounds=1)
            events.append(Event("heaviest", "win", winner, (best,)))
        return events

    def view(self, seat):
        hand = () if seat is None else tuple(self._hands[seat])
        return View(len(self._hands), hand, tuple(self._laid))


def shipped_cards():
    return {card: species(card).figures["mass_kg"].value for card in list(amazon_deck())[:12]}


def describe(event, cards, voice):
    verb = "laid" if event.kind == "lay" else "won with"
    return f"{voice.names[event.seat]} {verb} the {event.cards[0]}."


RULESET = Ruleset(
    name=ENTRY.name,
    title=ENTRY.title,
    rules={"heaviest": "The heaviest animal wins."},
    options=(),
    shipped_cards=shipped_cards,
    start=Heaviest,
    bots=dict.fromkeys(BOT_LEVELS, lambda view, moves, chance: moves[0]),
    hint=lambda view, moves: Hint(moves[0], "It is your heaviest."),
    describe=describe,
)


def faces(cards):
    return {card: plain_face(card) for card in cards}


class HeaviestBoard(Board):
    def scene(self, view):
        return Scene(
            emblem="card-back",
            title="Weight",
            subtitle="Heaviest wins",
            status="One round",
            scores=[0] * view.seats,
            hand=view.hand,
            table=[Placed(seat, card) for seat, card in enumerate(view.laid)],
            piles=[()] * view.seats,
        )

    def beats(self, before, events, after):
        yield self.scene(after)

    def label(self, move, view):
        return f"Lay the {move.card}"
