"""Unicode and Windows-1252 are read unasked, and any other encoding by its name."""

from base64 import b64encode

import pytest

from support.deck_files import TEXT, TYPED_ROWS, as_xlsx, notes, read, refusal
from wildhand.core.encodings import UNICODE
from wildhand.core.errors import Refusal
from wildhand.species.own_deck.decoding import ENCODINGS
from wildhand.ui.teacher.deck import DeckPage

CLEAN = read(TEXT).deck
MAC = TEXT.encode("mac_roman")
PLAIN = "Mass,Legs,Name\n5,6,Ant\n9,4,"


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("name", ["Elk", "Écrevisse", "Mico-leão", "Ñandú x", "Bœuf", "Sabiá"])
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_one_accent_is_enough(encoding, name, end):
    assert read(f"{PLAIN}{name}{end}".encode(encoding)).deck.cards[1].name == name


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_the_file_counts(encoding):
    rows = "".join(f"Ant {n},{n * 3},6,{'shy ' * 200}\n" for n in range(400))
    content = f"Name,Mass,Legs,Notes\n{rows}Écrevisse,5,10,shy\n".encode(encoding)
    assert read(content).deck.cards[-1].name == "Écrevisse"


@pytest.mark.parametrize(
    ("codec", "name"), [("mac_roman", "Mac Roman"), ("cp850", "MS-DOS"), ("utf-8-sig", "UTF-8")]
)
def test_a_named_encoding_gives_the_clean_deck(codec, name):
    for spelling in (codec, name):
        assert read(TEXT.encode(codec), spelling).deck == CLEAN
        assert f'read as {name}, which gives "Écrevisse"' in notes(TEXT.encode(codec), spelling)


@pytest.mark.parametrize("codec", ENCODINGS)
def test_each_name_in_the_menu_can_be_typed(codec):
    name, _ = ENCODINGS[codec]
    assert f"read as {name}." in notes(f"{PLAIN}Elk".encode(codec), name)


def test_another_alphabet_gets_the_remedy_and_the_remedy_works():
    content = f"{PLAIN}Выдра\n".encode("cp1251")
    assert all(words in notes(content) for words in ("Windows-1252", "--encoding", "CSV UTF-8"))
    assert read(content, "windows-1251").deck.cards[1].name == "Выдра"


def test_plain_letters_need_no_note_on_their_encoding():
    assert "read as" not in notes(f"{PLAIN}Elk")


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        (TEXT.encode("cp850"), None, "Line 8 cannot be read as Windows-1252"),
        (MAC, "utf-8", "Line 8 cannot be read as UTF-8"),
        (TEXT.encode("utf-16")[:-1], None, "damaged or cut short"),
        (TEXT.encode("utf-16"), "cp1252", "Read as Windows-1252, this file does not hold text"),
        (TEXT.replace("VU", "Vulnérable").encode("mac_roman"), None, 'gives "VulnŽrable"'),
    ],
    ids=["unused byte", "not UTF-8", "cut short", "wide", "misread status"],
)
def test_a_wrong_encoding_is_named_with_its_remedy(content, encoding, cause):
    assert cause in refusal(content, encoding) and "--encoding" in refusal(content, encoding)


@pytest.mark.parametrize("encoding", ["klingon", "base64", "idna", "undefined", "a\0b"])
def test_an_unknown_encoding_is_refused(encoding):
    assert "is not a known text encoding" in refusal(TEXT, encoding)


def test_a_workbook_needs_no_encoding():
    assert read(as_xlsx(TYPED_ROWS), "cp850").deck == CLEAN
    assert "cp850 is not used" in notes(as_xlsx(TYPED_ROWS), "cp850")


def test_reading_again_replaces_only_the_deck_that_the_file_added():
    page, content = DeckPage(), b64encode(MAC).decode()

    def shelf_after(*options):
        page.upload("river.csv", content, *options)
        return {deck["id"] for deck in page.state["decks"]}

    (misread,) = shelf_after()
    with pytest.raises(Refusal):
        shelf_after("utf-8", True)
    (right,) = shelf_after("mac-roman", True)
    assert right != misread
    assert shelf_after() == {right, misread}
    assert shelf_after("mac-roman", True) == {right}
    assert shelf_after("", True) == {right, misread}
