"""Outlines as PDF path operators."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, sin, tau

from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

from wildhand.printing.layout import Box

Point = tuple[float, float]
# How far along a corner the handles lie, for a curve that follows a quarter circle.
_HANDLE = 0.5523
# The length of a stroke that stands for a dot. Some PDF viewers draw none of length zero.
HAIR = 0.001


def numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values)


def rgb(colour: str) -> str:
    """A colour written as #rgb or #rrggbb."""
    digits = colour.removeprefix("#")
    if not colour.startswith("#") or len(digits) not in (3, 6):
        raise ValueError(f"Write the colour {colour!r} as #rgb or #rrggbb.")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return numbers(*(part / 255 for part in bytes.fromhex(digits)))


def line(points: Iterable[Point]) -> str:
    first, *rest = (numbers(*point) for point in points)
    return " ".join([f"{first} m", *(f"{point} l" for point in rest)])


def polygon(points: Iterable[Point]) -> str:
    return f"{line(points)} h"


def ring(centre: Point, radii: list[float], turn: float = 0) -> str:
    """A polygon with a corner at each radius, clockwise from the top: a star, or an octagon."""
    x, y = centre
    angles = ((step / len(radii) + turn) * tau for step in range(len(radii)))
    corners = zip(radii, angles, strict=True)
    return polygon((x + radius * sin(angle), y - radius * cos(angle)) for radius, angle in corners)


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    """Clockwise from the right, as in SVG, so that dashes fall in the same places."""
    hx, hy = rx * _HANDLE, ry * _HANDLE
    quarters = (
        (x + rx, y + hy, x + hx, y + ry, x, y + ry),
        (x - hx, y + ry, x - rx, y + hy, x - rx, y),
        (x - rx, y - hy, x - hx, y - ry, x, y - ry),
        (x + hx, y - ry, x + rx, y - hy, x + rx, y),
    )
    curves = " ".join(f"{numbers(*quarter)} c" for quarter in quarters)
    return f"{numbers(x + rx, y)} m {curves} h"


def rounded(box: Box, radius: float, radius_down: float | None = None) -> str:
    """A box with round corners. Radii of half its size or more give an ellipse."""
    rx = min(radius, box.width / 2)
    ry = min(radius if radius_down is None else radius_down, box.height / 2)
    hx, hy = rx * (1 - _HANDLE), ry * (1 - _HANDLE)
    left, top, right, low = box.x, box.y, box.right, box.bottom
    corners = (
        (right - rx, top, right - hx, top, right, top + hy, right, top + ry),
        (right, low - ry, right, low - hy, right - hx, low, right - rx, low),
        (left + rx, low, left + hx, low, left, low - hy, left, low - ry),
        (left, top + ry, left, top + hy, left + hx, top, left + rx, top),
    )
    sides = " ".join(f"{numbers(*corner[:2])} l {numbers(*corner[2:])} c" for corner in corners)
    return f"{numbers(left + rx, top)} m {sides} h"


@lru_cache(maxsize=256)
def svg_path(data: str) -> str:
    pen = _Pen()
    parse_path(data, pen)
    return " ".join(pen.operators)


class _Pen(BasePen):  # type: ignore[misc]
    """fontTools reads the path, and turns its arcs and quadratic curves into cubic ones."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, point: Point) -> None:
        self.operators.append(f"{numbers(*point)} m")

    def _lineTo(self, point: Point) -> None:
        # A line of no length is a dot in SVG, but some viewers skip it.
        is_dot = self.operators[-1] == f"{numbers(*point)} m"
        self.operators.append(f"{numbers(point[0] + (HAIR if is_dot else 0), point[1])} l")

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.operators.append(f"{numbers(*first, *second, *end)} c")

    def _closePath(self) -> None:
        self.operators.append("h")
