"""A lesson on paper: its plan, its worksheet, and the worksheet's answer key."""

from wildhand.core.errors import Refusal
from wildhand.course.outline import course
from wildhand.games.registry import choose_from
from wildhand.printing.layout import check_paper

LESSON_SHEETS = ("plan", "worksheet", "answers")


def lesson_pdf(name: str, sheet: str = "plan", paper: str = "a4") -> bytes:
    """The key is a file of its own, so that it is never copied for the class by mistake."""
    check_paper(paper)
    if name not in course():
        raise Refusal(f"There is no lesson called {name!r:.60}. {choose_from(course())}")
    if sheet not in LESSON_SHEETS:
        raise Refusal(f"A lesson has no sheet called {sheet!r:.40}. {choose_from(LESSON_SHEETS)}")

    from wildhand.printing.plan import print_plan
    from wildhand.printing.worksheet import print_answers, print_worksheet

    printers = {"plan": print_plan, "worksheet": print_worksheet, "answers": print_answers}
    return printers[sheet](course()[name], paper)
