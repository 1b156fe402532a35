"""The Biodiversity Game on paper."""

from dataclasses import replace

from wildhand.cards.faces import Face, Stat
from wildhand.cards.shipped import shipped_faces
from wildhand.games.biodiversity import RULESET
from wildhand.games.biodiversity.rules import HAND_SIZE
from wildhand.printing.packs import Pack
from wildhand.printing.rules import LOOK_UP, OUR_OWN, RECORDS, SAFE, THREATS, Rules
from wildhand.species.characteristics import CHARACTERISTICS, PLAYABLE

_RULES = Rules(
    aim="Save the most Amazon animals!",
    sections={
        "Get ready": (
            "Mix the six characteristic cards. Keep them face down in a small pile of their own.",
            f"Mix the animals with the two Take-Alls and give everyone {HAND_SIZE}. "
            "The rest are the draw pile. Whoever sits on the dealer's left leads.",
        ),
        "Play a round": (
            "The leader turns over a characteristic. Mix all six again when they run out.",
            "Going clockwise, everyone lays one animal face up.",
            "The highest number takes them all. Won cards go in your own face-up pile, "
            "never in your hand.",
            "A tie? More stars wins. Still tied? Turn over new characteristics, for the tied "
            "cards only, until one wins.",
            "Everyone draws one card. The winner leads.",
        ),
        "Use a Take-All": (
            "Play it in place of an animal. Pick one of its two kinds, and a rival who has a "
            "pile. Move every animal of that kind from their pile to yours.",
            "Put the Take-All away and draw a card. Cards on the table go back to their hands, "
            "and you lead a fresh round.",
            "Nobody may use the other Take-All until a round has been won.",
        ),
        "Who wins?": (
            "Stop when there are too few cards for everyone to draw. Add the animals in your "
            "hand to your pile.",
            "The biggest pile wins. If piles are equal, count their three-star cards.",
        ),
    },
    legend=(
        ("Dots", "A level from 1 to 5. Higher wins."),
        ("Stars", "Three stars is the hardest to find."),
        ("Last line", "Its habitat, diet and job in nature (specialization)."),
        ("Disk", "Its risk of dying out: the worse of the world list and Brazil's."),
    ),
    disks=(
        ("LC", SAFE),
        *THREATS,
        ("DD", "White: too little data (DD), not evaluated (NE) or not checked (?)"),
    ),
    sources=(
        "Size and lifespan levels come from figures. The other four levels and the stars are game "
        "ratings, model-labelled (written by a language model), as are habitat, diet and "
        f"specialization. {RECORDS} Statuses are from IUCN and ICMBio. {LOOK_UP}"
    ),
    credit=f"The Biodiversity Game is by its makers, whom its rulebook does not name. {OUR_OWN}",
)


def pack() -> Pack:
    faces = shipped_faces(RULESET.name).values()
    animals = [face for face in faces if face.stats]
    take_alls = [_with_choice(face) for face in faces if not face.stats]
    return Pack(RULESET.title, (*animals, *take_alls, *map(_characteristic, PLAYABLE)), _RULES)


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
