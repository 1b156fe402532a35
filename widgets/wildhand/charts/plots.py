"""Bars, dots and lines, drawn to be read on a phone.

Each takes a DataFrame and the names of its columns. A column's name is its axis title, so put the
unit in it. A frame with an `id` column makes each point open that species' card.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from wildhand.charts import theme
from wildhand.charts.chart import Chart
from wildhand.core.units import show

if TYPE_CHECKING:
    import pandas as pd

Trace = dict[str, Any]


def bars(
    frame: "pd.DataFrame",
    label: str,
    value: str,
    *,
    title: str,
    by: str | None = None,
    numbers: bool = True,
    note: str = "",
    sources: Sequence[str] = (),
) -> Chart:
    """Bars that run across, in the frame's order. With `by` they are stacked."""
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "x": list(rows[value]),
            "y": [_wrapped(name) for name in rows[label]],
            "marker": {
                "pattern": {
                    "shape": _nth(theme.PATTERNS, index),
                    "fillmode": "overlay",
                    "solidity": 0.12,
                }
            },
            "text": [show(number, "") if numbers and number else "" for number in rows[value]],
            "textposition": "inside" if by else "outside",
            "textangle": 0,
            "cliponaxis": False,
            "hovertemplate": "%{y}: %{x}",
            **common,
        }
        for index, rows, common in _series(frame, by)
    ]
    names = [_wrapped(name) for name in dict.fromkeys(frame[label])]
    layout = {
        "barmode": "stack",
        "height": 80 + 40 * len(names) + (60 if by else 0),
        "margin": {"r": 14 if by else 44},
        "xaxis": {"title": _wrapped(value, 22), "rangemode": "tozero"},
        "yaxis": {
            "type": "category",
            "categoryarray": names,
            "autorange": "reversed",
            "ticksuffix": " ",
        },
    }
    return _chart(title, traces, layout, frame, [label, by, value], note, sources)


def dots(
    frame: "pd.DataFrame",
    x: str,
    y: str,
    *,
    title: str,
    name: str = "Species",
    by: str | None = None,
    log: str = "",
    named: Sequence[str] = (),
    bands: Mapping[str, float] | None = None,
    trend: Mapping[str, Sequence[tuple[float, float]]] | None = None,
    note: str = "",
    sources: Sequence[str] = (),
) -> Chart:
    """A dot for each row that has both values. `y` may hold words, for a row of dots each.

    `log` holds "x", "y" or both. `named` lists the ids whose dots are labelled. `bands` shades the
    x axis: each label with the top of its band. `trend` adds lines: each label with its points.
    """
    frame = frame.dropna(subset=[x, y])
    in_rows = frame[y].dtype.kind not in "iuf"
    middle = frame[x].median()
    traces: list[Trace] = []
    for index, rows, common in _series(frame, by):
        ids = list(rows["id"]) if "id" in rows else [None] * len(rows)
        marker = {
            "symbol": _nth(theme.SYMBOLS, index),
            "size": 12,
            "opacity": 0.85,
            "line": {"width": 1, "color": "white"},
        }
        traces.append(
            {
                "type": "scatter",
                "mode": "markers+text",
                "x": list(rows[x]),
                "y": [_wrapped(one) if in_rows else one for one in rows[y]],
                "marker": marker,
                "text": [
                    _plain(text) if id in named else ""
                    for id, text in zip(ids, rows[name], strict=True)
                ],
                "textposition": ["top left" if one > middle else "top right" for one in rows[x]],
                "cliponaxis": False,
                "hovertext": [_plain(text) for text in rows[name]],
                "hovertemplate": "%{hovertext}<br>%{x}, %{y}",
                **common,
            }
        )
    for index, (label, points) in enumerate((trend or {}).items()):
        across, up = zip(*points, strict=True)
        line = {"color": theme.INK, "dash": _nth(theme.DASHES, index + 1), "width": 2}
        traces.append(
            {
                "type": "scatter",
                "mode": "lines",
                "x": across,
                "y": up,
                "name": label,
                "line": line,
                "hoverinfo": "skip",
            }
        )
    rows_axis = {
        "type": "category",
        "autorange": "reversed",
        "categoryarray": [_wrapped(one) for one in dict.fromkeys(frame[y])],
    }
    layout = {
        "height": 400 + (40 if by or trend else 0),
        "xaxis": _axis(x, frame[x], "x" in log),
        "yaxis": rows_axis if in_rows else _axis(y, frame[y], "y" in log),
        **(_bands(bands, frame[x].min(), frame[x].max(), "x" in log) if bands else {}),
    }
    return _chart(title, traces, layout, frame, [name, by, x, y], note, sources)


def lines(
    frame: "pd.DataFrame",
    x: str,
    y: str,
    *,
    title: str,
    by: str | None = None,
    note: str = "",
    sources: Sequence[str] = (),
) -> Chart:
    """A line for each value of `by`. `x` is taken for years, and has no thousands separator."""
    traces = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "x": list(rows[x]),
            "y": list(rows[y]),
            "line": {"width": 3, "dash": _nth(theme.DASHES, index)},
            "marker": {"symbol": _nth(theme.SYMBOLS, index), "size": 7},
            "hovertemplate": "%{x}: %{y:,}",
            **common,
        }
        for index, rows, common in _series(frame, by)
    ]
    layout = {
        "height": 380,
        "xaxis": {"title": x, "tickformat": "d"},
        "yaxis": _axis(y, frame[y], False) | {"rangemode": "tozero"},
    }
    return _chart(title, traces, layout, frame, [x, by, y], note, sources)


def _chart(
    title: str,
    traces: Sequence[Trace],
    layout: Mapping[str, Any],
    frame: "pd.DataFrame",
    columns: Sequence[str | None],
    note: str,
    sources: Sequence[str],
) -> Chart:
    import plotly.graph_objects as go

    for trace in traces:
        if "hovertemplate" in trace:
            trace["hovertemplate"] += "<extra></extra>"
    # Naming a template spares plotly from loading its own, which is slow.
    figure = go.Figure(
        data=traces, layout={"template": theme.TEMPLATE, "showlegend": True, **layout}
    )
    shown = [column for column in dict.fromkeys(["id", *columns]) if column and column in frame]
    return Chart(title, figure, frame[shown], note, sources)


def _series(frame: "pd.DataFrame", by: str | None) -> Iterator[tuple[int, "pd.DataFrame", Trace]]:
    groups = frame.groupby(by, sort=False, observed=True) if by else [("", frame)]
    for index, (label, rows) in enumerate(groups):
        cards = {"customdata": list(rows["id"])} if "id" in rows else {}
        yield index, rows, {"name": _plain(label), "showlegend": bool(by), **cards}


def _axis(title: str, values: "pd.Series[float]", log: bool) -> dict[str, Any]:
    axis: dict[str, Any] = {"title": _wrapped(title, 36), "tickangle": 0}
    if not log:
        return axis | {"tickformat": ",~r", "nticks": 7}
    low, high = math.floor(math.log10(values.min())), math.ceil(math.log10(values.max()))
    # A phone has room for four labels or so.
    step = math.ceil((high - low + 1) / 5)
    ticks = [float(f"1e{power}") for power in range(low, high + 1) if power % step == 0]
    if high - low <= 2:
        ticks += [float(f"3e{power}") for power in range(low, high)]
    # With a weight the ticks carry their units: "1 g" reads better than "0.001".
    unit = "kg" if title.endswith("(kg)") else ""
    if unit:
        axis["title"] = _wrapped(title.removesuffix("(kg)"), 36)
    return axis | {
        "type": "log",
        "tickvals": ticks,
        "ticktext": [show(tick, unit) for tick in ticks],
    }


def _bands(bands: Mapping[str, float], low: float, high: float, log: bool) -> dict[str, Any]:
    edges = [low / 2, *(min(top, high * 2) for top in bands.values())]
    shapes, labels = [], []
    for index, label in enumerate(bands):
        start, end = edges[index], edges[index + 1]
        fill = {
            "fillcolor": "white" if index % 2 else theme.BAND,
            "line": {"width": 0},
            "layer": "below",
        }
        shapes.append(
            {"type": "rect", "x0": start, "x1": end, "yref": "paper", "y0": 0, "y1": 1, **fill}
        )
        centre = math.log10(start * end) / 2 if log else (start + end) / 2
        labels.append(
            {
                "text": f"<b>{_plain(label)}</b>",
                "x": centre,
                "yref": "paper",
                "y": 1,
                "yanchor": "bottom",
                "showarrow": False,
            }
        )
    return {"shapes": shapes, "annotations": labels, "margin": {"t": 28}}


def _nth(choices: Sequence[str], index: int) -> str:
    return choices[index % len(choices)]


def _plain(text: object) -> str:
    """plotly reads some HTML tags in its labels."""
    return str(text).replace("&", "&amp;").replace("<", "&lt;")


def _wrapped(text: object, width: int = 15) -> str:
    return "<br>".join(map(_plain, wrap(str(text), width, break_long_words=False)))
