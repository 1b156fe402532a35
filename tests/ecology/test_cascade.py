from collections import Counter

import pytest

from wildhand.ecology.cascade import Cause, Direction, Push, bring_back, remove
from wildhand.species.foodweb import HABITATS, FoodWeb, Link, food_web

UP, DOWN, GONE, MIXED = Direction.UP, Direction.DOWN, Direction.GONE, Direction.MIXED
WEBS = [food_web(key, region) for key, habitat in HABITATS.items() for region in habitat.regions]
every_web = pytest.mark.parametrize("web", WEBS, ids=lambda web: web.region)


def outcome(cascade):
    return {one: (effect.wave, effect.direction) for one, effect in cascade.effects.items()}


def small_web(*meals):
    pairs = [meal.split(" eats ") for meal in meals]
    members = tuple(dict.fromkeys(one for pair in pairs for one in pair))
    return FoodWeb("test", "Test", members, tuple(Link(*pair, source="") for pair in pairs))


def test_without_wolves_elk_rise_and_aspen_falls():
    cascade = remove(food_web("mountains"), "grey-wolf")
    assert outcome(cascade)["elk"] == (1, UP)
    assert outcome(cascade)["quaking-aspen"] == (2, DOWN)
    assert cascade.effects["elk"].causes == (Cause("grey-wolf", Push.FEWER_PREDATORS),)
    assert Cause("elk", Push.MORE_PREDATORS) in cascade.effects["quaking-aspen"].causes
    assert cascade.path_to("quaking-aspen") == ("grey-wolf", "elk", "quaking-aspen")


def test_when_wolves_return_aspen_recovers():
    results = outcome(bring_back(food_web("mountains"), "grey-wolf"))
    assert (results["elk"], results["quaking-aspen"]) == ((1, DOWN), (2, UP))


def test_losing_ice_algae_empties_the_sea_and_spares_the_land():
    cascade = remove(food_web("arctic"), "ice-algae")
    assert outcome(cascade) == {
        "copepod": (1, GONE),
        "arctic-cod": (2, GONE),
        "ringed-seal": (3, GONE),
        "polar-bear": (4, GONE),
        "orca": (4, GONE),
    }
    assert cascade.path_to("caribou") == ()


def test_two_grazers_compete():
    wildebeest = remove(food_web("grasslands"), "zebra").effects["wildebeest"]
    assert (wildebeest.wave, wildebeest.direction) == (2, UP)
    assert Cause("red-oat-grass", Push.MORE_FOOD) in wildebeest.causes


def test_lynx_follow_hares():
    assert outcome(remove(food_web("mountains"), "snowshoe-hare"))["canada-lynx"] == (1, DOWN)


def test_opposite_pushes_are_mixed_and_go_no_further():
    web = small_web(
        "wolf eats fox",
        "wolf eats berry",
        "fox eats vole",
        "vole eats berry",
        "vole eats root",
    )
    cascade = remove(web, "wolf")
    assert outcome(cascade) == {"fox": (1, UP), "berry": (1, UP), "vole": (2, MIXED)}
    assert set(cascade.effects["vole"].causes) == {
        Cause("fox", Push.MORE_PREDATORS),
        Cause("berry", Push.MORE_FOOD),
    }


def test_an_omnivore_is_gone_in_the_wave_that_takes_its_last_food():
    web = small_web("ape eats fig", "ape eats monkey", "monkey eats fig")
    assert outcome(remove(web, "fig")) == {"monkey": (1, GONE), "ape": (2, GONE)}


@every_web
def test_gone_means_exactly_that_no_food_is_left(web):
    for removed in web.members:
        effects = remove(web, removed).effects
        gone = {removed} | {one for one in effects if effects[one].direction is GONE}
        for one in set(web.members) - {removed} - set(web.producers):
            assert (one in gone) == (set(web.foods_of(one)) <= gone)


@every_web
def test_every_cause_is_a_neighbour_that_changed_one_wave_earlier(web):
    for removed in web.members:
        cascade = remove(web, removed)
        earlier = {removed: GONE}
        for number, wave in enumerate(cascade.waves, start=1):
            for effect in wave:
                assert effect.wave == number == len(cascade.path_to(effect.species)) - 1
                for cause in effect.causes:
                    is_food = cause.neighbour in web.foods_of(effect.species)
                    assert is_food or cause.neighbour in web.eaters_of(effect.species)
                    assert is_food == (cause.push in (Push.MORE_FOOD, Push.LESS_FOOD))
                    rose = cause.push in (Push.MORE_FOOD, Push.MORE_PREDATORS)
                    assert earlier[cause.neighbour] in ((UP,) if rose else (DOWN, GONE))
            earlier = {effect.species: effect.direction for effect in wave}


@every_web
def test_bringing_back_mirrors_removal(web):
    opposite = {UP: DOWN, DOWN: UP, GONE: UP, MIXED: MIXED}
    for one in web.members:
        assert outcome(bring_back(web, one)) == {
            member: (wave, opposite[direction])
            for member, (wave, direction) in outcome(remove(web, one)).items()
        }


@every_web
def test_the_order_of_the_tables_does_not_change_the_outcome(web):
    backwards = FoodWeb(web.habitat, web.region, web.members[::-1], web.links[::-1])
    for one in web.members:
        assert outcome(remove(backwards, one)) == outcome(remove(web, one))


@every_web
def test_few_effects_are_mixed(web):
    directions = Counter(
        effect.direction for one in web.members for effect in remove(web, one).effects.values()
    )
    assert directions[MIXED] < 0.1 * directions.total()


@pytest.mark.parametrize("change", [remove, bring_back])
def test_a_stranger_is_refused_with_the_choices(change):
    with pytest.raises(ValueError, match=r"'lion' is not in the Arctic web.*polar-bear"):
        change(food_web("arctic"), "lion")
