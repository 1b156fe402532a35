"""The parts of a rules sheet, and the words that several games share."""

from dataclasses import dataclass

Item = tuple[str, str]


@dataclass(frozen=True)
class Rules:
    aim: str
    # Each heading, with its numbered points.
    sections: dict[str, tuple[str, ...]]
    # A part of the card, and what it means.
    legend: tuple[Item, ...]
    # A status to draw as a disk, and what that disk means.
    disks: tuple[tuple[str, str], ...]
    sources: str
    credit: str


THREATS = (
    ("VU", "Yellow square: Vulnerable"),
    ("EN", "Orange diamond: Endangered"),
    ("CR", "Red octagon: Critically Endangered"),
)
SAFE = "Green circle: Least Concern (LC) or Near Threatened (NT)"
RECORDS = "Lifespans are mostly records, often from zoos: wild animals seldom live so long."
LOOK_UP = (
    "Open a card in Wildhand to see each figure's source, or whether it is an estimate. "
    "The full list is data/sources.csv."
)
WEIGHTS = (("Units", "1 t = 1,000 kg"), ("", "1 kg = 1,000 g"))
OUR_OWN = "The cards, pictures and words are Wildhand's own."
