"""The cards beside a worksheet's question, with whatever the question needs from their backs."""

import re
from collections.abc import Iterator
from math import ceil

from wildhand.cards.details import details
from wildhand.cards.faces import Face
from wildhand.cards.shipped import face_for
from wildhand.printing.blocks import Block, draw_art, share, side_by_side, stacked, words
from wildhand.printing.document import Document
from wildhand.printing.fonts import Font
from wildhand.printing.layout import FOREST, Box
from wildhand.printing.outlines import rounded
from wildhand.printing.text import Paragraph, Style, width_of, write
from wildhand.printing.wording import Posed

_ACROSS, _GAP, _PADDING = 3, 3.0, 2.0
_ROW = Style(size=8.5, leading=1.1, space_before=0.2)
_LABEL = Style(Font.BOLD, _ROW.size)
_WIDEST_LABEL, _NARROWEST = 26.0, 55.0
_SENDS_INSIDE = re.compile(r"\b(open|tap)\b", re.IGNORECASE)

Row = tuple[str, str]


def cards_block(posed: Posed, width: float) -> Block:
    faces = [face_for(card, posed.asked.game) for card in posed.asked.cards]
    across = 2 if len(faces) == 4 else min(len(faces), _ACROSS)
    each = share(width, across, _GAP)
    cards = [_card(face, rows, each) for face, rows in zip(faces, _rows(posed, faces), strict=True)]
    starts = range(0, len(cards), across)
    return stacked([side_by_side(cards[at : at + across], each, _GAP) for at in starts], _GAP)


def _rows(posed: Posed, faces: list[Face]) -> list[list[Row]]:
    """Each card's front, and the rows of its back that the question speaks of or quotes."""
    asked = posed.asked
    choices = [one["text"] for part in ("items", "targets") for one in posed.shown.get(part, [])]
    names = {face.name.casefold() for face in faces}
    quoted = {choice.casefold() for choice in choices} - names
    backs = [_back(face) for face in faces]
    wanted = {
        label
        for back in backs
        for label, text in back.items()
        if quoted & set(text.casefold().split(", ")) or _speaks_of(asked.prompt, label)
    }
    on_front = any(_speaks_of(asked.prompt, label) for label, _ in _front(faces[0]))
    if not (wanted or on_front) and _SENDS_INSIDE.search(asked.prompt):
        wanted = {label for back in backs for label in back}
    return [
        list(
            (dict(_front(face)) | {label: back[label] for label in back if label in wanted}).items()
        )
        for face, back in zip(faces, backs, strict=True)
    ]


def _speaks_of(prompt: str, label: str) -> bool:
    key_words = re.findall(r"\w{4,}", label)
    return any(re.search(rf"\b{word}\b", prompt, re.IGNORECASE) for word in key_words)


def _front(face: Face) -> Iterator[Row]:
    for stat in (*face.stats, *face.notes):
        yield stat.label, f"{stat.level} ({stat.text})" if stat.level else stat.text
    if face.stars:
        yield "Rarity", f"{face.stars} of 3 stars"
    if face.status:
        disk = f", {face.disk} disk" if face.disk else ""
        yield "Status", f"{face.status_name} ({face.status}){disk}"


def _back(face: Face) -> dict[str, str]:
    """What an opened card adds. Where it repeats a label of the front, the front counts."""
    opened = details(face.species) if face.species else None
    front = dict(_front(face))
    levels = [stat.label for stat in face.stats if stat.level]
    texts: dict[str, list[str]] = {}
    for section in opened["sections"] if opened else []:
        for row in section["rows"]:
            label = row["label"]
            # An Amazon card has a lifespan level on its front, and the years behind it.
            if section["title"] == "Figures" and label in levels:
                label += " figure"
            if label not in front:
                texts.setdefault(label, []).append(row["text"])
    return {label: ", ".join(parts) for label, parts in texts.items()}


def _card(face: Face, rows: list[Row], width: float) -> Block:
    indent = min(_WIDEST_LABEL, max(width_of(label, _LABEL) for label, _ in rows) + 1.5)
    paragraphs = [
        Paragraph(text, _ROW, label, indent)
        if width_of(label, _LABEL) < indent
        else Paragraph(f"{label}: {text}", _ROW)
        for label, text in rows
    ]

    def draw_top(document: Document, box: Box) -> None:
        if face.art:
            art, box = box.cut_left(box.height * 4 / 3, gap=2)
            draw_art(document, face.art, art)
        name, latin = box.cut_top(8)
        write(document, name, face.name, Style(Font.DISPLAY, 10.5, FOREST, leading=1))
        write(document, latin, face.latin, Style(Font.ITALIC, 8, leading=1))

    columns = max(1, int(width // _NARROWEST))
    each, down = share(width - 2 * _PADDING, columns, _GAP), ceil(len(rows) / columns)
    lists = [words(paragraphs[at : at + down], each) for at in range(0, len(rows), down)]
    inside = stacked([Block(12, draw_top), side_by_side(lists, each, _GAP)], 1.5)

    def draw(document: Document, box: Box) -> None:
        document.shape(rounded(box, 2.5), stroke=FOREST, width=0.35)
        inside.draw(document, box.inset(_PADDING))

    return Block(inside.height + 2 * _PADDING, draw)
