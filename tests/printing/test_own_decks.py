import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.paper import own_deck, pages, squeezed, text_of
from wildhand.core.errors import Refusal
from wildhand.printing import deck_pdf, print_warnings
from wildhand.printing.fonts import BLANK, Font, printable, width_in_ems
from wildhand.printing.layout import POINT, Box
from wildhand.printing.text import Style, write

NAMES = [
    "<img src=x onerror=alert(1)>",
    "**x** __y__ --z-- [a](b)",
    "=1+1",
    "{nb} (a) \\ b)",
    "Żółw błotny",
    "Rùa Hồ Gươm",
    "Обыкновенная лисица",
    "Κουκουβάγια",
    "Lesser spotted great northern long-tailed woodpecker of the school pond",
    "W" * 120,
]


def test_names_are_printed_as_typed():
    deck = own_deck(*NAMES, title="<b>=1+1</b>", labels=("**Mass**", "Длина"))
    rules, *sheets = pages(deck_pdf(deck))
    text = text_of(sheets)
    assert [name for name in [*NAMES, "**Mass**", "Длина"] if squeezed(name) not in text] == []
    assert "<b>=1+1</b>" in text_of([rules])
    assert print_warnings(deck) == []


def test_an_accent_typed_apart_joins_its_letter():
    assert printable("He\u0301ris\u00adson\n d'Europe") == "Hérisson d'Europe"


@pytest.mark.parametrize("count", range(2, 7))
def test_every_column_and_a_frame_to_draw_in(count):
    labels = [f"Measure {letter}" for letter in "ABCDEF"[:count]]
    text = text_of(pages(deck_pdf(own_deck("Fox", "Owl", labels=labels, status="DD")))[1:])
    for words in [*labels, "Draw it here!", "DD"]:
        assert text.count(squeezed(words)) == 2


def test_letters_that_the_fonts_lack_are_reported_and_marked():
    deck = own_deck("Fox", "Tanuki 狸", "Owl 🦉")
    [warning] = print_warnings(deck)
    assert "(狸, 🦉) in card 2, card 3" in warning
    rules, sheet = pages(deck_pdf(deck))
    assert squeezed("lack some letters in card 2, card 3") in text_of([rules])
    assert f"Tanuki{BLANK}" in text_of([sheet])


def test_a_missing_letter_in_a_title_or_a_column_is_reported():
    assert "the title" in print_warnings(own_deck("Fox", "Owl", title="庭"))[0]
    assert "重" in print_warnings(own_deck("Fox", "Owl", labels=("重", "Length")))[0]


def test_a_deck_that_cannot_be_played_is_refused():
    with pytest.raises(Refusal, match="2 to 500 cards"):
        deck_pdf(own_deck("Fox"))


class Lines(list):
    def letters(self, x, y, text, font, size, colour):
        self.append((x, y, text, font, size * POINT))


def test_a_long_number_shrinks_and_stays_on_one_line():
    lines = Lines()
    write(lines, Box(0, 0, 20, 6), "1,234,567,890,123.5", Style(Font.DISPLAY, 10))
    assert [line[2] for line in lines] == ["1,234,567,890,123.5"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    text=st.text(max_size=200) | st.text("Wi é-Ж", min_size=30, max_size=200),
    font=st.sampled_from(Font),
    width=st.floats(8, 60),
    height=st.floats(3, 30),
    align=st.sampled_from([0, 0.5, 1]),
)
def test_any_text_stays_whole_and_inside_its_box(text, font, width, height, align):
    box, lines = Box(10, 10, width, height), Lines()
    write(lines, box, text, Style(font, 13, align=align))
    assert squeezed("".join(line[2] for line in lines)) == squeezed(printable(text))
    for x, baseline, part, used, em in lines:
        assert box.x - 1e-6 <= x <= box.right - width_in_ems(part, used) * em + 1e-6
        assert box.y + 0.7 * em <= baseline <= box.bottom - 0.2 * em
