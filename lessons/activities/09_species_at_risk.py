"""Why species are at risk: size, slow breeding and lost habitat, and what to do on a budget."""

from bisect import bisect_left
from itertools import pairwise
from random import Random
from typing import Any

from wildhand.authoring import (
    Chart,
    Choose,
    Item,
    Match,
    Order,
    Pinned,
    Read,
    Trap,
    bars,
    chart,
    data_rows,
    lines,
    one_of,
    pick,
    question,
    show,
    species_rows,
)

SIZE_BANDS = ("Up to 2 kg", "2 to 20 kg", "20 to 200 kg", "Over 200 kg")
SIZE_TOPS_KG = (2, 20, 200)
THREATENED = {"VU", "EN", "CR"}
# Made-up rates of growth a year, for the two islands.
GROWTH = {"Fast breeder": 0.6, "Slow breeder": 0.05}
SURVIVORS, FULL_ISLAND, YEARS_SHOWN = 100, 1000, 50


@chart("groups")
def groups() -> Chart:
    shares = data_rows("threatened_shares")
    rows = [
        {
            "Group": one["group"],
            "Species checked": "Nearly all checked"
            if one["nearly_all_assessed"]
            else "Many not checked",
            "Threatened (%)": one["percent"],
        }
        for one in shares
    ]
    return bars(
        rows,
        "Group",
        "Threatened (%)",
        by="Species checked",
        title="Which group is most at risk, worldwide?",
        note="Take care with the striped bars. They show only the species checked so far. The rest may differ.",
        sources=sorted({one["source"] for one in shares}),
    )


def _a_well_known_group(rng: Random) -> dict[str, Any]:
    share = one_of(
        [one for one in data_rows("threatened_shares") if one["nearly_all_assessed"]], rng
    )
    return {"group": share["group"].lower(), "percent": share["percent"]}


@question("read-groups", figures=_a_well_known_group)
def read_groups(group: str, percent: int) -> Read:
    return Read(
        prompt=f"Picture 200 species of {group}, picked by chance. About how many are threatened?",
        chart="groups",
        answer=2 * percent,
        traps=[
            Trap(
                percent,
                "That is how many in every 100. But you have 200.",
                "Reads a percentage as a count",
            ),
            Trap(
                200 - 2 * percent,
                "Those are the ones that are not threatened.",
                "Gives the rest in place of the share",
            ),
        ],
        hint=f"Find the bar for {group}. Its number tells you how many in every 100.",
        explain=f"It is {percent} in every 100, so about {2 * percent} in 200.",
    )


@chart("size")
def size() -> Chart:
    mammals = [
        one
        for one in species_rows()
        if one["group"] == "mammal" and one["iucn"] not in (None, "DD", "NE")
    ]
    rows = []
    for band, label in enumerate(SIZE_BANDS):
        codes = [
            one["iucn"] for one in mammals if bisect_left(SIZE_TOPS_KG, one["mass_kg"]) == band
        ]
        at_risk = sum(code in THREATENED for code in codes)
        rows.append(
            {
                "Mass": f"{label} ({at_risk}\u00a0of\u00a0{len(codes)}\u00a0cards)",
                "Threatened (%)": round(100 * at_risk / len(codes)),
            }
        )
    return bars(
        rows,
        "Mass",
        "Threatened (%)",
        title="Are our heavier mammals more at risk?",
        note="This chart is about our cards. We picked many famous animals in danger, so the shares are high.",
        sources=sorted({one[key] for one in mammals for key in ("mass_kg_source", "iucn_source")}),
    )


@chart("recovery")
def recovery() -> Chart:
    rows = [
        {
            "Years after hunting stops": year,
            "Island": breeder,
            "Number of animals": min(FULL_ISLAND, round(SURVIVORS * (1 + rate) ** year)),
        }
        for breeder, rate in GROWTH.items()
        for year in range(YEARS_SHOWN + 1)
    ]
    fast, slow = (f"{rate:.0%}" for rate in GROWTH.values())
    drawn = lines(
        rows,
        "Years after hunting stops",
        "Number of animals",
        by="Island",
        title="Who bounces back first?",
        note=f"These numbers are made up to show the idea. One grows by {fast} a year and one by {slow}, until its island is full.",
    )
    return drawn.adjusted(traces=[{"mode": "lines"}] * len(GROWTH))


@chart("clearing")
def clearing() -> Chart:
    years = data_rows("amazon_clearing")
    rows = [
        {"Year": one["year"], "Forest cleared that year (km²)": one["cleared_km2"]} for one in years
    ]
    early = " and ".join(str(one["year"]) for one in years if one["preliminary"])
    return lines(
        rows,
        "Year",
        "Forest cleared that year (km²)",
        title="How much of Brazil's Amazon was cleared each year?",
        note=f"Add up all these years, and you get an area about the size of Spain. The figures for {early} are early ones, and may change.",
        sources=sorted({one["source"] for one in years}),
    )


def _a_year_of_less_clearing(rng: Random) -> dict[str, Any]:
    falls = [
        (before, after)
        for before, after in pairwise(data_rows("amazon_clearing"))
        if before["cleared_km2"] - after["cleared_km2"] > 4000
    ]
    before, after = one_of(falls, rng)
    return {"year": after["year"], "before": before["cleared_km2"], "after": after["cleared_km2"]}


@question("falling-line", figures=_a_year_of_less_clearing)
def falling_line(year: int, before: int, after: int) -> Choose:
    return Choose(
        prompt=f"In {year}, the line fell from {before:,} to {after:,} km². What happened to the old forest that year?",
        chart="clearing",
        right=Item("slower", "It shrank, but more slowly"),
        wrong=[
            Item(
                "grew",
                "It started to grow bigger again",
                hint="Read the side of the chart. Does it show the forest that is left, or the forest that was cut?",
                mistake="Reads a falling rate of loss as a gain",
            ),
            Item(
                "same",
                "It stayed the same size",
                hint="Where would the line be if no trees were cut at all?",
                mistake="Reads less clearing as no clearing",
            ),
            Item(
                "faster",
                "It shrank faster than before",
                hint="A line that goes down is not always bad news. What does this one measure?",
                mistake="Reads the yearly loss as the area that is left",
            ),
        ],
        explain=f"Another {after:,} km² was lost. The loss stops only when the line gets to zero.",
    )


def _one_slow_breeder(rng: Random) -> dict[str, Any]:
    keys = ("litter_size", "gestation_days", "group")

    def mammals(count: int, fewest: float, most: float, days: range) -> list[Pinned]:
        return pick(
            rng,
            count,
            *keys,
            among=[row["id"] for row in species_rows()],
            where=lambda one: (
                one["group"] == "mammal"
                and fewest <= one["litter_size"] <= most
                and round(one["gestation_days"]) in days
            ),
        )

    return {"slow": mammals(1, 1, 1, range(300, 999))[0], "fast": mammals(2, 3, 9, range(160))}


@question("slowest", taught_in="slow", figures=_one_slow_breeder)
def slowest(slow: Pinned, fast: list[Pinned]) -> Choose:
    def option(animal: Pinned, hint: str = "", mistake: str = "") -> Item:
        young, days = round(animal["litter_size"]), show(animal["gestation_days"], "days")
        babies = "one baby" if young == 1 else f"about {young} babies"
        text = f"{animal['name']}: pregnant for {days}, has {babies}"
        return Item(animal["id"], text, animal["id"], hint, mistake)

    return Choose(
        prompt="Hunters kill half of each species. Going by these figures, which will be slowest to bounce back?",
        right=option(slow),
        wrong=[
            option(
                animal,
                "It has several young after a short wait. Who would add the fewest young in ten years?",
                "Does not link slow breeding to slow recovery",
            )
            for animal in fast
        ],
        explain="One baby after a long wait! Each lost animal takes years to replace.",
    )


@question(
    "threats",
    taught_in="clearing",
    figures=lambda rng: {
        "climber": pick(rng, 1, among=["sloth", "spider-monkey", "pied-tamarin", "harpy-eagle"])[0],
        "hunted": pick(rng, 1, among=["lowland-tapir", "white-lipped-peccary", "manatee"])[0],
    },
)
def threats(climber: Pinned, hunted: Pinned) -> Match:
    def in_trouble(animal: Pinned, trouble: str, hint: str) -> Item:
        text = f"{animal['name']}: {trouble}"
        return Item(animal["id"], text, hint=hint, mistake="Picks a fix that misses the threat")

    return Match(
        prompt="Each animal has a problem. Match it with the help that fits best.",
        pairs=[
            (
                in_trouble(climber, "its trees are cut down", "What keeps trees standing?"),
                "reserve",
            ),
            (in_trouble(hunted, "it is killed for meat", "Its home is fine. What is not?"), "ban"),
            (
                Item(
                    "spixs-macaw",
                    "Spix's macaw: it died out in the wild",
                    hint="Guarding empty land will not bring it back. Some still live in people's care.",
                    mistake="Picks a fix that misses the threat",
                ),
                "breed",
            ),
        ],
        targets=[
            Item("reserve", "Make a reserve"),
            Item("ban", "Limit hunting"),
            Item("breed", "Breed and release"),
        ],
        hint="Find what is doing the harm. Then pick the help that undoes it.",
        explain="Help works best when it is aimed at the real threat.",
    )


@question(
    "chain-of-loss",
    taught_in="clearing",
    figures=lambda rng: {
        "animal": pick(rng, 1, among=["spider-monkey", "toucan", "scarlet-macaw", "agouti"])[0]
    },
)
def chain_of_loss(animal: Pinned) -> Order:
    return Order(
        prompt=f"Nobody hunts the {animal['name'].lower()} here, yet it dies out. Put the story in order.",
        cards=[animal["id"]],
        items=[
            Item("cut", "Most of the forest is cut down"),
            Item("food", "There is less fruit to eat"),
            Item("young", "Hungry parents raise fewer young"),
            Item("gone", "The last few grow old and die"),
        ],
        ends=("First", "Last"),
        hint="Start with what people did. Then ask what each step would cause.",
        explain="A species can be lost without a single shot. It only has to lose its home.",
    )


@question(
    "insects",
    taught_in="groups",
    figures=lambda rng: {
        "percent": next(
            one["percent"] for one in data_rows("threatened_shares") if one["group"] == "Insects"
        )
    },
)
def insects(percent: int) -> Choose:
    return Choose(
        prompt=f"Very few insect species have been checked. Of those, {percent}% are threatened. What about the rest?",
        right=Item("unknown", "We do not know yet"),
        wrong=[
            Item(
                "same",
                f"Exactly {percent}% of them are threatened",
                hint="The few that were checked may not be like all the others.",
                mistake="Stretches a small, chosen sample to the whole group",
            ),
            Item(
                "safe",
                "They are safe, as they are not listed",
                hint="If nobody has looked, can you tell that all is well?",
                mistake="Takes not assessed to mean safe",
            ),
        ],
        explain="Not checked does not mean safe. Some may vanish before they even get a name.",
    )


@question(
    "small-at-risk",
    taught_in="size",
    figures=lambda rng: {
        "small": pick(rng, 1, "mass_kg", among=["pied-tamarin", "pygmy-marmoset"])[0]
    },
)
def small_at_risk(small: Pinned) -> Choose:
    return Choose(
        prompt=f"The {small['name'].lower()} weighs just {show(small['mass_kg'], 'kg')}, but it is threatened. What does that show?",
        cards=[small["id"]],
        right=Item("one-of-many", "Size is not the only thing that matters"),
        wrong=[
            Item(
                "no-link",
                "Size has nothing to do with risk",
                hint="Can one animal undo a pattern that is seen across thousands?",
                mistake="Thinks that one exception disproves a trend",
            ),
            Item(
                "reverse",
                "Small mammals are at more risk than big ones",
                hint="That is a big claim to make from one card. Think back to all the others.",
                mistake="Makes a rule from a single case",
            ),
        ],
        explain="Big mammals are more often at risk. But any animal is in trouble if it loses its home.",
    )
