"""Decks, lesson plans and worksheets as PDF files. Importing this does not load the PDF library."""

from wildhand.classroom.printing.decks import deck_pdf, print_warnings
from wildhand.classroom.printing.layout import PAPERS
from wildhand.classroom.printing.lessons import LESSON_SHEETS, lesson_pdf
from wildhand.classroom.printing.packs import GAMES

__all__ = ["GAMES", "LESSON_SHEETS", "PAPERS", "deck_pdf", "lesson_pdf", "print_warnings"]
