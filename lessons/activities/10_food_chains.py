"""Food Chains: who beats whom, and where the game bends the biology."""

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
    item,
    one_of,
    pick,
    pin,
    question,
)

GAME = "food-chains"
LINKED, BY_RULE = "Web link", "Rule only"
# Animals that a student can place by their looks, for each habitat.
DWELLERS = {
    "arctic": ["polar-bear", "muskox", "ringed-seal", "snowy-owl"],
    "deserts": ["desert-tortoise", "desert-iguana", "beavertail-cactus"],
    "grasslands": ["zebra", "giraffe", "cheetah"],
    "mountains": ["mountain-goat", "marmot", "pika"],
    "rainforests": ["sloth", "scarlet-macaw", "howler-monkey", "tree-frog"],
}
# Producer first. No eater here has a link to any card of its chain but the one before it.
CHAINS = [
    ["ice-algae", "copepod", "arctic-cod"],
    ["creosote-bush", "desert-iguana", "rattlesnake"],
    ["red-oat-grass", "termite", "aardvark"],
    ["quaking-aspen", "snowshoe-hare", "canada-lynx"],
    ["cecropia", "sloth", "harpy-eagle"],
]
# A carnivore, its prey, and two cards that it beats only by a game rule.
MEALS = [
    ["aardvark", "termite", "gazelle", "martial-eagle"],
    ["giant-anteater", "leafcutter-ant", "ocelot", "harpy-eagle"],
    ["orca", "ringed-seal", "lemming", "arctic-hare"],
]


@question(
    "homes",
    figures=lambda rng: {
        "homes": {habitat: pick(rng, 1, among=ids)[0] for habitat, ids in DWELLERS.items()}
    },
)
def homes(homes: dict[str, Pinned]) -> Match:
    return Match(
        prompt="Send each one home.",
        pairs=[(item(dweller), habitat) for habitat, dweller in homes.items()],
        targets=[
            Item(habitat, habitat.title().removesuffix("s"), f"habitat-{habitat}")
            for habitat in homes
        ],
        keep_order=True,
        hint="Look at the land behind each one. Is it icy, dry, grassy, steep or leafy?",
        explain="A few cards have two homes, like the wolf and the leopard. They fit in both.",
    )


def _wins() -> dict[str, tuple[int, int]]:
    """For each habitat, the pairs of species won by a link, and those won by a game rule."""
    return {row["label"]: (row["by_link"], row["by_rule"]) for row in data_rows("food_chains_wins")}


@chart("wins")
def wins() -> Chart:
    rows = [
        {"Habitat": habitat, "Kind of win": kind, "Pairs of cards": count}
        for habitat, counts in _wins().items()
        for kind, count in zip((LINKED, BY_RULE), counts, strict=True)
    ]
    return bars(
        rows,
        "Habitat",
        "Pairs of cards",
        by="Kind of win",
        title="How many wins come from a meal, and how many from a rule?",
        note="This chart is about our deck. Most links have a source, and the rest are model-labelled. "
        "Our web leaves out some real meals, so a win by a rule may still happen in nature.",
    )


def _one_habitat(rng: Random) -> dict[str, Any]:
    habitat, (linked, by_rule) = one_of(list(_wins().items()), rng)
    return {"habitat": habitat, "linked": linked, "by_rule": by_rule}


@question("read-wins", figures=_one_habitat)
def read_wins(habitat: str, linked: int, by_rule: int) -> Read:
    one_part = (
        "That is just one part of the bar. Both parts are wins.",
        "Reads one part of a stacked bar as the whole",
    )
    return Read(
        prompt=f"Find the bar for the {habitat}. How many pairs have a winner in all?",
        chart="wins",
        answer=linked + by_rule,
        traps=[Trap(linked, *one_part), Trap(by_rule, *one_part)],
        hint="Add the two numbers in that bar.",
        explain=f"{linked} and {by_rule} make {linked + by_rule}. Only {linked} of them are links in our web.",
    )


@question(
    "chain",
    taught_in="together",
    figures=lambda rng: {"chain": [pin(one) for one in one_of(CHAINS, rng)]},
)
def chain(chain: list[Pinned]) -> Order:
    return Order(
        prompt="Build a food chain. Each one must be food for the next. Tap a card to see what it eats.",
        cards=sorted(one["id"] for one in chain),
        game=GAME,
        items=[item(one) for one in chain],
        ends=("Makes food", "Last eater"),
        hint="Start with the one that makes its own food from sunlight. Then ask who eats it.",
        backwards_hint="You started with the eater. A chain follows the food, so start where food is made.",
        backwards_mistake="Reads a chain as 'eats', not as the path of food",
        explain="A chain starts with a producer. Its energy is passed on, meal by meal.",
    )


@question(
    "real-meal",
    taught_in="heavier",
    figures=lambda rng: {"cards": [pin(one) for one in one_of(MEALS, rng)]},
)
def real_meal(cards: list[Pinned]) -> Choose:
    eater, prey, *others = cards
    return Choose(
        prompt=f"The {eater['name'].lower()} beats all three of these in the game. Which one does it really eat?",
        cards=[eater["id"]],
        game=GAME,
        right=item(prey),
        wrong=[
            item(
                other,
                "It wins that one just by being heavier. Open its card and see what it eats.",
                "Thinks a bigger carnivore eats any smaller animal",
            )
            for other in others
        ],
        explain="Being heavier does not put an animal on your menu. Each carnivore has its own kind of prey.",
    )


@question(
    "no-plants",
    taught_in="top-card",
    figures=lambda rng: {"cat": pin(one_of(["lion", "cheetah", "leopard"], rng))},
)
def no_plants(cat: Pinned) -> Choose:
    name = cat["name"].lower()
    return Choose(
        prompt=f"In the game, a {name} and grass draw. In nature, what if all the plants died?",
        cards=[cat["id"]],
        game=GAME,
        right=Item("starve", f"The {name} would run out of food"),
        wrong=[
            Item(
                "fine",
                f"The {name} would be fine, as it eats meat",
                hint="It does eat meat. But what does its prey eat?",
                mistake="Thinks that losing plants harms only herbivores",
            ),
            Item(
                "better",
                f"The {name} would do better for good",
                hint="Prey might be easy to spot at first. How long would the prey last?",
                mistake="Follows a change for one step only",
            ),
        ],
        explain="No plants means no plant eaters. Then the meat eaters go hungry too.",
    )


@question("claim", figures=_one_habitat)
def claim(habitat: str, linked: int, by_rule: int) -> Claim:
    return Claim(
        prompt="Does a win in this game show who eats whom in nature? Use a number from the chart, and a pair of cards.",
        chart="wins",
        starters=(
            "A win does / does not always show a meal because…",
            "The chart shows… One example is…",
        ),
        explain=f"Not always. In the {habitat}, {linked} wins are links in our web, but {by_rule} come from a rule. "
        "One rule lets an anteater beat an ocelot, though it eats ants.",
    )
