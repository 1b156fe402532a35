"""Lab: luck or skill? Simulation, win rates and their uncertainty."""

from functools import cache
from typing import Any

from wildhand.authoring import (
    Chart,
    Choose,
    Item,
    Order,
    Read,
    Trap,
    bot_rate,
    chart,
    one_of,
    question,
    rate_chart,
    sun_rate,
)

SEED = 1


@cache
def _skill() -> dict[str, Any]:
    games = {
        "biodiversity": "Biodiversity Game",
        "defis-nature": "Défis Nature",
        "food-chains": "Food Chains",
    }
    return {title: bot_rate(game, "normal", 200, SEED) for game, title in games.items()}


@cache
def _sun() -> dict[str, Any]:
    return {
        f"Third-play rule {label}": sun_rate("normal", 400, SEED, {"third-play": rule})
        for label, rule in (("on", True), ("off", False))
    }


@chart("skill")
def skill() -> Chart:
    return rate_chart(_skill(), title="How often does a sensible bot beat three random ones?")


@question(
    "read-code",
    figures=lambda rng: {"levels": one_of([[2, 5, 3], [3, 1, 4], [4, 2, 5], [2, 4, 1]], rng)},
)
def read_code(levels: list[int]) -> Read:
    first, second, third = levels
    return Read(
        prompt=f"A bot picks its card with max. You change max to min. Its cards have levels {first}, {second} and {third}. Which level does it play now?",
        answer=min(levels),
        traps=[
            Trap(
                max(levels),
                "That is what max would pick. Min is short for minimum.",
                "Mixes up max and min",
            )
        ],
        hint="Max is short for maximum, the most. What is min short for?",
        explain="Min picks the lowest. Two letters turn a strong bot into a weak one!",
    )


@chart("sun")
def sun() -> Chart:
    return rate_chart(
        _sun(),
        title="How often does the player dealt the Sun win?",
        note="Four sensible bots played the same deals both ways. People may play differently.",
    )


@question(
    "fair-share",
    taught_in="hello",
    figures=lambda rng: {"games": one_of([40, 60, 80, 120, 200, 400], rng)},
)
def fair_share(games: int) -> Read:
    return Read(
        prompt=f"Four equal players play {games} games of pure luck. About how many should each one win?",
        answer=games // 4,
        traps=[
            Trap(
                games // 2,
                "That is right for two players. Here there are four.",
                "Thinks that luck always means fifty-fifty",
            ),
            Trap(
                25,
                "Yes, it is 25 out of each 100. But how many games is that here?",
                "Gives a percentage for a count",
            ),
        ],
        hint="Share the games out equally among the four players.",
        explain=f"{games} shared by four is {games // 4}. Luck will push it a bit up or down.",
    )


@question(
    "trust",
    taught_in="wobble",
    figures=lambda rng: {"few": one_of([4, 6, 8], rng), "some": one_of([40, 60, 80], rng)},
)
def trust(few: int, some: int) -> Order:
    too_few = (
        "A high score can be a fluke. Look at how many games were played.",
        "Trusts the highest rate, not the biggest sample",
    )
    return Order(
        prompt="Three bots were tested. Put the results in order. How sure can you be of each win rate?",
        items=[
            Item("few", f"Won 100% of {few} games", None, *too_few),
            Item("some", f"Won 60% of {some} games"),
            Item("many", "Won 40% of 1,000 games"),
        ],
        ends=("Least sure", "Most sure"),
        hint="Which test gave luck the most chances to cancel out?",
        backwards_hint=too_few[0],
        backwards_mistake=too_few[1],
        explain="The more games, the surer you can be. A high score is not the same as a sure one.",
    )


@question(
    "overlap", taught_in="experiment", figures=lambda rng: {"wins": one_of([6, 7, 8, 9], rng)}
)
def overlap(wins: int) -> Choose:
    return Choose(
        prompt=f"Two bots play 20 games each. Bot A wins {wins + 1}, and bot B wins {wins}. What can you say?",
        right=Item("unsure", "We need more games to tell"),
        wrong=[
            Item(
                "ana",
                "Bot A must be the better one",
                hint="The gap is just one game. Could luck do that?",
                mistake="Takes any gap for a real difference",
            ),
            Item(
                "same",
                "The bots must be just as good",
                hint="They might be. But could 20 games hide a small gap?",
                mistake="Takes no clear difference for proof of none",
            ),
        ],
        explain="Luck alone could make that gap. On a chart, their two lines would overlap a lot.",
    )
