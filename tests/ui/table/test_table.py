"""A game on one device, from the deal to the end screen."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from support.access import axe_faults, layout_faults
from support.chromium import DESKTOP, PHONE, forgive
from support.selection import first_is_quick
from support.student import (
    MOVE,
    changing,
    is_over,
    open_saved,
    open_table,
    page_of,
    play_turns,
    stored,
    tap,
)
from wildhand.games.match import Match
from wildhand.games.registry import GAME_NAMES

games = pytest.mark.parametrize("game", GAME_NAMES)


def hand(table):
    return table.locator(".wh-hand .wh-name").all_text_contents()


def set_up(page, players):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="New game").click()
    page.get_by_label("Players").select_option(str(len(players)))
    for seat, (kind, name) in enumerate(players, start=1):
        page.locator(".wh-pair select").nth(seat - 1).select_option(kind)
        if name:
            page.get_by_label(f"Name in seat {seat}").fill(name)
    page.get_by_role("button", name="Deal the cards").click()


@pytest.mark.parametrize("game", first_is_quick(GAME_NAMES))
def test_a_whole_game_fits_a_phone(game, page, server):
    table = open_saved(page, server, Match(game, seed=11))

    def check():
        assert layout_faults(page) == []
        first = table.locator(MOVE).first.bounding_box()
        lowest = (
            first
            if table.locator(".wh-result").count()
            else table.locator(MOVE).last.bounding_box()
        )
        assert lowest["y"] + lowest["height"] <= PHONE["height"] and page.evaluate("scrollY") == 0

    play_turns(table, each=check)
    expect(table.locator(".wh-ranking li")).to_have_count(4)
    outcome = Match.from_record(stored(page, f"play/{game}")["record"]).game.outcome
    assert sorted(map(int, table.locator(".wh-ranking b").all_text_contents())) == sorted(
        outcome.scores
    )
    assert axe_faults(page) == []


@games
def test_a_whole_game_by_keyboard(game, device, server):
    page = device(DESKTOP)
    table = open_saved(page, server, Match(game, seed=5))
    on_a_move = "document.activeElement.matches('button[data-move]')"
    for _ in range(20):
        if not page.evaluate(on_a_move):
            page.keyboard.press("Tab")
    announced = set()
    while not is_over(table):
        assert page.evaluate(on_a_move)
        changing(table, lambda: page.keyboard.press("Enter"))
        announced.add(table.locator("[aria-live]").text_content())
    expect(table.locator(".wh-end h2")).to_be_focused()
    assert len(announced) > 5


@games
def test_everyone_can_use_a_game_in_progress(game, device, server):
    page = device(DESKTOP)
    table = open_table(page, page_of(server, game))
    expect(table.locator(".wh-seat")).to_have_count(4)
    assert table.get_attribute("data-ply") == "0"
    for _ in range(2):
        play_turns(table, 1)
        is_over(table)
        for width in (1280, 375, 320, 640, 1920):
            page.set_viewport_size({"width": width, "height": 800})
            page.evaluate(
                "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
            assert layout_faults(page) == [], width
            assert width not in (1280, 375) or axe_faults(page) == []


@games
def test_a_reload_goes_on_with_the_same_game_and_ends_the_old_kernel(game, page, server):
    table = open_table(page, page_of(server, game))
    for _ in range(2):
        play_turns(table, 3)
        is_over(table)
        ply, held, kernels = table.get_attribute("data-ply"), hand(table), server.kernels()
        page.reload()
        expect(table.locator(MOVE).first).to_be_visible()
        assert table.get_attribute("data-ply") == ply
        # While a result is on screen the hand is not.
        assert not held or hand(table) == held
        old = max(kernels, key=lambda kernel: kernel.create_time())
        assert psutil.wait_procs([old], timeout=30)[1] == []


def test_a_lost_kernel_shows_the_way_back(page, server):
    table = open_table(page, page_of(server))
    play_turns(table, 2)
    is_over(table)
    ply = table.get_attribute("data-ply")
    max(server.kernels(), key=lambda kernel: kernel.create_time()).kill()
    table.locator(MOVE).first.click()
    page.locator('[data-banner="kernel"]').get_by_role("button", name="Carry on").click()
    expect(page.locator('[data-banner="kernel"]')).to_have_count(0)
    expect(table).to_have_attribute("data-ply", ply)
    play_turns(table)
    # The page asked the server about its kernel, which was gone.
    forgive(page, "/api/kernels/", "/api/shutdown/")


def test_hint_undo_and_a_double_tap(page, server):
    table = open_saved(page, server, Match("biodiversity", seed=3))
    dealt = hand(table)
    tap(table, table.get_by_role("button", name="Hint"))
    table.locator(".wh-hinted > [data-move]").dblclick()
    expect(table.locator(".wh-result")).to_be_visible()
    assert [
        move[0] for move in Match.from_record(stored(page, "play/biodiversity")["record"]).moves
    ].count(0) == 1
    tap(table, table.get_by_role("button", name="Undo"))
    assert table.get_attribute("data-ply") == "0" and hand(table) == dealt


def test_a_tie_is_told_step_by_step_at_a_childs_pace(device, server):
    page = device(patient=True)
    layout = {"hands": [["jaguar"], ["scarlet-macaw"]], "characteristic": "speed"}
    table = open_saved(page, server, Match("biodiversity", 2, layout=layout))
    table.locator(MOVE).click()
    for words in (
        "You play Jaguar",
        "Pip plays",
        "tie, with speed",
        "Rarity breaks the tie",
        "You win 2 cards",
    ):
        expect(table.locator(".wh-say")).to_contain_text(words)
    expect(table.locator(".wh-steps li")).to_have_count(2)
    page.wait_for_function("document.getAnimations().length === 0")
    table.locator(MOVE).click()
    page.wait_for_function(
        "document.getAnimations().some(one => one.effect.target.matches('.wh-card'))"
    )


def test_a_deal_code_gives_a_friend_the_same_deal(device, server):
    mine, friend = device(), device()
    table = open_table(mine, page_of(server))
    theirs = open_saved(friend, server, Match("biodiversity", seed=3))
    assert hand(theirs) != hand(table)
    mine.get_by_role("button", name="Menu").click()
    code = mine.get_by_label("same deal").input_value()
    friend.get_by_role("button", name="Menu").click()
    assert axe_faults(friend) == []
    for typed in ("oops", code.lower()):
        friend.get_by_label("friend's code").fill(typed)
        friend.get_by_role("button", name="Deal", exact=True).click()
        if typed == "oops":
            expect(friend.locator("dialog .wh-notice")).to_contain_text("code")
    expect(friend.locator("dialog")).to_have_count(0)
    expect(theirs.locator(".wh-hand .wh-name")).to_have_text(hand(table))


def test_six_seats_with_two_people_pass_the_device(page, server):
    table = open_table(page, page_of(server))
    set_up(page, [("Person", "<b>Ana</b>"), ("Person", "<b>Ana</b>")])
    expect(page.locator("dialog .wh-notice")).to_contain_text("same name")
    page.keyboard.press("Escape")
    set_up(page, [("Person", "<b>Ana</b>"), ("Person", "Ben"), *[("Hard bot", "")] * 4])
    expect(table.locator(".wh-say")).to_contain_text("Pass the device to <b>Ana</b>")
    assert hand(table) == []
    tap(table, table.locator(MOVE))
    assert len(hand(table)) == 5 and layout_faults(page) == []
    lowest = table.locator(MOVE).last.bounding_box()
    assert lowest["y"] + lowest["height"] <= PHONE["height"]
    play_turns(table, 1)
    expect(table.locator(".wh-say")).to_contain_text("Pass the device to Ben")
    assert hand(table) == []
    expect(table.get_by_role("button", name="Undo")).to_be_disabled()
    play_turns(table)


def test_a_player_who_is_out_can_skip_to_the_end(page, server):
    piles = [["short-tailed-bat"], ["blue-whale", "lion"], ["koala", "zebra", "hippo"]]
    table = open_saved(page, server, Match("defis-nature", 3, layout={"piles": piles, "leader": 0}))
    table.locator('[data-move="mass_kg"]').click()
    table.get_by_role("button", name="Skip to the end").click()
    expect(table).to_have_attribute("data-state", "over")


def test_the_clock_ends_a_timed_game(page, server):
    match = Match("defis-nature", options={"ending": "timed", "first-seat": "seat-1"})
    table = open_saved(page, server, match, seconds=15 * 60)
    play_turns(table, 1)
    expect(table.get_by_role("button", name="Undo")).to_be_disabled()
    play_turns(table, 6)
    expect(table.locator(".wh-end h2")).to_contain_text(re.compile("time", re.I))


def test_a_second_tab_follows_the_first(page, server):
    table = open_table(page, page_of(server))
    second = open_table(page.context.new_page(), page_of(server))
    for ahead, behind in ((table, second), (second, table)):
        play_turns(ahead, 2)
        is_over(ahead)
        expect(behind).to_have_attribute("data-ply", ahead.get_attribute("data-ply"))


def test_a_card_opens_with_its_fact_and_a_citation(page, server):
    table = open_saved(page, server, Match("biodiversity", 2, layout={"hands": [["jaguar"]]}))
    table.get_by_role("button", name="Open card: Jaguar").click()
    opened = page.get_by_role("dialog")
    expect(opened).to_contain_text("Onça-pintada")
    opened.locator(".wh-facts summary").first.click()
    expect(opened.get_by_role("link", name="Open the source").first).to_have_attribute(
        "href", re.compile("^https://")
    )
    assert layout_faults(page) == [] and axe_faults(page) == []


def test_a_tap_that_the_network_loses_can_be_made_again(page, server):
    lost = []

    def lose_the_first_move(route):
        kernel = route.connect_to_server()

        def pass_on(message):
            is_first_move = not lost and '"action":"move"' in message
            lost.append(message) if is_first_move else kernel.send(message)

        route.on_message(pass_on)

    page.route_web_socket(re.compile("/channels"), lose_the_first_move)
    table = open_saved(page, server, Match("biodiversity", seed=3))
    table.locator(MOVE).first.click()
    expect(table.locator(".wh-say")).to_contain_text("Please try again")
    table.locator(MOVE).first.click()
    expect(table.locator(".wh-result")).to_be_visible()
