import json

import pytest

from support.paths import SAMPLES
from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.models import LuckLab

SAMPLE = json.loads((SAMPLES / "saved-luck.json").read_text("utf-8"))


def opened(work=None, seed=1, **settings):
    lab = LuckLab(**settings)
    lab.saves = []
    lab.save = lambda work: lab.saves.append(json.loads(json.dumps(work)))
    lab.resume(work, {}, seed)
    return lab


def menus(lab):
    return {menu["part"]: [value for value, _ in menu["choices"]] for menu in lab.state["menus"]}


def test_the_sample_opens_with_its_newest_run_on_top():
    lab = opened(SAMPLE)
    assert lab.figure()["rows"] == [
        ["7. Food Chains, sensible, off", "100", "81%", "72% to 87%"],
        ["6. Défis Nature, expert", "20", "52%", "32% to 72%"],
    ]
    assert lab.state["setup"]["third_play"] is False


def test_repeats_wobble_and_the_last_five_come_back():
    lab = opened()
    for _ in range(7):
        lab.run()
    runs = lab.saves[-1]["runs"]
    assert len(runs) == 5 and len({run["wins"] for run in runs}) > 1
    assert opened(lab.saves[-1]).figure() == lab.figure()


def test_the_switch_reaches_the_game():
    wins = []
    for rule in (True, False):
        lab = opened(watch="sun")
        lab.choose("food-chains", "normal", 100, rule)
        lab.run()
        wins.append(lab.saves[-1]["runs"][0]["wins"])
    assert wins[0] < wins[1]


@pytest.mark.parametrize(
    ("wins", "verdict"), [(5, "less than"), (30, "could be just"), (50, "more than")]
)
def test_a_result_is_set_against_a_fair_share(wins, verdict):
    lab = opened(SAMPLE | {"runs": [SAMPLE["runs"][1] | {"wins": wins}]})
    assert f"{verdict} a fair share" in lab.state["result"]["text"]


def test_only_settings_that_apply_and_are_quick_are_offered():
    lab = opened()
    lab.choose("biodiversity", "hard", 1000, False)
    assert (lab.state["setup"]["games"], lab.state["setup"]["third_play"]) == (300, True)
    assert menus(lab) == {"bot": ["easy", "normal", "hard"], "games": [20, 100, 300]}
    assert menus(opened(watch="sun"))["bot"] == ["easy", "normal"]


@pytest.mark.parametrize(
    "setup",
    [
        ("chess", "easy", 20, True),
        ("biodiversity", "mine", 20, True),
        ("biodiversity", "easy", 10**6, True),
    ],
)
def test_an_unknown_setting_is_refused_with_the_choices(setup):
    with pytest.raises(Refusal, match="Choose from"):
        opened().choose(*setup)


def test_an_unknown_thing_to_watch_is_refused():
    with pytest.raises(ValueError, match="Choose from bot, sun"):
        LuckLab(watch="moon")


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"count": -1},
        {"runs": [None]},
        *(
            {"runs": [SAMPLE["runs"][0] | part]}
            for part in ({"wins": 21}, {"wins": "3"}, {"game": []}, {"games": 0})
        ),
    ],
)
def test_damaged_work_is_set_aside(damage):
    with pytest.raises(UnreadableWork):
        opened(SAMPLE | damage)
