from wildhand import species_frame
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
    frame = species_frame("amazon").nlargest(5, "mass_kg")
    frame = frame.rename(columns={"common_name": "Species", "mass_kg": "Weight (kg)"})
    return bars(frame, "Species", "Weight (kg)", title="Which card is the heaviest?")


@question("heavier", figures=lambda rng: {"pair": pick(rng, 2, "mass_kg", apart=3)})
def heavier(pair):
    light, heavy = pair
    return Choose(
        prompt="Which one is heavier?",
        right=item(heavy),
        wrong=[item(light, hint="Picture them side by side.", mistake="Judges weight by fame")],
        explain=f"It weighs at least three times as much as the {light['name']}.",
    )
