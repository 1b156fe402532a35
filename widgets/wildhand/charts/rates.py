"""Win rates, each with its 95% interval."""

from collections.abc import Mapping

from wildhand.charts import theme
from wildhand.charts.chart import Chart
from wildhand.games.luck import FAIR_SHARE, Rate


def percent(share: float) -> str:
    return f"{share:.0%}"


def likely_range(rate: Rate) -> str:
    return " to ".join(map(percent, rate.interval))


def rate_chart(rates: Mapping[str, Rate], *, title: str, note: str = "") -> Chart:
    """A row for each label. Labels sit above their rows, which leaves a phone's width for data."""
    found = list(rates.values())
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": [rate.share for rate in found],
        "y": list(range(len(found))),
        "marker": {"size": 13, "color": theme.INK},
        "error_x": {
            "array": [rate.interval[1] - rate.share for rate in found],
            "arrayminus": [rate.share - rate.interval[0] for rate in found],
            "color": theme.COLOURS[0],
            "thickness": 4,
            "width": 8,
        },
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
    left = {"xref": "paper", "x": 0, "xanchor": "left", "align": "left", "bgcolor": "white"}
    labels = [
        {
            "text": f"<b>{label}</b><br>{percent(rate.share)} of {rate.games:,} games",
            "y": row,
            "yanchor": "bottom",
            "yshift": 10,
            "showarrow": False,
            **left,
        }
        for row, (label, rate) in enumerate(rates.items())
    ]
    fair = {"x": FAIR_SHARE, "yref": "paper", "y": 1, "yanchor": "bottom", "showarrow": False}
    line = {"type": "line", "x0": FAIR_SHARE, "x1": FAIR_SHARE, "yref": "paper", "y0": 0, "y1": 1}
    layout = {
        "template": theme.TEMPLATE,
        "height": 90 + 80 * len(found),
        "margin": {"t": 24, "l": 14, "r": 22},
        "xaxis": {
            "title": {"text": "Games won"},
            "range": [0, 1],
            "tickformat": ".0%",
            "dtick": 0.25,
        },
        "yaxis": {"visible": False, "range": [len(found) - 0.75, -0.85]},
        "annotations": [*labels, {"text": "Fair share", **fair}],
        "shapes": [{**line, "layer": "below", "line": {"dash": "dash", "color": theme.INK}}],
    }
    table = [
        {
            "Test": label,
            "Games": rate.games,
            "Won": percent(rate.share),
            "95% interval": likely_range(rate),
        }
        for label, rate in rates.items()
    ]
    note = f"The dot is the result. The line shows where the true rate is likely to be. {note}"
    return Chart(title, {"data": [dots], "layout": layout}, table, note.strip())
