"""Own decks in a browser, and the student's page that plays one."""

import binascii
from base64 import b64decode
from collections.abc import Callable

from wildhand.cards.deck_sharing import read_file, unpacked
from wildhand.cards.deck_shelf import SHELF_SLOT, Kept, Shelf
from wildhand.core.errors import Refusal
from wildhand.games.defis_nature.cards import cards_of
from wildhand.species.own_deck import MAX_BYTES
from wildhand.species.own_deck.decoding import CHOOSE_ENCODING, ENCODINGS
from wildhand.ui.shared.actions import action
from wildhand.ui.shared.stack import Stack
from wildhand.ui.shared.widget import Json, Stored, Widget
from wildhand.ui.table.play import GameTable

_SEATS = 4


class ShelfWidget(Widget):
    """The decks that this browser keeps. A change that is refused leaves them as they were."""

    def __init__(self) -> None:
        super().__init__(SHELF_SLOT)
        self._shelf = Shelf()
        self._open: Kept | None = None
        # The deck that the latest file added, unless the shelf had it before.
        self._added = ""

    def restore(self, stored: Stored) -> None:
        # Another tab may change the shelf, but does not change the deck that is open here.
        self._show(Shelf.from_work(stored.work), self._open.id if self._open else None)

    @action
    def upload(self, name: str, content: str, encoding: str = "", again: bool = False) -> Json:
        """A file that is read `again` takes the place of the deck that it gave before."""
        if not again:
            self._added = ""
        try:
            reading = read_file(b64decode(content, validate=True), name, encoding)
        except binascii.Error:
            raise Refusal("The file was damaged on its way here. Try again.") from None
        others = self._shelf.without(self._added)
        shelf = others.with_deck(reading.deck, reading.notes)
        id = shelf.decks[0].id
        self._added = id if len(shelf.decks) > len(others.decks) else ""
        self._keep(shelf)
        doubt = next((note for note in reading.notes if CHOOSE_ENCODING in note), "")
        return {"id": id, "encoding_note": doubt}

    @action
    def choose(self, id: str) -> None:
        self._keep(self._shelf.with_deck(self._shelf.find(id).deck))

    @action
    def remove(self, id: str) -> None:
        self._keep(self._shelf.without(id))

    def _keep(self, shelf: Shelf) -> None:
        self.save(shelf.to_work())
        self._show(shelf, None)

    def _show(self, shelf: Shelf, wanted: str | None) -> None:
        self._shelf = shelf
        self._open = min(shelf.decks, key=lambda kept: kept.id != wanted, default=None)
        titles = shelf.titles()
        self.state = {
            "largest_file": MAX_BYTES,
            "encodings": [[codec, f"{name} ({use})"] for codec, (name, use) in ENCODINGS.items()],
            "choose_encoding": CHOOSE_ENCODING,
            "decks": [
                {"id": id, "title": titles[id]} for id in sorted(titles, key=titles.__getitem__)
            ],
            "deck": self._open and self._opened(self._open) | {"title": titles[self._open.id]},
        }

    def _opened(self, kept: Kept) -> Json:
        """What the page shows of the open deck."""
        return {"id": kept.id, "count": len(kept.deck.cards), "game_slot": game_slot(kept)}


def game_slot(kept: Kept) -> str:
    return f"play/own-deck/{kept.id}"


class DeckPicker(ShelfWidget):
    script = "student/own-deck"

    def __init__(self, seat: Callable[[GameTable | None], None]) -> None:
        """`seat` puts the open deck's table on the page."""
        super().__init__()
        self._seat = seat

    @action
    def open_link(self, text: str) -> None:
        self._keep(self._shelf.with_deck(unpacked(text)))

    def _show(self, shelf: Shelf, wanted: str | None) -> None:
        before = self._open and self._open.id
        super()._show(shelf, wanted)
        if (self._open and self._open.id) != before:
            self._seat(_table(self._open) if self._open else None)


def _table(kept: Kept) -> GameTable:
    """A deck of two or three cards is dealt to as many players."""
    seats = min(_SEATS, len(kept.deck.cards))
    return GameTable("defis-nature", seats, cards=cards_of(kept.deck), slot=game_slot(kept))


def page() -> object:
    holder = Stack()

    def seat(table: GameTable | None) -> None:
        old, holder.children = holder.children, [table] if table else []
        for widget in old:
            widget.close()

    return Stack([holder, DeckPicker(seat)])
