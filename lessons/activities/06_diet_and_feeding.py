"""Diet and feeding position: what an animal eats, and how far its food is from the plants."""

import math
from collections import Counter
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

# A menu that points to the diet on the card.
MENUS = {
    "spider-monkey": "ripe fruit",
    "short-tailed-bat": "soft fruit",
    "sloth": "leaves",
    "capybara": "grass",
    "giant-otter": "fish",
    "harpy-eagle": "monkeys",
    "coati": "fruit and grubs",
    "capuchin": "fruit and frogs",
    "giant-anteater": "ants",
    "giant-armadillo": "termites",
}
# A way of life that points to the feeding position on the card.
HABITS = {
    "manatee": "eats water plants",
    "sloth": "eats leaves",
    "tambaqui": "eats fruit",
    "giant-anteater": "eats leafcutter ants",
    "tree-frog": "eats leaf-eating bugs",
    "cane-toad": "eats leaf-eating beetles",
    "piranha": "eats insect-eating fish",
    "electric-eel": "eats insect-eating fish",
    "boa": "eats insect-eating lizards",
    "jaguar": "hunts, but is not hunted",
    "black-caiman": "hunts, but is not hunted",
    "harpy-eagle": "hunts, but is not hunted",
}
CHAIN = ("cecropia", "insects", "coati", "boa", "jaguar")


def _diet_counts() -> dict[str, int]:
    counts = Counter(card["diet"] for card in species_rows("amazon"))
    return {f"{diet}s": count for diet, count in counts.most_common()}


@chart("diets")
def diets() -> Chart:
    rows = [
        {"Diet": diet.title(), "Number of cards": count} for diet, count in _diet_counts().items()
    ]
    return bars(
        rows,
        "Diet",
        "Number of cards",
        title="How is the deck shared between the diets?",
        note="This chart is about our deck. We picked lots of famous hunters. In a real forest, "
        "big hunters are few.",
        sources=["model-labelled"],
    )


@question("plant-eaters", figures=lambda rng: {"counts": _diet_counts()})
def plant_eaters(counts: dict[str, int]) -> Read:
    leaves, fruit = counts["herbivores"], counts["frugivores"]
    return Read(
        prompt="How many cards live mostly on food from plants? Leave out the omnivores.",
        chart="diets",
        answer=leaves + fruit,
        traps=[
            Trap(
                leaves,
                "That is one bar. Does any other diet come from plants?",
                "Does not count fruit-eaters as plant-eaters",
            ),
            Trap(
                leaves + fruit + counts["omnivores"],
                "You counted the omnivores too. Leave them out.",
                "Counts omnivores as plant-eaters",
            ),
        ],
        hint="Two of the diets come from plants. Add those two bars.",
        explain=f"{leaves} herbivores and {fruit} frugivores make {leaves + fruit}. "
        "Fruit is part of a plant too.",
    )


@question("chain", figures=lambda rng: {"chain": [pin(one) for one in CHAIN]})
def chain_order(chain: list[Pinned]) -> Order:
    return Order(
        prompt="Boas eat coatis. Insects eat cecropia leaves. Jaguars eat boas. Coatis eat "
        "insects. Put them in order.",
        items=[item(one) for one in chain],
        ends=("Producer", "Apex"),
        hint="Start with the one that makes its own food. Then ask who eats it.",
        backwards_hint="Level 1 is where the food is made. It is not the top hunter.",
        backwards_mistake="Starts a food chain with its top predator",
        explain="Here, four meals lead from a leaf to a jaguar.",
    )


def _with_clues(rng: Random, count: int, key: str, clues: dict[str, str]) -> dict[str, Any]:
    animals = pick(rng, count, key, among=clues, apart=1)
    return {"animals": [animal | {"clue": clues[animal["id"]]} for animal in animals]}


@question("sort-levels", figures=lambda rng: _with_clues(rng, 4, "feeding", HABITS))
def sort_levels(animals: list[Pinned]) -> Match:
    hints = {
        2: "One of these eats producers. It is just one step above them.",
        3: "One of these eats small plant-eaters. Count up from the plant.",
        4: "One of these eats animals that eat other animals. Count up from the plant.",
        5: "Who is almost never prey? Apex means top.",
    }
    return Match(
        prompt="Sort these cards into their levels. Use each level once.",
        cards=sorted(one["id"] for one in animals),
        pairs=[
            (
                Item(
                    one["id"],
                    f"{one['name']} {one['clue']}",
                    hint=hints[one["feeding"]],
                    mistake="Does not count the steps from the producer",
                ),
                str(one["feeding"]),
            )
            for one in animals
        ],
        targets=[Item(str(one["feeding"]), _rung(one["feeding"])) for one in animals],
        keep_order=True,
        hint="Start with a plant at level 1, and add one for each meal.",
        explain="To place an animal, look at what its food eats.",
    )


def _rung(value: int | str) -> str:
    (level,) = data_rows("levels", characteristic="feeding", value=value)
    return f"{value} {level['label']}"


@chart("levels")
def levels() -> Chart:
    counts = Counter(card["feeding"] for card in species_rows("amazon"))
    rungs = [level["value"] for level in data_rows("levels", characteristic="feeding")]
    rows = [
        {"Feeding position": _rung(rung), "Number of cards": counts[rung]} for rung in rungs[::-1]
    ]
    return bars(
        rows,
        "Feeding position",
        "Number of cards",
        title="Which level holds the most cards?",
        note="This chart is about our deck and its ratings. Level 1 is empty, as we have no plant "
        "cards. In a real forest, the plants far outweigh all the animals.",
        sources=["model-labelled"],
    )


@chart("weights")
def weights() -> Chart:
    cards = sorted(species_rows("amazon"), key=lambda card: -card["feeding"])
    rows = [
        {
            "id": card["id"],
            "Species": card["common_name"],
            "Feeding position": f"Level {card['feeding']}",
            "Weight (kg)": card["mass_kg"],
        }
        for card in cards
    ]
    sources = [card["mass_kg_source"] for card in cards]
    estimates = sources.count("estimate")
    drawn = dots(
        rows,
        "Weight (kg)",
        "Feeding position",
        log="x",
        title="Is the heaviest animal at the top?",
        note="Each grid line is 100 times the last. This chart is about our deck: the levels are "
        f"game ratings, and {estimates} of the weights are estimates.",
        sources=sorted(set(sources) - {"estimate"}),
    )
    arrows = []
    for name, card in (("Manatee", "manatee"), ("Harpy eagle", "harpy-eagle")):
        animal = pin(card, "mass_kg", "feeding")
        at = {"x": math.log10(animal["mass_kg"]), "y": f"Level {animal['feeding']}"}
        arrows.append({"text": name, "ax": -24, "ay": -28, "standoff": 6, **at})
    up = {"autorange": False, "range": [3.4, -0.7]}
    return drawn.adjusted(layout={"height": 320, "yaxis": up, "annotations": arrows})


@question("match-diets", taught_in="hello", figures=lambda rng: _with_clues(rng, 5, "diet", MENUS))
def match_diets(animals: list[Pinned]) -> Match:
    return Match(
        prompt="Lunch is served! Pick the best diet for each guest. Use each one once.",
        pairs=[(Item(one["id"], f"{one['name']}: {one['clue']}"), one["diet"]) for one in animals],
        targets=[Item(one["diet"], one["diet"].title()) for one in animals],
        hint="The words hold clues. Frugi means fruit, herbi plant, carni meat and omni all.",
        explain="The ending “vore” means eater, like in “devour”.",
    )


def _giant_and_dwarf(rng: Random) -> dict[str, Any]:
    return {
        "giant": pick(rng, 1, "mass_kg", among=("manatee", "lowland-tapir", "capybara"))[0],
        "dwarf": pick(rng, 1, "mass_kg", among=("tree-frog", "cane-toad", "mouse-opossum"))[0],
    }


@question("who-is-higher", taught_in="weights", figures=_giant_and_dwarf)
def who_is_higher(giant: Pinned, dwarf: Pinned) -> Choose:
    return Choose(
        prompt=f"One weighs {show(giant['mass_kg'], 'kg')} and eats plants. One weighs "
        f"{show(dwarf['mass_kg'], 'kg')} and eats insects. Which has the higher feeding position?",
        right=Item("small", dwarf["name"], dwarf["id"]),
        wrong=[
            Item(
                "big",
                giant["name"],
                giant["id"],
                "It is far heavier, but weight does not count. How many meals is each from a plant?",
                "Thinks that bigger animals are higher in a food chain",
            ),
            Item(
                "same",
                "They are on the same level",
                hint="Insects are animals too. Eating them adds a step.",
                mistake="Does not count insects as animals",
            ),
        ],
        explain="Plant, insect, insect-eater: that is level 3. A plant-eater is on level 2.",
    )


def _hunter(rng: Random) -> dict[str, Any]:
    return {"hunter": pick(rng, 1, "feeding", where=lambda one: one["feeding"] == 5)[0]}


@question("apex", taught_in="ladder", figures=_hunter)
def apex(hunter: Pinned) -> Choose:
    return Choose(
        prompt="What makes this hunter an apex predator?",
        cards=[hunter["id"]],
        right=Item("unhunted", "Almost nothing hunts a grown one"),
        wrong=[
            Item(
                "fierce",
                "It is the fiercest animal around",
                hint="A piranha looks fierce, but lots of animals eat piranhas.",
                mistake="Thinks that big and fierce means top predator",
            ),
            Item(
                "all",
                "It eats every animal on a lower level",
                hint="No hunter eats them all. Think about what is above it, not below.",
                mistake="Thinks a top predator eats everything below it",
            ),
            Item(
                "meat",
                "It eats nothing but other animals",
                hint="So does a frog, and a frog is often lunch.",
                mistake="Takes every carnivore for an apex predator",
            ),
        ],
        explain="Apex means top. Its young can still be eaten, and people can still harm it.",
    )


@question("first-source", taught_in="ladder", figures=_hunter)
def first_source(hunter: Pinned) -> Choose:
    return Choose(
        prompt="This hunter eats other animals. Follow its food back, meal by meal. Where did the "
        "energy first come from?",
        cards=[hunter["id"]],
        right=Item("sun", "Sunlight, caught by producers"),
        wrong=[
            Item(
                "prey",
                "Its prey, which made the energy",
                hint="Its prey had to eat too. Keep going back.",
                mistake="Follows a food chain for only one step",
            ),
            Item(
                "soil",
                "Soil, sucked up by plant roots",
                hint="Roots take up water and minerals. But why does a plant die in the dark?",
                mistake="Thinks that plants get their energy from the soil",
            ),
        ],
        explain="Even the top hunter runs on sunshine. With no producers, it would starve.",
    )


def _heavy_and_high(rng: Random) -> dict[str, Any]:
    return {
        "manatee": pin("manatee", "mass_kg")["mass_kg"],
        "eagle": pin("harpy-eagle", "mass_kg")["mass_kg"],
    }


@question("claim", figures=_heavy_and_high)
def claim(manatee: float, eagle: float) -> Claim:
    return Claim(
        prompt="Can you tell a card's feeding position from its weight? Use two animals from the "
        "chart.",
        chart="weights",
        starters=("You can / cannot tell, because…", "The… weighs… and is on level…"),
        explain=f"You cannot tell. The manatee weighs {show(manatee, 'kg')} and is on level 2. The "
        f"harpy eagle weighs {show(eagle, 'kg')} and is on level 5. None of our top hunters is "
        "tiny, but plant-eaters come in all sizes.",
    )
