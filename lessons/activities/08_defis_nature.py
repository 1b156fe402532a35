"""Défis Nature: every rule, and how to tell a card's best number."""

from functools import cache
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
    dots,
    item,
    pick,
    pin,
    question,
    show,
    species_rows,
)

GAME = "defis-nature"
BAT = "short-tailed-bat"
# The four calls on a card, each with its label and unit.
CALLS = {
    "mass_kg": ("Weight", "kg"),
    "length_cm": ("Length", "cm"),
    "lifespan_years": ("Lifespan", "years"),
    "gestation_days": ("Gestation or incubation", "days"),
}
DISKS = {"LC": "green", "NT": "green", "VU": "yellow", "EN": "orange", "CR": "red"}
# Cards whose best call is far ahead of their next best.
CLEAR_LEAD = 6


def _beaten(card_id: str) -> dict[str, int]:
    """For each call's label, how many cards of the deck this one beats."""
    mine = _world()[card_id]
    return {
        label: sum(card[key] < mine[key] for card in _world().values())
        for key, (label, _) in CALLS.items()
    }


def _sources(ids: list[str], *keys: str) -> list[str]:
    cards = [row for row in species_rows("world") if row["id"] in ids]
    return sorted({card[f"{key}_source"] for card in cards for key in keys} - {"estimate"})


@cache
def _world() -> dict[str, Pinned]:
    """The deck by id, with figures as the cards show them."""
    return {row["id"]: pin(row["id"], "iucn", *CALLS) for row in species_rows("world")}


@chart("bat")
def bat() -> Chart:
    others = len(_world()) - 1
    beaten = f"Cards it beats, out of {others}"
    drawn = bars(
        [{"Call": call, beaten: count} for call, count in _beaten(BAT).items()],
        "Call",
        beaten,
        title="Which call lets the bat beat the most cards?",
        note="This chart is about our deck, which is full of big animals. "
        "Lifespans are records, mostly from zoos. A few figures are estimates.",
        sources=_sources([BAT], *CALLS),
    )
    counts = [str(count) for count in _beaten(BAT).values()]
    return drawn.adjusted(traces=[{"text": counts}], layout={"xaxis": {"range": [0, others]}})


@question(
    "read-bat",
    figures=lambda rng: {"best": max(_beaten(BAT).values()), "others": len(_world()) - 1},
)
def read_bat(best: int, others: int) -> Read:
    return Read(
        prompt=f"The deck has {others} other cards. With its best call, how many does the bat not beat?",
        chart="bat",
        answer=others - best,
        traps=[
            Trap(
                best,
                "Those are the cards it beats. How many are left?",
                "Reads the bar, not the rest",
            )
        ],
        hint=f"Find the longest bar. Take its number away from {others}.",
        explain=f"It beats {best}, and that leaves {others - best}. This bat carries her pup for longer than a lion carries her cubs!",
    )


def _measured_mammals() -> list[dict[str, Any]]:
    return [
        row
        for row in species_rows("world")
        if row["group"] == "mammal"
        and "estimate" not in (row["mass_kg_source"], row["gestation_days_source"])
    ]


@chart("wait")
def wait() -> Chart:
    mammals = _measured_mammals()
    ids = [row["id"] for row in mammals]
    drawn = dots(
        [
            {
                "id": row["id"],
                "Species": row["common_name"],
                "Weight (kg)": row["mass_kg"],
                "Gestation (days)": row["gestation_days"],
            }
            for row in mammals
        ],
        "Weight (kg)",
        "Gestation (days)",
        title="Do heavier mammals wait longer for a baby?",
        log="x",
        named=["african-elephant", "blue-whale", "red-kangaroo", BAT],
        note=f"These are {len(ids)} mammals picked for our deck, with estimates left out. "
        "Each step along the bottom multiplies the weight.",
        sources=_sources(ids, "mass_kg", "gestation_days"),
    )
    places = {
        "african-elephant": "middle left",
        "red-kangaroo": "middle right",
        "blue-whale": "bottom center",
        BAT: "top center",
    }
    short = {
        "african-elephant": "Elephant",
        "red-kangaroo": "Kangaroo",
        "blue-whale": "Whale",
        BAT: "Bat",
    }
    labels = {
        "textposition": [places.get(one, "top center") for one in ids],
        "text": [short.get(one, "") for one in ids],
    }
    return drawn.adjusted(traces=[labels])


def _a_card_with_a_best_call(rng: Random) -> dict[str, Any]:
    def has_one(animal: Pinned) -> bool:
        *_, second, best = sorted(_beaten(animal["id"]).values())
        return best - second >= CLEAR_LEAD and animal["id"] != BAT

    (animal,) = pick(rng, 1, among=_world(), where=has_one)
    beaten = _beaten(animal["id"])
    card = _world()[animal["id"]]
    calls = [
        {"id": key, "label": label, "value": show(card[key], unit), "beats": beaten[label]}
        for key, (label, unit) in CALLS.items()
    ]
    return {"animal": animal, "calls": calls, "others": len(_world()) - 1}


@question("best-call", taught_in="best-number", figures=_a_card_with_a_best_call)
def best_call(animal: Pinned, calls: list[dict[str, Any]], others: int) -> Choose:
    *worse, best = sorted(calls, key=lambda call: call["beats"])

    def text(call: dict[str, Any]) -> str:
        return f"{call['label']}: {others - call['beats']} cards match or beat {call['value']}"

    return Choose(
        prompt=f"You lead with this card: {animal['name']}. Which call has the best chance?",
        cards=[animal["id"]],
        game=GAME,
        right=Item(best["id"], text(best)),
        wrong=[
            Item(
                call["id"],
                text(call),
                hint="You cannot compare days with kilos. Count the cards that could stop you. Do you want many, or few?",
                mistake="Judges a number by its size, not by its rank among others",
            )
            for call in worse
        ],
        explain=f"That call beats {best['beats']} of the {others} other cards. A number is only big next to others of its kind.",
    )


def _one_of_each_disk(rng: Random) -> dict[str, Any]:
    return {
        "animals": [
            pick(
                rng,
                1,
                "iucn",
                among=[id for id, card in _world().items() if card["iucn"] == code],
            )[0]
            for code in ("LC", "VU", "EN", "CR")
        ]
    }


@question("disk-order", taught_in="disks", figures=_one_of_each_disk)
def disk_order(animals: list[Pinned]) -> Order:
    _, *animals = animals
    return Order(
        prompt="Use the disks. Put these animals in order of their risk of dying out.",
        cards=sorted(animal["id"] for animal in animals),
        game=GAME,
        items=[item(animal) for animal in animals],
        ends=("Least risk", "Most risk"),
        hint="Size and strength do not count here. The disks are like warning lights, and red is the worst.",
        explain="The disks go green (LC), yellow (VU), orange (EN), red (CR).",
    )


@question("who-switches", taught_in="override", figures=_one_of_each_disk)
def who_switches(animals: list[Pinned]) -> Choose:
    *lower, red = animals

    def option(animal: Pinned, hint: str = "", mistake: str = "") -> Item:
        return Item(
            animal["id"], f"{animal['name']} ({DISKS[animal['iucn']]})", animal["id"], hint, mistake
        )

    too_low = (
        "That species is at less risk than the caller. Which way do the disks go?",
        "Ranks the disks the wrong way",
    )
    return Choose(
        prompt="A rival with an orange disk makes the call. Which card could change it?",
        right=option(red),
        wrong=[
            option(lower[0], *too_low),
            option(lower[1], *too_low),
            option(
                lower[2],
                "That disk is the same as the caller's. Is a match enough?",
                "Thinks an equal disk may change the call",
            ),
        ],
        explain="Your disk must be higher than the caller's. Only red is higher than orange.",
    )


@question(
    "red-disk",
    taught_in="override",
    figures=lambda rng: {"animal": _one_of_each_disk(rng)["animals"][-1]},
)
def red_disk(animal: Pinned) -> Choose:
    return Choose(
        prompt="This card has a red disk. What does that tell you about the real animal?",
        cards=[animal["id"]],
        game=GAME,
        right=Item("risk", "Its species is at high risk of dying out"),
        wrong=[
            Item(
                "danger",
                "It is a great danger to people near it",
                hint="The disk is about danger to the animal, not from it.",
                mistake="Reads 'endangered' as 'dangerous'",
            ),
            Item(
                "strong",
                "It is stronger than most other animals",
                hint="The disk gives power in the game. Is that true in the wild?",
                mistake="Takes a game rule for biology",
            ),
            Item(
                "gone",
                "There are none of them left in the wild",
                hint="Some still live in the wild. The disk is a warning.",
                mistake="Confuses endangered with extinct",
            ),
        ],
        explain="Red means critically endangered. There is still time to help it.",
    )


@question(
    "claim",
    figures=lambda rng: {
        "days": [
            show(pin(one, "gestation_days")["gestation_days"], "days")
            for one in (BAT, "african-elephant", "blue-whale")
        ]
    },
)
def claim(days: list[str]) -> Claim:
    return Claim(
        prompt="In our deck, do heavier mammals wait longer for a baby? Use two animals from the chart.",
        chart="wait",
        starters=("In our deck, heavier mammals…", "The chart shows… But…"),
        explain=f"They often do, but not always. The bat waits {days[0]}, and the elephant waits {days[1]}. "
        f"But the blue whale is far heavier, and it waits just {days[2]}.",
    )
