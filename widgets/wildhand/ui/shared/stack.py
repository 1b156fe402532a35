"""Our widgets, one above another."""

from typing import Any

from ipywidgets import VBox


class Stack(VBox):  # type: ignore[misc]
    """Unlike any VBox, it promises to hold only what the light front end can draw."""

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return super()._repr_mimebundle_(**kwargs), {"wildhand": {"script": None}}
