from argparse import ArgumentParser

import pytest

from support.paper import pages, text_of
from wildhand.cli import print_command
from wildhand.core.errors import Refusal

GARDEN = "Name,Status,Weight (g),Length (cm)\nHedgehog,NT,800,24.5\nTanuki 狸,LC,6500,70\n"


def run(*words):
    parser = ArgumentParser()
    print_command.add_arguments(parser)
    return print_command.run(parser.parse_args(map(str, words)))


def test_a_game_for_a_class_on_letter_paper(tmp_path, capsys):
    output = tmp_path / "cards.pdf"
    assert run("biodiversity", "-o", output, "--paper", "Letter", "--class-size", 7) == 0
    printed = pages(output.read_bytes())
    assert (len(printed), printed[0].mediabox.width) == (14, 612)
    assert str(output) in capsys.readouterr().out


def test_a_teachers_file_and_its_missing_letter(tmp_path, capsys):
    deck, output = tmp_path / "garden.csv", tmp_path / "garden.pdf"
    deck.write_text(GARDEN, encoding="utf-8")
    assert run(deck, "-o", output) == 0
    text = text_of(pages(output.read_bytes())[1:])
    assert "Hedgehog" in text
    assert "24.5cm" in text
    assert "狸" in capsys.readouterr().err


def test_a_misspelt_game_lists_the_games(tmp_path):
    with pytest.raises(Refusal, match="biodiversity, defis-nature, food-chains"):
        run("foodchains", "-o", tmp_path / "cards.pdf")


def test_a_bad_file_is_refused_and_nothing_is_saved(tmp_path):
    deck, output = tmp_path / "garden.csv", tmp_path / "garden.pdf"
    deck.write_text(GARDEN.replace("NT", "purple"), encoding="utf-8")
    with pytest.raises(Refusal, match="purple"):
        run(deck, "-o", output)
    assert not output.exists()


def test_the_spreadsheet_is_never_overwritten(tmp_path):
    deck = tmp_path / "garden.csv"
    deck.write_text(GARDEN, encoding="utf-8")
    with pytest.raises(Refusal, match=r"must end in \.pdf"):
        run(deck, "-o", deck)
    assert deck.read_text(encoding="utf-8") == GARDEN


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"Cannot save .*nowhere"):
        run("biodiversity", "-o", tmp_path / "nowhere" / "cards.pdf")


@pytest.mark.parametrize(
    ("flags", "heading"),
    [([], "Lesson1·Plan"), (["--worksheet"], "Lesson1·Worksheet"), (["--answers"], "Answerkey")],
)
def test_a_lesson_gives_its_plan_worksheet_or_key(tmp_path, flags, heading):
    output = tmp_path / "lesson.pdf"
    assert run("01_meet_the_deck", *flags, "-o", output) == 0
    assert heading in text_of(pages(output.read_bytes()))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["01_meet"], "01_meet_the_deck"),
        (["biodiversity", "--worksheet"], "no lesson called 'biodiversity'"),
        (["01_meet_the_deck", "--class-size", 30], "for decks of cards"),
    ],
)
def test_a_mix_up_between_lessons_and_decks_is_named(tmp_path, words, message):
    with pytest.raises(Refusal, match=message):
        run(*words, "-o", tmp_path / "out.pdf")
