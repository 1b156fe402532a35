"""A lesson's questions as a worksheet, and the answer key that goes with it."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from wildhand.charts.chart import Chart, LazyChart
from wildhand.core.errors import Refusal
from wildhand.course.outline import Outline
from wildhand.course.question_types import Choose, Claim, Match, Order, Predict, Read
from wildhand.printing.answer_spaces import answer_space, instruction, written_line
from wildhand.printing.blocks import (
    MARGIN,
    SMALL,
    Block,
    heading,
    print_blocks,
    share,
    side_by_side,
    stacked,
    words,
)
from wildhand.printing.document import Document
from wildhand.printing.fonts import Font
from wildhand.printing.layout import Box
from wildhand.printing.paper_charts import chart_blocks
from wildhand.printing.small_cards import cards_block
from wildhand.printing.text import Paragraph, Style
from wildhand.printing.wording import Posed, on_paper, posed_in

_INDENT = 8.0
_PROMPT = Style(Font.BOLD, 12)
_ANSWER = Style(Font.BOLD, 11, space_before=0.8)
_TEXT = Style(size=11, space_before=0.8)


def print_worksheet(lesson: Outline, paper: str) -> bytes:
    document = Document(f"{lesson.title}: worksheet", paper)
    width = document.page.width - 2 * MARGIN
    lines = side_by_side([written_line("Name"), written_line("Class")], share(width, 2, 8), 8)
    blocks = [stacked([heading(lesson, "Worksheet"), lines]), *_questions(lesson, width)]
    return print_blocks(document, blocks, f"Wildhand · {lesson.title}")


def print_answers(lesson: Outline, paper: str) -> bytes:
    document = Document(f"{lesson.title}: answer key", paper)
    width = document.page.width - 2 * MARGIN
    answers = (
        words(
            [
                Paragraph(on_paper(posed.asked.prompt), _TEXT, str(posed.number), _INDENT),
                Paragraph(answer_to(posed), _ANSWER, indent=_INDENT),
                Paragraph(_why(posed), _TEXT, indent=_INDENT),
            ],
            width,
        )
        for posed in posed_in(lesson)
    )
    blocks = [heading(lesson, "Answer key, for the teacher"), *answers]
    return print_blocks(document, blocks, f"Wildhand · {lesson.title} · Answer key")


def answer_to(posed: Posed) -> str:
    """The answer in the letters that the worksheet prints, and in words."""
    asked, shown = posed.asked, posed.shown
    lettered = {
        item["id"]: f"{letter} ({item['text']})"
        for letter, item in zip(
            ascii_uppercase, shown.get("targets", shown.get("items", [])), strict=False
        )
    }
    match asked:
        case Choose():
            return lettered[asked.key()]
        case Order():
            return ", then ".join(lettered[item] for item in asked.key())
        case Match():
            key = asked.key()
            return "; ".join(f"{one['text']}: {lettered[key[one['id']]]}" for one in shown["items"])
        case Read():
            leeway = f" (allow {asked.tolerance:g} either way)" if asked.tolerance else ""
            return asked.words(asked.key()) + leeway
        case Claim():
            return "Answers vary. Look for a claim with evidence that supports it, such as:"
    return "A guess, so no answer is wrong."


def _why(posed: Posed) -> str:
    # After a guess the lesson points at its chart or model, which a key does not have.
    if isinstance(posed.asked, Predict):
        return f"Present the lesson from step {posed.step} to see how it turns out."
    return on_paper(posed.asked.explain)


def _questions(lesson: Outline, width: float) -> Iterator[Block]:
    """A chart is printed once, before the first question that needs it."""
    charts: dict[str, int] = {}
    for posed in posed_in(lesson):
        chart = posed.asked.chart
        if chart and chart not in charts:
            charts[chart] = len(charts) + 1
            yield from chart_blocks(_drawn(lesson, chart), charts[chart], width)
        yield _question(posed, f"Use chart {charts[chart]}. " if chart else "", width)


def _drawn(lesson: Outline, id: str) -> Chart:
    try:
        return lesson.find(LazyChart, id).draw()
    except Exception as error:
        # A teacher's code may fail in any way.
        raise Refusal(f"The chart “{id}” in {lesson.path.name} cannot be drawn: {error}") from error


def _question(posed: Posed, pointer: str, width: float) -> Block:
    asked, inner = posed.asked, width - _INDENT
    prompt = [
        Paragraph(on_paper(asked.prompt), _PROMPT, str(posed.number), _INDENT),
        Paragraph(pointer + instruction(posed), replace(SMALL, size=10), indent=_INDENT),
    ]
    cards = [cards_block(posed, inner)] if asked.cards else []
    below = stacked([*cards, answer_space(posed, inner)], 3)

    def indented(document: Document, box: Box) -> None:
        below.draw(document, box.cut_left(_INDENT)[1])

    return stacked([words(prompt, width), Block(below.height, indented)])
