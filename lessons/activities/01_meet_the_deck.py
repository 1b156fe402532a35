"""Meet the Amazon deck: names, and one round of the Biodiversity Game."""

from collections import Counter
from random import Random
from typing import Any

from wildhand.authoring import (
    Chart,
    Choose,
    Claim,
    Item,
    Match,
    Pinned,
    Read,
    Trap,
    bars,
    chart,
    item,
    pick,
    pin,
    question,
    species_rows,
)


def _has_three_names(animal: Pinned) -> bool:
    return len({animal["name"], animal["pt"], animal["es"]}) == 3 and len(animal["pt"]) < 16


@question(
    "same-animal",
    figures=lambda rng: {
        "animals": pick(rng, 3, "pt", "es", "scientific_name", where=_has_three_names)
    },
)
def same_animal(animals: list[Pinned]) -> Match:
    return Match(
        prompt="Friends in Brazil sent you these names. Open each card to find out who is who.",
        cards=[animal["id"] for animal in animals],
        pairs=[(item(animal), animal["id"]) for animal in animals],
        targets=[Item(animal["id"], animal["pt"]) for animal in animals],
        hint="Tap a card at the top and scroll to Names. People in Brazil speak Portuguese.",
        explain=f"In Spanish, the {animals[0]['pt']} is the {animals[0]['es']}. "
        f"But everywhere it is {animals[0]['scientific_name']}.",
    )


def _group_counts() -> dict[str, int]:
    counts = Counter(card["group"] for card in species_rows("amazon"))
    return {
        "Fish" if group == "fish" else f"{group.title()}s": n for group, n in counts.most_common()
    }


@chart("groups")
def groups() -> Chart:
    counts = Counter(card["group"].title() for card in species_rows("amazon"))
    return bars(
        [{"Animal group": group, "Number of cards": n} for group, n in counts.most_common()],
        "Animal group",
        "Number of cards",
        title="Which group fills most of the deck?",
        note="This chart is about our deck. It does not count the animals of the real Amazon.",
    )


def _two_groups(rng: Random) -> dict[str, Any]:
    (most, top), *others = _group_counts().items()
    other, count = others[int(rng.random() * len(others))]
    return {"most": most.lower(), "top": top, "other": other.lower(), "count": count}


@question("read-groups", figures=_two_groups)
def read_groups(most: str, top: int, other: str, count: int) -> Read:
    return Read(
        prompt=f"How many more {most} than {other} does the deck have?",
        chart="groups",
        answer=top - count,
        traps=[
            Trap(
                top,
                f"That is all the {most}. Now take away the {other}.",
                "Reads one bar where two must be compared",
            ),
            Trap(
                top + count,
                "You added the two bars. Find the gap between them.",
                "Adds two bars to compare them",
            ),
        ],
        hint="Read the number at the end of each bar. Then take the small one from the big one.",
        explain=f"{top} take away {count} is {top - count}.",
    )


@question(
    "who-wins",
    taught_in="first-round",
    figures=lambda rng: {"animals": pick(rng, 3, "speed", apart=1)},
)
def who_wins(animals: list[Pinned]) -> Choose:
    *slower, fastest = animals
    hint = "Only speed counts this round. Open each card and find its speed."
    return Choose(
        prompt="The characteristic is speed. Which card wins?",
        cards=sorted(animal["id"] for animal in animals),
        right=Item(fastest["id"], fastest["name"]),
        wrong=[
            Item(
                one["id"],
                one["name"],
                hint=f"Its speed is {one['speed']}. {hint}",
                mistake="Judges a card by its looks, not by the characteristic in play",
            )
            for one in slower
        ],
        explain=f"It has speed {fastest['speed']}, the highest on the table.",
    )


@question(
    "why-names",
    taught_in="names",
    figures=lambda rng: {"animal": pick(rng, 1, "scientific_name")[0]},
)
def why_names(animal: Pinned) -> Choose:
    return Choose(
        prompt=f"A scientist in Peru writes to one in Japan. Why does she use the name {animal['scientific_name']}?",
        cards=[animal["id"]],
        right=Item("same", "It means the same species in every country"),
        wrong=[
            Item(
                "local",
                "It is what most people in Peru call it",
                hint="People in Peru have their own common names for it. Would a reader in Japan know them?",
                mistake="Takes a scientific name for a local name",
            ),
            Item(
                "one",
                "It is the name given to just one special animal",
                hint="It is not like a pet's name. Every animal of that kind shares it.",
                mistake="Takes a species name for one animal's name",
            ),
            Item(
                "rare",
                "Only rare animals have such a name",
                hint="Even the house fly has one. Each known species does.",
                mistake="Thinks only rare species have scientific names",
            ),
        ],
        explain="Common names change from place to place. This name does not.",
    )


@question(
    "cousins",
    taught_in="names",
    figures=lambda rng: {
        "cats": [pin(cat, "scientific_name") for cat in ("jaguar", "lion", "ocelot", "cheetah")]
    },
)
def cousins(cats: list[Pinned]) -> Choose:
    jaguar, lion, *others = cats

    def named(cat: Pinned) -> str:
        return f"{cat['name']} ({cat['scientific_name']})"

    return Choose(
        prompt=f"The jaguar is {jaguar['scientific_name']}. Which of these cats is its closest relative?",
        right=Item(lion["id"], named(lion), lion["id"]),
        wrong=[
            Item(
                cat["id"],
                named(cat),
                cat["id"],
                "It has spots too, but looks can fool you. Compare the first word of each scientific name.",
                "Judges how close two species are by their looks",
            )
            for cat in others
        ],
        explain="Lions and jaguars are in the same genus, Panthera. Spots were a false clue!",
    )


@question("claim", figures=lambda rng: {"counts": _group_counts()})
def claim(counts: dict[str, int]) -> Claim:
    return Claim(
        prompt="Is our deck a fair picture of life in the Amazon? Use a number from the chart.",
        chart="groups",
        starters=("The deck is / is not a fair picture because…", "The chart shows…"),
        explain=f"It is not a fair picture. It has {counts['Mammals']} mammals and only "
        f"{counts['Invertebrates']} invertebrates. In the real forest, most animal species are insects.",
    )
