"""However a saved game is damaged, it is refused as a BadRecord or it still plays properly."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.playing import all_events, play_out, told
from wildhand.games.match import Match
from wildhand.games.protocol import BOT_LEVELS, BadRecord
from wildhand.games.registry import GAME_NAMES

fuzz = settings(derandomize=True, database=None, deadline=None, max_examples=150)

leaves = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5)
junk = st.recursive(
    leaves,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)


@cache
def half_played(name):
    return play_out(Match(name, seed=1), plies=8)


@fuzz
@given(junk)
def test_junk_is_not_a_record(obj):
    with pytest.raises(BadRecord):
        Match.from_record(obj)


def nearly(value):
    """Junk is almost always refused. A value of the right kind gets further."""
    match value:
        case bool():
            return not value
        case int() | float():
            return value + 1
        case str():
            return value + "s"
        case list():
            return value[:-1]
    return value


def damaged(record, data):
    # Most of a record is its cards, so most of the damage goes there.
    holder, key = record, data.draw(st.sampled_from(["cards"] * 8 + list(record)))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 5)):
        holder = holder[key]
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = data.draw(st.sampled_from(keys))
    harm = data.draw(st.sampled_from(["junk", "junk", "slip", "slip", "loss"]))
    if harm == "loss":
        del holder[key]
    else:
        holder[key] = data.draw(junk) if harm == "junk" else nearly(holder[key])
    return record


def check_it_plays(match):
    for level in BOT_LEVELS:
        play_out(match, level, match.ply + 2)
    assert all(told(match, all_events(match)))
    assert Match.from_record(match.to_record()).history == match.history


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_damaged_record_is_refused_or_still_plays(name):
    whole = Match.from_record(half_played(name).to_record())
    assert whole.history == half_played(name).history
    check_it_plays(whole)
    fates = set()

    @fuzz
    @given(st.data())
    def open_damaged(data):
        try:
            match = Match.from_record(damaged(half_played(name).to_record(), data))
        except BadRecord:
            fates.add("refused")
        else:
            fates.add("played")
            check_it_plays(match)

    open_damaged()
    assert fates == {"refused", "played"}
