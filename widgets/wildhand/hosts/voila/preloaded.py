"""Imported by the process that kernels are copied from, and by nothing else.

It loads code and reads no lesson or deck, so a teacher's edit shows on the next page.
"""

import gc
import signal
import sys
from contextlib import suppress
from importlib import import_module

from wildhand.course.question_form import read_form
from wildhand.paths import PACKAGE

_LIBRARIES = ("ipykernel.kernelapp", "IPython.core.logger", "psutil", "zmq.utils.garbage")
# What a whole class runs at once. The teacher's tools are heavy, and one person uses them.
_STUDENTS_CODE = (
    "authoring.py",
    "models.py",
    "cards/*.py",
    "classroom/*.py",
    # Each copy runs the imports of the `wildhand` command again.
    "cli/main.py",
    "games/*/*.py",
    "hosts/voila/forking.py",
    "hosts/voila/kernel_host.py",
    "hosts/voila/served_cells.py",
    "species/frames.py",
    "ui/lesson/*.py",
    "ui/pages.py",
    "ui/student/course_map.py",
    "ui/table/*.py",
)


def _import_students_code() -> None:
    for pattern in _STUDENTS_CODE:
        for file in sorted(PACKAGE.glob(pattern)):
            name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
            # A broken module is reported by the pages that need it, and spares the rest.
            with suppress(Exception):
                import_module(name.removesuffix(".__init__"))


def _draw_a_chart() -> None:
    """plotly and pandas load most of themselves on first use."""
    import pandas as pd
    import plotly.graph_objects as go

    # With no kernel in sight, pandas took this for a terminal.
    pd.set_option("display.max_columns", 20)
    table = pd.DataFrame({"x": [1.0], "y": [1.0]})
    figure = go.Figure([go.Bar(x=table.x, y=table.y), go.Scatter(marker={"line": {"width": 1}})])
    figure.update_layout(xaxis_title="x", yaxis_title="y", annotations=[{"text": ""}])
    figure.to_json()


# Ctrl-C is for the server, which then ends this process.
signal.signal(signal.SIGINT, signal.SIG_IGN)
gc.disable()
# A page needs no completions or debugger.
sys.modules.update(debugpy=None, jedi=None)  # type: ignore[call-overload]
for library in _LIBRARIES:
    import_module(library)
_import_students_code()
_draw_a_chart()
# The Markdown parser compiles its patterns on first use.
read_form("**Which?**\n<details>\n\n- [x] One <!-- id: a -->\n  - Hint: b\n\n1. Two\n\nAnswer: 1")
# The collector writes to each object that it visits, which would unshare its memory.
gc.freeze()
gc.enable()
