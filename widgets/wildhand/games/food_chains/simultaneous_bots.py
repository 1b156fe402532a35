"""Bots and hints for the classroom variant.

Every card gets played, so only the order is a choice. No order does better against random play,
but a player with a habit can be caught out.
"""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from wildhand.core.chance import shuffled
from wildhand.games.food_chains.cards import SECOND_COPY, Deck, face_of
from wildhand.games.food_chains.chains import claims
from wildhand.games.food_chains.rules import SIMULTANEOUS_CARDS_EACH
from wildhand.games.food_chains.simultaneous import SimultaneousView, species_of
from wildhand.games.protocol import CardId, Hint, Move

IMAGINED_DEALS = 20


def normal(view: SimultaneousView, moves: Sequence[Move], rng: Random) -> Move:
    return hint(view, moves).move


def hard(view: SimultaneousView, moves: Sequence[Move], rng: Random) -> Move:
    """Imagine the other hands played in the normal bot's order, and find the best reply."""
    if len(moves) == 1:
        return moves[0]
    deck, unseen = view.deck, _unseen(view)
    rivals = len(view.hand_sizes) - 1
    # A set position may have long hands, with too many orders to try.
    moves = moves[:SIMULTANEOUS_CARDS_EACH]
    rounds = range(len(moves))
    order = {card: -_promise(card, unseen, deck) for card in unseen}
    takings = [[0] * len(moves) for _ in moves]
    for _ in range(IMAGINED_DEALS):
        dealt = shuffled(unseen, rng)[: rivals * len(moves)]
        hands = [sorted(dealt[rival::rivals], key=order.__getitem__) for rival in range(rivals)]
        for turn in rounds:
            table = [deck[hand[turn]] for hand in hands if turn < len(hand)]
            for move, row in zip(moves, takings, strict=True):
                fates = claims([deck[move.card or ""], *table])
                row[turn] += sum(claim.collector == 0 for claim in fates)
    plan = max(permutations(rounds), key=lambda p: sum(takings[p[t]][t] for t in rounds))
    return moves[plan[0]]


def hint(view: SimultaneousView, moves: Sequence[Move]) -> Hint:
    """Play the card with the most food and the fewest eaters still to come."""
    deck, unseen = view.deck, _unseen(view)
    move = max(moves, key=lambda move: _promise(move.card or "", unseen, deck))
    card = deck[move.card or ""]
    if len(moves) == 1:
        return Hint(move, f"The {card.name} is your last card.")
    others = {face_of(other) for other in unseen} - {card.face}
    foods = len(others & card.foods.keys())
    eaters = sum(card.face in deck[other].foods for other in others)
    return Hint(
        move,
        f"Of the species that may still turn up, the {card.name} eats {foods or 'none'} "
        f"and is food for {eaters or 'none'}.",
    )


def _unseen(view: SimultaneousView) -> list[CardId]:
    """The cards that may be in the other hands."""
    cards = species_of(view.deck, view.habitat)
    if len(view.hand_sizes) * view.rounds > len(cards):
        cards += tuple(card + SECOND_COPY for card in cards)
    placed = set(view.hand).union(*view.score_piles)
    return [card for card in cards if card not in placed]


def _promise(card: CardId, others: Sequence[CardId], deck: Deck) -> int:
    mine = deck[card]
    return sum(
        (deck[other].face in mine.foods) - (mine.face in deck[other].foods) for other in others
    )
