"""A plotly figure's axes, as places and labels for paper."""

import html
import re
from collections.abc import Sequence
from math import ceil, floor, log10
from typing import Any

from wildhand.core.units import show

_MOST_TICKS = 7


def plain(text: object) -> str:
    """A plotly label without its markup."""
    words = html.unescape(re.sub(r"<[^>]*>", "", str(text or "").replace("<br>", " ")))
    # The fonts have no star.
    return re.sub("★+", lambda stars: f"{len(stars[0])} star{'s' * (len(stars[0]) > 1)}", words)


class Axis:
    """`place` runs from 0 to 1, rightwards or upwards."""

    def __init__(self, spec: Any, values: Sequence[Any], from_zero: bool) -> None:
        self.title = plain(spec.title.text)
        self.is_log = spec.type == "log"
        self.names: list[Any] = []
        if spec.type == "category" or any(isinstance(value, str) for value in values):
            given = () if spec.categoryarray is None else spec.categoryarray
            self.names = list(dict.fromkeys([*given, *values]))
            self._ends = -0.5, len(self.names) - 0.5
            ticks = {name: plain(name) for name in self.names}
        else:
            ticks = self._measure(spec, values, from_zero or spec.rangemode == "tozero")
        if spec.range is not None and None not in spec.range:
            self._ends = spec.range
        elif spec.autorange == "reversed":
            self._ends = self._ends[1], self._ends[0]
        if spec.tickvals is not None:
            labels = spec.tickvals if spec.ticktext is None else spec.ticktext
            ticks = {at: plain(str(label)) for at, label in zip(spec.tickvals, labels, strict=True)}
        if False in (spec.visible, spec.showticklabels):
            ticks = {}
        self.ticks = [
            (place, label) for at, label in ticks.items() if 0 <= (place := self.place(at)) <= 1
        ]

    def place(self, value: Any) -> float:
        start, end = self._ends
        if self.names:
            value = self.names.index(value) if value in self.names else value
        return float(((log10(value) if self.is_log else value) - start) / (end - start))

    def _measure(self, spec: Any, values: Sequence[float], from_zero: bool) -> dict[Any, str]:
        """Set the ends a little past the values, and choose round ticks between them."""
        is_set = spec.range is not None and None not in spec.range and not self.is_log
        low, high = sorted(spec.range) if is_set else (min(values), max(values))
        if self.is_log:
            low, high = log10(low), log10(high)
            self._ends = low - 0.2, high + 0.2
            powers = (float(f"1e{power}") for power in range(floor(low), ceil(high) + 1))
            return {power: show(power, "") for power in powers}
        low = min(low, 0) if from_zero else low
        span = high - low or 1
        self._ends = (0 if from_zero and low == 0 else low - span / 25), high + span / 12
        sizes = (size * 10.0 ** floor(log10(span / _MOST_TICKS)) for size in (1, 2, 5, 10))
        step = next(size for size in sizes if span / size <= _MOST_TICKS + 1e-9)
        ticks = (float(f"{n * step:.10g}") for n in range(floor(low / step), ceil(high / step) + 1))
        return {at: _tick_label(at, spec) for at in ticks}


def _tick_label(value: float, spec: Any) -> str:
    style = spec.tickformat or ""
    if style.endswith("%"):
        return f"{value * 100:g}%"
    # Years have no thousands separator.
    return (f"{value:g}" if style == "d" else show(value, "")) + (spec.ticksuffix or "")
