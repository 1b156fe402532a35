"""Take one species out of a food web, or bring it back, and follow the ripples."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from wildhand.species.foodweb import FoodWeb
from wildhand.species.records import SpeciesId

MODEL_IN_WORDS = (
    "More food or fewer predators push a species up, and less food or more predators push it down.",
    "Each species changes once, when the ripple first gets to it, and then it pushes the next.",
    "If all its food is gone, it is gone too; if it is pushed both ways at once, we cannot tell.",
)

MODEL_LIMITS = (
    "The model says up or down. It cannot say how much, or how soon.",
    "It treats a snack and a main meal as the same.",
    "This web is a small part of a real one. An animal that is gone here may find other food.",
    "Hungry hunters often switch to other prey. Here they do not.",
    "Real ripples bounce back and forth. Here each species changes just once.",
    "It leaves out weather, sickness, shelter and people.",
    "The further a ripple goes, the less sure we can be.",
)


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    GONE = "gone"
    MIXED = "mixed"


class Push(StrEnum):
    """What a neighbour's change means for a species. The values fit after "it has"."""

    MORE_FOOD = "more food"
    LESS_FOOD = "less food"
    MORE_PREDATORS = "more predators"
    FEWER_PREDATORS = "fewer predators"

    @property
    def helps(self) -> bool:
        return self in (Push.MORE_FOOD, Push.FEWER_PREDATORS)


@dataclass(frozen=True)
class Cause:
    neighbour: SpeciesId
    push: Push


@dataclass(frozen=True)
class Effect:
    species: SpeciesId
    # 1 is a direct effect. Later waves are indirect.
    wave: int
    direction: Direction
    # Never empty. A mixed effect has causes that help and causes that harm.
    causes: tuple[Cause, ...]


@dataclass(frozen=True)
class Cascade:
    changed: SpeciesId
    # In order of wave. A species that the ripple never reaches is left out.
    effects: Mapping[SpeciesId, Effect]

    @property
    def waves(self) -> tuple[tuple[Effect, ...], ...]:
        waves = defaultdict(list)
        for effect in self.effects.values():
            waves[effect.wave].append(effect)
        return tuple(tuple(wave) for wave in waves.values())

    def path_to(self, species: SpeciesId) -> tuple[SpeciesId, ...]:
        """One route that the ripple took from the changed species. Empty if it never arrived."""
        if species == self.changed:
            return (species,)
        if species not in self.effects:
            return ()
        return (*self.path_to(self.effects[species].causes[0].neighbour), species)


def remove(web: FoodWeb, species: SpeciesId) -> Cascade:
    """What follows when a member vanishes from the web."""
    return _spread(web, species, Direction.GONE)


def bring_back(web: FoodWeb, species: SpeciesId) -> Cascade:
    """What follows when a missing member returns. Pass the whole web, with the member in it."""
    return _spread(web, species, Direction.UP)


def _spread(web: FoodWeb, changed: SpeciesId, change: Direction) -> Cascade:
    web.require(changed)
    dependants = _dependants(web, changed)
    effects: dict[SpeciesId, Effect] = {}
    movers = {changed: change}
    wave = 0
    while movers:
        wave += 1
        pushed = defaultdict(list)
        for member, cause in _pushes(web, movers):
            if member != changed and member not in effects:
                pushed[member].append(cause)
        movers = {}
        for member, causes in pushed.items():
            if member not in dependants:
                direction = _net_direction(causes)
            elif dependants[member] == wave:
                # With no food at all, its predators no longer matter.
                direction = change
                causes = [cause for cause in causes if cause.neighbour in web.foods_of(member)]
            else:
                continue
            effects[member] = Effect(member, wave, direction, tuple(causes))
            if direction is not Direction.MIXED:
                movers[member] = direction
    return Cascade(changed, effects)


def _pushes(
    web: FoodWeb, movers: Mapping[SpeciesId, Direction]
) -> Iterator[tuple[SpeciesId, Cause]]:
    """Each neighbour of a species that has just changed, with the push it gets."""
    for mover, direction in movers.items():
        rose = direction is Direction.UP
        for food in web.foods_of(mover):
            yield food, Cause(mover, Push.MORE_PREDATORS if rose else Push.FEWER_PREDATORS)
        for eater in web.eaters_of(mover):
            yield eater, Cause(mover, Push.MORE_FOOD if rose else Push.LESS_FOOD)


def _net_direction(causes: list[Cause]) -> Direction:
    helped = {cause.push.helps for cause in causes}
    if len(helped) == 2:
        return Direction.MIXED
    return Direction.UP if True in helped else Direction.DOWN


def _dependants(web: FoodWeb, species: SpeciesId) -> dict[SpeciesId, int]:
    """The members that starve without a species, each with the wave that takes its last food."""
    lost = {species: 0}
    for member in sorted(web.members, key=web.rows.__getitem__):
        foods = web.foods_of(member)
        if foods and all(food in lost for food in foods):
            lost[member] = 1 + max(lost[food] for food in foods)
    del lost[species]
    return lost
