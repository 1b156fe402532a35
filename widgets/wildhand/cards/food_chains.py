"""The card faces of Food Chains."""

from collections.abc import Iterable

from wildhand.cards.faces import Face, Stat, identified
from wildhand.core.units import show
from wildhand.games.food_chains.cards import DIETS, HABITAT, PRODUCER, SUN, Card, Deck, read_deck
from wildhand.games.protocol import CardId, Cards
from wildhand.species.catalogue import all_species


def faces(cards: Cards) -> dict[CardId, Face]:
    deck = read_deck(cards)
    printed = {deck[card].face: deck[card] for card in deck.ids()}
    made = {
        name: _species(card, deck, printed.values()) if card.role in DIETS else _special(card, deck)
        for name, card in printed.items()
    }
    return {card: made[deck[card].face] for card in deck.ids()}


def _species(card: Card, deck: Deck, others: Iterable[Card]) -> Face:
    is_producer = card.role == PRODUCER
    weight = () if is_producer else (Stat("mass_kg", "Weight", show(card.mass_kg, "kg")),)
    foods = "Makes its own food" if is_producer else _names(card.foods, deck)
    eaters = _names((other.face for other in others if card.face in other.foods), deck)
    face = Face(
        card.name,
        "food-chains",
        stats=(Stat("role", "Diet", card.role.capitalize()), *weight),
        notes=(
            _homes(card, deck),
            Stat("foods", "Eats", foods),
            Stat("eaters", "Eaten by", eaters or "No card in this game"),
        ),
        summary="\n".join([card.role.capitalize(), *(stat.text for stat in weight)]),
        tint=card.habitats[0],
    )
    return identified(face, card.face)


def _special(card: Card, deck: Deck) -> Face:
    power = {SUN: "Beats every card", HABITAT: "Changes the habitat"}.get(
        card.role, "Beats all but the Sun"
    )
    return Face(
        card.name,
        "food-chains",
        card.face,
        notes=(Stat("power", "Game rule", power), _homes(card, deck)),
        summary=power,
        tint=card.habitats[0] if card.habitats else "special",
    )


def _homes(card: Card, deck: Deck) -> Stat:
    return Stat(
        "habitat", "Habitat", ", ".join(deck.habitats[key] for key in card.habitats) or "Any"
    )


def _names(ids: Iterable[str], deck: Deck) -> str:
    known = all_species()
    names = (
        deck[one].name if one in deck else known[one].common_name if one in known else one
        for one in ids
    )
    return ", ".join(sorted(names))
