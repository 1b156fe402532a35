import pytest

from wildhand.ecology.arrows import CHAIN_GOALS, Goal, Verdict, all_arrows, ends, goals_met, judge
from wildhand.ecology.web_names import the
from wildhand.species.foodweb import HABITATS, food_web, recorded_chains

WEBS = [food_web(key, region) for key, one in HABITATS.items() for region in one.regions]
GRASSLAND = food_web("grasslands")
CHAIN = [("sun", "red-oat-grass"), ("red-oat-grass", "zebra"), ("zebra", "lion")]


@pytest.mark.parametrize(
    ("start", "end", "verdict"),
    [
        ("zebra", "lion", Verdict.RECORDED),
        ("gazelle", "jackal", Verdict.LIKELY),
        ("lion", "zebra", Verdict.REVERSED),
        ("zebra", "star-grass", Verdict.REVERSED),
        ("sun", "baobab", Verdict.LIGHT),
        ("sun", "lion", Verdict.NEEDS_FOOD),
        ("sun", "fungi", Verdict.NEEDS_FOOD),
        ("baobab", "sun", Verdict.INTO_SUN),
        ("lion", "fungi", Verdict.REMAINS),
        ("fungi", "baobab", Verdict.NUTRIENTS),
        ("lion", "baobab", Verdict.INTO_PRODUCER),
        ("zebra", "cheetah", Verdict.UNKNOWN),
        ("fungi", "termite", Verdict.UNKNOWN),
    ],
)
def test_an_arrow_gets_its_verdict(start, end, verdict):
    assert judge(GRASSLAND, start, end) is verdict


@pytest.mark.parametrize("web", WEBS, ids=lambda web: web.region)
def test_just_the_listed_arrows_hold(web):
    pairs = [(start, end) for start in ends(web) for end in ends(web) if start != end]
    assert {pair for pair in pairs if judge(web, *pair).holds} == set(all_arrows(web))


def test_a_chain_must_be_joined_to_the_sun():
    assert goals_met(CHAIN) == set(CHAIN_GOALS)
    assert goals_met(CHAIN[1:]) == set()
    assert goals_met([*CHAIN[:2], ("zebra", "fungi")]) == {*CHAIN_GOALS[:2], Goal.DECOMPOSER}


def test_a_web_branches_both_ways():
    forked = [*CHAIN, ("red-oat-grass", "gazelle")]
    assert goals_met(forked) - set(CHAIN_GOALS) == {Goal.TWO_EATERS}
    assert Goal.TWO_FOODS in goals_met([*forked, ("gazelle", "lion")])
    assert goals_met(all_arrows(GRASSLAND)) == set(Goal)


def test_a_part_of_a_web_keeps_its_own_links_and_starves_nobody():
    part = GRASSLAND.part(["lion", "zebra", "star-grass"])
    assert part.chains() == (("star-grass", "zebra", "lion"),)
    with pytest.raises(ValueError, match="'zebra' has nothing to eat"):
        GRASSLAND.part(["lion", "zebra"])


def test_recorded_chains_leave_out_model_labelled_links():
    assert ("red-oat-grass", "zebra", "lion") in recorded_chains()
    assert ("water-hyacinth", "capybara", "jaguar") not in recorded_chains()


def test_a_name_keeps_only_its_proper_capitals_in_a_sentence():
    names = [the(one) for one in ("lion", "arctic-fox", "gazelle", "sun")]
    assert names == ["the lion", "the Arctic fox", "the Thomson's gazelle", "the sun"]
