"""Running a notebook's cells with no kernel: real widgets, over a comm of our own."""

import ast
import json
import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

import comm
from comm.base_comm import BaseComm
from ipywidgets import Widget as AnyWidget

from wildhand.hosts.site.in_browser.site_host import SiteHost
from wildhand.ui.shared.host import use_host
from wildhand.ui.shared.widget import Json

_DRAWN_TRAITS = ("spec", "state", "children")


class Runner:
    """One page's widgets. Their ids count by cell, so the build and the browser agree on them."""

    def __init__(self, page: str) -> None:
        # A comm's id must be ASCII, and it also names a chart's file.
        self._page = re.sub(r"[^A-Za-z0-9_-]", lambda sign: f"_{ord(sign[0]):x}", page)
        self._made: list[AnyWidget] = []
        # Until the page has its widgets, their messages are not wanted.
        self.emit: Callable[[str], None] | None = None
        self._shown: list[object] = []
        self._scope = {"__name__": "__main__", "display": lambda *all: self._shown.extend(all)}
        self._ids: Iterator[str] = iter(())
        use_host(SiteHost)
        comm.create_comm = lambda **given: _Comm(self, given | {"comm_id": next(self._ids)})
        AnyWidget.on_widget_constructed(self._made.append)

    def begin_cell(self, index: int) -> None:
        self._ids, self._shown = (f"{self._page}-{index}-{number}" for number in count()), []

    def run_cell(self, index: int, source: str) -> list[object]:
        """What the cell displays, and then the value of its last line."""
        self.begin_cell(index)
        tree, name = ast.parse(source), f"<cell {index + 1}>"
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, name, "exec"), self._scope)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), name, "eval"), self._scope)
            self._shown.append(value)
        return [value for value in self._shown if value is not None]

    def traits(self) -> dict[str, Json]:
        """What the light front end needs of each widget."""
        found = {
            id: widget.get_state([name for name in _DRAWN_TRAITS if widget.has_trait(name)])
            for id, widget in self.widgets().items()
        }
        return {id: traits for id, traits in found.items() if traits}

    def receive(self, id: str, content: str) -> None:
        """A view's message. One for a widget that has been closed is dropped, as a kernel does."""
        if channel := comm.get_comm_manager().comms.get(id):
            data = {"method": "custom", "content": json.loads(content)}
            channel.handle_msg({"content": {"comm_id": id, "data": data}, "buffers": []})

    def widgets(self) -> dict[str, AnyWidget]:
        return {widget.model_id: widget for widget in self._made if widget.comm}


class _Comm(BaseComm):
    def __init__(self, runner: Runner, given: Json) -> None:
        self._runner = runner
        super().__init__(**given)

    def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
        if self._runner.emit and data:
            self._runner.emit(json.dumps({"id": self.comm_id, "comm": data}))
