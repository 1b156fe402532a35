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
    Move,
    Order,
    Pinned,
    Plan,
    Position,
    Predict,
    Read,
    Trap,
    bars,
    chart,
    happens,
    item,
    pick,
    pin,
    question,
    species_rows,
)

PLAN = Plan(
    aim="Play a round of the Biodiversity Game, and explain why each species has a scientific name.",
    standards={},
    timings=[
        (5, "Show the three cards. Take guesses at which is heaviest."),
        (10, "Play the two positions together, with the class calling the card."),
        (8, "Match the names, and collect local animals that have two names."),
        (10, "Predict and read the chart. Discuss who is left out of the deck."),
        (12, "Students do the check and write their claim."),
    ],
    ask=[
        "What could go wrong if two scientists used only common names?",
        "Why might a game have more mammals than beetles?",
    ],
)

first_round = Position(
    id="first-round",
    game="biodiversity",
    teaches=("deal", "draw-characteristic", "play-card", "highest-wins"),
    task="Size counts this round. Tap a card that beats the capybara.",
    seats=3,
    layout={
        "hands": [["tree-frog", "toucan", "lowland-tapir", "sloth", "piranha"]],
        "table": ["ocelot", "capybara"],
        "characteristic": "size",
    },
    solution=[Move(0, "play", "lowland-tapir")],
    goal=happens("round-won", 0),
    success="All three animals go to your pile. They are safe with you!",
    miss="The yellow strip shows each card's size. You need more than the capybara has.",
)

refill = Position(
    id="refill",
    game="biodiversity",
    teaches=("refill",),
    task="Win on speed. Then draw a card, and win the next round too.",
    layout={
        "hands": [
            ["sloth", "scarlet-macaw", "cane-toad", "hoatzin", "blue-morpho"],
            ["coati", "piranha", "poison-frog", "tree-frog", "kiskadee"],
        ],
        "table": ["green-iguana"],
        "characteristics": ["speed", "feeding"],
        "draw_pile": ["jaguar", "leafcutter-ant", "toucan", "agouti"],
    },
    solution=[Move(0, "play", "scarlet-macaw"), Move(0, "play", "jaguar")],
    replies=[Move(1, "play", "piranha")],
    goal=lambda events: [event.seat for event in events if event.kind == "round-won"] == [0, 0],
    success="Your new card won the round. You get one after each round, so look at your hand again.",
    miss="Play your highest number each time. In round two, look for the card you just drew.",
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


@question("guess-group")
def guess_group() -> Predict:
    return Predict(
        prompt="Which group has the most cards in our deck?",
        choices=[
            Item("mammal", "Mammals", "giant-otter"),
            Item("bird", "Birds", "toucan"),
            Item("fish", "Fish", "piranha"),
            Item("invertebrate", "Invertebrates", "leafcutter-ant"),
        ],
        explain="Look for the longest bar.",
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


@question("round-order", taught_in="refill")
def round_order() -> Order:
    return Order(
        prompt="Put one round of the game in order.",
        items=[
            Item("draw", "The leader draws a characteristic"),
            Item("play", "Everyone plays a card"),
            Item("win", "The highest card wins"),
            Item("refill", "Everyone takes a new card"),
        ],
        ends=("First", "Last"),
        hint="Before you pick a card, you need to know what counts this round.",
        explain="Then the winner leads the next round.",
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


@question("deck-or-forest", taught_in="groups")
def deck_or_forest() -> Choose:
    return Choose(
        prompt="Our deck has more mammals than any other group. What does that tell you?",
        right=Item("deck", "Only which animals were picked for the deck"),
        wrong=[
            Item(
                "forest",
                "Most of the species in the Amazon are mammals",
                hint="The cards were picked, not counted in the forest. Insect species far outnumber mammals.",
                mistake="Reads a chosen sample as if it showed nature",
            ),
            Item(
                "matter",
                "Mammals matter most to the life of the forest",
                hint="A bar shows how many cards there are. It cannot show what matters. Insects and fish do huge jobs.",
                mistake="Thinks that big, well-known animals matter most",
            ),
        ],
        explain="Always ask where the numbers in a chart came from.",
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
