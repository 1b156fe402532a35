"""Win rates from four-player games between bots, and how far chance may have moved them."""

from math import sqrt
from typing import NamedTuple

from wildhand.games import registry
from wildhand.games.protocol import Options
from wildhand.games.simulate import simulate

SEATS = 4
FAIR_SHARE = 1 / SEATS
_Z_95 = 1.96


class Rate(NamedTuple):
    # A shared win is split.
    wins: float
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible for a few games, or for no wins at all."""
        pull = _Z_95**2 / self.games
        middle = (self.share + pull / 2) / (1 + pull)
        reach = sqrt(pull * self.share * (1 - self.share) + pull**2 / 4) / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)


def bot_rate(game: str, bot: str, games: int, seed: int, options: Options | None = None) -> Rate:
    """One bot against three that play at random. It takes each seat in turn, as seats differ."""
    wins = 0.0
    for seat in range(min(SEATS, games)):
        bots = [bot if other == seat else "easy" for other in range(SEATS)]
        turns = len(range(seat, games, SEATS))
        played = simulate(game, SEATS, turns, seed * SEATS + seat, bots, options)
        wins += sum(row.share(seat) for row in played.rows)
    return Rate(wins, games)


def sun_rate(bot: str, games: int, seed: int, options: Options | None = None) -> Rate:
    """Whoever is dealt the sun in Food Chains, when every seat has the same bot."""
    from wildhand.games.food_chains.cards import SUN

    ruleset = registry.ruleset("food-chains")
    played = simulate(ruleset.name, SEATS, games, seed, bot, options)
    wins = 0.0
    for row in played.rows:
        dealt = ruleset.start(ruleset.shipped_cards(), SEATS, played.options, row.seed, None)
        wins += row.share(next(seat for seat in range(SEATS) if SUN in dealt.view(seat).hand))
    return Rate(wins, games)
