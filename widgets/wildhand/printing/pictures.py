"""The pictures as PDF drawings.

fpdf2's own SVG reader draws many of them wrongly. This one reads only the plain shapes that
docs/pictures.md allows. A group's opacity is applied to each of its shapes in turn.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import hypot, radians
from pathlib import Path
from xml.etree.ElementTree import Element, parse

from fontTools.misc.transform import Transform  # type: ignore[import-untyped]

from wildhand.printing.document import Document
from wildhand.printing.layout import Box
from wildhand.printing.outlines import (
    HAIR,
    ellipse,
    line,
    numbers,
    polygon,
    rgb,
    rounded,
    svg_path,
)

Paint = Mapping[str, str]

# What an element takes from its parent, with SVG's first values.
_INHERITED = {
    "color": "#000",
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
}
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


def draw_picture(document: Document, picture: Path, box: Box, window: str) -> None:
    """The picture, scaled to the box and seen through the outline `window`."""
    root = parse(picture).getroot()
    left, top, width, height = _floats(root.attrib["viewBox"])
    place = Transform().translate(box.x, box.y).scale(box.width / width, box.height / height)
    shapes = " ".join(_Reader(document, root).drawn(root, _INHERITED, 1))
    document.draw(f"{window} W n {numbers(*place.translate(-left, -top))} cm {shapes}")


class _Reader:
    def __init__(self, document: Document, root: Element) -> None:
        self._document = document
        self._by_id = {element.get("id"): element for element in root.iter()}

    def drawn(self, element: Element, paint: Paint, opacity: float) -> Iterator[str]:
        if _tag(element) in ("defs", "clipPath"):
            return
        paint = {name: element.get(name, value) for name, value in paint.items()}
        opacity *= float(element.get("opacity", 1))
        yield "q"
        if (placement := _placement(element)) != Transform():
            yield f"{numbers(*placement)} cm"
        if (clip := element.get("clip-path", "none")) != "none":
            yield self._clip(self._target(clip))
        if _tag(element) in ("svg", "g", "use"):
            for child in self._children(element):
                yield from self.drawn(child, paint, opacity)
        else:
            yield from self._painted(_outline(element), paint, opacity)
        yield "Q"

    def _target(self, reference: str) -> Element:
        return self._by_id[reference.partition("#")[2].rstrip(")")]

    def _children(self, element: Element) -> list[Element]:
        return [self._target(element.attrib["href"])] if _tag(element) == "use" else list(element)

    def _clip(self, clip: Element) -> str:
        even_odd = any(part.get("clip-rule") == "evenodd" for part in clip.iter())
        return f"{' '.join(self._outlines(clip, Transform()))} {'W*' if even_odd else 'W'} n"

    def _outlines(self, element: Element, outer: Transform) -> Iterator[str]:
        placement = outer.transform(_placement(element))
        if _tag(element) in ("clipPath", "use"):
            for child in self._children(element):
                yield from self._outlines(child, placement)
            return
        # PDF allows no change of axes inside a path, so a clip's points are moved instead.
        for operands, operator in re.findall(r"([^mlch]*)([mlch])", _outline(element)):
            moved = placement.transformPoints(_points(operands))
            yield f"{numbers(*(value for point in moved for value in point))} {operator}"

    def _painted(self, outline: str, paint: Paint, opacity: float) -> Iterator[str]:
        fill, stroke = (
            paint["color"] if paint[part] == "currentColor" else paint[part]
            for part in ("fill", "stroke")
        )
        opacities = [opacity * float(paint[f"{part}-opacity"]) for part in ("fill", "stroke")]
        if min(opacities) < 1:
            yield self._document.opacity(*opacities)
        if fill != "none" and (areas := _without_flat_parts(outline)):
            yield f"{rgb(fill)} rg {areas} {'f*' if paint['fill-rule'] == 'evenodd' else 'f'}"
        # PDF draws a hairline for a width of 0, where SVG draws nothing.
        if stroke != "none" and float(paint["stroke-width"]) > 0:
            yield f"{rgb(stroke)} RG {_pen(paint)} {outline} S"


@lru_cache(maxsize=256)
def _without_flat_parts(outline: str) -> str:
    """Filling a straight line draws nothing in SVG, but leaves a hairline in PDF."""

    def is_flat(part: str) -> bool:
        (x0, y0), *others = _points(part)
        steps = [(x - x0, y - y0) for x, y in others]
        far_x, far_y = max(steps, key=lambda step: hypot(*step), default=(0, 0))
        return all(abs(x * far_y - y * far_x) <= HAIR * hypot(far_x, far_y) for x, y in steps)

    parts = re.split(r" (?=\S+ \S+ m)", outline)
    return " ".join(part for part in parts if not is_flat(part))


def _pen(paint: Paint) -> str:
    cap, join = _CAPS.index(paint["stroke-linecap"]), _JOINS.index(paint["stroke-linejoin"])
    dashes = numbers(*_dashes(_floats(paint["stroke-dasharray"])))
    width, limit, offset = (
        numbers(float(paint[f"stroke-{part}"])) for part in ("width", "miterlimit", "dashoffset")
    )
    return f"{width} w {cap} J {join} j {limit} M [{dashes}] {offset} d"


def _dashes(lengths: list[float]) -> list[float]:
    """Some viewers skip a dash of no length, which SVG draws as a dot, so give it a little.

    The gaps give up slightly more, or a dot at the very end of a line would fall off it.
    """
    if 0 not in lengths:
        return lengths
    return [max(length - 2 * HAIR, HAIR) for length in lengths]


def _outline(element: Element) -> str:
    def sizes(*names: str) -> list[float]:
        return [float(element.get(name, 0)) for name in names]

    match _tag(element):
        case "path":
            return svg_path(element.attrib["d"])
        case "circle" | "ellipse" as kind:
            x, y, rx, ry = sizes("cx", "cy", *(("r", "r") if kind == "circle" else ("rx", "ry")))
            return ellipse(x, y, rx, ry)
        case "rect":
            rx, ry = sizes("rx", "ry")
            return rounded(Box(*sizes("x", "y", "width", "height")), rx or ry, ry or rx)
        case "line":
            x1, y1, x2, y2 = sizes("x1", "y1", "x2", "y2")
            return line([(x1, y1), (x2, y2)])
        case "polyline":
            return line(_points(element.attrib["points"]))
        case "polygon":
            return polygon(_points(element.attrib["points"]))
        case other:
            raise ValueError(f"A picture cannot hold <{other}>. See docs/pictures.md.")


def _placement(element: Element) -> Transform:
    placement = Transform()
    for name, text in re.findall(r"(\w+)\s*\((.*?)\)", element.get("transform", "")):
        match name, _floats(text):
            case "translate", [x, *y]:
                placement = placement.translate(x, *y)
            case "scale", [x, *y]:
                placement = placement.scale(x, *y)
            case "rotate", [angle, *centre]:
                x, y0 = centre or (0, 0)
                placement = placement.translate(x, y0).rotate(radians(angle)).translate(-x, -y0)
            case "skewX", [angle]:
                placement = placement.skew(radians(angle), 0)
            case "skewY", [angle]:
                placement = placement.skew(0, radians(angle))
            case "matrix", values:
                placement = placement.transform(values)
            case _:
                raise ValueError(f"A picture has the unknown transform {name}({text}).")
    if _tag(element) == "use":
        return placement.translate(float(element.get("x", 0)), float(element.get("y", 0)))
    return placement


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _floats(text: str) -> list[float]:
    return [float(part) for part in re.findall(r"[-+]?(?:\d*\.\d+|\d+)(?:[eE][-+]?\d+)?", text)]


def _points(text: str) -> list[tuple[float, float]]:
    values = _floats(text)
    return list(zip(values[::2], values[1::2], strict=True))
