from wildhand.authoring import (
    Choose,
    Move,
    Position,
    bars,
    chart,
    happens,
    item,
    pick,
    question,
    species_rows,
)

big_round = Position(
    id="big-round",
    game="biodiversity",
    teaches=["highest-wins"],
    task="Size counts. Beat the ocelot.",
    layout={"hands": [["toucan", "manatee"]], "table": ["ocelot"], "characteristic": "size"},
    solution=[Move(0, "play", "manatee")],
    goal=happens("round-won", seat=0),
    success="The manatee is far bigger.",
    miss="Look for the highest number.",
)


@chart("heaviest")
def heaviest():
    cards = sorted(species_rows("amazon"), key=lambda card: -card["mass_kg"])[:5]
    rows = [
        {"id": card["id"], "Species": card["common_name"], "Weight (kg)": card["mass_kg"]}
        for card in cards
    ]
    return bars(rows, "Species", "Weight (kg)", title="Which card is the heaviest?")


@question("heavier", figures=lambda rng: {"pair": pick(rng, 2, "mass_kg", apart=3)})
def heavier(pair):
    light, heavy = pair
    return Choose(
        prompt="Which one is heavier?",
        right=item(heavy),
        wrong=[item(light, hint="Picture them side by side.", mistake="Judges weight by fame")],
        explain=f"It weighs at least three times as much as the {light['name']}.",
    )
