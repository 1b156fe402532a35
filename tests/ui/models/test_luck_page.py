from playwright.sync_api import expect

from support.access import axe_faults, layout_faults
from support.student import wait_for_charts


def test_a_student_runs_tests_by_keyboard_and_finds_them_after_a_reload(device, server):
    page = device({"width": 320, "height": 667})
    page.goto(server.page("14_lab_luck_or_skill", "?show=all"))
    lab = page.locator('[data-chart="luck-bot"]')
    lab.get_by_role("button", name="Food Chains").press("Enter")
    lab.get_by_label("Third-play rule").select_option(label="Off")
    lab.get_by_label("Games to play").select_option(label="100")
    play = lab.get_by_role("button", name="Play 100 games")
    for run in (1, 2):
        play.press("Enter")
        expect(lab.get_by_role("status")).to_contain_text(f"Run {run}: Your bot won")
        expect(play).to_be_focused()
        expect(lab.locator(".wh-plot")).to_contain_text(f"{run}. Food Chains, sensible, off")
    wait_for_charts(page)
    assert layout_faults(page) == []
    assert axe_faults(page) == []

    result = lab.get_by_role("status").text_content()
    page.reload()
    expect(lab.get_by_role("status")).to_have_text(result)
    lab.scroll_into_view_if_needed()
    expect(lab.locator(".wh-plot .point")).to_have_count(2)
    expect(lab.get_by_label("Third-play rule")).to_have_value("Off")
