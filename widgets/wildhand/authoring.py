"""What a lesson's activities file is written with. docs/writing-lessons.md shows how."""

from wildhand.charts.chart import Chart, chart
from wildhand.charts.plots import bars, dots, lines
from wildhand.charts.theme import TEMPLATE as CHART_THEME
from wildhand.core.units import show
from wildhand.course.figures import Pinned, item, pick, pin
from wildhand.course.outline import Plan
from wildhand.course.positions import Position, happens
from wildhand.course.question_types import Choose, Claim, Item, Match, Order, Predict, Read, Trap
from wildhand.course.questions import question
from wildhand.games.protocol import Move

__all__ = [
    "CHART_THEME",
    "Chart",
    "Choose",
    "Claim",
    "Item",
    "Match",
    "Move",
    "Order",
    "Pinned",
    "Plan",
    "Position",
    "Predict",
    "Read",
    "Trap",
    "bars",
    "chart",
    "dots",
    "happens",
    "item",
    "lines",
    "pick",
    "pin",
    "question",
    "show",
]
