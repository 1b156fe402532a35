"""A sensible move, with a reason that a player can check."""

from collections.abc import Sequence

from wildhand.core.units import show
from wildhand.games.defis_nature.cards import COLOURS
from wildhand.games.defis_nature.tactics import column_after, own_card, sensible_move
from wildhand.games.defis_nature.view import View
from wildhand.games.defis_nature.words import in_sentence
from wildhand.games.protocol import Hint, Move


def hint(view: View, moves: Sequence[Move]) -> Hint:
    card = own_card(view)
    move = sensible_move(view, moves)
    place = column_after(view, move)
    column, call = view.columns[place], view.call
    label = in_sentence(column.label)
    figure = show(card.values[place], column.unit)
    rank = f"{figure} beats {card.beats[place]} of the other {len(view.deck) - 1} in the deck"
    if call is None:
        reason = f"Call {label}, where your card ranks best: {rank}."
    elif card.disk <= call.disk:
        reason = f"Keep the call: you need a disk higher than {COLOURS[call.disk]} to change it."
    elif move.kind == "override":
        behind = card.values[call.column] < call.value
        start = "You would lose this call, so change it" if behind else "Change the call"
        reason = f"{start} to {label}: {rank}."
    elif card.values[place] == call.value:
        reason = f"Keep {label}: you match the caller's {figure}, and your disk is higher."
    else:
        called = show(call.value, column.unit)
        reason = f"Keep {label}: your {figure} already beats the caller's {called}."
    return Hint(move, reason)
