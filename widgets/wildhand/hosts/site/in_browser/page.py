"""Starting one page in the worker, from the snapshot that the build took."""

import json
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from wildhand.charts.stored import read_chart
from wildhand.hosts.site.in_browser.runner import Runner
from wildhand.hosts.site.in_browser.snapshot import restore_files
from wildhand.ui.lesson.chart import ChartView


def start(page: str, cells: str, emit: Callable[[str], None]) -> Callable[[str, str], None]:
    """Run the page's cells, and return the function that takes its views' messages."""
    restore_files()
    # Or every student would get the deal that follows from the snapshot.
    random.seed()
    runner, causes = Runner(page), []
    for cell in json.loads(cells):
        if "source" in cell:
            try:
                runner.run_cell(cell["index"], cell["source"])
            except (Exception, SystemExit) as error:
                # The cells after it may not need it.
                causes.append(f"{type(error).__name__}: {error}")
        else:
            # The cell needs pandas, so the build has drawn its charts.
            runner.begin_cell(cell["index"])
            for chart in cell["charts"]:
                ChartView(chart["id"], partial(read_chart, Path(chart["file"])), chart["after"])
    emit(json.dumps({"widgets": runner.traits(), "causes": causes}))
    runner.emit = emit
    return runner.receive
