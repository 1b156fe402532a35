"""Lab: explore the data. The code and its charts are in the notebook, where they can be changed."""

from random import Random
from typing import Any

from wildhand.authoring import (
    Choose,
    Item,
    Pinned,
    Read,
    Trap,
    one_of,
    pick,
    question,
    show,
    shuffled,
    species_rows,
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
