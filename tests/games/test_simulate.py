"""Simulation, from Python and from the command line."""

import json
from argparse import ArgumentParser

import pytest

from wildhand.cli import simulate_command
from wildhand.games import simulate as simulation
from wildhand.games.protocol import BadSetup, IllegalMove
from wildhand.games.simulate import Row, Simulation, simulate, simulation_frame


def test_a_seed_repeats_and_each_game_is_reported():
    seen = []
    result = simulate("biodiversity", 3, 20, 1, "easy", on_game=seen.append)
    assert result == simulate("biodiversity", 3, 20, 1, ["easy"] * 3)
    assert result.rows == tuple(seen) != simulate("biodiversity", 3, 20, 2, "easy").rows


def test_the_summary_splits_shared_wins_and_leaves_out_unfinished_games():
    rows = (Row(1, 9, True, (0, 1), rounds=4), Row(2, 9, True, (1,), rounds=6), Row(3, 9, False))
    summary = Simulation("biodiversity", ("easy", "easy"), {}, rows).summary
    assert summary == {"games": 3, "finished": 2, "wins": [0.5, 1.5], "median_rounds": 5}


def test_a_game_that_runs_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_MOVES", 3)
    result = simulate("biodiversity", 2, 2, 0)
    assert result.summary == {"games": 2, "finished": 0, "wins": [0, 0], "median_rounds": None}
    assert result.frame()["score_0"].isna().all()


def test_a_student_s_own_bot_plays_from_its_view():
    def first_card(view, moves, rng):
        assert view.seat == 1
        return moves[0]

    result = simulate("biodiversity", 2, 3, 0, ["easy", first_card])
    assert (result.bots, result.summary["finished"]) == (("easy", "first_card"), 3)


def test_a_bot_that_returns_no_move_is_named():
    def forgetful(view, moves, rng):
        moves[0]

    with pytest.raises(IllegalMove, match="forgetful in seat 0 chose None"):
        simulate("biodiversity", 2, 1, 0, forgetful)


def test_the_frame_has_a_row_a_game_and_agrees_with_the_summary():
    frame = simulation_frame("biodiversity", 2, 10, 3)
    assert list(frame["game"]) == list(range(1, 11))
    assert (
        list(frame[["win_0", "win_1"]].sum()) == simulate("biodiversity", 2, 10, 3).summary["wins"]
    )
    assert (frame["score_0"] + frame["score_1"]).between(45, 46).all()


def command(line):
    parser = ArgumentParser()
    simulate_command.add_arguments(parser)
    return simulate_command.run(parser.parse_args(line.split()))


def test_json_is_all_that_the_command_prints(capsys):
    line = "biodiversity --players 2 --games 9 --seed 4 --bots hard,easy --option deals=2 --json"
    assert command(line) == 0
    printed = capsys.readouterr()
    expected = simulate("biodiversity", 2, 9, 4, ["hard", "easy"], {"deals": 2}).summary
    assert (json.loads(printed.out), printed.err) == (expected, "")
    assert expected["median_rounds"] in (19, 20)


def test_the_table_has_a_line_for_each_seat_and_the_options(capsys):
    command("defis-nature --games 5 --bots easy,normal,easy --option threat-tiebreak=False")
    table = capsys.readouterr().out
    assert (table.count("easy"), table.count("normal")) == (2, 1)
    assert "Games finished: 5 of 5" in table
    assert "threat-tiebreak=false" in table


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("snap", "Choose from: biodiversity, defis-nature, food-chains"),
        ("biodiversity --players 7", "2 to 6 players"),
        ("biodiversity --games 0", "from 1 to 1,000,000"),
        ("biodiversity --bots easy,genius", "'genius'. Choose from: easy, normal, hard"),
        ("biodiversity --players 3 --bots easy,hard", "3 players need 3 bots"),
        ("biodiversity --option jokers=2", "Choose from: final-tie"),
        ("biodiversity --option deals", "deals=VALUE. Choose from: 1, 2, 3, 5"),
        ("biodiversity --option deals=9", "Choose from: 1, 2, 3, 5"),
    ],
)
def test_impossible_requests_name_the_choices(line, cause):
    with pytest.raises(BadSetup, match=cause):
        command(line)
