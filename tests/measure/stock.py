"""The yardstick: stock Voilà, on the same machine and in the same run."""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import nbformat

from support import servers

BUTTON_SHOWN = "document.querySelector('.jupyter-button')?.offsetWidth"
CHARTS_DRAWN = "document.querySelectorAll('.scatterlayer .trace').length == 4"

PAGES = {
    "button": "import ipywidgets\nipywidgets.Button(description='Go')",
    "charts": """
import ipywidgets, plotly.express as px, plotly.graph_objects as go
from wildhand import species_frame
deck = species_frame("amazon")
ipywidgets.VBox([go.FigureWidget(px.scatter(deck, "mass_kg", "lifespan_years")) for _ in range(4)])
""",
}


@contextmanager
def stock_voila():
    port = servers.free_port()
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", "--KernelManager.autorestart=False"]
    kernel = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python"}}
    with tempfile.TemporaryDirectory() as folder:
        for name, code in PAGES.items():
            cells = [nbformat.v4.new_code_cell(code)]
            notebook = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
            nbformat.write(notebook, Path(folder) / f"{name}.ipynb")
        command = [sys.executable, "-m", "voila", f"--port={port}", *flags]
        with servers.running(command, port, cwd=folder) as server:
            yield server
