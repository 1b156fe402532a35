"""A chart with all that belongs to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from wildhand.core.units import show

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Chart:
    # Says what to look for.
    title: str
    # A plotly figure. A point whose `customdata` is a species id opens that card.
    figure: Any
    # The numbers behind it. An `id` column is not shown, but makes its row open a card.
    table: "pd.DataFrame"
    note: str = ""
    # Ids from the sources tables.
    sources: Sequence[str] = ()


@dataclass(frozen=True)
class LazyChart:
    id: str
    draw: Callable[[], Chart]


def chart(id: str) -> Callable[[Callable[[], Chart]], LazyChart]:
    """Declare a lesson's chart. The function runs only when a student gets to see it."""
    return lambda draw: LazyChart(id, draw)


def cell_text(value: object) -> str:
    if value is None or value != value:
        return "–"
    # Whole numbers stay as they are, since they may be years.
    return show(float(f"{value:.5g}"), "") if isinstance(value, float) else str(value)
