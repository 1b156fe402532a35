"""Ways to read a PDF back, and a deck to print."""

import io
import shutil
import subprocess

import pytest
from PIL import Image
from pypdf import PdfReader

from wildhand.species.records import Column, NumberCard, NumberDeck

needs_renderers = pytest.mark.skipif(
    not (shutil.which("pdftoppm") and shutil.which("rsvg-convert")),
    reason="needs pdftoppm (poppler) and rsvg-convert (librsvg)",
)


def pages(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True).pages


def squeezed(text):
    """Without spaces, so that it does not matter where lines were wrapped."""
    return "".join(text.split())


def text_of(some_pages):
    return squeezed("".join(page.extract_text() for page in some_pages))


def image_from(command, content):
    drawn = subprocess.run(command, input=content, capture_output=True, check=True)
    assert drawn.stderr == b""
    return Image.open(io.BytesIO(drawn.stdout)).convert("RGB")


def own_deck(*names, title="Our garden", labels=("Weight", "Length"), status="LC"):
    columns = tuple(Column(f"c{index}", label, "") for index, label in enumerate(labels))
    cards = tuple(
        NumberCard(f"card-{index}", name, status, (index + 1.5,) * len(columns))
        for index, name in enumerate(names)
    )
    return NumberDeck(title, columns, cards)
