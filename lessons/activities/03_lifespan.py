"""Lifespan: its scale, the two tie-breaks, and slow and fast breeders."""

from collections import Counter
from math import log10
from random import Random
from typing import Any

from wildhand.authoring import (
    Chart,
    Choose,
    Claim,
    Item,
    Match,
    Pinned,
    Predict,
    bars,
    chart,
    data_rows,
    dots,
    item,
    pick,
    pin,
    question,
    show,
    species_rows,
)

ELDERS = ("capybara", "giant-otter", "cane-toad", "bush-dog")
# The labelled dots of each chart: a short name, and how many pixels right and down it stands.
Labels = dict[str, tuple[str, int, int]]
LIFESPAN_LABELS: Labels = {
    "blue-whale": ("Blue whale", -55, -5),
    "capuchin": ("Capuchin", -15, -35),
    "short-tailed-bat": ("Bat", 10, -35),
    "lemming": ("Lemming", 50, 0),
    "red-squirrel": ("Squirrel", 45, 50),
    "capybara": ("Capybara", 45, 25),
}
LITTER_LABELS: Labels = {
    "wild-dog": ("Wild dog", 50, 0),
    "short-tailed-bat": ("Bat", 20, 22),
    "blue-whale": ("Blue whale", -30, -50),
}


def _is_record(species_id: str) -> bool:
    """Whether its lifespan is an oldest known age, and so neither a guess nor a usual life."""
    note = pin(species_id, "lifespan_years_note")["lifespan_years_note"] or ""
    return note.startswith(("The record", "The greatest age"))


@question(
    "guess-oldest", figures=lambda rng: {"animals": [pin(one, "lifespan_years") for one in ELDERS]}
)
def guess_oldest(animals: list[Pinned]) -> Predict:
    oldest, second, *_ = sorted(animals, key=lambda one: -one["lifespan_years"])
    return Predict(
        prompt="Which of these has reached the greatest age?",
        choices=[item(one) for one in animals],
        explain=f"The {oldest['name'].lower()}! One lived for about {oldest['lifespan_years']:.0f} years. "
        f"The {second['name'].lower()} comes next, at {second['lifespan_years']:.0f}.",
    )


def _level_counts() -> Counter[int]:
    return Counter(card["lifespan"] for card in species_rows("amazon"))


@question(
    "guess-levels",
    figures=lambda rng: {
        "long_lived": _level_counts()[4] + _level_counts()[5],
        "cards": len(species_rows("amazon")),
    },
)
def guess_levels(long_lived: int, cards: int) -> Predict:
    return Predict(
        prompt="Two players each pick a card with their eyes shut. How often will the lifespan levels tie?",
        choices=[
            Item("seldom", "About 1 time in 20"),
            Item("fifth", "About 1 time in 5"),
            Item("third", "More than 1 time in 3"),
        ],
        explain=f"More than 1 time in 3! That is because {long_lived} of the {cards} cards are at level 4 or 5.",
    )


@chart("levels")
def levels() -> Chart:
    counts = _level_counts()
    rows = [
        {
            "Lifespan level": f"{level['value']}: {level['label']}",
            "Number of cards": counts[level["value"]],
        }
        for level in data_rows("levels", characteristic="lifespan")
    ]
    return bars(
        rows,
        "Lifespan level",
        "Number of cards",
        title="Which levels are crowded?",
        note="This chart is about our deck. The real forest is full of insects with short lives.",
    )


def _typical(trend: dict[str, Any], mass_kg: float) -> float:
    """What a trend gives for this mass. On log axes it is a straight line."""
    return float(10 ** (trend["intercept"] + trend["slope"] * log10(mass_kg)))


def _mammals(key: str) -> list[dict[str, Any]]:
    """Those with a published mass and a published figure for the key."""
    return [
        row
        for row in species_rows()
        if row["group"] == "mammal"
        and row[key] is not None
        and "estimate" not in (row["mass_kg_source"], row[f"{key}_source"])
    ]


def _against_mass(
    mammals: list[dict[str, Any]], trend_key: str, axis: str, labels: Labels, **options: Any
) -> Chart:
    (trend,) = data_rows("trends", key=trend_key)
    figure = trend["figure"]
    low = max(min(row["mass_kg"] for row in mammals), trend["lightest_kg"])
    high = min(max(row["mass_kg"] for row in mammals), trend["heaviest_kg"])
    # Many points, since the line bends on an axis that is not a log scale.
    masses = [low * (high / low) ** (step / 20) for step in range(21)]
    cited = {row[f"{key}_source"] for row in mammals for key in ("mass_kg", figure)}
    drawn = dots(
        [
            row | {"Species": row["common_name"], "Mass (kg)": row["mass_kg"], axis: row[figure]}
            for row in mammals
        ],
        "Mass (kg)",
        axis,
        trend={
            f"Trend for {trend['n']} mammals": [(mass, _typical(trend, mass)) for mass in masses]
        },
        sources=[*sorted(cited), trend["source"]],
        **options,
    )
    by_id = {row["id"]: row for row in mammals}
    arrows = []
    for id, (name, right, down) in labels.items():
        x, y = log10(by_id[id]["mass_kg"]), by_id[id][figure]
        y = log10(y) if "y" in options["log"] else y
        arrows.append({"text": name, "x": x, "y": y, "ax": right, "ay": down, "arrowwidth": 1})
    return drawn.adjusted(traces=[{"marker": {"size": 9}}], layout={"annotations": arrows})


@chart("lifespans")
def lifespans() -> Chart:
    drawn = _against_mass(
        [row for row in _mammals("lifespan_years") if _is_record(row["id"])],
        "mammal-lifespan",
        "Record lifespan (years)",
        LIFESPAN_LABELS,
        title="Who is far from the line?",
        log="xy",
        note="The dots are mammals from all our decks. Both axes are log scales. Most records come from zoos.",
    )
    return drawn.adjusted(layout={"yaxis": {"tickvals": (3, 10, 30, 100), "ticktext": None}})


def _strays(rng: Random) -> dict[str, Any]:
    (trend,) = data_rows("trends", key="mammal-lifespan")
    strays = ("capuchin", "short-tailed-bat", "lemming", "capybara")
    return {
        "animals": [
            one | {"typical": round(_typical(trend, one["mass_kg"]))}
            for one in pick(rng, 3, "lifespan_years", "mass_kg", among=strays)
        ]
    }


@question("outliers", figures=_strays)
def outliers(animals: list[Pinned]) -> Match:
    star = max(animals, key=lambda one: one["lifespan_years"] / one["typical"])
    return Match(
        prompt="Find each animal on the chart. Is its life long or short for its mass?",
        chart="lifespans",
        pairs=[
            (item(one), "long" if one["lifespan_years"] > one["typical"] else "short")
            for one in animals
        ],
        targets=[Item("long", "Long for its mass"), Item("short", "Short for its mass")],
        keep_order=True,
        hint="The line shows what is usual at each mass. Is the dot above it or below it?",
        explain=f"The line gives the {star['name'].lower()} about {star['typical']} years. "
        f"Its record is {star['lifespan_years']:g}!",
    )


@chart("litters")
def litters() -> Chart:
    return _against_mass(
        _mammals("litter_size"),
        "mammal-litter",
        "Young in one birth",
        LITTER_LABELS,
        title="Who has just one baby at a time?",
        log="x",
        note="The dots are mammals from all our decks. Each is an average, so it can be 2.5. "
        "The line is a rough guide: no litter is less than one.",
    )


def _three_way(rng: Random) -> dict[str, Any]:
    def one(lifespan: int, stars: int) -> Pinned:
        def fits(animal: Pinned) -> bool:
            return (animal["lifespan"], animal["rarity"]) == (lifespan, stars)

        return pick(rng, 1, "lifespan", "rarity", where=fits)[0]

    return {"winner": one(5, 2), "common": one(5, 1), "rarest": one(4, 3)}


@question("who-wins", taught_in="rarer-wins", figures=_three_way)
def who_wins(winner: Pinned, common: Pinned, rarest: Pinned) -> Choose:
    return Choose(
        prompt="Lifespan counts. Which card wins the round?",
        cards=sorted(one["id"] for one in (winner, common, rarest)),
        highlight="lifespan",
        right=item(winner),
        wrong=[
            item(
                common,
                "It ties on lifespan. In a tie, do more stars win, or fewer?",
                "Gives a tie to the card with fewer stars",
            ),
            item(
                rarest,
                "It has the most stars. But is it one of the cards that tie for the top?",
                "Counts the stars of a card that is not in the tie",
            ),
        ],
        explain="Two cards tie on lifespan. Of those two, the one with more stars wins.",
    )


@question(
    "record",
    taught_in="long-life",
    figures=lambda rng: {
        "animal": pick(
            rng,
            1,
            "lifespan_years",
            among=("jaguar", "ocelot", "coati", "capybara", "lowland-tapir"),
        )[0]
    },
)
def record(animal: Pinned) -> Choose:
    return Choose(
        prompt=f"The zoo record for the {animal['name'].lower()} is about {animal['lifespan_years']:.0f} years. "
        "What does that tell you about wild ones?",
        right=Item("younger", "Most die younger than that"),
        wrong=[
            Item(
                "usual",
                "Most live to about that age",
                hint="A record is the oldest one known. Do most people live as long as the oldest person?",
                mistake="Takes a record for a usual lifespan",
            ),
            Item(
                "older",
                "Most live longer, as they are free",
                hint="Who brings food to a wild animal? Who helps when it is sick?",
                mistake="Thinks that most wild animals die of old age",
            ),
        ],
        explain="Hunger, sickness and hunters end most wild lives long before the record.",
    )


@question(
    "one-outlier",
    taught_in="lifespans",
    figures=lambda rng: {
        "bat": pin("short-tailed-bat", "lifespan_years"),
        "capybara": pin("capybara", "lifespan_years"),
    },
)
def one_outlier(bat: Pinned, capybara: Pinned) -> Choose:
    return Choose(
        prompt=f"A tiny bat has lived for {bat['lifespan_years']:g} years. A capybara is far heavier, "
        f"but its record is only {capybara['lifespan_years']:.0f}. What should we think?",
        chart="lifespans",
        right=Item("outliers", "The trend holds, but not for every species"),
        wrong=[
            Item(
                "reversed",
                "Lighter mammals tend to live longer after all",
                hint="That is just two dots. Which way do all the others go?",
                mistake="Lets one pair of animals overturn a trend",
            ),
            Item(
                "error",
                "Any dot far from the line must be a mistake",
                hint="It is wise to check. But lots of bats live a long time. Must every dot sit on the line?",
                mistake="Thinks that an outlier must be an error",
            ),
        ],
        explain="A trend tells you about most species. An outlier gives you a new question to ask.",
    )


@question(
    "claim",
    figures=lambda rng: {
        "animals": [
            pin(one, "mass_kg", "lifespan_years")
            for one in ("red-squirrel", "blue-whale", "short-tailed-bat")
        ]
    },
)
def claim(animals: list[Pinned]) -> Claim:
    small, big, outlier = (
        f"{one['name']} ({show(one['mass_kg'], 'kg')}): {one['lifespan_years']:.0f} years"
        for one in animals
    )
    return Claim(
        prompt="Do heavier mammals live longer? Name two that fit the trend, and one that does not.",
        chart="lifespans",
        starters=("Heavier mammals tend to…", "The chart shows… But the…"),
        explain=f"Heavier mammals tend to live longer. {small}. {big}. "
        f"But here is an outlier. {outlier}.",
    )
