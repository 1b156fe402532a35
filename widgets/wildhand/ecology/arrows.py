"""Checking the arrows of a food web that a student draws. An arrow follows the energy."""

from collections import Counter
from collections.abc import Collection
from enum import StrEnum

from wildhand.species.foodweb import DECOMPOSER, FoodWeb

SUN = "sun"
SPECIES_IN_A_WEB = 7

# From where the energy is, to where it goes.
Arrow = tuple[str, str]


class Verdict(StrEnum):
    RECORDED = "recorded"
    LIKELY = "likely"
    LIGHT = "light"
    REMAINS = "remains"
    REVERSED = "reversed"
    INTO_SUN = "into-sun"
    NEEDS_FOOD = "needs-food"
    NUTRIENTS = "nutrients"
    INTO_PRODUCER = "into-producer"
    # Not in our data, which does not make it impossible.
    UNKNOWN = "unknown"

    @property
    def holds(self) -> bool:
        return self in (Verdict.RECORDED, Verdict.LIKELY, Verdict.LIGHT, Verdict.REMAINS)


class Goal(StrEnum):
    LIGHT = "Link the sun to a producer"
    PLANT_EATER = "Link that producer to an animal"
    HUNTER = "Link that animal to one that eats it"
    TWO_FOODS = "Give one animal two foods"
    TWO_EATERS = "Give one food two eaters"
    JOINED = f"Get the sun's energy to {SPECIES_IN_A_WEB} species"
    DECOMPOSER = "Feed the fungi"


CHAIN_GOALS = (Goal.LIGHT, Goal.PLANT_EATER, Goal.HUNTER)


def ends(web: FoodWeb) -> tuple[str, ...]:
    """All that an arrow can start or end at."""
    return (SUN, *web.members, DECOMPOSER)


def judge(web: FoodWeb, start: str, end: str) -> Verdict:
    if end == SUN:
        return Verdict.INTO_SUN
    if start == SUN:
        return Verdict.LIGHT if end in web.producers else Verdict.NEEDS_FOOD
    if end == DECOMPOSER:
        return Verdict.REMAINS
    if start == DECOMPOSER:
        return Verdict.NUTRIENTS if end in web.producers else Verdict.UNKNOWN
    if link := web.link(start, end):
        return Verdict.RECORDED if link.recorded else Verdict.LIKELY
    if web.link(end, start):
        return Verdict.REVERSED
    return Verdict.INTO_PRODUCER if end in web.producers else Verdict.UNKNOWN


def all_arrows(web: FoodWeb) -> tuple[Arrow, ...]:
    """Every arrow that holds."""
    return (
        *((SUN, producer) for producer in web.producers),
        *((link.food, link.eater) for link in web.links),
        *((member, DECOMPOSER) for member in web.members),
    )


def goals_met(arrows: Collection[Arrow]) -> set[Goal]:
    """The goals that these arrows reach. Pass only arrows that hold."""
    living = [(start, end) for start, end in arrows if end != DECOMPOSER]
    meals = [(start, end) for start, end in living if start != SUN]
    steps: list[set[str]] = []
    reached = {SUN}
    while reached := {end for start, end in living if start in reached}:
        steps.append(reached)
    met = {
        Goal.TWO_FOODS: max(Counter(end for _, end in meals).values(), default=0) > 1,
        Goal.TWO_EATERS: max(Counter(start for start, _ in meals).values(), default=0) > 1,
        Goal.JOINED: len(set().union(*steps)) >= SPECIES_IN_A_WEB,
        Goal.DECOMPOSER: len(living) < len(arrows),
    }
    return {*CHAIN_GOALS[: len(steps)], *(goal for goal, done in met.items() if done)}
