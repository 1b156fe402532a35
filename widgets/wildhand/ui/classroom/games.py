"""The games on offer to a class, described without loading any of them."""

from typing import Any

_GAMES = (
    (
        "food-chains-simultaneous",
        "Food Chains, all at once",
        "Show your cards and build a chain.",
        "roadrunner",
    ),
    ("biodiversity", "Biodiversity Game", "Protect the most Amazon species.", "jaguar"),
    ("defis-nature", "Défis Nature", "Call your animal's best number.", "giraffe"),
    ("food-chains", "Food Chains", "Who eats whom, in five habitats?", "polar-bear"),
)
GAMES: list[dict[str, Any]] = [
    dict(zip(("game", "title", "asks", "picture"), game, strict=True)) for game in _GAMES
]
