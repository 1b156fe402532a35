"""A chart with all that belongs to it."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from wildhand.charts.rows import Table

if TYPE_CHECKING:
    import pandas as pd

Rich = TypeVar("Rich")


class _MadeWhenRead(Generic[Rich]):
    """A field that keeps plain data as it is given, until it is first read."""

    def __init__(self, make: Callable[[Any], Rich]) -> None:
        self._make = make

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, chart: "Chart", value: Any) -> None:
        vars(chart)[self._name] = value

    def __get__(self, chart: "Chart | None", owner: type) -> Rich:
        if chart is None:
            # This tells `dataclass` that the field has no default.
            raise AttributeError(self._name)
        made = vars(chart)[self._name] = self._make(vars(chart)[self._name])
        return made


def _plotly_figure(figure: Any) -> Any:
    import plotly.graph_objects as go

    return go.Figure(figure) if isinstance(figure, Mapping) else figure


def _data_frame(table: Table) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(list(table)) if isinstance(table, Sequence) else table


@dataclass(frozen=True)
class Chart:
    # Says what to look for.
    title: str
    # A plotly Figure, which may be given as a dict. A point whose `customdata` is a species id
    # opens that card.
    figure: _MadeWhenRead[Any] = _MadeWhenRead(_plotly_figure)
    # The numbers behind it: a DataFrame, which may be given as a list of dicts. An `id` column is
    # not shown, but makes its row open a card.
    table: _MadeWhenRead["pd.DataFrame"] = _MadeWhenRead(_data_frame)
    note: str = ""
    # Ids from the sources tables.
    sources: Sequence[str] = ()

    def adjusted(
        self,
        *,
        traces: Sequence[Mapping[str, Any]] = (),
        layout: Mapping[str, Any] | None = None,
        table: "Table | None" = None,
    ) -> "Chart":
        """A copy with these settings, written as in plotly.js, laid over its own.

        The first of `traces` goes to the first trace, and so on. None takes a setting away.
        """
        figure = plain_figure(self)
        if len(traces) > len(figure["data"]):
            raise ValueError(f"There are settings for more traces than {self.title!r} has.")
        for trace, settings in zip(figure["data"], traces, strict=False):
            _overlay(trace, settings)
        _overlay(figure["layout"], layout or {})
        table = given_table(self) if table is None else table
        return Chart(self.title, figure, table, self.note, self.sources)


def plain_figure(chart: Chart) -> dict[str, Any]:
    """A copy of the figure as JSON data. It loads no plotly."""
    figure = vars(chart)["figure"]
    text = json.dumps(figure, default=_jsonable) if isinstance(figure, dict) else figure.to_json()
    return {"data": [], "layout": {}, **json.loads(text, parse_constant=lambda _: None)}


def given_table(chart: Chart) -> Table:
    """The table in whichever form it has. It loads no pandas."""
    table: Table = vars(chart)["table"]
    return table


def _jsonable(value: Any) -> object:
    if isinstance(value, date):
        return value.isoformat()
    # numpy's numbers and arrays, and pandas' columns.
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _overlay(settings: dict[str, Any], changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        if value is None:
            settings.pop(key, None)
        elif isinstance(value, Mapping):
            _overlay(settings.setdefault(key, {}), value)
        else:
            settings[key] = value


@dataclass(frozen=True)
class LazyChart:
    id: str
    draw: Callable[[], Chart]


def chart(id: str) -> Callable[[Callable[[], Chart]], LazyChart]:
    """Declare a lesson's chart. The function runs only when a student gets to see it."""
    return lambda draw: LazyChart(id, draw)
