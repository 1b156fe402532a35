"""Looking into a class's room from outside, and finding what a seat must not have been told."""

import json
import re

from wildhand.cards.shipped import faces_of
from wildhand.classroom import seating
from wildhand.classroom.shared_game import SharedGame

ALL_AT_ONCE = "food-chains-simultaneous"


def game_of(room, device):
    return SharedGame(room, seating.table_of(room, device))


def choices(game, device):
    return [list(move) for move in game.match.game.legal_moves(game.table.seat_of(device))]


def move_for(game, device):
    """Make this device's first legal move."""
    game.catch_up()
    game.play(device, choices(game, device)[0], game.match.ply)


def leaks(text, match, seat):
    """What the text tells of the seed, or of cards that this seat has not seen in this match."""
    # The habitat in play has the same picture as its card, wherever that card is.
    text = re.sub(r'"emblem": ?"habitat-[a-z]+"', "", text)
    own, seen = f"hand:{seat}", set()
    replay = match.rewound(0)
    for move in [*match.moves, None]:
        seen.update(replay.game.card_places().get(own, ()))
        if move:
            seen.update(card for event in replay.play(move) for card in event.cards)
    hidden = {
        card
        for zone, cards in replay.game.card_places().items()
        if zone.startswith(("hand", "hidden"))
        for card in cards
    }
    faces = faces_of(match.ruleset.name, match.cards)
    # A deck may hold a species twice. Knowing one copy gives away the name, but not the other copy.
    known = {word for card in seen for word in (card, faces[card].art, faces[card].name)}
    # A card's own "Eats" line may name a species, wherever that species' card is.
    known |= {note.text for card in seen for note in faces[card].notes}
    secrets = {word for card in hidden - seen for word in (card, faces[card].name)} - known
    forms = {word: (json.dumps(word), json.dumps(word, ensure_ascii=False)) for word in secrets}
    found = [word for word in secrets if any(form in text for form in forms[word])]
    return sorted(found + [str(match.seed)] * (str(match.seed) in text))
