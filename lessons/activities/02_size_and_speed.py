"""Size and speed: two scales, a log axis, and whether bigger means faster."""

from random import Random
from typing import Any

from wildhand.authoring import (
    Chart,
    Choose,
    Claim,
    Item,
    Match,
    Order,
    Pinned,
    Predict,
    Read,
    Trap,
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

RACERS = ("hippo", "black-rhino", "polar-bear", "jackrabbit")
# The labelled dots of the speed chart, each with the side that has room for its name.
LABELS = {
    "cheetah": "middle left",
    "jackrabbit": "top left",
    "hippo": "bottom left",
    "grasshopper-mouse": "middle right",
}


def _weighed(animal: Pinned) -> bool:
    return bool(pin(animal["id"], "mass_kg_source")["mass_kg_source"] != "estimate")


def _with_mass(animal: Pinned, hint: str = "", mistake: str = "") -> Item:
    text = f"{animal['name']}, {show(animal['mass_kg'], 'kg')}"
    return Item(animal["id"], text, animal["id"], hint, mistake)


def _sources(rows: list[dict[str, Any]], *keys: str) -> list[str]:
    return sorted({row[f"{key}_source"] for row in rows for key in keys})


def _size_tops() -> list[float]:
    """The mass at which each of size levels 1 to 4 ends."""
    return [level["up_to"] for level in data_rows("levels", characteristic="size")[:-1]]


@question(
    "guess-race",
    figures=lambda rng: {"racers": [pin(one, "mass_kg", "top_speed_kmh") for one in RACERS]},
)
def guess_race(racers: list[Pinned]) -> Predict:
    winner = max(racers, key=lambda one: one["top_speed_kmh"])
    return Predict(
        prompt="Ready, set, go! Who runs fastest?",
        choices=[item(one) for one in racers],
        explain=f"The {winner['name'].lower()} wins, and it weighs just {show(winner['mass_kg'], 'kg')}! "
        "So is smaller always faster? We will test that soon.",
    )


def _runners() -> list[dict[str, Any]]:
    return [
        row
        | {
            "Species": row["common_name"],
            "Mass (kg)": row["mass_kg"],
            "Top speed (km/h)": row["top_speed_kmh"],
        }
        for row in species_rows()
        if row["top_speed_kmh"] is not None
    ]


@chart("race")
def race() -> Chart:
    runners = {row["id"]: row for row in _runners()}
    rows = [runners[id] for id in RACERS]
    for row in rows:
        # A no-break space keeps each mass on one line with its unit.
        row["Species"] += " (" + show(row["mass_kg"], "kg").replace(" ", "\xa0") + ")"
    return bars(
        rows,
        "Species",
        "Top speed (km/h)",
        title="Does the heaviest runner win?",
        note="These are reported top speeds. One tonne (t) is 1,000 kg.",
        sources=_sources(rows, "mass_kg", "top_speed_kmh"),
    )


def _masses(title: str, note: str, **options: Any) -> Chart:
    rows = [
        card
        | {
            "Species": card["common_name"],
            "Mass (kg)": card["mass_kg"],
            "Group": card["group"].title(),
        }
        for card in species_rows("amazon")
    ]
    sources = _sources(rows, "mass_kg")
    note += " This chart is about our deck, and some masses are estimates."
    return dots(rows, "Mass (kg)", "Group", title=title, note=note, sources=sources, **options)


def _under_twenty(rng: Random) -> dict[str, int]:
    masses = [card["mass_kg"] for card in species_rows("amazon")]
    return {"light": sum(mass <= 20 for mass in masses), "cards": len(masses)}


@question("guess-ruler", figures=_under_twenty)
def guess_ruler(light: int, cards: int) -> Predict:
    return Predict(
        prompt=f"We put all {cards} animals on that line. Where will most of the dots be?",
        choices=[
            Item("light", "Near the light end"),
            Item("middle", "Near the middle"),
            Item("even", "Spread out evenly"),
        ],
        explain=f"What a squash! {light} of them weigh 20 kg or less. Can you even find the ant?",
    )


@chart("ruler")
def ruler() -> Chart:
    return _masses("Where do the dots pile up?", "Each step adds the same mass.", named=["manatee"])


@chart("log-mass")
def log_mass() -> Chart:
    tops = [*_size_tops(), float("inf")]
    drawn = _masses(
        "The same animals, on a log scale",
        "The stripes are size levels 1 to 5. Each label along the bottom is 1,000 times the last.",
        log="x",
        bands={str(level): top for level, top in enumerate(tops, start=1)},
    )
    names = {
        "leafcutter-ant": "Ant",
        "short-tailed-bat": "Bat",
        "jaguar": "Jaguar",
        "manatee": "Manatee",
    }
    sides = {"leafcutter-ant": "top center", "jaguar": "bottom center"}
    ids = [card["id"] for card in species_rows("amazon")]
    labels = {
        "text": [names.get(id, "") for id in ids],
        "textposition": [sides.get(id, "top left") for id in ids],
    }
    ticks = (1e-6, 1e-3, 1, 1e3)
    across = {
        "range": [-6.2, 3.2],
        "tickvals": ticks,
        "ticktext": [show(tick, "kg") for tick in ticks],
    }
    return drawn.adjusted(traces=[labels], layout={"xaxis": across})


@question("next-cut", figures=lambda rng: {"cuts": _size_tops()[1:]})
def next_cut(cuts: list[float]) -> Read:
    two, three, four = cuts
    return Read(
        prompt=f"Size 2 ends at {two:g} kg. Size 3 ends at {three:g} kg. Where does size 4 end?",
        answer=four,
        unit="kg",
        traps=[
            Trap(
                2 * three - two,
                "You added the same amount again. On this scale, each step multiplies.",
                "Reads a log scale as if each step added the same amount",
            ),
            Trap(
                2 * three,
                f"That is twice as much. How many times does {two:g} go into {three:g}?",
                "Doubles where each step is ten times",
            ),
        ],
        hint=f"What do you multiply {two:g} by to get {three:g}? Do that once more.",
        explain="Each size level ends at ten times the mass of the one before.",
    )


@question("guess-speed", figures=lambda rng: {"studied": data_rows("speed_peak")[0]["n"]})
def guess_speed(studied: int) -> Predict:
    return Predict(
        prompt="Go from the lightest runners to the heaviest. What will top speed do?",
        choices=[
            Item("up", "Keep going up"),
            Item("down", "Keep going down"),
            Item("stop", "Go up, then stop rising"),
            Item("none", "Show no pattern"),
        ],
        explain=f"It goes up, then stops rising. A study of {studied} mammals shows the same thing.",
    )


@chart("speeds")
def speeds() -> Chart:
    rows = _runners()
    drawn = dots(
        rows,
        "Mass (kg)",
        "Top speed (km/h)",
        title="Does speed keep rising with mass?",
        log="x",
        named=list(LABELS),
        note=f"{len(rows)} runners from all our decks. Mass is on a log scale. "
        "Wild animals are hard to time, so some speeds may be too high.",
        sources=[*_sources(rows, "mass_kg", "top_speed_kmh"), data_rows("speed_peak")[0]["source"]],
    )
    sides = [LABELS.get(row["id"], "top center") for row in rows]
    return drawn.adjusted(traces=[{"textposition": sides}])


@question(
    "read-speed",
    figures=lambda rng: {"animal": pick(rng, 1, "top_speed_kmh", among=LABELS)[0]},
)
def read_speed(animal: Pinned) -> Read:
    return Read(
        prompt=f"Find the {animal['name'].lower()} on the chart. About how fast can it run?",
        chart="speeds",
        answer=animal["top_speed_kmh"],
        unit="km/h",
        tolerance=5,
        hint="Go straight left from its dot, to the numbers up the side. You can tap the dot, too.",
        explain=f"Its top speed is about {animal['top_speed_kmh']:g} km/h.",
    )


def _grams_and_kilos(rng: Random) -> dict[str, Any]:
    """The one in grams has the largest number, and the least mass."""
    light = pick(rng, 1, "mass_kg", where=lambda one: 0.1 <= one["mass_kg"] < 1 and _weighed(one))
    heavy = pick(
        rng, 2, "mass_kg", apart=2, where=lambda one: 1 < one["mass_kg"] < 100 and _weighed(one)
    )
    return {"animals": light + heavy}


@question("order-mass", taught_in="size", figures=_grams_and_kilos)
def order_mass(animals: list[Pinned]) -> Order:
    light, *heavy = animals
    hint = "Look at the units. It takes 1,000 g to make 1 kg."
    return Order(
        prompt="Put these animals in order of mass.",
        items=[
            _with_mass(light, hint, "Compares the numbers and ignores their units"),
            *map(_with_mass, heavy),
        ],
        ends=("Lightest", "Heaviest"),
        hint="Compare the two masses that are in kg.",
        explain=f"{show(light['mass_kg'], 'kg')} looks like a lot, but it is less than 1 kg.",
    )


def _one_band(rng: Random) -> dict[str, Any]:
    size = 3 + int(rng.random() * 2)
    return {
        "pair": pick(
            rng,
            2,
            "mass_kg",
            "size",
            apart=3,
            where=lambda one: one["size"] == size and _weighed(one),
        )
    }


@question("same-size", taught_in="size", figures=_one_band)
def same_size(pair: list[Pinned]) -> Choose:
    light, heavy = pair
    return Choose(
        prompt=f"Both of these cards have size {light['size']}. What does that tell you?",
        cards=[light["id"], heavy["id"]],
        highlight="size",
        right=Item("band", "Their masses are in one band"),
        wrong=[
            Item(
                "equal",
                "They weigh just about the same",
                hint="Open each card and compare the weights.",
                mistake="Takes a level for an exact value",
            ),
            Item(
                "length",
                "They are about the same length",
                hint="Think of the anaconda and the manatee. Did length count?",
                mistake="Confuses mass with length",
            ),
        ],
        explain=f"One is {show(light['mass_kg'], 'kg')} and the other is "
        f"{show(heavy['mass_kg'], 'kg')}. A level can hide a big gap!",
    )


@question(
    "match-speed",
    taught_in="speed",
    figures=lambda rng: {"animals": pick(rng, 3, "speed", apart=1.5)},
)
def match_speed(animals: list[Pinned]) -> Match:
    meanings = {
        1: "You could walk past it",
        2: "You could keep up at a jog",
        3: "It would give you a good race",
        4: "It would leave you behind",
        5: "It could keep up with a car in town",
    }
    return Match(
        prompt="You race each of these animals. Use its speed level to say how it goes.",
        cards=sorted(animal["id"] for animal in animals),
        highlight="speed",
        pairs=[(item(animal), str(animal["speed"])) for animal in animals],
        targets=[Item(str(animal["speed"]), meanings[animal["speed"]]) for animal in animals],
        keep_order=True,
        hint="Read the speed on each card. Level 1 is the slowest, and level 5 is the fastest.",
        explain="Speed counts an animal's best dash, on land, in water or in the air.",
    )


@question(
    "log-steps", taught_in="log-scale", figures=lambda rng: {"start": 1 + int(rng.random() * 8)}
)
def log_steps(start: int) -> Read:
    return Read(
        prompt=f"On a log scale, each step is ten times the last. Start at {start} g and go up two steps. Where are you?",
        answer=start * 100,
        unit="g",
        traps=[
            Trap(
                start + 20,
                "You added ten each time. Each step multiplies.",
                "Reads a log scale as if each step added the same amount",
            ),
            Trap(
                start * 20,
                "Take one step at a time. Times ten, then times ten again.",
                "Takes two steps of ten times for twenty times",
            ),
            Trap(start * 10, "That is one step. Take one more.", "Stops after one step"),
        ],
        hint="Multiply by ten. Then multiply your answer by ten.",
        explain=f"{start} g, then {start * 10} g, then {start * 100} g.",
    )


@question(
    "claim",
    figures=lambda rng: {
        "animals": [
            pin(one, "mass_kg", "top_speed_kmh")
            for one in ("grasshopper-mouse", "cheetah", "hippo")
        ]
    },
)
def claim(animals: list[Pinned]) -> Claim:
    examples = " ".join(
        f"The {one['name'].lower()} is {show(one['mass_kg'], 'kg')} and runs at {one['top_speed_kmh']:g} km/h."
        for one in animals
    )
    return Claim(
        prompt="Are bigger animals faster? Use a light, a medium and a heavy runner from the chart.",
        chart="speeds",
        starters=("As animals get heavier, their speed…", "On the chart, the…"),
        explain=f"Bigger is faster only up to a point. {examples}",
    )
