"""A drawn chart as a file, for a host that cannot run the pandas that draws it."""

import json
from pathlib import Path

from wildhand.charts.chart import Chart, given_table, plain_figure
from wildhand.charts.rows import rows_of


def chart_file(chart: Chart) -> bytes:
    parts = [chart.title, plain_figure(chart), rows_of(given_table(chart)), chart.note]
    return json.dumps([*parts, list(chart.sources)], default=str).encode()


def read_chart(path: Path) -> Chart:
    return Chart(*json.loads(path.read_bytes()))
