"""Friendly names: short enough for a seat, and never a card's species or a bot's name."""

from collections.abc import Collection
from itertools import count
from random import Random

_WORDS = """
    Acorn Alder Amber Aurora Bamboo Basil Beacon Birch Blaze Breeze Brook Canyon Cedar Cloud Clover
    Comet Cosmos Cove Crystal Cypress Delta Dune Echo Ember Fjord Flint Frost Galaxy Geyser Glacier
    Glade Glimmer Grove Harbour Hazel Heath Indigo Island Jade Juniper Lagoon Larch Laurel Lotus
    Mango Maple Marble Meadow Meteor Mint Monsoon Nebula Nova Nutmeg Oasis Ocean Onyx Opal Orbit
    Papaya Pebble Pepper Pluto Poppy Prairie Quartz Rainbow Rapids Ridge Ripple Rowan Saffron Sage
    Saturn Sequoia Sky Sorrel Spark Spruce Sprout Storm Summit Sunbeam Thistle Thunder Tide Topaz
    Tulip Tundra Valley Volcano Zephyr
"""
NAMES = tuple(_WORDS.split())


def new_name(taken: Collection[str], rng: Random) -> str:
    """A name that nobody has. Numbers come in only when the plain names run out."""
    rounds = ([name if n == 1 else f"{name} {n}" for name in NAMES] for n in count(1))
    unused = ([name for name in names if name not in taken] for names in rounds)
    return rng.choice(next(filter(None, unused)))
