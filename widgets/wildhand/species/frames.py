"""The species data as a pandas DataFrame, or as plain rows."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from wildhand.species.catalogue import FIGURE_KEYS, all_species, species
from wildhand.species.characteristics import CHARACTERISTICS, value_of
from wildhand.species.decks import amazon_deck, world_deck
from wildhand.species.records import Species, SpeciesId

if TYPE_CHECKING:
    import pandas as pd


def species_frame(deck: str | None = None) -> "pd.DataFrame":
    """One row for each species of "amazon", "world" or a habitat; of them all by default.

    Only the Amazon deck has the 13 characteristics, and there `diet` is one of its five diets.
    """
    import pandas as pd

    return pd.DataFrame(_rows(deck)).astype(dict.fromkeys(FIGURE_KEYS, float))


def species_rows(deck: str | None = None) -> list[dict[str, Any]]:
    """The rows of `species_frame` as dicts, with None where unknown. It needs no pandas.

    Each figure also has its `_source` and `_note`, and `iucn` and `icmbio` their `_source`.
    """
    return [row | provenance(species(row["id"])) for row in _rows(deck)]


def provenance(entry: Species) -> dict[str, str | None]:
    """Where each figure and status comes from, under the column names of species.csv."""
    found: dict[str, str | None] = {
        "iucn_source": entry.iucn.source if entry.iucn else None,
        "icmbio_source": entry.icmbio.source if entry.icmbio else None,
    }
    for key in FIGURE_KEYS:
        figure = entry.figures.get(key)
        found[f"{key}_source"] = figure.source if figure else None
        found[f"{key}_note"] = figure.note if figure else None
    return found


def _rows(deck: str | None) -> list[dict[str, Any]]:
    rows = [_row(species(species_id)) for species_id in _ids(deck)]
    if deck == "amazon":
        for row, card in zip(rows, amazon_deck().values(), strict=True):
            row |= {key: value_of(card, key) for key in CHARACTERISTICS}
    return rows


def _ids(deck: str | None) -> Iterable[SpeciesId]:
    if deck is None:
        return all_species()
    if deck == "amazon":
        return amazon_deck()
    if deck == "world":
        return [card.id for card in world_deck().cards]
    from wildhand.species.foodweb import HABITATS, members

    if deck not in HABITATS:
        choices = ", ".join(["amazon", "world", *HABITATS])
        raise ValueError(f"There is no deck {deck!r}. Choose from {choices}.")
    return members(deck)


def _row(entry: Species) -> dict[str, object]:
    return {
        "id": entry.id,
        "common_name": entry.common_name,
        "scientific_name": entry.scientific_name,
        "kind": entry.kind,
        "group": entry.group,
        "diet": entry.diet,
        **{key: entry.figures[key].value if key in entry.figures else None for key in FIGURE_KEYS},
        "iucn": entry.iucn.code if entry.iucn else None,
        "icmbio": entry.icmbio.code if entry.icmbio else None,
    }
