"""Status disks, stars and pips. Each reads without colour."""

from collections.abc import Callable

from wildhand.games.defis_nature.cards import COLOURS, DISK_OF_STATUS, UNRATED
from wildhand.printing.document import Document
from wildhand.printing.fonts import Font
from wildhand.printing.layout import FOREST, INK, SUN, WHITE, Box, around
from wildhand.printing.outlines import ring, rounded
from wildhand.printing.text import MIDDLE, Style, write

_LEVELS = 5
_DISKS: dict[str, tuple[Callable[[Box], str], str, str]] = {
    "green": (lambda box: rounded(box.inset(0.3), box.width), "#8fd07c", INK),
    "yellow": (lambda box: rounded(box.inset(0.6), 1.5), "#ffe066", INK),
    "orange": (lambda box: ring(box.centre, [box.width * 0.55] * 4), "#f08a2c", INK),
    "red": (lambda box: ring(box.centre, [box.width * 0.52] * 8, 1 / 16), "#b81f1f", WHITE),
}


def draw_disk(document: Document, box: Box, status: str | None, colour: str | None = None) -> None:
    """The status in its disk. A risk that nobody knows is white, unless a game colours it."""
    if colour is None and status is not None and status not in UNRATED:
        colour = COLOURS[DISK_OF_STATUS[status]]
    outline, fill, ink = _DISKS[colour] if colour else (_DISKS["green"][0], WHITE, INK)
    document.shape(outline(box), WHITE, WHITE, 1.1)
    document.shape(outline(box), fill, INK, 0.25)
    write(document, box, status or "?", Style(Font.DISPLAY, box.width * 1.15, ink, MIDDLE))


def draw_stars(document: Document, x: float, y: float, count: int) -> None:
    document.shape(rounded(Box(x, y, 1.4 + 4 * count, 5.2), 2.6), FOREST)
    for star in range(count):
        document.shape(ring((x + 2.7 + 4 * star, y + 2.75), [2, 0.9] * 5), SUN)


def draw_pips(document: Document, box: Box, level: int, colour: str) -> None:
    step = box.width / _LEVELS
    for pip in range(_LEVELS):
        spot = around(box.x + (pip + 0.5) * step, box.centre[1], step * 0.38)
        document.shape(rounded(spot, step), colour if pip < level else WHITE, colour, 0.18)
