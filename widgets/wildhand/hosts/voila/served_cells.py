"""Run in a page's kernel by the template, which can call no Python of ours in the server."""

import json
from typing import Any

from wildhand.course.outline import outline_of
from wildhand.course.page_cells import page_cells


class ServedCells:
    def __init__(self, name_as_json: str) -> None:
        self._cells = page_cells(outline_of(json.loads(name_as_json)))

    def _repr_mimebundle_(self, **kwargs: Any) -> object:
        return {"text/plain": ""}, {"wildhand_cells": self._cells}
