"""The card faces of Défis Nature."""

from wildhand.cards.faces import Face, Stat, identified, with_status
from wildhand.core.units import show
from wildhand.games.defis_nature.cards import COLOURS, read_deck
from wildhand.games.protocol import CardId, Cards
from wildhand.species.decks import WORLD_COLUMNS


def faces(cards: Cards) -> dict[CardId, Face]:
    deck = read_deck(cards)
    # A teacher's "Red fox" has their own figures, so it must not lead to our sources.
    is_ours = [column.key for column in deck.columns] == [column.key for column in WORLD_COLUMNS]
    made = {}
    for card in deck.cards:
        stats = tuple(
            Stat(column.key, column.label, show(value, column.unit))
            for column, value in zip(deck.columns, card.values, strict=True)
        )
        face = with_status(
            Face(card.name, "defis-nature", stats=stats, disk=COLOURS[card.disk]), card.status
        )
        made[card.id] = identified(face, card.id) if is_ours else face
    return made
