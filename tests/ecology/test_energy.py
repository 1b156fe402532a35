import pytest

from wildhand.ecology.energy import PERCENTS, START, best_chains, checked_chain, pyramid
from wildhand.species.foodweb import HABITATS, food_web

CHAIN = ("red-oat-grass", "zebra", "lion")


def test_a_tenth_is_passed_on_at_each_step():
    levels = pyramid(CHAIN, 10)
    assert [(one.energy, one.lost) for one in levels] == [(10_000, 0), (1000, 9000), (100, 900)]


def test_no_energy_is_made_or_goes_missing():
    for percent in PERCENTS:
        levels = pyramid(CHAIN, percent)
        assert levels[-1].energy + sum(one.lost for one in levels) == pytest.approx(START)


@pytest.mark.parametrize("percent", [0, 51, 2.5, "10"])
def test_a_share_out_of_range_is_refused(percent):
    with pytest.raises(ValueError, match="from 1 to 50"):
        pyramid(CHAIN, percent)


@pytest.mark.parametrize("habitat", HABITATS)
def test_each_top_animal_has_one_real_chain(habitat):
    web = food_web(habitat)
    tops = [checked_chain(web, chain)[-1] for chain in best_chains(web)]
    assert sorted(tops) == sorted(one for one in web.members if not web.eaters_of(one))


@pytest.mark.parametrize(
    ("chain", "message"), [(CHAIN[::-1], "Start from"), (("baobab", "lion"), "no link from baobab")]
)
def test_a_made_up_chain_is_refused(chain, message):
    with pytest.raises(ValueError, match=message):
        checked_chain(food_web("grasslands"), chain)
