"""Lab: explore the data. The code and its charts are in the notebook, where they can be changed."""

from random import Random
from typing import Any

from wildhand.authoring import (
    Choose,
    Claim,
    Item,
    Match,
    Order,
    Pinned,
    Plan,
    Predict,
    Read,
    Trap,
    one_of,
    pick,
    question,
    show,
    shuffled,
    species_rows,
)

PLAN = Plan(
    aim="Filter, group and chart a table of species, and report a pattern together with its limits.",
    standards={},
    timings=[
        (5, "Vote on the oldest animal. Open the lab in JupyterLab if students can edit code."),
        (14, "Read the four pieces of code aloud. Students predict, change one word and run it."),
        (10, "Pairs hunt in the chart maker for a rising pattern, a falling one and a cloud."),
        (6, "Pairs show a chart. The class asks how many animals are behind it."),
        (10, "Students do the check and report their discovery."),
    ],
    ask=[
        "Which animals are missing from your chart, and could that change the pattern?",
        "What third thing might cause both of your traits?",
    ],
)


@question("guess-oldest")
def guess_oldest() -> Predict:
    return Predict(
        prompt="Which of our animals has the longest life on record?",
        choices=[
            Item("desert-tortoise", "Desert tortoise", "desert-tortoise"),
            Item("african-elephant", "African elephant", "african-elephant"),
            Item("blue-whale", "Blue whale", "blue-whale"),
            Item("nile-crocodile", "Nile crocodile", "nile-crocodile"),
        ],
        explain="You could open every card to check. Or four lines of code could do it for you. Go on and see!",
    )


@question(
    "change-a-line",
    figures=lambda rng: {"count": one_of([3, 4, 6, 8, 10], rng)},
)
def change_a_line(count: int) -> Choose:
    return Choose(
        prompt=f"Which code finds the {count} heaviest animals?",
        right=Item("right", f'nlargest({count}, "mass_kg")'),
        wrong=[
            Item(
                "smallest",
                f'nsmallest({count}, "mass_kg")',
                hint="That is the right column. But which end of it do you want?",
                mistake="Sorts from the wrong end",
            ),
            Item(
                "length",
                f'nlargest({count}, "length_cm")',
                hint="A long snake can be lighter than a short pig. Check the column.",
                mistake="Takes length for mass",
            ),
        ],
        explain="The number says how many rows you want. The name says which column to sort by.",
    )


@question("guess-pattern")
def guess_pattern() -> Predict:
    return Predict(
        prompt="Next we will chart these mammals. Do the heavier ones tend to live longer?",
        choices=[
            Item("longer", "Yes, longer"),
            Item("shorter", "No, shorter"),
            Item("none", "There is no pattern"),
        ],
        explain="In the next step, see if the dots climb, fall or make a cloud.",
    )


@question("guess-group")
def guess_group() -> Predict:
    return Predict(
        prompt="One more guess. On our cards, which group tends to live longest?",
        choices=[
            Item("mammal", "Mammals", "gorilla"),
            Item("bird", "Birds", "scarlet-macaw"),
            Item("reptile", "Reptiles", "green-iguana"),
        ],
        explain="The next piece of code will settle it.",
    )


@question("code-words", taught_in="groups")
def code_words() -> Match:
    return Match(
        prompt="Match each bit of code with its job.",
        pairs=[
            (Item("len", "len", hint="We used len to see how big the table was."), "count"),
            (Item("groupby", "groupby", hint="Say it as two words: group by."), "piles"),
            (Item("scatter", "px.scatter", hint="What was scattered over the chart?"), "dots"),
            (
                Item("median", "median", hint="A median is one number that stands for a pile."),
                "middle",
            ),
        ],
        targets=[
            Item("count", "Count the rows"),
            Item("piles", "Sort rows into piles"),
            Item("dots", "Draw dots"),
            Item("middle", "Find the middle value"),
        ],
        hint="Think of what came out under each piece of code.",
        explain="With these four, you can explore almost any table.",
    )


def _a_small_table(rng: Random) -> dict[str, Any]:
    animals = pick(rng, 5, "mass_kg", apart=1.5, where=lambda one: one["mass_kg"] >= 1)
    return {
        "animals": shuffled(animals, rng),
        "limit": one_of([animals[1], animals[3]], rng)["mass_kg"],
    }


@question("count-rows", taught_in="filter", figures=_a_small_table)
def count_rows(animals: list[Pinned], limit: float) -> Read:
    rows = ", ".join(f"{one['name']} {show(one['mass_kg'], 'kg')}" for one in animals)
    kept = sum(one["mass_kg"] > limit for one in animals)
    return Read(
        prompt=f"Be the computer! A table has five rows: {rows}. How many rows pass the test mass_kg > {limit:g}?",
        answer=kept,
        traps=[
            Trap(
                kept + 1,
                f"Look at the one that is exactly {limit:g} kg. Is it more than {limit:g}?",
                "Reads 'more than' as 'at least'",
            )
        ],
        hint="The sign > means more than. Test each row in turn, and count the ones that pass.",
        explain=f"A row stays only if its mass is more than {limit:g} kg. Exactly {limit:g} is not enough.",
    )


@question(
    "missing",
    taught_in="explore",
    figures=lambda rng: {
        "animal": pick(
            rng,
            1,
            among=[
                one["id"]
                for one in species_rows()
                if one["group"] == "reptile" and one["brain_g"] is None
            ],
        )[0]
    },
)
def missing(animal: Pinned) -> Choose:
    return Choose(
        prompt=f"In our table, the brain mass of this animal is blank: {animal['name']}. So it gets no dot. What does the blank mean?",
        cards=[animal["id"]],
        right=Item("unknown", "Our table has no figure for it"),
        wrong=[
            Item(
                "zero",
                "Its brain mass is zero",
                hint="It finds food and flees from danger. Could it do that with no brain?",
                mistake="Reads a missing value as zero",
            ),
            Item(
                "tiny",
                "Its brain is too small to weigh",
                hint="Even a bee's brain can be weighed. Does a blank tell you any size at all?",
                mistake="Reads a missing value as a small one",
            ),
        ],
        explain="Blank is not zero. Always check how many animals have both values.",
    )


@question("cause", taught_in="dots")
def cause() -> Choose:
    return Choose(
        prompt="Our heavier mammal species tend to live longer. What can you say from that alone?",
        right=Item("linked", "Mass and lifespan are linked in our data"),
        wrong=[
            Item(
                "feed",
                "A cat will live longer if it gets fatter",
                hint="Each dot is a whole species. Does a link tell you what a change would cause?",
                mistake="Takes a correlation for a cause",
            ),
            Item(
                "always",
                "The heavier of two species always lives longer",
                hint="A capuchin monkey can outlive a lion. What does 'tend to' mean?",
                mistake="Takes a trend for a rule with no exceptions",
            ),
        ],
        explain="A link is a clue. To find the cause, you need more evidence.",
    )


@question("plan", taught_in="explore")
def plan() -> Order:
    return Order(
        prompt="Put the work of a data scientist in order.",
        items=[
            Item("ask", "Ask a question"),
            Item("filter", "Pick the rows that it needs"),
            Item("draw", "Draw those rows"),
            Item("claim", "Say what the chart shows"),
        ],
        ends=("First", "Last"),
        hint="You need rows before you can draw. And how would you know which rows to pick?",
        explain="A good answer often leads to the next question.",
    )


@question("claim")
def claim() -> Claim:
    return Claim(
        prompt="What pattern did you find? Name your two traits. Say how many animals are on your chart, and who breaks the pattern.",
        starters=("In our data, animals with more… tend to…", "My chart has … animals. It shows…"),
        explain="Here is one example. Our heavier mammals tend to have fewer young at a time. The dots fall from left to right. "
        "But the short-tailed bat breaks the pattern. It is tiny, and has just one pup.",
    )
