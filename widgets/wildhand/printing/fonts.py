"""The fonts, the letters that they hold, and how wide those are."""

import unicodedata
from collections.abc import Mapping
from enum import Enum
from functools import cache
from importlib.resources import files

# Stands in for a letter that no font has.
BLANK = "☐"


class Font(Enum):
    DISPLAY = "font_fredoka_one", "FredokaOne-Regular.ttf"
    REGULAR = "font_source_sans_pro", "SourceSansPro-Regular.ttf"
    BOLD = "font_source_sans_pro", "SourceSansPro-Bold.ttf"
    ITALIC = "font_source_sans_pro", "SourceSansPro-It.ttf"

    @property
    def path(self) -> str:
        package, name = self.value
        return str(files(package) / "files" / name)


# The text fonts have Greek, Cyrillic and many more accents than these two.
_STAND_INS = {Font.DISPLAY: Font.BOLD, Font.ITALIC: Font.REGULAR}


def font_for(text: str, wanted: Font) -> Font:
    """The wanted font if it has every letter of the text, or else its stand-in."""
    return wanted if set(text) <= _widths(wanted).keys() else _STAND_INS.get(wanted, wanted)


def width_in_ems(text: str, font: Font) -> float:
    widths = _widths(font)
    return sum(widths[letter] for letter in text)


def printable(text: str) -> str:
    """The text on one line, with a blank box for each letter that the fonts lack."""
    return "".join(letter if letter in _widths(Font.REGULAR) else BLANK for letter in _tidy(text))


def missing_letters(text: str) -> list[str]:
    return [letter for letter in _tidy(text) if letter not in _widths(Font.REGULAR)]


def _tidy(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    # Joiners, soft hyphens and control codes have no ink to lose.
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf"))


@cache
def _widths(font: Font) -> Mapping[str, float]:
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with TTFont(font.path) as face:
        em, metrics = face["head"].unitsPerEm, face["hmtx"]
        return {chr(code): metrics[name][0] / em for code, name in face.getBestCmap().items()}
