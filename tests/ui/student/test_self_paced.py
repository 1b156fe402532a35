"""A student's place and answers last, and missed questions come back."""

import pytest
from playwright.sync_api import expect

from support.access import axe_faults, layout_faults
from support.chromium import DESKTOP, LAPTOP, PHONE
from support.student import answer_question, respond, solve_position, stored
from wildhand.course.outline import course
from wildhand.course.positions import Position
from wildhand.course.questions import Question

LESSON = course()["01_meet_the_deck"]


def test_work_and_place_survive_a_new_kernel(page, server):
    address = server.page(LESSON.name).replace("127.0.0.1", LAPTOP)
    page.goto(address)
    page.locator('a[href="#word-species"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("One kind of living thing")
    page.keyboard.press("Escape")
    page.locator("[data-next]").click()
    table = page.locator('[data-position="first-round"]')
    table.locator('[data-move="sloth"]').click()
    expect(table).to_contain_text("Not this time")
    table.get_by_role("button", name="Try again").click()
    expect(table).to_have_attribute("data-state", "playing")
    solve_position(page, LESSON.find(Position, "first-round"))
    page.goto(f"{address}#check")
    answer_question(page, LESSON.find(Question, "who-wins"), wrong_first=True)
    page.locator("[data-next]").click()
    page.locator("textarea[name=claim]").fill("Half a thought <i>")

    page.get_by_role("link", name="Wildhand: course map").click()
    expect(page.locator(f'[data-lesson="{LESSON.name}"]')).to_contain_text(
        f"2 of {len(LESSON.tasks)}"
    )
    page.get_by_role("link", name=f"Continue: {LESSON.title}").click()
    expect(page.locator("textarea[name=claim]")).to_be_visible()
    expect(page.locator("textarea[name=claim]")).to_have_value("Half a thought <i>")
    expect(page.locator('[data-question="who-wins"]')).to_have_attribute("data-done", "true")
    expect(table).to_have_attribute("data-solved", "true")


def test_the_place_is_kept_while_the_kernel_is_busy(page, server):
    page.goto(server.page(LESSON.name))
    page.locator("[data-next]").wait_for()
    kernel = max(server.kernels(), key=lambda kernel: kernel.create_time())
    kernel.suspend()
    page.locator("[data-next]").click()
    expect(page.locator(".wh-trail")).to_contain_text("Step 2")
    page.goto(server.page(LESSON.name))
    expect(page.locator(".wh-trail")).to_contain_text("Step 2")


def test_a_missed_question_comes_back_with_new_species(page, server):
    question = LESSON.find(Question, "who-wins")
    page.goto(server.page(LESSON.name, "#check"))
    answer_question(page, question, wrong_first=True)
    box = page.locator('[data-question="who-wins"]')
    before = set(box.locator(".wh-name").all_text_contents())

    page.goto(server.page("review"))
    expect(box).to_have_attribute("data-done", "false")
    assert set(box.locator(".wh-name").all_text_contents()) != before
    assert layout_faults(page) == [] and axe_faults(page) == []
    speeds = {
        card.locator(".wh-name").text_content(): card.locator(
            '.wh-stats [data-stat="speed"] b'
        ).text_content()
        for card in box.locator(".wh-card").all()
    }
    fastest = box.locator("[data-item]").get_by_text(max(speeds, key=speeds.get), exact=True)
    respond(box, "choose", fastest.locator("..").get_attribute("data-item"))
    expect(box).to_have_attribute("data-done", "true")
    page.locator("[data-next]").click()
    expect(page.get_by_text("You fixed them all!")).to_be_visible()
    assert len(stored(page, LESSON.slot("question", "who-wins"))["tries"]) == 2


def test_a_chart_waits_for_the_guess_and_lets_a_swipe_scroll(device, server):
    page = device(has_touch=True, is_mobile=True)
    page.goto(server.page(LESSON.name, "#groups"))
    chart = page.locator('[data-step="groups"] [data-chart]')
    expect(chart).to_contain_text("Make your guess first")
    answer_question(page, LESSON.find(Question, "guess-group"))
    expect(chart.locator("[data-drawn]")).to_be_visible()
    chart.evaluate("chart => chart.scrollIntoView()")
    top, box = page.evaluate("scrollY"), chart.locator(".wh-plot").bounding_box()
    touch = page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] * 0.6, box["y"] + 60
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8]):
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": kind, "touchPoints": [{"x": x, "y": y + 20 * step}]},
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(f"scrollY < {top} - 50")


def test_the_chart_library_arrives_while_the_student_reads(page, server):
    with page.expect_response("**/plotly.min.js") as fetched:
        page.goto(server.page(LESSON.name))
    fetched.value.finished()
    assert page.evaluate("typeof Plotly") == "undefined"


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP, {"width": 320, "height": 568}], ids=str)
def test_the_course_map_lists_every_lesson(viewport, device, server):
    page = device(viewport)
    page.goto(server.url)
    expect(page.locator("[data-lesson]")).to_have_count(len(course()))
    assert layout_faults(page) == [] and axe_faults(page) == []
