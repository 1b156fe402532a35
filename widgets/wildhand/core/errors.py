"""Errors whose message is meant for the person at the screen."""

from typing import Any


class Refusal(ValueError):
    """Input that cannot be used. The message names the cause and is fit to show a child."""


class UnreadableWork(Refusal):
    """Stored work that this release cannot open. The browser sets it aside, whole."""


class PartlyUnreadable(UnreadableWork):
    """Damaged work, with the part of it that can still be used."""

    def __init__(self, cause: str, rescued: dict[str, Any]) -> None:
        super().__init__(cause)
        self.rescued = rescued
