"""What a lesson's activities file is written with. docs/writing-lessons.md shows how."""

from wildhand.charts.chart import Chart, chart
from wildhand.charts.plots import bars, dots, lines
from wildhand.charts.rates import rate_chart
from wildhand.charts.theme import TEMPLATE as CHART_THEME
from wildhand.core.chance import choose as one_of
from wildhand.core.chance import shuffled
from wildhand.core.units import show
from wildhand.course.data_tables import data_rows
from wildhand.course.figures import Pinned, item, pick, pin
from wildhand.course.outline import Plan
from wildhand.course.positions import Position, happens
from wildhand.course.question_types import Choose, Claim, Item, Match, Order, Predict, Read, Trap
from wildhand.course.questions import question
from wildhand.games.luck import bot_rate, sun_rate
from wildhand.games.protocol import Move
from wildhand.species.frames import species_rows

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
    "bot_rate",
    "chart",
    "data_rows",
    "dots",
    "happens",
    "item",
    "lines",
    "one_of",
    "pick",
    "pin",
    "question",
    "rate_chart",
    "show",
    "shuffled",
    "species_rows",
    "sun_rate",
]
