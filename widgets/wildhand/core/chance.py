"""Random choices from `random()` alone, the one method Python keeps the same across versions."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, purpose: str) -> Random:
    """A stream of its own for each purpose, so that a bot's choices never disturb the deal."""
    return Random(f"{purpose}:{seed}")


def choose(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    return sorted(items, key=lambda _: rng.random())
