"""Rarity and protection: stars, the nine status codes, two lists, and how the game ends."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from wildhand.authoring import (
    CHART_THEME,
    Chart,
    Choose,
    Claim,
    Item,
    Pinned,
    Read,
    Trap,
    bars,
    chart,
    data_rows,
    dots,
    pick,
    question,
    species_rows,
)

RISING_RISK = ("LC", "NT", "VU", "EN", "CR")
THREATENED = {"VU", "EN", "CR"}
STATUS_NAMES = {
    one["value"]: one["label"] for one in data_rows("levels", characteristic="protection")
}
STANDINGS = ("Threatened", "Not threatened", "Unknown")
WORLD, BRAZIL = "World (IUCN)", "Brazil (ICMBio)"


def _standing(card: dict[str, Any]) -> str:
    if card["protection"] not in RISING_RISK:
        return "Unknown"
    return "Threatened" if card["protection"] in THREATENED else "Not threatened"


def _by_stars(stars: int) -> dict[str, int]:
    counts = Counter(_standing(card) for card in species_rows("amazon") if card["rarity"] == stars)
    return {standing: counts[standing] for standing in STANDINGS}


def _list_sources(cards: Sequence[dict[str, Any]]) -> list[str]:
    return sorted(
        {card[f"{key}_source"] for card in cards for key in ("iucn", "icmbio") if card[key]}
    )


@chart("stars")
def stars() -> Chart:
    rows = [
        {"Rarity": "★" * n, "Status": standing, "Number of cards": count}
        for n in (1, 2, 3)
        for standing, count in _by_stars(n).items()
    ]
    drawn = bars(
        rows,
        "Rarity",
        "Number of cards",
        by="Status",
        title="Do more stars mean more danger?",
        note="Unknown means DD, NE or not checked. This chart is about our deck. Stars are our own "
        "rating, and some cards got three because so few are left.",
        sources=_list_sources(species_rows("amazon")),
    )
    green, orange, *_, grey = CHART_THEME["layout"]["colorway"]
    return drawn.adjusted(traces=[{"marker": {"color": one}} for one in (orange, green, grey)])


@question(
    "hidden",
    figures=lambda rng: {
        "threatened": pick(
            rng,
            2,
            "rarity",
            "protection",
            where=lambda one: one["rarity"] == 3 and one["protection"] in THREATENED,
        )
    },
)
def hidden(threatened: list[Pinned]) -> Choose:
    return Choose(
        prompt="All three are hard to find. Which one shows that rare need not mean threatened?",
        cards=sorted(["green-anaconda", *(one["id"] for one in threatened)]),
        highlight="protection",
        right=Item("green-anaconda", "Green anaconda"),
        wrong=[
            Item(
                one["id"],
                one["name"],
                hint=f"Its code is {one['protection']}, so it is threatened. Check the other codes.",
                mistake="Does not tell the threatened codes from the others",
            )
            for one in threatened
        ],
        explain="It is LC. It lives over a huge area, and is just very good at hiding.",
    )


@chart("lists")
def lists() -> Chart:
    both = [card for card in species_rows("amazon") if card["iucn"] and card["icmbio"]]
    differ = [card for card in both if card["iucn"] != card["icmbio"]]
    table = [
        {
            "id": card["id"],
            "Species": card["common_name"],
            WORLD: card["iucn"],
            BRAZIL: card["icmbio"],
        }
        for card in differ
    ]
    points = [
        row | {"List": name, "Risk": RISING_RISK.index(row[name])}
        for name in (WORLD, BRAZIL)
        for row in table
    ]
    drawn = dots(
        points,
        "Risk",
        "Species",
        by="List",
        title="Where do the two lists differ?",
        note=f"We have both codes for {len(both)} cards. These {len(differ)} differ, and the rest "
        "agree. The river turtle's NT stands in for an old code.",
        sources=_list_sources(differ),
    )
    look = {"hovertemplate": "%{hovertext}<extra></extra>", "marker": {"size": 16}}
    across = {
        "title": {"text": "More danger →"},
        "tickvals": list(range(len(RISING_RISK))),
        "ticktext": RISING_RISK,
        "range": [-0.4, len(RISING_RISK) - 0.6],
    }
    return drawn.adjusted(traces=[look, look], layout={"xaxis": across, "height": 380}, table=table)


def _two_codes(rng: Random) -> dict[str, Any]:
    def disputed(one: Pinned) -> bool:
        return bool(one["iucn"] != one["icmbio"] and {one["iucn"], one["icmbio"]} & THREATENED)

    return {"animal": pick(rng, 1, "iucn", "icmbio", where=disputed)[0]}


@question("which-code", taught_in="lists", figures=_two_codes)
def which_code(animal: Pinned) -> Choose:
    milder, worse = sorted((animal["iucn"], animal["icmbio"]), key=RISING_RISK.index)
    return Choose(
        prompt=f"{animal['name']}: the world list says {STATUS_NAMES[animal['iucn']]}. Brazil's "
        f"list says {STATUS_NAMES[animal['icmbio']]}. What goes on our card?",
        right=Item("worse", STATUS_NAMES[worse]),
        wrong=[
            Item(
                "milder",
                STATUS_NAMES[milder],
                hint="Our cards take no chances. Which of the two is the louder alarm?",
                mistake="Picks one list, not the more urgent code",
            ),
            Item(
                "unknown",
                STATUS_NAMES["DD"],
                hint="Both teams had enough facts to judge. The card uses one of their codes.",
                mistake="Thinks that lists which differ cancel each other",
            ),
        ],
        explain="The card shows the more urgent of the two codes.",
    )


@question(
    "final-score",
    taught_in="last-round",
    figures=lambda rng: {"pile": 8 + int(rng.random() * 12), "hand": 2 + int(rng.random() * 2)},
)
def final_score(pile: int, hand: int) -> Read:
    return Read(
        prompt=f"The game ends. Your pile has {pile} species. Your hand has {hand} species and a "
        "Take-All. What is your score?",
        answer=pile + hand,
        traps=[
            Trap(pile, "What happens to your hand at the end?", "Leaves the hand out of the count"),
            Trap(pile + hand + 1, "Is a Take-All a species?", "Counts a Take-All as a species"),
        ],
        hint="Count every species that you have, in both places.",
        explain=f"{pile} and {hand} make {pile + hand}. A Take-All scores nothing.",
    )


@question("claim", figures=lambda rng: {"easy": _by_stars(1), "hard": _by_stars(3)})
def claim(easy: dict[str, int], hard: dict[str, int]) -> Claim:
    return Claim(
        prompt="In our deck, is a three-star animal always threatened? Use numbers from the chart.",
        chart="stars",
        starters=("Three-star animals are always / often / never…", "The chart shows…"),
        explain=f"Often, but not always. {hard['Threatened']} of our {sum(hard.values())} "
        f"three-star cards are threatened, next to {easy['Threatened']} of the "
        f"{sum(easy.values())} with one star. But {hard['Not threatened']} is hard to find and not "
        "threatened.",
    )
