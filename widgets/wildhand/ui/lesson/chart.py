"""Charts on a page. The figure is made when a student first gets to see it."""

import json
from collections.abc import Callable
from importlib import import_module

from wildhand.cards.details import cited
from wildhand.charts import theme
from wildhand.charts.chart import Chart, cell_text
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.widget import Json, Widget


def chart_json(chart: Chart) -> Json:
    """A chart in the form that chart-view.js draws."""
    figure = json.loads(chart.figure.to_json())
    figure["layout"]["template"] = theme.TEMPLATE
    table = chart.table.drop(columns="id", errors="ignore")
    return {
        "title": chart.title,
        "figure": figure,
        "note": chart.note,
        "sources": [cited(source) for source in chart.sources],
        "columns": [str(column) for column in table.columns],
        "rows": [[cell_text(value) for value in row] for row in table.itertuples(index=False)],
        "ids": list(chart.table["id"]) if "id" in chart.table else [],
    }


def _import_chart_libraries() -> None:
    import_module("pandas")
    import_module("plotly.graph_objects")


class ChartView(Widget):
    script = "lesson/chart"

    def __init__(self, id: str, draw: Callable[[], Chart], after: str | None = None) -> None:
        """`after` is the slot of a prediction that must be made before the chart shows."""
        super().__init__()
        self._draw = draw
        self.state = {"id": id, "after": after}

    @action
    def figure(self) -> Json:
        return chart_json(self._draw())

    @action
    def warm(self) -> None:
        """Get ready while the student reads, so that no tap waits."""
        self.host.prepare(_import_chart_libraries)
