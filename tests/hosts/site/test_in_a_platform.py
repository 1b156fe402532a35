"""Lessons inside scorm-again, and the site inside another site's frame."""

import io
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from support.chromium import LAPTOP
from support.hand_ins import work_of
from support.platform import NO_STORAGE, enrol, framed, install, leave, package_of
from support.site import hosted
from support.student import stored, work_through
from wildhand.course.outline import course
from wildhand.hosts.site.scorm.session import report
from wildhand.hosts.site.scorm.suspend_data import resumed

pytestmark = pytest.mark.slow

LESSON, OTHER = course()["02_size_and_speed"], course()["03_lifespan"]
QUESTIONS = [task for task in LESSON.tasks if task.kind == "question"]
FIRST, CLAIM = QUESTIONS[0], QUESTIONS[-1]
NOTICE = '[data-banner="platform"]'


@pytest.fixture(scope="module")
def platform(site_folder, tmp_path_factory):
    content = package_of(site_folder, course().values())
    with hosted(install(content, tmp_path_factory.mktemp("platform"))) as host:
        yield host


def box_of(frame, task):
    expect(frame.locator(".wh-trail")).to_be_visible()
    frame.evaluate("step => location.hash = step", task.step)
    return frame.locator(f'[data-question="{task.id}"]')


def predict(frame):
    box = box_of(frame, FIRST)
    box.locator("button[data-item]").first.click()
    expect(box).to_have_attribute("data-done", "true")


def test_a_lesson_reports_resumes_elsewhere_and_keeps_students_apart(platform, device):
    page = device()
    enrol(page, platform, "s:1", "Silva, Ana")
    frame = framed(page, platform.page(LESSON.name))
    page.wait_for_function("kept?.core.lesson_status === 'incomplete'")
    work_through(frame, LESSON)
    page.wait_for_function("kept.core.lesson_status === 'completed'")
    expect(frame.locator("[data-student]")).to_contain_text("Ana Silva")
    expect(frame.locator("[data-banner], a[href*='.html']:not([target])")).to_have_count(0)
    ana = leave(page)
    assert (ana["core"]["score"]["raw"], ana["core"]["exit"]) == ("100", "suspend")
    assert ana["core"]["lesson_location"] == LESSON.steps[-1].id
    assert re.fullmatch(r"00:\d\d:\d\d", ana["core"]["session_time"])
    assert ana["core"]["session_time"] != "00:00:00"

    enrol(page, platform, "s:2", "<b>Okoro</b>, Ben")
    frame = framed(page, platform.page(LESSON.name))
    page.wait_for_function("kept")
    page.evaluate("isDown = true")
    predict(frame)
    expect(frame.locator(NOTICE)).to_contain_text("did not save your latest work")
    page.evaluate("isDown = false")
    frame.get_by_role("button", name="Try again").click()
    expect(frame.locator(NOTICE)).to_have_count(0)
    assert stored(frame, "student")["name"] == "Ben <b>Okoro</b>"
    ben = leave(page)
    assert ben["core"]["lesson_status"] == "incomplete"
    assert sum("/question/" in slot for slot in resumed(LESSON, ben["suspend_data"])) == 1

    tablet = device()
    tablet.add_init_script(NO_STORAGE)
    enrol(tablet, platform, "s:1", "Silva, Ana", ana)
    frame = framed(tablet, platform.page(LESSON.name))
    expect(frame.locator('.wh-finish[data-finished="true"]')).to_be_visible()
    expect(frame.locator("[data-banner]")).to_have_count(0)
    for number, field in enumerate(box_of(frame, CLAIM).locator("textarea").all()):
        field.fill("".join(chr(0x4E00 + (at + 999 * number) ** 2 % 20011) for at in range(990)))
    expect(frame.locator(NOTICE)).to_contain_text("only the start of your writing")
    expect(frame.locator(".wh-unsaved")).to_be_visible()
    assert frame.evaluate("window.name") == "content"
    again = leave(tablet)
    assert (again["core"]["lesson_status"], again["core"]["score"]["raw"]) == ("completed", "100")
    assert LESSON.slot("draft", CLAIM.id) in resumed(LESSON, again["suspend_data"])


def test_a_lesson_finds_the_platform_in_its_opener_or_says_that_there_is_none(platform, page):
    lesson = course()["10_food_chains"]
    work = work_of(5, [lesson], skill=0.5)
    earlier = report(lesson, work, "", "")["values"]
    enrol(page, platform, "7", "Kofi", {"core": {}, "suspend_data": earlier["cmi.suspend_data"]})
    with page.expect_popup() as opening:
        page.evaluate("address => void open(address)", platform.page(lesson.name))
    window = opening.value
    page.wait_for_function("kept?.core.lesson_status === 'completed'")
    assert page.evaluate("kept.core.score.raw") == earlier["cmi.core.score.raw"]

    with window.expect_popup() as opening:
        window.locator('.wh-prose a[href="play_food_chains.html"]').dispatch_event("click")
    expect(opening.value.locator("button[data-move]").first).to_be_visible()
    expect(opening.value.locator("a[href*='.html'], [data-banner]")).to_have_count(0)

    page.goto(platform.page(lesson.name))
    expect(page.locator(NOTICE)).to_contain_text("not connected to your school's site")
    expect(page.locator(".wh-trail")).to_contain_text("Step 1 of")


def test_the_teachers_page_makes_the_same_package(site, page):
    page.goto(site.page("teacher"))
    page.locator("[data-scorm]").click()
    expect(page.locator(".wh-hub-package")).to_contain_text("Pick at least one lesson.")
    for lesson in (OTHER, LESSON):
        page.locator(f'[data-package-lesson="{lesson.name}"]').check()
    with page.expect_download() as saving:
        page.locator("[data-scorm]").click()
        expect(page.locator(".wh-hub-package progress")).to_be_visible()
    assert saving.value.suggested_filename == "wildhand_lessons_2_3.zip"
    made = ZipFile(saving.value.path())
    wanted = ZipFile(io.BytesIO(package_of(site.folder, [LESSON, OTHER])))
    assert made.namelist() == wanted.namelist()
    assert all(made.read(name) == wanted.read(name) for name in wanted.namelist())


@pytest.mark.parametrize("is_blocked", [False, True], ids=["storage", "no storage"])
def test_the_site_works_in_another_sites_frame(site, platform, page, is_blocked):
    if is_blocked:
        page.add_init_script(NO_STORAGE)
    page.goto(platform.page("player").replace("127.0.0.1", LAPTOP))
    frame = framed(page, site.page(LESSON.name))
    predict(frame)
    frame.locator(".wh-brand").click()
    frame.locator(f'a[href^="{LESSON.name}"]').first.click()
    expect(frame.locator(f'[data-question="{FIRST.id}"]')).to_have_attribute("data-done", "true")
    warning = frame.locator(".wh-unsaved", has_text="in memory only until you close this tab")
    expect(warning).to_have_count(int(is_blocked))
