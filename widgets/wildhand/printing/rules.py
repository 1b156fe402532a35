"""The words of the three rules sheets."""

from dataclasses import dataclass, replace

from wildhand.games.biodiversity.rules import HAND_SIZE

Item = tuple[str, str]


@dataclass(frozen=True)
class Rules:
    aim: str
    # Each heading, with its numbered points.
    sections: dict[str, tuple[str, ...]]
    # A part of the card, and what it means.
    legend: tuple[Item, ...]
    # A status to draw as a disk, and what that disk means.
    disks: tuple[tuple[str, str], ...]
    sources: str
    credit: str


_THREATS = (
    ("VU", "Yellow square: Vulnerable"),
    ("EN", "Orange diamond: Endangered"),
    ("CR", "Red octagon: Critically Endangered"),
)
_SAFE = "Green circle: Least Concern (LC) or Near Threatened (NT)"
_RECORDS = "Lifespans are mostly records, often from zoos: wild animals seldom live so long."
_LOOK_UP = (
    "Open a card in Wildhand to see each figure's source, or whether it is an estimate. "
    "The full list is data/sources.csv."
)
_WEIGHTS = (("Units", "1 t = 1,000 kg"), ("", "1 kg = 1,000 g"))
_OUR_OWN = "The cards, pictures and words are Wildhand's own."

BIODIVERSITY = Rules(
    aim="Save the most Amazon animals!",
    sections={
        "Get ready": (
            "Mix the six characteristic cards. Keep them face down in a small pile of their own.",
            f"Mix the animals with the two Take-Alls and give everyone {HAND_SIZE}. "
            "The rest are the draw pile. Whoever sits on the dealer's left leads.",
        ),
        "Play a round": (
            "The leader turns over a characteristic. Mix all six again when they run out.",
            "Going clockwise, everyone lays one animal face up.",
            "The highest number takes them all. Won cards go in your own face-up pile, "
            "never in your hand.",
            "A tie? More stars wins. Still tied? Turn over new characteristics, for the tied "
            "cards only, until one wins.",
            "Everyone draws one card. The winner leads.",
        ),
        "Use a Take-All": (
            "Play it in place of an animal. Pick one of its two kinds, and a rival who has a "
            "pile. Move every animal of that kind from their pile to yours.",
            "Put the Take-All away and draw a card. Cards on the table go back to their hands, "
            "and you lead a fresh round.",
            "Nobody may use the other Take-All until a round has been won.",
        ),
        "Who wins?": (
            "Stop when there are too few cards for everyone to draw. Add the animals in your "
            "hand to your pile.",
            "The biggest pile wins. If piles are equal, count their three-star cards.",
        ),
    },
    legend=(
        ("Dots", "A level from 1 to 5. Higher wins."),
        ("Stars", "Three stars is the hardest to find."),
        ("Last line", "Its habitat, diet and job in nature (specialization)."),
        ("Disk", "Its risk of dying out: the worse of the world list and Brazil's."),
    ),
    disks=(
        ("LC", _SAFE),
        *_THREATS,
        ("DD", "White: too little data (DD), not evaluated (NE) or not checked (?)"),
    ),
    sources=(
        "Size and lifespan levels come from figures. The other four levels and the stars are game "
        "ratings, model-labelled (written by a language model), as are habitat, diet and "
        f"specialization. {_RECORDS} Statuses are from IUCN and ICMBio. {_LOOK_UP}"
    ),
    credit=f"The Biodiversity Game is by its makers, whom its rulebook does not name. {_OUR_OWN}",
)

_DEFIS_CREDIT = "Défis Nature is a game by Bioviva. Wildhand is not connected with Bioviva."
DEFIS_NATURE = Rules(
    aim="Call your best number and win the cards!",
    sections={
        "Get ready": (
            "Mix the cards and share them out evenly. Put any spare cards away, unseen.",
            "Keep your pile face down. You may look at your top card only. Choose a leader.",
        ),
        "Play a round": (
            "Leader: pick a row on your top card. Say its number, and which disk you have.",
            "Everyone turns up their top card. The highest number in that row wins. "
            "Watch the units: 2 kg beats 900 g!",
            "The winner mixes the round's cards, slides them under their pile, and leads.",
            "A tie? The tied card with the higher disk wins. If the disks match too, everyone "
            "slides their card under their own pile, and the same player leads.",
        ),
        "Danger gives you power": (
            "Disks climb from green circle to yellow square to orange diamond to red octagon.",
            "Before cards are turned up, go clockwise from the caller. Is your disk higher than "
            "theirs? You may switch to a different row. Say your number and disk.",
            "Now you are the caller, and a still higher disk may switch again.",
        ),
        "Who wins?": (
            "If your pile runs out, you are out. Win every card and the game is yours.",
            "For a short game, stop after 30 rounds or 15 minutes. The biggest pile wins.",
        ),
    },
    legend=(
        ("Rows", "The numbers that you can call. Higher always wins."),
        *_WEIGHTS,
        ("", "1 m = 100 cm"),
        ("Disk", "Its risk of dying out, in the letters of the IUCN Red List."),
    ),
    disks=(("LC", _SAFE), *_THREATS),
    sources=f"One rounded figure stands for a whole species. {_RECORDS} {_LOOK_UP}",
    credit=f"{_DEFIS_CREDIT} {_OUR_OWN}",
)

OWN_DECK = replace(
    DEFIS_NATURE,
    legend=(
        *DEFIS_NATURE.legend,
        ("DD, NE", "Risk unknown. These play as green."),
        ("EW, EX", "Extinct in the wild, or extinct. These play as red."),
    ),
    sources="Names, figures and statuses come from your own file. Wildhand has not checked them.",
    credit=_DEFIS_CREDIT,
)

FOOD_CHAINS = Rules(
    aim="Eat, or be eaten. End with the most cards!",
    sections={
        "Get ready": (
            "Pick two habitats, or three for five or six players. Mix their cards.",
            "Count out 10 cards a player, with the Sun and the any-habitat Hunter among them. "
            "Mix again and deal. Put the rest away, unseen.",
            "Call a habitat. The first player lays one of its species, or its hunter.",
        ),
        "Take turns, to the right": (
            "Lay one card on the pile: a species or hunter of the habitat in play, the Sun, "
            "the any-habitat Hunter, or another habitat's card, which moves play there.",
            "Pass only if nothing fits. If all the rest pass, the top card takes the pile.",
            "Your card meets only the card just under it. The winner adds the whole pile to their "
            "hand. In a draw, both cards stay.",
            "The player on the winner's right starts a new pile, in any habitat. Lead a habitat "
            "card only if you have nothing else. After a lead with no habitat, any card fits.",
            "From the third time you play the Sun, it cannot win or lose, and the habitat stays. "
            "The same goes for the any-habitat Hunter.",
        ),
        "Who beats whom? Use the first line that fits": (
            "The Sun wins. After that, a hunter wins. Two hunters draw.",
            "A habitat card makes a draw.",
            "One card lists the other as food: the eater wins. If both do, the heavier wins.",
            "A herbivore or an omnivore beats a producer.",
            "A carnivore beats any lighter animal. An omnivore beats a lighter herbivore.",
            "Anything else is a draw.",
        ),
        "Who wins?": (
            "After 60 cards are played, finish the pile. The biggest hand wins. "
            "Or play on until someone holds every card.",
        ),
    },
    legend=(
        ("Top", "Its habitat. A card with two fits both."),
        ("Bar", "Its diet, and an adult's weight."),
        *_WEIGHTS,
        ("", "1 g = 1,000 mg"),
        ("Producer", "Makes its own food from sunlight."),
        ("Herbivore", "Eats plants."),
        ("Omnivore", "Eats plants and animals."),
        ("Carnivore", "Eats animals."),
        ("Lists", "What it eats and what eats it, among these cards. Real menus are longer."),
    ),
    disks=(),
    sources=(
        "Most meals on the cards have a source. The rest are likely meals, model-labelled (written "
        "by a language model). A win that is not on the lists is only a game rule: that meal may "
        f"never happen. {_LOOK_UP}"
    ),
    credit=f"Food Chains is a game by Alan S. L. Wong (2010). {_OUR_OWN}",
)
