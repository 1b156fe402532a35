"""Any deck survives any way of saving it, and no file raises anything but DeckError."""

from contextlib import suppress
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st

from support.deck_files import ROWS, TEXT, TYPED_ROWS, as_csv, as_xlsx, read, with_cell
from wildhand.games.defis_nature.cards import cards_of
from wildhand.species.own_deck import DeckError
from wildhand.species.status import STATUS_NAMES

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

HEADINGS = ["Name", "Status", "Weight (g)", "Length (cm)", "Clutch (eggs)"]
syllables = st.sampled_from(["bé", "ña", "ção", " Éc", *"abc<>=&,;\"'-"])
names = st.lists(syllables, min_size=1, max_size=8).map(lambda parts: "Sea" + "".join(parts))
figures = st.builds(
    lambda n, places: Decimal(n).scaleb(-places), st.integers(0, 10**8), st.integers(0, 4)
)
cards = st.lists(
    st.tuples(names, st.sampled_from(list(STATUS_NAMES)), figures, figures, figures),
    min_size=2,
    max_size=7,
)
marks = st.sampled_from(
    [(point, gap) for point in ".," for gap in ["", *".,' \xa0"] if gap != point]
)


def as_rows(deck):
    return [(card.name, card.status, *card.values) for card in deck.cards]


@seeded
@given(
    cards,
    marks,
    st.sampled_from([",", ";", "\t", "xlsx"]),
    st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.permutations(range(5)),
    st.booleans(),
    st.booleans(),
)
def test_a_saved_deck_comes_back_or_is_called_ambiguous(
    cards, marks, form, encoding, line_end, order, titled, in_words
):
    def typed(number):
        return f"{number:,f}".translate({ord("."): marks[0], ord(","): marks[1]})

    rows = [[n, STATUS_NAMES[s] if in_words else s, *map(typed, rest)] for n, s, *rest in cards]
    rows = [[row[index] for index in order] for row in [HEADINGS, *rows]]
    if titled:
        rows = [["Our deck"], [], *rows]
    if form == "xlsx":
        content = as_xlsx(rows)
    else:
        content = as_csv(rows, delimiter=form, lineterminator=line_end).encode(encoding)
    try:
        found = as_rows(read(content).deck)
    except DeckError as error:
        assert "do not settle which" in str(error).splitlines()[0]
    else:
        assert found == [
            (*c[:2], *(float(c[index]) for index in order if index > 1)) for c in cards
        ]


@seeded
@given(
    st.integers(2, 9), st.sampled_from("CDEF"), st.text("0123456789.,' -eEkgm/%\"\n;x", max_size=8)
)
def test_one_bad_cell_never_changes_another_or_drops_a_column(row, column, typed):
    expected = [tuple(cells) for cells in TYPED_ROWS[1:]]
    try:
        found = as_rows(read(as_csv(with_cell(ROWS, row, column, typed))).deck)
    except DeckError as error:
        assert str(error).startswith(f"Row {row}, column {column}")
    else:
        assert with_cell(found, row - 1, column, 0) == with_cell(expected, row - 1, column, 0)


def damaged(content):
    return st.builds(
        lambda at, cut, patch: content[:at] + patch + content[at + cut :],
        st.integers(0, len(content)),
        st.integers(0, 40),
        st.binary(max_size=8),
    )


jumbles = st.lists(
    st.lists(
        st.sampled_from([*HEADINGS, "", "LC", "g", "1", "2,5", "3 kg", "²", "Total"])
        | st.text(max_size=4),
        max_size=6,
    ),
    max_size=6,
).map(lambda rows: as_csv([HEADINGS[:4], *rows]).encode())


@settings(seeded, max_examples=400)
@given(st.binary() | jumbles | damaged(TEXT.encode()) | damaged(as_xlsx(TYPED_ROWS)))
def test_any_bytes_give_a_playable_deck_or_a_deck_error(content):
    with suppress(DeckError):
        assert len(cards_of(read(content).deck)["cards"]) >= 2
