"""Every species: to search, to filter and to compare."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from wildhand.cards.faces import FIGURES
from wildhand.cards.shipped import face_for
from wildhand.core.errors import Refusal
from wildhand.core.units import rounded, show
from wildhand.species.catalogue import all_species
from wildhand.species.characteristics import CHARACTERISTICS, level, value_of
from wildhand.species.decks import amazon_deck
from wildhand.species.guide import facets, status_of
from wildhand.species.records import ESTIMATE, Species
from wildhand.species.status import STATUS_NAMES
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json, Widget


class FieldGuide(Widget):
    """The browser gets the whole index, so that typing never waits for the kernel."""

    script = "student/field-guide"

    def __init__(self) -> None:
        super().__init__()
        self.state = {
            "entries": [
                {"id": one.id, "names": _names(one), "face": face_for(one.id).data}
                for one in sorted(all_species().values(), key=lambda one: one.common_name.lower())
            ],
            "facets": [asdict(facet) for facet in facets()],
        }

    @action
    def compare(self, left: str, right: str) -> list[Json]:
        if not {left, right} <= all_species().keys():
            raise Refusal("That species is not in the guide.")
        pair = [all_species()[left], all_species()[right]]
        sections = {"In nature": _in_nature(pair), "On the Amazon cards": _on_cards(pair)}
        return [
            {"title": title, "rows": rows}
            for title, found in sections.items()
            if (rows := list(found))
        ]


@dataclass(frozen=True)
class _Cell:
    text: str
    # Words can differ, but only a number can be higher.
    value: float | str
    note: str = ""


def _names(entry: Species) -> list[str]:
    return list(dict.fromkeys([entry.common_name, *entry.names.values(), entry.scientific_name]))


def _word(text: str) -> _Cell:
    return _Cell(text, text)


def _figure(entry: Species, key: str) -> _Cell | None:
    if not (figure := entry.figures.get(key)):
        return None
    value = rounded(figure.value)
    return _Cell(show(value, FIGURES[key][1]), value, ESTIMATE if figure.source == ESTIMATE else "")


def _in_nature(pair: Sequence[Species]) -> Iterator[Json]:
    yield _row("Group", [_word(one.group.capitalize()) for one in pair])
    yield _row("Diet", [_word(one.diet.capitalize()) for one in pair])
    rows = {
        "Protection": [
            _word(STATUS_NAMES[code]) if code else None for code in map(status_of, pair)
        ],
        **{label: [_figure(one, key) for one in pair] for key, (label, _) in FIGURES.items()},
    }
    yield from (_row(label, cells) for label, cells in rows.items() if any(cells))


def _on_cards(pair: Sequence[Species]) -> Iterator[Json]:
    if any(one.id not in amazon_deck() for one in pair):
        return
    for key, characteristic in CHARACTERISTICS.items():
        if characteristic.levels and key != "protection":
            values = [value_of(amazon_deck()[one.id], key) or "" for one in pair]
            cells = [
                _Cell(str(value), value, level(key, value).label)
                if isinstance(value, int)
                else _word(level(key, value).label)
                for value in values
            ]
            rated = " (game rating)" if characteristic.basis == "rating" else ""
            yield _row(characteristic.label + rated, cells)


def _row(label: str, cells: Sequence[_Cell | None]) -> Json:
    left, right = cells
    verdict, higher = "", None
    if left and right:
        verdict = "Same" if left.value == right.value else "Different"
        if not (verdict == "Same" or isinstance(left.value, str) or isinstance(right.value, str)):
            higher = int(right.value > left.value)
    shown = [cell or _word("No data") for cell in cells]
    return {
        "label": label,
        "cells": [{"text": cell.text, "note": cell.note} for cell in shown],
        "verdict": verdict,
        "higher": higher,
    }
