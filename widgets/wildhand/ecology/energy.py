"""How much energy gets to each level of a food chain, if each passes on the same share."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from wildhand.species.foodweb import Chain, FoodWeb
from wildhand.species.records import SpeciesId

# What the producers store. A round number in no real unit.
START = 10_000
PERCENTS = range(1, 51)


@dataclass(frozen=True)
class Level:
    species: SpeciesId
    energy: float
    # The part of the level below that did not get here.
    lost: float


def pyramid(chain: Sequence[SpeciesId], percent: int) -> tuple[Level, ...]:
    """The levels, from the producer up."""
    if percent not in PERCENTS:
        raise ValueError(
            f"The share passed on is a whole per cent from {PERCENTS[0]} to {PERCENTS[-1]}, "
            f"not {percent!r}."
        )
    energies = [START * percent**step / 100**step for step in range(len(chain))]
    return tuple(
        Level(member, energy, below - energy)
        for member, energy, below in zip(chain, energies, [START, *energies], strict=False)
    )


def checked_chain(web: FoodWeb, chain: Sequence[SpeciesId]) -> Chain:
    """The chain, if it starts at a producer and follows the web's links."""
    if len(chain) < 2 or chain[0] not in web.producers:
        raise ValueError(
            f"A chain is a producer and then its eaters. Start from: {', '.join(web.producers)}."
        )
    for food, eater in pairwise(chain):
        if not web.link(food, eater):
            eaters = ", ".join(web.eaters_of(food)) or "none"
            raise ValueError(f"Our web has no link from {food} to {eater!r}. Its eaters: {eaters}.")
    return tuple(chain)


def best_chains(web: FoodWeb) -> tuple[Chain, ...]:
    """One chain to each top animal, the longest first. Recorded links are preferred."""

    def unrecorded(chain: Chain) -> int:
        meals = set(pairwise(chain))
        return sum(not link.recorded for link in web.links if (link.food, link.eater) in meals)

    best: dict[SpeciesId, Chain] = {}
    for chain in sorted(web.chains(), key=lambda chain: (len(chain) < 3, unrecorded(chain))):
        best.setdefault(chain[-1], chain)
    return tuple(sorted(best.values(), key=len, reverse=True))
