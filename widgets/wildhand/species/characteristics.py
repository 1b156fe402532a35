"""The 13 characteristics of the Biodiversity Game, and what each level means."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from wildhand.core.units import show
from wildhand.species.records import AmazonCard
from wildhand.species.status import STATUS_NAMES

# The top of levels 1 to 4. A figure exactly on a cut belongs to the lower level.
SIZE_CUTS_KG = (0.2, 2.0, 20.0, 200.0)
LIFESPAN_CUTS_YEARS = (1.0, 3.0, 10.0, 30.0)

PLAYABLE = ("size", "speed", "lifespan", "adaptability", "feeding", "intelligence")
RATED = ("speed", "adaptability", "feeding", "intelligence", "rarity")


@dataclass(frozen=True)
class Level:
    value: int | str
    label: str
    meaning: str


@dataclass(frozen=True)
class Characteristic:
    key: str
    label: str
    meaning: str
    # measured, rating, category or name.
    basis: str
    levels: tuple[Level, ...]


def size_level(mass_kg: float) -> int:
    return bisect_left(SIZE_CUTS_KG, mass_kg) + 1


def lifespan_level(years: float) -> int:
    return bisect_left(LIFESPAN_CUTS_YEARS, years) + 1


def _scale(*steps: tuple[str, str]) -> tuple[Level, ...]:
    return tuple(Level(value, *step) for value, step in enumerate(steps, start=1))


def _banded(cuts: tuple[float, ...], unit: str, *steps: tuple[str, str]) -> tuple[Level, ...]:
    """A scale whose meanings open with their band, so that words and cuts cannot drift apart."""
    shown = [show(cut, unit) for cut in cuts]
    middle = [f"Over {low}, up to {high}" for low, high in pairwise(shown)]
    bands = [f"Up to {shown[0]}", *middle, f"Over {shown[-1]}"]
    pairs = zip(bands, steps, strict=True)
    return _scale(*((label, f"{band}. {picture}") for band, (label, picture) in pairs))


_SIZE = _banded(
    SIZE_CUTS_KG,
    "kg",
    ("Very small", "It weighs no more than a big apple."),
    ("Small", "Think of a guinea pig."),
    ("Medium", "Think of a small dog."),
    ("Large", "Think of a wild pig."),
    ("Very large", "Think of a cow."),
)
_SPEED = _scale(
    ("Very slow", "You could walk past it."),
    ("Slow", "You could keep up at a jog."),
    ("Moderate", "It would give you a good race."),
    ("Fast", "It would leave you behind, even on your best day."),
    ("Very fast", "At full speed it could keep up with a car in town."),
)
_LIFESPAN = _banded(
    LIFESPAN_CUTS_YEARS,
    "years",
    ("Very short", "In the wild, most are gone in a year."),
    ("Short", "It has to grow up fast."),
    ("Moderate", "It can live as long as a pet rabbit."),
    ("Long", "It can live as long as a pet cat."),
    ("Very long", "It could be older than your teacher."),
)
_ADAPTABILITY = _scale(
    ("Very low", "It needs wild, unbroken forest. It is among the first to go."),
    ("Low", "It copes with small changes, but not with big ones."),
    ("Moderate", "It gets by in a changed place, if enough food and shelter are left."),
    ("High", "It does well in patchy forest, near farms or in changed rivers."),
    ("Very high", "It can live in all sorts of places, even a city."),
)
_FEEDING = _scale(
    ("Producer", "It makes its own food from sunlight. No animal card is this low."),
    ("Primary consumer", "It eats mostly plants: leaves, fruit, seeds or nectar."),
    ("Secondary consumer", "It eats plant-eaters, such as many insects."),
    ("Tertiary consumer", "It often eats animals that eat other animals."),
    ("Apex predator", "It is a hunter that almost nothing hunts, once it is grown."),
)
_INTELLIGENCE = _scale(
    ("Low", "It lives mostly by habits it was born with."),
    ("Low to moderate", "It learns simple things, like where food is."),
    ("Moderate", "It remembers a lot, and changes its plans when it must."),
    ("High", "It solves problems, or works in a team."),
    ("Very high", "It works out new tricks, and learns from others."),
)
_RARITY = _scale(
    ("Easy to find", "Go to the right place and you will likely meet one."),
    ("Moderate", "You need some time and some luck."),
    ("Hard to find", "There are few of them, or they hide very well."),
)
_STATUS_MEANINGS = {
    "EX": "The last one has died.",
    "EW": "It lives on only where people care for it.",
    "CR": "It is very close to dying out in the wild.",
    "EN": "It is in great danger of dying out in the wild.",
    "VU": "It is in danger of dying out in the wild.",
    "NT": "It is not in danger yet, but it could be soon.",
    "LC": "It is not at much risk for now.",
    "DD": "We know too little to tell. That does not mean it is safe.",
    "NE": "Nobody has judged its risk for the list yet.",
}
_PROTECTION = tuple(
    Level(code, name, _STATUS_MEANINGS[code]) for code, name in STATUS_NAMES.items()
)
_HABITAT = (
    Level("forest", "Forest", "It lives among tall trees, from the dark floor to the sunny top."),
    Level("aquatic", "Aquatic", "It lives in rivers and lakes, or on their banks."),
    Level("capoeira", "Capoeira", "It does well in open land and in young forest growing back."),
)
_DIET = (
    Level("frugivore", "Frugivore", "Most of its food is fruit."),
    Level("herbivore", "Herbivore", "It eats leaves, seeds and other parts of plants."),
    Level("carnivore", "Carnivore", "It eats meat or fish."),
    Level("omnivore", "Omnivore", "It eats some plants and some animals."),
    Level("insectivore", "Insectivore", "It eats insects and other small, boneless creatures."),
)
_SPECIALIZATION = (
    Level("seeds", "Seed spreader", "It carries seeds or pollen, so new plants can grow."),
    Level("insects", "Insect controller", "It eats lots of insects and keeps their numbers down."),
    Level("engineer", "Ecosystem engineer", "It reshapes its home, or it feeds soil or water."),
    Level("social", "Social generalist", "It lives in a group and does a bit of many jobs."),
    Level("predator", "Predator", "It hunts, which can keep the numbers of its prey down."),
)

CHARACTERISTICS: Mapping[str, Characteristic] = {
    row[0]: Characteristic(*row)
    for row in (
        ("size", "Size", "How heavy a typical adult is.", "measured", _SIZE),
        ("speed", "Speed", "How fast it can run, swim or fly.", "rating", _SPEED),
        ("lifespan", "Lifespan", "How long it can live.", "measured", _LIFESPAN),
        ("adaptability", "Adaptability", "How well it copes with change.", "rating", _ADAPTABILITY),
        ("feeding", "Feeding position", "Its place in the food chain.", "rating", _FEEDING),
        ("intelligence", "Intelligence", "How well it learns.", "rating", _INTELLIGENCE),
        ("common_name", "Common name", "What people call it. This can vary by place.", "name", ()),
        ("scientific_name", "Scientific name", "Its one name all over the world.", "name", ()),
        ("rarity", "Rarity", "How hard it is to find in the wild.", "rating", _RARITY),
        ("protection", "Protection", "How much it needs our help.", "category", _PROTECTION),
        ("habitat", "Habitat", "Where it is most at home.", "category", _HABITAT),
        ("diet", "Diet", "What it mostly eats.", "category", _DIET),
        (
            "specialization",
            "Specialization",
            "Its main job in nature.",
            "category",
            _SPECIALIZATION,
        ),
    )
}


def level(key: str, value: int | str) -> Level:
    levels = _characteristic(key).levels
    for candidate in levels:
        if candidate.value == value:
            return candidate
    choices = ", ".join(str(candidate.value) for candidate in levels)
    hint = f"Choose from {choices}." if levels else "Names have no levels."
    raise ValueError(f"{value!r} is not a level of {key}. {hint}")


def value_of(card: AmazonCard, key: str) -> int | str | None:
    """What the card shows for a characteristic. Protection is None where it was not checked."""
    if key in PLAYABLE:
        return card.levels[key]
    holder = card.species if _characteristic(key).basis == "name" else card
    value: int | str | None = getattr(holder, key)
    return value


def _characteristic(key: str) -> Characteristic:
    if key not in CHARACTERISTICS:
        choices = ", ".join(CHARACTERISTICS)
        raise ValueError(f"There is no characteristic {key!r}. Choose from {choices}.")
    return CHARACTERISTICS[key]
