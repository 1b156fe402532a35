import pytest
from playwright.sync_api import expect

from support.access import axe_faults, layout_faults
from support.student import open_table, play_turns, solve_position, wait_for_charts
from wildhand.course.outline import course
from wildhand.course.positions import Position

FIRST = course()["01_meet_the_deck"]
PROJECTOR = {"width": 1280, "height": 720}
OVERFLOW = "main => main.scrollHeight - main.clientHeight"
TYPE_SIZE = "parseFloat(getComputedStyle(document.documentElement).fontSize)"


def settle(page):
    wait_for_charts(page)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def present(page, server, lesson, place=""):
    page.goto(server.page(lesson.name, f"?show=slides{place}"))
    expect(page.locator(".wh-output:not(:has(.wh-widget, table))")).to_have_count(0)
    expect(page.locator("[data-question]")).to_have_count(
        sum(task.kind == "question" for task in lesson.tasks)
    )
    settle(page)


@pytest.mark.parametrize(
    "screen", [PROJECTOR, {"width": 1920, "height": 1080}], ids=["720", "1080"]
)
def test_a_clicker_turns_every_slide_and_each_fits_the_screen(device, server, screen):
    page = device(screen)
    present(page, server, FIRST)
    steps = []
    while True:
        settle(page)
        (step,) = page.locator(".wh-current").evaluate_all("all => all.map(s => s.dataset.step)")
        steps.append(step)
        assert page.locator("#wh-main").evaluate(OVERFLOW) == 0, page.url
        assert page.evaluate(TYPE_SIZE) >= screen["height"] / 40, page.url
        assert layout_faults(page) == [], page.url
        expect(page.locator(".wh-feedback")).to_have_count(0)
        if page.locator("[data-next]").is_disabled():
            break
        page.keyboard.press("PageDown")
    assert list(dict.fromkeys(steps)) == [step.id for step in FIRST.steps]


def test_a_teacher_presents_a_lesson(device, server):
    page = device(PROJECTOR)
    present(page, server, FIRST, "#first-round")
    page.keyboard.press("ArrowRight")
    solve_position(page, FIRST.find(Position, "first-round"))

    page.locator(".wh-slide-title").click()
    page.get_by_role("link", name="Who is in the deck?").click()
    expect(page.locator('[data-question="guess-group"]')).to_be_visible()
    page.keyboard.press("ArrowRight")
    chart = page.locator("[data-chart]:visible")
    expect(chart).to_contain_text("Make your guess first")
    page.keyboard.press("a")
    expect(chart.locator("[data-drawn]")).to_be_visible()

    page.keyboard.press("ArrowRight")
    question = page.locator('[data-question="read-groups"]')
    expect(chart).to_be_visible()
    question.locator("input").press_sequentially("1a")
    page.keyboard.press("ArrowLeft")
    expect(question.locator("input")).to_have_value("1a")
    expect(question).to_be_visible()
    expect(question).not_to_contain_text("take away")
    assert axe_faults(page) == []
    question.get_by_role("button", name="Show the answer").click()
    expect(question).to_contain_text("take away")
    assert question.locator("input").input_value().isdigit()

    page.reload()
    expect(question).to_be_visible()
    expect(question).not_to_contain_text("take away")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('lesson/'))") == []

    page.locator("#wh-main").press("End")
    page.get_by_role("link", name="Play the Biodiversity Game").click()
    expect(page.locator(".wh-slide-title")).to_have_text("Biodiversity Game")
    expect(page.locator("[data-game]")).to_be_visible()

    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement")
    page.get_by_role("link", name="Leave").click()
    expect(page.get_by_role("heading", name="Teach a lesson")).to_be_visible()


def test_a_labs_code_shares_a_slide_with_what_it_prints(device, server):
    page = device(PROJECTOR)
    present(page, server, course()["13_lab_explore_the_data"], "#filter/2")
    expect(page.locator('[data-side="left"]')).to_contain_text("print(")
    expect(page.locator('[data-side="right"]').first).to_contain_text("rows")


def test_the_class_plays_as_one_seat_in_large_type(device, server):
    page = device(PROJECTOR)
    page.goto(server.page("teacher"))
    link = page.get_by_role("link", name="Défis Nature", exact=True)
    table = open_table(page, link.evaluate("link => link.href"))
    play_turns(table, 2)
    settle(page)
    expect(table.locator(".wh-seat")).to_have_count(4)
    assert page.locator("#wh-main").evaluate(OVERFLOW) == 0
    assert page.evaluate(TYPE_SIZE) >= 20
    assert layout_faults(page) == axe_faults(page) == []
