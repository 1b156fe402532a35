"""The kinds of question. Each knows what a student sees of it, and how to mark a response."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

from wildhand.core.chance import shuffled
from wildhand.core.errors import Refusal
from wildhand.core.units import show
from wildhand.course import typed

Json = dict[str, Any]

LONGEST_CLAIM = 1000


@dataclass(frozen=True)
class Item:
    """Something to pick, order or match. Answers are stored by `id`, so keep it when rewording."""

    id: str
    text: str
    # A picture in data/art, by id.
    picture: str | None = None
    # For a student who gets this one wrong.
    hint: str = ""
    # For the teacher: the wrong idea behind that, as in "Reads an arrow as 'eats'".
    mistake: str = ""


@dataclass(frozen=True)
class Trap:
    """A wrong number that a known slip leads to."""

    value: float
    hint: str
    mistake: str = ""


@dataclass(frozen=True)
class Mark:
    right: bool
    hint: str = ""
    mistake: str = ""
    # The ids of the items to look at again.
    wrong: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Kind(ABC):
    prompt: str
    # Shown once the question is done.
    explain: str
    # Species whose cards lie beside the prompt.
    cards: Sequence[str] = ()
    # The game whose faces they show, and the characteristic to light up on them.
    game: str | None = None
    highlight: str | None = None
    # The lesson's chart that the question cannot be answered without.
    chart: str | None = None

    name: ClassVar[str]
    scored: ClassVar[bool] = True

    def shown(self, rng: Random) -> Json:
        """What the student sees, with no trace of the answer."""
        return {}

    @abstractmethod
    def mark(self, response: object) -> Mark:
        """Raises Refusal for something that is no answer to this question at all."""

    def mark_stored(self, response: object) -> Mark:
        """For a try that was taken once, perhaps by a release that refused less."""
        return self.mark(response)

    @abstractmethod
    def key(self) -> object:
        """A response that is right."""

    @abstractmethod
    def words(self, response: Any) -> str:
        """A marked response, as a teacher reads it."""


@dataclass(frozen=True, kw_only=True)
class Choose(Kind):
    right: Item
    wrong: Sequence[Item]
    name = "choose"

    def shown(self, rng: Random) -> Json:
        return {"items": _visible(shuffled([self.right, *self.wrong], rng))}

    def mark(self, response: object) -> Mark:
        chosen = _find(response, [self.right, *self.wrong])
        if chosen is self.right:
            return Mark(True)
        return Mark(False, chosen.hint, chosen.mistake, [chosen.id])

    def key(self) -> str:
        return self.right.id

    def words(self, response: Any) -> str:
        return _find(response, [self.right, *self.wrong]).text


@dataclass(frozen=True, kw_only=True)
class Predict(Kind):
    """A guess made before the evidence is shown. No guess is wrong."""

    choices: Sequence[Item]
    name = "predict"
    scored = False

    def shown(self, rng: Random) -> Json:
        return {"items": _visible(self.choices)}

    def mark(self, response: object) -> Mark:
        _find(response, self.choices)
        return Mark(True)

    def key(self) -> str:
        return self.choices[0].id

    def words(self, response: Any) -> str:
        return _find(response, self.choices).text


@dataclass(frozen=True, kw_only=True)
class Order(Kind):
    # In the right order.
    items: Sequence[Item]
    # What the two ends stand for, such as ("Lightest", "Heaviest").
    ends: tuple[str, str]
    hint: str
    # For the right order given backwards.
    backwards_hint: str = "That is just the wrong way round. Check which end comes first."
    backwards_mistake: str = ""
    name = "order"

    def shown(self, rng: Random) -> Json:
        mixed = shuffled(self.items, rng)
        if mixed == list(self.items):
            mixed.append(mixed.pop(0))
        return {"items": _visible(mixed), "ends": self.ends}

    def mark(self, response: object) -> Mark:
        key = self.key()
        if not isinstance(response, list) or sorted(map(repr, response)) != sorted(map(repr, key)):
            raise Refusal("Put every one of them in place first.")
        misplaced = [
            item for item, given in zip(self.items, response, strict=True) if item.id != given
        ]
        if not misplaced:
            return Mark(True)
        if response == key[::-1]:
            return Mark(False, self.backwards_hint, self.backwards_mistake, key)
        return _missed(misplaced, self.hint)

    def key(self) -> list[str]:
        return [item.id for item in self.items]

    def words(self, response: Any) -> str:
        return ", then ".join(_find(given, self.items).text for given in response)


@dataclass(frozen=True, kw_only=True)
class Match(Kind):
    # Each item with the id of its target. Several may share a target.
    pairs: Sequence[tuple[Item, str]]
    targets: Sequence[Item]
    hint: str
    # Keep the targets' order where it means something, as on a scale.
    keep_order: bool = False
    name = "match"

    def shown(self, rng: Random) -> Json:
        items = shuffled((item for item, _ in self.pairs), rng)
        targets = self.targets if self.keep_order else shuffled(self.targets, rng)
        return {"items": _visible(items), "targets": _visible(targets)}

    def mark(self, response: object) -> Mark:
        if not isinstance(response, dict) or response.keys() != self.key().keys():
            raise Refusal("Give every one of them a match first.")
        wrong = [
            item
            for item, target in self.pairs
            if _find(response[item.id], self.targets).id != target
        ]
        return _missed(wrong, self.hint) if wrong else Mark(True)

    def key(self) -> dict[str, str]:
        return {item.id: target for item, target in self.pairs}

    def words(self, response: Any) -> str:
        return "; ".join(
            f"{item.text}: {_find(response[item.id], self.targets).text}" for item, _ in self.pairs
        )


@dataclass(frozen=True, kw_only=True)
class Read(Kind):
    """A number to read from a chart, or to work out."""

    answer: float
    hint: str
    unit: str = ""
    tolerance: float = 0
    traps: Sequence[Trap] = ()
    name = "read"

    def shown(self, rng: Random) -> Json:
        return {"unit": self.unit}

    def mark(self, response: object, symbols: typed.Symbols = typed.ENGLISH) -> Mark:
        text = response if isinstance(response, str) else ""
        readings = typed.readings(text, self._units(), symbols)
        if not readings:
            raise Refusal(
                f"Type just a number, in {self.unit}, like 12 or 3{symbols.decimal}5."
                if self.unit
                else f"Type just a number, like 12 or 3{symbols.decimal}5."
            )
        own, other = readings[0], readings[-1]
        mark = self._mark_any([own])
        # A decimal seldom ends in 0, as 1.200 does. 3.142 is taken as it stands, unless that
        # would cost the student a right answer.
        if own != other and (other % 10 == 0 or (self._mark_any([other]).right and not mark.right)):
            small, large = (typed.beyond_doubt(value, symbols) for value in readings)
            raise Refusal(
                f"Do you mean {small} or {large}? Type it one of those two ways. "
                "This does not count as a try."
            )
        return mark

    def mark_stored(self, response: object) -> Mark:
        try:
            return self.mark(response)
        except Refusal:
            # It is too late to ask, so the student keeps the kinder reading.
            text = response if isinstance(response, str) else ""
            if readings := typed.released_readings(text, self.unit):
                return self._mark_any(readings)
            raise

    def key(self) -> str:
        return show(self.answer, "")

    def words(self, response: Any) -> str:
        has_unit = not typed.readings(str(response)) and typed.readings(str(response), [self.unit])
        return str(response) if has_unit else f"{response} {self.unit}".strip()

    def _mark_any(self, readings: Sequence[float]) -> Mark:
        def near(value: float) -> bool:
            return any(abs(reading - value) <= self.tolerance + 1e-9 for reading in readings)

        if near(self.answer):
            return Mark(True)
        trap = next((trap for trap in self.traps if near(trap.value)), Trap(0, self.hint))
        return Mark(False, trap.hint, trap.mistake)

    def _units(self) -> list[str]:
        """What may follow the number: the unit, or else a word of the prompt, as in "12 cards"."""
        return [self.unit] if self.unit else typed.units_in(self.prompt)


@dataclass(frozen=True, kw_only=True)
class Claim(Kind):
    """A claim with its evidence, for a teacher to read. `explain` is an example to compare with."""

    # How each of the two boxes might begin.
    starters: tuple[str, str] = ("I think that…", "The chart shows…")
    name = "claim"
    scored = False

    def shown(self, rng: Random) -> Json:
        return {"starters": self.starters, "longest": LONGEST_CLAIM}

    def mark(self, response: object) -> Mark:
        for part in ("claim", "evidence"):
            text = response.get(part) if isinstance(response, dict) else None
            if not isinstance(text, str) or typed.count_words(text) < 3:
                raise Refusal(f"Write a little more for your {part}: three words at least.")
            if len(text) > LONGEST_CLAIM:
                raise Refusal(f"Your {part} is over {LONGEST_CLAIM} letters. Make it shorter.")
        return Mark(True)

    def key(self) -> dict[str, str]:
        return {"claim": self.explain, "evidence": self.explain}

    def words(self, response: Any) -> str:
        return f"{response['claim']} Evidence: {response['evidence']}"


def _visible(items: Iterable[Item]) -> list[Json]:
    return [{"id": item.id, "text": item.text, "picture": item.picture} for item in items]


def _find(given: object, items: Sequence[Item]) -> Item:
    for item in items:
        if item.id == given:
            return item
    raise Refusal("That is not one of the choices.")


def _missed(wrong: Sequence[Item], otherwise: str) -> Mark:
    """The hint of the first wrong item that has one."""
    aimed = next((item for item in wrong if item.hint), Item("", "", hint=otherwise))
    return Mark(False, aimed.hint, aimed.mistake, [item.id for item in wrong])
