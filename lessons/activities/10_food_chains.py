"""Food Chains: every rule, the book's four scenarios, and where the game bends the biology."""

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
    data_rows,
    happens,
    item,
    one_of,
    pick,
    pin,
    question,
)

PLAN = Plan(
    aim="Play Food Chains by all its rules, and tell a real meal from a win by a game rule.",
    standards={
        "NGSS 5-PS3-1": "In part: the check's questions on the Sun and on losing plants trace a carnivore's energy back to sunlight.",
        "BNCC EF04CI04": "The check has students build a simple food chain, and name the Sun as its source of energy.",
    },
    timings=[
        (6, "Play the first pile, and match animals to the five habitats."),
        (17, "Vote on each position. After each, ask whether nature works that way."),
        (5, "Play the all-at-once round, with four students acting out the chain."),
        (5, "Predict and read the chart."),
        (12, "Students do the check and write their claim."),
    ],
    ask=[
        "Which rule of the game is furthest from nature? How would you change it?",
        "A lion never eats grass. Why does it still need grass?",
        "Our web has no link between two species. Does that prove that neither eats the other?",
    ],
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


first_pile = Position(
    id="first-pile",
    game=GAME,
    teaches=("deal", "call-habitat", "follow", "diet-and-predators"),
    task="Your rival must play a seal. Lead the card that eats it.",
    layout={
        "habitat": "arctic",
        "hands": [["arctic-cod", "lion", "polar-bear"], ["ringed-seal", "zebra", "sloth"]],
    },
    solution=[Move(0, "play", "polar-bear")],
    goal=happens("take", 0),
    success="That is a real meal. Ringed seals are a polar bear's main food.",
    miss="Seals eat fish. Which Arctic animal waits by a hole in the ice for a seal?",
)

frog_and_ape = Position(
    id="frog-and-ape",
    game=GAME,
    seats=4,
    layout={
        "habitat": "rainforests",
        "hands": [
            ["african-fig", "guereza", "tree-frog", "lemming"],
            ["cecropia", "stoat"],
            ["sloth", "muskox"],
            ["chimpanzee", "caribou"],
        ],
        "turn": 3,
    },
    solution=[Move(0, "play", "tree-frog")],
    replies=[Move(3, "play", "chimpanzee")],
    teaches=("general-rules",),
    task="You cannot beat the chimpanzee. Find the card that it cannot beat, and get a draw.",
    goal=happens("contest", why="too-light"),
    success="The frog is a carnivore, but it is far too light to beat an ape. Both cards stay.",
    miss="Chimpanzees eat fruit, and they hunt monkeys. Do you hold a carnivore?",
)

buried_plant = Position(
    id="buried-plant",
    game=GAME,
    seats=4,
    layout={
        "habitat": "deserts",
        "hands": [
            ["kangaroo-rat", "jackrabbit", "bobcat", "warthog"],
            ["scorpion", "zebra"],
            ["creosote-bush", "giraffe"],
            ["rattlesnake", "baobab"],
        ],
        "turn": 1,
    },
    solution=[Move(0, "play", "bobcat")],
    replies=[
        Move(1, "play", "scorpion"),
        Move(2, "play", "creosote-bush"),
        Move(3, "play", "rattlesnake"),
    ],
    teaches=("draw", "top-card"),
    task="A scorpion, a bush and a snake have drawn. Take all three with one card.",
    goal=happens("contest", 0, winner="bobcat"),
    success="The bobcat eats the snake, so you get the cards under it too.",
    miss="The bush is buried, so eating plants is no help. What could eat the snake on top?",
)

heavier = Position(
    id="heavier",
    game=GAME,
    teaches=("heavier-carnivore",),
    task="An ocelot is a fierce wild cat. Check the diets and weights, and beat it.",
    layout={
        "hands": [["harpy-eagle", "capybara", "giant-anteater"], ["jaguar", "zebra"]],
        "pile": [{"card": "ocelot", "seat": 1}],
    },
    solution=[Move(0, "play", "giant-anteater")],
    goal=happens("contest", 0, winner="giant-anteater"),
    success="The anteater wins by weight. But would it ever eat a cat?",
    miss="You need a carnivore, and it must weigh more than the ocelot. Claws do not count.",
)

stranded = Position(
    id="stranded-mountain-lion",
    game=GAME,
    seats=5,
    layout={
        "habitat": "mountains",
        "hands": [
            ["lion", "baobab"],
            ["giraffe", "warthog"],
            ["cheetah", "star-grass"],
            ["habitat-grasslands", "gazelle"],
            ["mountain-lion", "zebra", "pika"],
        ],
        "turn": 4,
    },
    solution=[Move(0, "pass"), Move(0, "play", "lion")],
    replies=[
        Move(4, "play", "mountain-lion"),
        Move(1, "pass"),
        Move(2, "pass"),
        Move(3, "play", "habitat-grasslands"),
        Move(4, "play", "zebra"),
    ],
    teaches=("pass", "change-habitat"),
    task="You have no mountain card, so pass. Watch the habitat change, then grab the pile.",
    goal=happens("contest", 0, winner="lion"),
    success="Your lion eats the zebra, and takes the mountain lion that was stuck below it.",
    miss="Pass first. When a zebra lands on top, play the card that eats it.",
)

hunter = Position(
    id="hunter",
    game=GAME,
    seats=4,
    layout={
        "habitat": "grasslands",
        "hands": [
            ["cheetah", "hunter", "lemming"],
            ["sun", "giraffe"],
            ["lion", "zebra", "caribou"],
            ["red-oat-grass", "arctic-fox"],
        ],
        "turn": 2,
    },
    solution=[Move(0, "play", "hunter")],
    replies=[
        Move(2, "play", "lion"),
        Move(3, "play", "red-oat-grass"),
        Move(1, "play", "sun"),
        Move(2, "play", "zebra"),
    ],
    teaches=("hunter",),
    task="A lion and some grass have drawn. Take them both.",
    goal=happens("contest", 0, winner="hunter"),
    success="A hunter beats any species, even a plant.",
    miss="A cheetah only draws with grass. One of your cards beats it outright.",
)

sun = Position(
    id="sun",
    game=GAME,
    seats=4,
    layout={
        "habitat": "grasslands",
        "hands": [
            ["sun", "giraffe"],
            ["lion", "zebra", "caribou"],
            ["red-oat-grass", "arctic-fox"],
            ["hunter", "lemming"],
        ],
        "turn": 1,
    },
    solution=[Move(0, "play", "sun")],
    replies=[
        Move(1, "play", "lion"),
        Move(2, "play", "red-oat-grass"),
        Move(3, "play", "hunter"),
        Move(1, "play", "zebra"),
    ],
    teaches=("sun",),
    task="The hunter took that pile. Now you lead. Play a card that nothing can beat.",
    goal=happens("contest", 0, winner="sun"),
    success="The Sun beats whatever comes next, and goes back to your hand.",
    miss="A giraffe can be eaten. Which card is safe from every animal?",
)

third_play = Position(
    id="third-play",
    game=GAME,
    teaches=("third-play", "game-end"),
    task="Last pile! Your rival holds a zebra, and a Sun played twice. Force the Sun out, then play on top of it.",
    layout={
        "hands": [["gazelle", "lemming", "caribou"], ["zebra", "sun"]],
        "earlier_plays": [{"card": "sun", "seat": 1, "times": 2}],
        "plays": 58,
    },
    solution=[Move(0, "play", "lemming"), Move(0, "play", "caribou")],
    replies=[Move(1, "play", "zebra")],
    goal=happens("take", 0),
    success="The Sun faded, and your rival had to pass. You take the pile and win the game!",
    miss="Lead in a habitat where the zebra cannot follow. Then the Sun is the only card that fits.",
)

together = Position(
    id="together",
    game="food-chains-simultaneous",
    teaches=("simultaneous",),
    task="Your rivals will show algae, a tiny copepod and a cod. Pick the card that tops that chain.",
    seats=4,
    layout={
        "hands": [
            ["polar-bear", "ringed-seal", "snowy-owl"],
            ["ice-algae", "lemming", "muskox"],
            ["copepod", "caribou", "stoat"],
            ["arctic-cod", "cottongrass", "arctic-hare"],
        ]
    },
    solution=[Move(0, "play", "ringed-seal")],
    replies=[
        Move(1, "play", "ice-algae"),
        Move(2, "play", "copepod"),
        Move(3, "play", "arctic-cod"),
    ],
    goal=happens("collect", 0),
    success="Algae feed the copepod, which feeds the cod, which feeds your seal. Four cards for you!",
    miss="Weight is no help here. Which of your cards has cod on its menu?",
)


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


@question("guess-wins")
def guess_wins() -> Predict:
    return Predict(
        prompt="Think of all the pairs that have a winner. How many are links in our food web?",
        choices=[
            Item("most", "Nearly all of them"),
            Item("seven", "About seven in ten"),
            Item("four", "About four in ten"),
            Item("few", "Almost none"),
        ],
        explain="Compare the two parts of each bar.",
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


@question("sun-job", taught_in="sun")
def sun_job() -> Choose:
    return Choose(
        prompt="The Sun beats every card. What is its real part in a food chain?",
        right=Item("source", "It gives plants the energy to make food"),
        wrong=[
            Item(
                "top",
                "It is at the top, where all the energy ends up",
                hint="Does energy travel to the Sun, or away from it?",
                mistake="Thinks that energy builds up at the top",
            ),
            Item(
                "producer",
                "It is a producer, as it makes the food",
                hint="A producer is a living thing. What does it need light for?",
                mistake="Takes the Sun for a producer",
            ),
            Item(
                "warm",
                "It only keeps the animals warm",
                hint="It does warm them. But why does a plant die in a warm, dark room?",
                mistake="Does not link sunlight to food",
            ),
        ],
        explain="Even a lion runs on sunlight. The energy goes from Sun to grass to zebra to lion.",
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
