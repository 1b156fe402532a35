"""What goes into one printed set of each game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from wildhand.cards.faces import Face, Stat
from wildhand.cards.shipped import faces_of, shipped_faces
from wildhand.core.errors import Refusal
from wildhand.games.defis_nature.cards import cards_of
from wildhand.games.food_chains.cards import DIETS, face_of
from wildhand.games.protocol import BadSetup
from wildhand.games.registry import choose_from, ruleset
from wildhand.printing import rules
from wildhand.species.characteristics import CHARACTERISTICS, PLAYABLE
from wildhand.species.records import NumberDeck


@dataclass(frozen=True)
class Pack:
    title: str
    faces: tuple[Face, ...]
    rules: rules.Rules


def pack_of(game_or_deck: str | NumberDeck) -> Pack:
    if isinstance(game_or_deck, NumberDeck):
        try:
            faces = faces_of("defis-nature", cards_of(game_or_deck))
        except BadSetup as error:
            raise Refusal(str(error)) from error
        return Pack(game_or_deck.title, tuple(faces.values()), rules.OWN_DECK)
    if game_or_deck not in GAMES:
        raise Refusal(f"There is no deck called {game_or_deck!r:.60}. {choose_from(GAMES)}")
    arrange, words = GAMES[game_or_deck]
    return Pack(ruleset(game_or_deck).title, tuple(arrange(shipped_faces(game_or_deck))), words)


def _biodiversity(faces: Mapping[str, Face]) -> list[Face]:
    animals = [face for face in faces.values() if face.stats]
    take_alls = [_with_choice(face) for face in faces.values() if not face.stats]
    return [*animals, *take_alls, *map(_characteristic, PLAYABLE)]


def _with_choice(take_all: Face) -> Face:
    first, *others = take_all.notes
    labelled = (
        replace(first, label=f"Take every card with the {first.label.lower()}"),
        *(replace(note, label=f"or with the {note.label.lower()}") for note in others),
    )
    return replace(take_all, notes=labelled)


def _characteristic(key: str) -> Face:
    trait = CHARACTERISTICS[key]
    low, high = trait.levels[0], trait.levels[-1]
    scale = f"From {low.value} ({low.label.lower()}) to {high.value} ({high.label.lower()})"
    notes = (Stat(key, "Characteristic card", trait.meaning), Stat("scale", scale, "Highest wins!"))
    return Face(trait.label, "biodiversity", f"trait-{key}", notes=notes)


def _food_chains(faces: Mapping[str, Face]) -> list[Face]:
    """Habitat by habitat, each from its producers up to its hunter, and then the roaming cards."""

    def place(face: Face) -> tuple[bool, str, int, str]:
        rank = DIETS.index(face.stats[0].text.lower()) if face.stats else len(DIETS)
        return face.tint == "special", face.tint, rank, face.name

    return sorted((face for card, face in faces.items() if card == face_of(card)), key=place)


GAMES: Mapping[str, tuple[Callable[[Mapping[str, Face]], list[Face]], rules.Rules]] = {
    "biodiversity": (_biodiversity, rules.BIODIVERSITY),
    "defis-nature": (lambda faces: list(faces.values()), rules.DEFIS_NATURE),
    "food-chains": (_food_chains, rules.FOOD_CHAINS),
}
