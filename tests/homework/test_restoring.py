import pytest

from support.hand_ins import FIRST_LESSON as LESSON
from support.hand_ins import NOW, hand_in, work_of
from wildhand.core.errors import Refusal
from wildhand.course.claims import earlier_slot
from wildhand.course.progress import place_work
from wildhand.course.review import ReviewLog
from wildhand.homework.restoring import Home, Profile, home_for, restored, work_to_restore

READ, CLAIM = LESSON.slot("question", "read-groups"), LESSON.slot("question", "claim")
ANA = work_to_restore("ana.txt", hand_in("Ana", work_of(1)).encode())


def reading(*tries, top=20):
    figures = {"most": "mammals", "top": top, "other": "fish", "count": 6}
    return {"format": 1, "figures": figures, "tries": list(tries)}


def claiming(text, visited):
    written = ANA[CLAIM] | {"tries": [{"claim": text, "evidence": "one two three"}]}
    return {CLAIM: written, LESSON.slot("place"): place_work("check", visited)}


def profile(name="", seed=50, has_work=True):
    return Profile(f"{name}{seed}", name, frozenset({seed}), has_work)


def test_a_fresh_profile_gets_everything_and_a_second_load_changes_nothing():
    here = {"seed": 50} | restored({"seed": 50}, ANA, NOW)
    assert here == ANA | {"student": {"format": 1, "seeds": [1, 50], "name": "Ana"}}
    assert restored(here, ANA, NOW) == {}


@pytest.mark.parametrize(
    ("here", "loaded", "is_taken"),
    [
        (reading("20"), reading("20", "26"), True),
        (reading("20", "14"), reading("20"), False),
        (reading("20"), reading("24", top=30), True),
        (reading("20", "14"), reading("24", top=30), False),
        (reading("20"), reading("1", "2", top=30), False),
        (reading("14"), "damaged", False),
        ("damaged", reading("14"), True),
        ({"format": 2}, reading("14"), False),
    ],
)
def test_the_further_answer_wins_and_the_other_is_set_aside(here, loaded, is_taken):
    written = restored({READ: here}, {READ: loaded}, NOW)
    del written["student"]
    assert written == ({READ: loaded, f"set-aside/{NOW}/{READ}": here} if is_taken else {})


def test_the_later_claim_wins_either_way_round():
    old, new = claiming("my first idea", NOW), claiming("my better idea", NOW + 60)
    assert restored(old, new, NOW)[CLAIM] == new[CLAIM]
    assert CLAIM not in restored(new, old, NOW)


def test_games_and_the_seed_stay_and_reviews_join():
    here = work_of(2) | {"play/x": {"ply": 9}, "review": ReviewLog(["a"]).to_work()}
    written = restored(here, ANA | {"play/x": {}, "review": ReviewLog(["b"]).to_work()}, NOW)
    assert written.keys() - {earlier_slot(CLAIM)} == {"student", "review"}
    assert written["review"]["cleared"] == ["a", "b"]


@pytest.mark.parametrize(
    ("profiles", "index", "is_sure"),
    [
        ([profile(has_work=False)], 0, True),
        ([profile()], 0, False),
        ([profile("Ben")], None, True),
        ([profile("Ben", has_work=False)], None, True),
        ([profile("Ben", seed=1)], None, True),
        ([profile("Ben"), profile("Ana", seed=1)], 1, True),
        ([profile("Ben"), profile("ana", seed=2)], 1, False),
    ],
)
def test_work_never_joins_another_students_unasked(profiles, index, is_sure):
    assert home_for(ANA, profiles) == Home(None if index is None else profiles[index], is_sure)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (hand_in("Ana", work_of(1))[:300], "cut short"),
        (hand_in("Ana", work_of(1)) + hand_in("Ben", work_of(2)), "2 students"),
        ("hello", "no Wildhand hand-in"),
        ("", "is empty"),
    ],
    ids=["cut", "two", "other", "empty"],
)
def test_what_cannot_be_restored_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        work_to_restore("pasted.txt", text.encode())
