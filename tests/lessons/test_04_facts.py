"""What "Adaptability and intelligence" says about the data."""

from itertools import pairwise

from wildhand.charts.chart import LazyChart
from wildhand.course.outline import course
from wildhand.course.questions import Question
from wildhand.species.catalogue import species
from wildhand.species.decks import amazon_deck
from wildhand.species.series import trends

LESSON = course()["04_adaptability_and_intelligence"]


def brain(name):
    return species(name).figures["brain_g"].value


def against_the_trend(name):
    return brain(name) / trends()["mammal-brain"].at(species(name).figures["mass_kg"].value)


def test_only_the_capybara_lives_in_the_park():
    choices = [one.id for one in LESSON.find(Question, "guess-park").fresh(0).asked.choices]
    in_town = [one for one in choices if "town" in species(one).figures["habitats_used"].note]
    assert in_town == ["capybara"]


def test_the_bars_grow_with_the_rating_and_say_that_they_prove_nothing():
    drawn = LESSON.find(LazyChart, "places").draw()
    assert all(low < high for low, high in pairwise(drawn.table.iloc[:, 1]))
    assert "no proof" in drawn.note
    labelled = {card.species.figures["habitats_used"].source for card in amazon_deck().values()}
    assert labelled == set(drawn.sources) == {"model-labelled"}


def test_the_ratings_in_the_text():
    rating = {name: card.levels["intelligence"] for name, card in amazon_deck().items()}
    assert rating["capuchin"] == rating["river-dolphin"] == 5 > rating["lowland-tapir"]
    assert rating["poison-frog"] == 3


def test_the_tapir_has_more_brain_than_the_capuchin_but_less_for_its_body():
    assert brain("lowland-tapir") > brain("capuchin")
    assert against_the_trend("lowland-tapir") < 1 and against_the_trend("capuchin") > 3


def test_the_monkeys_and_the_dolphin_are_above_the_line():
    monkeys = ("capuchin", "spider-monkey", "howler-monkey", "pygmy-marmoset")
    assert min(map(against_the_trend, (*monkeys, "river-dolphin"))) > 1
    assert 950 < trends()["mammal-brain"].n < 1000


def test_the_dots_to_sort_are_clear_of_the_line():
    for seed in range(25):
        for one in LESSON.find(Question, "brain-for-body").fresh(seed).figures["animals"]:
            assert not 0.6 < against_the_trend(one["id"]) < 1.6
            assert (one["brain_g"] > one["typical"]) == (against_the_trend(one["id"]) > 1)


def test_an_exact_ratio_is_marked_right():
    for seed in range(25):
        answer = LESSON.find(Question, "times-the-line").fresh(seed)
        animal = answer.figures["animal"]
        assert answer.asked.mark(f"{animal['brain_g'] / animal['typical']:.1f}").right
