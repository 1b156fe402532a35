"""A new game is its own files and one entry."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import wildhand
from support import tiny_game
from support.paths import ROOT
from wildhand.classroom.link import ClassLink
from wildhand.classroom.visitor import Visitor
from wildhand.cli.main import main
from wildhand.games import registry
from wildhand.games.dealcode import GAME_SLOTS
from wildhand.paths import ART
from wildhand.ui.classroom.lobby import Lobby

RELEASED = ["biodiversity", "defis-nature", "food-chains", "food-chains-simultaneous"]


@pytest.fixture
def heaviest(monkeypatch):
    monkeypatch.setitem(registry.GAMES, tiny_game.ENTRY.name, tiny_game.ENTRY)


def test_each_game_keeps_its_place_in_deal_codes():
    assert list(registry.GAMES)[: len(RELEASED)] == RELEASED
    assert len(registry.GAMES) <= GAME_SLOTS


@pytest.mark.parametrize("name", registry.GAMES)
def test_an_entry_names_things_that_exist(name):
    game = registry.entry(name)
    assert registry.ruleset(name).name == name
    assert (ROOT / f"lessons/{game.page}.ipynb").is_file()
    assert (ART / f"{game.picture}.svg").is_file()


def test_listing_the_games_imports_no_engine(tmp_path, monkeypatch):
    # With no lessons, since the map also checks the cards that their questions name.
    monkeypatch.setenv("WILDHAND_COURSE", str(tmp_path))
    script = (
        "import sys, wildhand, wildhand.models, wildhand.ui.classroom.lobby;"
        "wildhand.course_map().resume(None, {}, 0); wildhand.teacher();"
        "wildhand.class_tables(); wildhand.models.LuckLab(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "wildhand.games.registry" in loaded
    engines = {game.ruleset.partition(":")[0] for game in registry.GAMES.values()}
    assert not engines & set(loaded)


def test_a_new_game_plays_at_a_table_and_is_saved_and_dealt_again(heaviest):
    table = wildhand.play("heaviest", players=3, seed=7)
    saves = []
    table.save = saves.append
    turn = table.state["frames"][-1]
    assert [move["card"] for move in turn["moves"]] == list(turn["hand"])
    assert set(table.state["faces"]) == set(turn["hand"])

    table.move(table.hint()["move"], 0)
    end = table.state["frames"][-1]
    masses = [tiny_game.shipped_cards()[placed["card"]] for placed in end["table"]]
    assert len(masses) == 3
    assert end["end"]["winners"] == (masses.index(max(masses)),)

    reopened = wildhand.play("heaviest")
    reopened.resume(json.loads(json.dumps(saves[-1])), {}, 0)
    assert reopened.state["frames"][-1] == end
    reopened.deal_from_code(table.menu()["code"])
    assert reopened.state["frames"][-1] == turn


def test_a_new_game_simulates(heaviest, capsys):
    assert main(["simulate", "heaviest", "--players", "2", "--games", "40", "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["finished"] == sum(summary["wins"]) == 40
    assert min(summary["wins"]) > 0


def test_a_new_game_is_on_the_map_and_the_teachers_hub(heaviest):
    course_map = wildhand.course_map()
    course_map.resume(None, {}, 0)
    assert course_map.state["games"][-1] == {
        "page": "play_heaviest",
        "title": "Heaviest",
        "asks": "Lay your heaviest animal.",
        "picture": "capybara",
    }
    assert wildhand.teacher().state["games"][-1]["page"] == "play_heaviest?show=slides"


def test_a_new_game_is_in_the_lobby_and_is_played_at_a_shared_table(heaviest, tmp_path):
    async def play_together():
        links = [ClassLink(Visitor(tmp_path, False, who, "code", "/")) for who in ("ana", "bo")]
        lobbies = [Lobby(link) for link in links]
        for lobby in lobbies:
            lobby.enter()
            offered = [game["game"] for game in lobby.state["games"]]
            assert (offered[0], offered[-1]) == ("food-chains-simultaneous", "heaviest")
            lobby.join("heaviest")
            assert lobby.state["waiting"]["title"] == "Heaviest"
        lobbies[0].start()
        for ply, lobby in enumerate(lobbies):
            lobby.move(lobby.hint()["move"], ply)
        assert lobbies[1].state["table"]["game"] == "heaviest"
        assert len(lobbies[1].menu()["log"]) >= 2
        for link in links:
            link.room.db.close()

    # Playwright may already run a loop on this thread.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, play_together()).result()
