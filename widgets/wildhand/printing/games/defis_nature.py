"""Défis Nature on paper, with its own cards or a teacher's."""

from dataclasses import replace

from wildhand.cards.shipped import faces_of, shipped_faces
from wildhand.core.errors import Refusal
from wildhand.games.defis_nature import RULESET
from wildhand.games.defis_nature.cards import cards_of
from wildhand.games.protocol import BadSetup
from wildhand.printing.packs import Pack
from wildhand.printing.rules import LOOK_UP, OUR_OWN, RECORDS, SAFE, THREATS, WEIGHTS, Rules
from wildhand.species.records import NumberDeck

_CREDIT = "Défis Nature is a game by Bioviva. Wildhand is not connected with Bioviva."
_RULES = Rules(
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
        *WEIGHTS,
        ("", "1 m = 100 cm"),
        ("Disk", "Its risk of dying out, in the letters of the IUCN Red List."),
    ),
    disks=(("LC", SAFE), *THREATS),
    sources=f"One rounded figure stands for a whole species. {RECORDS} {LOOK_UP}",
    credit=f"{_CREDIT} {OUR_OWN}",
)

_OWN_DECK_RULES = replace(
    _RULES,
    legend=(
        *_RULES.legend,
        ("DD, NE", "Risk unknown. These play as green."),
        ("EW, EX", "Extinct in the wild, or extinct. These play as red."),
    ),
    sources="Names, figures and statuses come from your own file. Wildhand has not checked them.",
    credit=_CREDIT,
)


def pack() -> Pack:
    return Pack(RULESET.title, tuple(shipped_faces(RULESET.name).values()), _RULES)


def own_pack(deck: NumberDeck) -> Pack:
    try:
        faces = faces_of(RULESET.name, cards_of(deck))
    except BadSetup as error:
        raise Refusal(str(error)) from error
    return Pack(deck.title, tuple(faces.values()), _OWN_DECK_RULES)
