"""A teacher leads a class of 33, one of whom has a real browser."""

import pytest
from playwright.sync_api import expect

from support.chromium import PHONE
from support.class_pages import arrive, check_access, hand, on_laptop
from support.classroom import CODE, class_server
from wildhand.classroom import places, steering
from wildhand.classroom.link import ClassLink
from wildhand.classroom.room import Room
from wildhand.classroom.visitor import Visitor
from wildhand.course.outline import course
from wildhand.course.progress import place_work
from wildhand.course.question_types import Claim, Read
from wildhand.course.questions import Question

pytestmark = pytest.mark.slow

SMALL_LAPTOP = {"width": 1366, "height": 650}
LESSON = course()["01_meet_the_deck"]
STEPS = [step.id for step in LESSON.steps]
QUESTIONS = LESSON.all_of(Question)
TASKS = [task for task in LESSON.tasks if task.kind == "question"]
CLAIM = next(task for task in TASKS if isinstance(QUESTIONS[task.id].fresh(0).asked, Claim))
OTHERS = [
    f"{given} {family}"
    for given in ("Amara", "Ben", "Chidi", "Dafne", "Eli", "Fatima", "Gus", "Hana")
    for family in ("Okafor", "Lee", "Novak", "Santos")
]
ZOE = "Zoë <b>Quill</b>"


def work_in_class(folder):
    """The others, each a different way through the lesson."""
    for number, name in enumerate(OTHERS):
        link = ClassLink(Visitor(folder, False, f"device-{number}", CODE, ""))
        link.pulse("main", name)
        for task in TASKS[: 1 + number % len(TASKS)]:
            answer = QUESTIONS[task.id].fresh(number)
            answer.attempt(answer.asked.key())
            link.hand_in(LESSON.slot("question", task.id), answer.to_work(), True)
            link.hand_in(LESSON.slot("place"), place_work(task.step, 1), True)
        link.room.db.close()


def press(within, label):
    within.get_by_role("button", name=label).first.click()


def open_tab(console, name):
    console.locator(f'[data-tab="{name}"]').click()
    return console.locator(f'[data-panel="{name}"]')


def check_both_sizes(console):
    for viewport in (PHONE, SMALL_LAPTOP):
        console.set_viewport_size(viewport)
        check_access(console)


def expect_step(page, step):
    expect(page.locator(".wh-step.wh-current")).to_have_attribute("data-step", step)


@pytest.fixture
def laptop(browser, tmp_path):
    with class_server(tmp_path) as started:
        yield started


@pytest.fixture
def console(laptop, device):
    page = device(SMALL_LAPTOP)
    page.goto(laptop.teacher_link())
    return page


def test_a_class_is_named_sent_held_and_shown(laptop, console, page, tmp_path):
    press(open_tab(console, "students"), "Paste a class list")
    console.get_by_role("textbox").fill("\n".join([*OTHERS, ZOE]))
    expect(console.locator("[data-preview] li")).to_have_count(33)
    check_access(console)
    press(console, "Add these names")
    expect(console.locator("[data-student]")).to_have_count(33)
    work_in_class(tmp_path)

    arrive(page, laptop)
    expect(page.locator("[data-name-prompt]")).to_be_visible()
    check_access(page)
    press(page, "Give my name")
    expect(page.locator("[data-who] [data-taken]")).to_have_count(32)
    check_access(page)
    press(page, "Ben Lee")
    expect(page.locator("[data-who]")).to_contain_text("already in this class")
    check_access(page)
    press(page, "Choose another name")
    press(page, ZOE)
    expect(page.locator("[data-name-prompt]")).to_have_count(0)
    check_both_sizes(console)

    panel = open_tab(console, "lesson")
    panel.get_by_label("Step").first.wait_for()
    step_menu, at = panel.locator("select").nth(1), STEPS.index(CLAIM.step)
    step_menu.select_option(str(at))
    press(panel, "Send everyone")
    boxes = page.locator(f'[data-question="{CLAIM.id}"] textarea')
    boxes.first.fill("Half a thought about")
    row = panel.locator("tr", has_text=ZOE)
    expect(row.locator("td").nth(at).locator("[data-at]")).to_be_visible()
    step_menu.select_option("1")
    panel.get_by_label("Hold up to").select_option("2")
    press(panel, "Hold here")
    expect_step(page, STEPS[2])
    expect(page.locator("[data-next]")).to_be_hidden()
    page.evaluate("step => location.hash = step", STEPS[0])
    expect_step(page, STEPS[1])
    check_access(page)
    expect(row.locator("td").nth(1).locator("[data-at]")).to_be_visible()
    check_both_sizes(console)
    expect(panel.locator("[data-grid]")).to_be_in_viewport(ratio=1)

    press(panel, "Next step")
    expect(page.locator("[data-held]")).to_contain_text("steps 2 to 4")

    press(console, "Hide names")
    expect(panel.locator("tbody th").first).to_have_text("Student 01")
    for tab in ("lesson", "students", "marks"):
        expect(open_tab(console, tab)).to_contain_text("Student 33")
        assert "Okafor" not in console.content()
    press(console, "Hide names")

    panel = open_tab(console, "lesson")
    panel.get_by_label("Lesson or game").select_option("play_biodiversity")
    press(panel, "Hold here")
    page.wait_for_url("**/play_biodiversity.ipynb")
    hand(page.locator("[data-game]"))
    press(console, "Let go")
    expect(console.locator("[data-steered]")).to_have_count(0)
    page.goto(on_laptop(laptop.page(LESSON.name, f"?show=slides#{CLAIM.step}")))
    expect(boxes.first).to_have_value("Half a thought about")
    boxes.last.fill("The cards show it")
    page.locator(f'[data-question="{CLAIM.id}"] .wh-button').first.click()

    panel = open_tab(console, "claims")
    panel.get_by_label("Half a thought").check()
    panel.get_by_role("checkbox", checked=False).first.click()
    check_both_sizes(console)
    press(panel, "Show on the projector")
    expect(console.locator(".wh-room-projector li")).to_have_count(2)
    assert "Quill" not in console.content()
    check_both_sizes(console)
    press(console.locator(".wh-room-projector"), "Close")

    panel = open_tab(console, "marks")
    panel.locator("[data-counted] summary").click()
    panel.get_by_role("checkbox").nth(1).check()
    expect(panel).to_contain_text("all 2 lessons")
    check_access(console)

    panel = open_tab(console, "students")
    press(panel, "Ben Lee")
    console.get_by_label("Name", exact=True).fill("Benny")
    press(console, "Rename")
    press(panel, "Gus Lee")
    console.get_by_label("The same student as").select_option(label="Benny")
    check_access(console)
    console.get_by_role("button", name="Merge", exact=True).click()
    press(console, "Merge them")
    expect(panel.locator("[data-student]")).to_have_count(32)
    expect(panel).not_to_contain_text("Gus Lee")


def test_a_student_returns_at_a_new_address_and_classes_stay_apart(laptop, console, page):
    page.goto(on_laptop(laptop.student_link(LESSON.name)) + f"#{CLAIM.step}")
    press(page, "Give my name")
    page.get_by_label("Your name").fill("Zoë")
    page.keyboard.press("Enter")
    expect(page.locator("[data-who]")).to_have_count(0)
    question = page.locator(f'[data-question="{CLAIM.id}"]')
    for box in question.locator("textarea").all():
        box.fill("Words from before")
    question.locator(".wh-button").first.click()
    expect(open_tab(console, "claims")).to_contain_text("Words from before")
    panel = open_tab(console, "tables")
    press(panel, "Deal the class")
    page.get_by_role("link", name="Go to my table").click()
    cards = hand(page.locator("[data-game]"))

    # The same browser at another address has neither its cookie nor its storage.
    page.goto(laptop.student_link(LESSON.name) + f"#{CLAIM.step}")
    press(page, "I was here before")
    page.get_by_label("name or nickname").fill("zoe")
    press(page, "Ask my teacher")
    expect(page.locator("[data-name-prompt]")).to_contain_text("will check")
    press(console, "See who")
    check_both_sizes(console)
    press(console, "Yes, it is them")
    expect(page.locator("[data-name-prompt]")).to_contain_text("Welcome back")
    expect(question.locator("textarea").first).to_have_value("Words from before")
    check_access(page)
    page.get_by_role("link", name="Go to my table").click()
    assert hand(page.locator("[data-game]")) == cards
    press(page, "You are Zoë")
    page.get_by_text("My return code").click()
    check_access(page)
    code = page.locator("[data-return-code]").inner_text()
    press(page, "That is me")

    press(console.locator("[data-student]"), "Zoë")
    press(console, "Show return code")
    expect(console.locator("[data-return-code]")).to_have_text(code)
    check_both_sizes(console)
    press(console, "Remove from the class")
    expect(page.locator('[data-cover="removed"]')).to_be_visible()
    check_access(page)
    console.get_by_text("Removed: 1").click()
    press(console, "Put Zoë back")
    expect(page.locator("[data-cover]")).to_have_count(0)

    press(console, "Your classes")
    console.get_by_label("A new class").fill("8C")
    check_both_sizes(console)
    console.keyboard.press("Enter")
    expect(console.locator("[data-classes]")).to_have_text("8C")
    expect(console.locator("[data-here]")).to_have_attribute("data-here", "0")
    other_code = console.locator("[data-code]").inner_text()
    assert other_code != CODE
    page.goto(laptop.page("class", f"?token={other_code}"))
    expect(console.locator("[data-here]")).to_have_attribute("data-here", "1")
    expect(page.locator("[data-name-prompt]")).to_contain_text("Are you Zoë?")
    expect(open_tab(console, "marks")).to_contain_text("no answers to mark")
    press(console, "Your classes")
    press(console, "My class")
    expect(console.locator("[data-code]")).to_have_text(CODE)
    expect(open_tab(console, "marks")).to_contain_text("Words from before")


def test_a_latecomer_follows_and_a_typed_number_outlasts_a_move(laptop, page, tmp_path):
    lesson, task = next(
        (lesson, task)
        for lesson in course().values()
        for task in lesson.tasks
        if task.kind == "question"
        and isinstance(lesson.find(Question, task.id).fresh(0).asked, Read)
    )
    room, there = Room(tmp_path), places.place(lesson.name, task.step, task.step)
    steering.send(room, there)
    page.goto(laptop.student_link("index"))
    box = page.locator(f'[data-question="{task.id}"] input')
    box.fill("12.5")
    steering.send(room, places.TABLES)
    expect(page.locator("[data-name]")).to_be_visible()
    check_access(page)
    steering.hold(room, there)
    expect(box).to_have_value("12.5")
    page.goto(laptop.page(lesson.name, "?show=all"))
    page.wait_for_url(laptop.page(lesson.name, f"#{task.step}"))
