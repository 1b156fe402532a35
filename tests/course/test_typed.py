"""Numbers and words as students type them."""

import pytest

from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.course.outline import course
from wildhand.course.question_types import Claim, Read
from wildhand.course.questions import Question, question
from wildhand.course.typed import Symbols, readings

NUMBER_QUESTIONS = {
    f"{name}/{id}": one
    for name, lesson in course().items()
    for id, one in lesson.all_of(Question).items()
    if isinstance(one.fresh(0).asked, Read)
}


def asking(answer, unit="", prompt="How many cards are left?"):
    asked = Read(prompt=prompt, explain="", hint="Look again.", answer=answer, unit=unit)
    return question("q")(lambda: asked)


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "15,000": [15000],
        "15 000": [15000],
        "15\u202f000": [15000],
        "15’000": [15000],
        "1, 200": [1200],
        "1,00,000": [100000],
        "1.000.000": [1000000],
        "1,200.5": [1200.5],
        "1.200,5": [1200.5],
        "3,5": [3.5],
        "0,125": [0.125],
        "0.125": [0.125],
        ".5": [0.5],
        "15.": [15],
        "007": [7],
        "−4": [-4],
        "+ 4": [4],
        "١٥": [15],
        "٣٫٥": [3.5],
        "١٥٬٠٠٠": [15000],
        "१५": [15],
        "３．５": [3.5],
        "15KG": [15],
        "15 kilos.": [15],
        "1.200": [1.2, 1200],
        **{text: [] for text in ("", "-", "1 5", "1,2,3", "15 g", "15k", "10²", "1e3", "nan")},
        **{text: [] for text in ("3-4", "1/2", "15 thousand", "1..2", "9" * 41)},
    }.items(),
)
def test_what_a_number_means_in_english(text, meant):
    assert readings(text, ["kg"]) == meant


@pytest.mark.parametrize(
    ("symbols", "text", "meant"),
    [
        (Symbols(",", "."), "15.000", [15000]),
        (Symbols(",", "."), "15,000", [15, 15000]),
        (Symbols(",", "."), "3.5", [3.5]),
        (Symbols(",", "\u202f"), "15\u202f000,5", [15000.5]),
    ],
)
def test_what_a_number_means_in_other_languages(symbols, text, meant):
    assert readings(text, symbols=symbols) == meant


@pytest.mark.parametrize("name", NUMBER_QUESTIONS)
def test_a_thousand_times_the_answer_is_never_right(name):
    for seed in range(5):
        answer = NUMBER_QUESTIONS[name].fresh(seed)
        key = answer.asked.key()
        assert answer.asked.mark(f"{key} {answer.asked.unit}").right
        if key.isdigit() and 0 < int(key) < 1000:
            with pytest.raises(Refusal, match=f"Do you mean {key} or {key}000"):
                answer.attempt(f"{key}.000")
            assert answer.tries == []
            answer.attempt(f"{key},000")
            assert not answer.done
        answer.attempt(key.replace(",", " "))
        assert answer.done


def test_three_decimals_can_be_typed():
    assert asking(3.142).fresh(0).asked.mark("3.142").right
    asked = asking(3142).fresh(0).asked
    with pytest.raises(Refusal, match=r"3\.1420 or 3142"):
        asked.mark("3.142")
    assert not asked.mark("3.1420").right


def test_what_the_prompt_counts_may_follow_the_number():
    assert asking(12).fresh(0).asked.mark("12 cards").right
    assert asking(12, prompt="What percentage is left?").fresh(0).asked.mark("12 %").right
    with pytest.raises(Refusal, match="just a number"):
        asking(12, prompt="Of a thousand cards, how many?").fresh(0).asked.mark("12 thousand")
    years = asking(1, "years").fresh(0).asked
    assert years.mark("1 year").right
    assert (years.words("1 year"), years.words("2")) == ("1 year", "2 years")
    with pytest.raises(Refusal, match="in years"):
        years.mark("1 month")


@pytest.mark.parametrize(("right", "tried"), [(1200, "1.200"), (15, "15.000"), (15, "1 5")])
def test_a_stored_try_that_would_now_be_refused_stays_finished(right, tried):
    answer = asking(right).reopened({"format": 1, "figures": {}, "tries": ["9.000", tried]})
    assert answer.tries == ["9.000", tried]
    assert answer.done and not answer.right_first_time


def test_a_stored_try_that_was_wrongly_marked_right_can_be_tried_again():
    answer = asking(15).reopened({"format": 1, "figures": {}, "tries": ["15,000"]})
    assert not answer.done
    answer.attempt("15")
    assert answer.done and answer.tries == ["15,000", "15"]
    with pytest.raises(UnreadableWork):
        asking(15).reopened({"format": 1, "figures": {}, "tries": [15]})


def test_a_claim_needs_no_spaces():
    claim = Claim(prompt="", explain="")
    for text in ("狼吃鹿。", "オオカミはシカを食べる", "หมาป่ากินกวาง", "Wolves eat deer"):
        assert claim.mark({"claim": text, "evidence": text}).right
    for text in ("狼", "はい", "ใช่", "Wolveseatdeer", "भेड़िया"):
        with pytest.raises(Refusal, match="a little more"):
            claim.mark({"claim": text, "evidence": text})
