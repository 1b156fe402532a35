"""From chains to webs: arrows, decomposers, and where the energy goes."""

from math import log10
from random import Random
from typing import Any

from wildhand.authoring import (
    Chart,
    Choose,
    Claim,
    Item,
    Order,
    Pinned,
    Read,
    Trap,
    bars,
    chart,
    data_rows,
    dots,
    item,
    pin,
    question,
    show,
    shuffled,
    species_rows,
)


def _chain(rng: Random) -> dict[str, Any]:
    chain = shuffled(data_rows("recorded_chains"), rng)[0]
    plant, grazer, hunter = (pin(one, "the") for one in chain.values())
    return {"plant": plant, "grazer": grazer, "hunter": hunter}


@question("arrow-means", figures=_chain)
def arrow_means(plant: Pinned, grazer: Pinned, hunter: Pinned) -> Choose:
    return Choose(
        prompt=f"{plant['name']} → {grazer['name']} → {hunter['name']}. What does each arrow mean?",
        right=Item("energy", "“gives energy to”"),
        wrong=[
            Item(
                "eats",
                "“eats”",
                hint=f"Read it aloud that way. Would {plant['the']} eat {grazer['the']}?",
                mistake="Reads an arrow as 'eats'",
            ),
            Item(
                "smaller",
                "“is smaller than”",
                hint="A huge tree can feed a tiny ant. What moves along when a meal is eaten?",
                mistake="Thinks a food chain runs from small to big",
            ),
            Item(
                "hunts",
                "“goes looking for”",
                hint=f"Would {grazer['the']} go looking for {hunter['the']}? What moves in a meal?",
                mistake="Reads an arrow as 'hunts'",
            ),
        ],
        explain="The arrow points into the mouth of the eater.",
    )


@chart("weight-and-level")
def weight_and_level() -> Chart:
    known = {row["id"]: row for row in species_rows()}
    animals = {
        one["id"]: known[one["id"]] | {"level": round(one["level"], 1)}
        for one in data_rows("trophic_levels", habitat="grasslands")
        if known[one["id"]]["mass_kg"]
    }
    drawn = dots(
        [
            {
                "id": id,
                "Species": one["common_name"],
                "Weight (kg)": one["mass_kg"],
                "Trophic level": one["level"],
            }
            for id, one in animals.items()
        ],
        "Weight (kg)",
        "Trophic level",
        title="Are the heaviest animals the highest?",
        log="x",
        note="Levels come from the links in our grassland web. Some links are model-labelled, "
        "and some weights are estimates. With more links, the dots would move.",
        sources=sorted({one["mass_kg_source"] for one in animals.values()}),
    )
    ticks = {"tickvals": [0.001, 1, 1000], "ticktext": ["1 g", "1 kg", "1,000 kg"]}
    arrows = []
    for one, label, across, up in (
        ("martial-eagle", "Martial eagle", -62, 14),
        ("lion", "Lion", 18, -26),
        ("african-elephant", "Elephant", -22, -28),
        ("termite", "Termite", 24, -28),
    ):
        x, y = log10(animals[one]["mass_kg"]), animals[one]["level"]
        arrows.append({"x": x, "y": y, "text": label, "ax": across, "ay": up, "standoff": 6})
    return drawn.adjusted(layout={"xaxis": ticks, "annotations": arrows})


@question(
    "two-steps",
    taught_in="pyramid",
    figures=lambda rng: _chain(rng) | {"start": 1000 * (2 + int(rng.random() * 8))},
)
def two_steps(plant: Pinned, grazer: Pinned, hunter: Pinned, start: int) -> Read:
    return Read(
        prompt=f"{plant['name']} → {grazer['name']} → {hunter['name']}. The first level stores "
        f"{start:,} units of energy. Each step passes on a tenth. How much gets to the last level?",
        answer=start / 100,
        unit="units",
        traps=[
            Trap(
                start / 10,
                f"That much gets to {grazer['the']}. There is one more arrow.",
                "Counts the loss of energy only once",
            ),
            Trap(
                start / 1000,
                "You went one step too far. Count the arrows, not the names.",
                "Counts levels in place of steps",
            ),
            Trap(
                start,
                "That would mean none is lost. Only a tenth gets past each arrow.",
                "Thinks all the energy is passed on",
            ),
            Trap(
                start * 100,
                "Energy cannot build up along a chain. Divide, do not multiply.",
                "Thinks energy builds up at the top",
            ),
        ],
        hint="To find a tenth, divide by 10. Do that once for each arrow.",
        explain=f"{start:,} → {start // 10} → {start // 100}. The rest is heat and leftovers.",
    )


@question("energy-path", taught_in="arrows", figures=_chain)
def energy_path(plant: Pinned, grazer: Pinned, hunter: Pinned) -> Order:
    return Order(
        prompt=f"How does energy get to {hunter['the']}? Put its path in order.",
        items=[Item("sun", "Sun", "sun"), item(plant), item(grazer), item(hunter)],
        ends=("Starts", "Ends"),
        hint="Where does all the energy come from? And who can catch it?",
        backwards_hint="You started with the eater. Follow the energy from where it begins.",
        backwards_mistake="Reads an arrow as 'eats'",
        explain=f"So {hunter['the']} runs on sunlight, passed on through its food.",
    )


def _giant_and_hunter(rng: Random) -> dict[str, Any]:
    pairs = (("african-elephant", "jackal"), ("muskox", "stoat"), ("lowland-tapir", "tree-frog"))
    giant, small = (pin(one, "mass_kg", "the") for one in shuffled(pairs, rng)[0])
    return {"giant": giant, "small": small}


@question("who-is-higher", taught_in="size", figures=_giant_and_hunter)
def who_is_higher(giant: Pinned, small: Pinned) -> Choose:
    return Choose(
        prompt=f"Meet {giant['the']} ({show(giant['mass_kg'], 'kg')}). It eats plants. Now meet "
        f"{small['the']} ({show(small['mass_kg'], 'kg')}). It eats animals. Which is at a higher trophic level?",
        right=item(small),
        wrong=[
            item(
                giant,
                "It would win a shoving match. But count the arrows from the sun to each one.",
                "Thinks big and fierce means top of the chain",
            ),
            Item(
                "same",
                "Both the same, as neither eats the other",
                hint="They need not meet. Count the arrows from the sun to each one.",
                mistake="Thinks a level depends on who beats whom",
            ),
        ],
        explain="What you eat sets your level. Your size does not.",
    )


@question("most-energy", taught_in="pyramid", figures=_chain)
def most_energy(plant: Pinned, grazer: Pinned, hunter: Pinned) -> Choose:
    return Choose(
        prompt=f"{plant['name']} → {grazer['name']} → {hunter['name']}. Which level gets the most energy in a year?",
        right=item(plant),
        wrong=[
            item(
                hunter,
                "It does not collect all the energy below it. What happens at each step?",
                "Thinks energy builds up at the top",
            ),
            item(
                grazer,
                "It gets all its energy from its food. Can it get more than its food had?",
                "Thinks animals have more energy than producers because they move",
            ),
        ],
        explain="The producers do. Each level above gets just a part of the one below.",
    )


_LEVELS = ("Grass", "Zebras and other grazers", "Lions and other hunters")


def _energies() -> list[float]:
    """What the grass stores, and then a tenth of it at each step."""
    return [10_000 / 10**step for step in range(len(_LEVELS))]


@chart("energy")
def energy() -> Chart:
    stored = zip(_LEVELS[::-1], _energies()[::-1], strict=True)
    drawn = bars(
        [{"Level": level, "Energy stored (units)": units} for level, units in stored],
        "Level",
        "Energy stored (units)",
        title="How much energy gets to the lions?",
        note="This is a model, not a measurement. It passes on 10% at each step.",
    )
    return drawn.adjusted(layout={"height": 260, "margin": {"r": 56}})


@question("claim", figures=lambda rng: {"energies": _energies()})
def claim(energies: list[float]) -> Claim:
    _, grazers, hunters = (show(one, "") for one in energies)
    return Claim(
        prompt="Why does a grassland have far fewer lions than grazers? Use numbers from the chart.",
        chart="energy",
        starters=("There are fewer lions because…", "In the model…"),
        explain=f"Most energy is lost at each step. In the model, the grazers store {grazers} units "
        f"and the hunters just {hunters}. So it takes a big herd to feed a few lions.",
    )
