"""A chart's figure as plain data, in the one form that drawing it on paper reads."""

from array import array
from base64 import b64decode
from typing import Any

from wildhand.charts.chart import Chart, plain_figure

# A trace, an axis or any other part of a figure, written as in plotly.js.
Settings = dict[str, Any]

# plotly packs a column of numbers as bytes. These are its types, with `array`'s names for them.
_PACKED = {"i1": "b", "u1": "B", "i2": "h", "u2": "H", "i4": "i", "u4": "I", "f4": "f", "f8": "d"}


def figure_of(chart: Chart) -> Settings:
    """Every trace has its type, and every column of numbers is a list."""
    figure: Settings = _unpacked(plain_figure(chart))
    return figure | {"data": [{"type": "scatter"} | trace for trace in figure["data"]]}


def texts_of(trace: Settings) -> list[str]:
    """Each point's own label, which is empty where it has none."""
    given = trace.get("text")
    texts = given if isinstance(given, list) else [None] * len(trace["x"])
    return ["" if text is None else str(text) for text in texts]


def _unpacked(value: Any) -> Any:
    match value:
        case {"dtype": str(kind), "bdata": str(packed)} if kind in _PACKED:
            return array(_PACKED[kind], b64decode(packed)).tolist()
        case dict():
            return {key: _unpacked(one) for key, one in value.items() if one is not None}
        case list():
            return [_unpacked(one) for one in value]
    return value
