import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.deck_files import SAMPLE
from support.hosts import host_with
from support.paper import own_deck
from support.paths import SAMPLES
from wildhand.cards.deck_sharing import (
    deck_file,
    deck_from,
    deck_id,
    deck_json,
    packed,
    read_file,
    unpacked,
)
from wildhand.cards.deck_shelf import MOST_DECKS, Shelf
from wildhand.charts.own_deck import MOST_BARS, deck_chart
from wildhand.classroom.visitor import Visitor
from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.ui.lesson.chart import chart_json
from wildhand.ui.student.own_deck import DeckPicker
from wildhand.ui.teacher.deck import DeckPage

RIVER_CSV = SAMPLE.read_bytes()
RIVER = read_file(RIVER_CSV, "river.csv").deck
HERE = "http://school.test/wild/voila/render/teacher_deck.ipynb?x=1"
HOSTILE = "<img src=x onerror=alert(1)>"
quick = settings(derandomize=True, deadline=None, max_examples=150)


def figures(deck):
    columns = [(column.label, column.unit) for column in deck.columns]
    return deck.title, columns, [(card.name, card.status, card.values) for card in deck.cards]


def uploaded(page, content=RIVER_CSV):
    page.upload("river.csv", base64.b64encode(content).decode())
    return page.state["deck"]["id"]


def scattered(count):
    rows = (f"Beetle {n * 7919 % 10007:x},{n * 104729 % 9973},{n**3 % 997}\n" for n in range(count))
    return f"Name,Weight (g),Length (cm)\n{''.join(rows)}".encode()


def test_a_deck_survives_a_link_and_a_file():
    assert figures(unpacked(packed(RIVER))) == figures(RIVER)
    assert figures(read_file(deck_file(RIVER), "renamed.txt").deck) == figures(RIVER)


def test_the_first_formats_still_open():
    from_file = read_file((SAMPLES / "own-deck-1.wildhand-deck.json").read_bytes(), "").deck
    from_link = unpacked((SAMPLES / "own-deck-link-1.txt").read_text().strip())
    (kept,) = Shelf.from_work(json.loads((SAMPLES / "own-decks-1.json").read_bytes())).decks
    assert from_file == from_link == kept.deck
    assert figures(from_file)[2][0] == ("Otter", "NT", (8250, 68.5, 12, 2))
    assert kept.notes == ("A note.",)


def test_a_link_cut_anywhere_is_refused():
    letters = packed(RIVER)
    for length in range(len(letters)):
        with pytest.raises(Refusal, match="cut short"):
            unpacked(letters[:length])


def test_a_link_that_unpacks_past_the_limit_is_refused():
    padded = deck_file(RIVER) + b" " * 3_000_000
    with pytest.raises(Refusal):
        unpacked(base64.urlsafe_b64encode(zlib.compress(padded)).decode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (deck_file(RIVER)[:-9], "cut short"),
        (b'{"wildhand": "backup"}', "does not hold a deck"),
        (deck_file(RIVER).replace(b'"format":1', b'"format":2'), "newer Wildhand"),
        (deck_file(RIVER).replace(b"8250", b"NaN"), "damaged"),
    ],
)
def test_a_bad_file_says_why(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_file(content, "deck.json")


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=90),
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=6,
)


@quick
@given(st.sampled_from(["columns", "cards"]), st.integers(0, 1), st.booleans(), ANY_JSON)
def test_a_damaged_deck_is_refused_or_fit_to_pass_on(part, place, whole_row, junk):
    work = deck_json(RIVER)
    if whole_row:
        work[part][0] = junk
    else:
        work[part][0][-place] = junk
    try:
        deck = deck_from(work)
    except UnreadableWork:
        return
    assert unpacked(packed(deck)) == deck


def test_a_deck_that_comes_again_moves_to_the_front_with_its_notes():
    shelf = Shelf().with_deck(RIVER, ("A note.",)).with_deck(own_deck("Ant", "Bee"))
    shelf = Shelf.from_work(shelf.with_deck(unpacked(packed(RIVER))).to_work())
    assert [(kept.deck.title, kept.notes) for kept in shelf.decks] == [
        ("River", ("A note.",)),
        ("Our garden", ()),
    ]
    assert shelf.decks[0].id == deck_id(RIVER)


def test_a_full_shelf_refuses_and_tells_versions_apart():
    shelf = Shelf()
    for number in range(MOST_DECKS):
        shelf = shelf.with_deck(own_deck("Ant", f"Bee {number}"))
    assert len(set(shelf.titles().values())) == MOST_DECKS
    with pytest.raises(Refusal, match="Remove one"):
        shelf.with_deck(RIVER)


def test_a_failed_upload_changes_nothing():
    page = DeckPage()
    uploaded(page)
    before, saves = page.state, []
    page.save = saves.append
    with pytest.raises(Refusal, match="purple"):
        uploaded(page, RIVER_CSV.replace(b"VU", b"purple"))
    assert (page.state, saves) == (before, [])


@pytest.mark.parametrize(("cards", "seats"), [(2, 2), (3, 3), (9, 4)])
def test_a_small_deck_is_dealt_to_fewer_seats(cards, seats):
    tables = []
    uploaded(DeckPicker(tables.append), scattered(cards))
    assert [table.match.seats for table in tables] == [seats]


@pytest.mark.parametrize(
    ("cards", "carries_deck", "has_code"),
    [(30, True, True), (200, True, False), (500, False, True)],
)
def test_a_handout_suits_the_size_of_the_deck(cards, carries_deck, has_code):
    page = DeckPage()
    handout = page.handout(uploaded(page, scattered(cards)), HERE)
    address, _, letters = handout["link"].partition("#deck=")
    assert address == "http://school.test/wild/voila/render/play_own_deck.ipynb"
    assert (bool(letters), "qr" in handout) == (carries_deck, has_code)
    assert len(unpacked(letters).cards) == cards if letters else "file" in handout["advice"]


def test_a_handout_knows_where_it_is_served(monkeypatch, tmp_path):
    page = DeckPage()
    id, local = uploaded(page), "http://127.0.0.1:8866/voila/render/teacher_deck.ipynb?token=KEY"
    assert "this computer only" in page.handout(id, local)["advice"]
    assert "KEY" not in page.handout(id, local)["link"]
    teacher = Visitor(tmp_path, True, "device", "OTTER7", "http://laptop.test:8866/")
    page.host = host_with(monkeypatch, teacher.to_environment())
    start = "http://laptop.test:8866/voila/render/play_own_deck.ipynb?token=OTTER7#deck="
    assert page.handout(id, local)["link"].startswith(start)
    page.host = host_with(monkeypatch, {"BINDER_REQUEST": "v2/gh/school/wildhand/main"})
    assert "link" not in page.handout(id, local)


@pytest.mark.parametrize("against", [None, 1])
def test_hostile_names_stay_text_in_a_chart(against):
    chart = chart_json(deck_chart(own_deck(HOSTILE, "=1+1", labels=(HOSTILE, "id")), 0, against))
    assert "<img" not in json.dumps(chart["figure"])
    assert {row[0] for row in chart["rows"]} == {HOSTILE, "=1+1"}
    assert chart["ids"] == []


def test_cards_of_one_name_keep_a_bar_each_and_a_big_deck_shows_its_top():
    chart = deck_chart(own_deck(*["Ant"] * 50), 0)
    (bars,) = chart.figure.data
    assert (len(set(bars.y)), bars.x[0], len(chart.table)) == (MOST_BARS, 50.5, 50)
