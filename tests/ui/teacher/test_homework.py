import csv
import json

from playwright.sync_api import expect

from support.access import axe_faults, layout_faults
from support.chromium import DESKTOP, LAPTOP
from support.hand_ins import FIRST_LESSON as LESSON
from support.hand_ins import class_hand_ins, hand_in, work_of
from support.student import stored, work_through

MARKUP = "<img src=x onerror=alert(1)>"
READ = LESSON.slot("question", "read-groups")


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def saved(page, name, folder):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def file(name, content):
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def load(page, text):
    page.get_by_label("Or paste your hand-in").fill(text)
    press(page, "Load the text")


def expect_student(page, name):
    expect(page.locator("[data-student]")).to_have_attribute("data-student", name)


def expect_usable(page):
    assert page.locator('img[src="x"]').count() == 0
    assert layout_faults(page) == []
    assert axe_faults(page) == []


def test_homework_is_set_done_handed_in_marked_and_restored(device, server, tmp_path):
    teacher, student, elsewhere = device(DESKTOP), device(), device()
    teacher.goto(server.page("teacher_homework").replace("127.0.0.1", LAPTOP))
    teacher.get_by_label(f"1. {LESSON.title}").check()
    expect(teacher.get_by_alt_text("QR code")).to_be_visible()
    expect_usable(teacher)

    student.goto(teacher.locator("[data-link]").input_value())
    expect(student.locator("[data-homework]")).to_have_attribute("data-homework", LESSON.name)
    expect_usable(student)
    student.locator("[data-continue]").click()
    work_through(student, LESSON, wrong_first=True)
    press(student, "Hand in", "link")
    student.get_by_label("Your name").fill(MARKUP)
    press(student, "Save")
    handed_in = saved(student, "Save as a file", tmp_path)
    press(student, "Copy as text")
    expect(student.get_by_text("Copied.")).to_be_visible()
    text = student.locator("[data-hand-in]").input_value()
    expect_usable(student)

    press(teacher, "marking page", "link")
    photo = file("photo.jpg", b"\xff\xd8\xff" + bytes(12_000_000))
    teacher.get_by_label("Choose files").set_input_files(
        [file(handed_in.name, handed_in.read_bytes()), photo]
    )
    expect(teacher.locator("[data-notes=unmarked]")).to_contain_text("photo.jpg is a picture")
    teacher.get_by_text("Or paste hand-ins").click()
    pasted = f"Hello!\n{hand_in('=1+1', work_of(1))}{text}".replace("\n", "\n> ")
    teacher.locator("[name=pasted]").fill(pasted)
    press(teacher, "Mark them")
    expect(teacher.locator("[data-student] th")).to_have_text([MARKUP, "=1+1"])
    expect(teacher.locator("[data-notes=settled]")).to_contain_text(f"{MARKUP} handed in 2 times")
    expect_usable(teacher)
    with saved(teacher, "Download CSV", tmp_path).open(encoding="utf-8") as marks:
        rows = [(r["\ufeffStudent"], r["First try %"], r["Final %"]) for r in csv.DictReader(marks)]
    assert rows == [(MARKUP, "0", "100"), ("'=1+1", "100", "100")]
    link = teacher.locator(".wh-book-mistakes a").first
    step = link.get_attribute("href").removeprefix(f"{LESSON.name}.ipynb#")
    teacher.goto(link.evaluate("link => link.href"))
    expect(teacher.locator(f'[data-step="{step}"].wh-current')).to_be_visible()

    elsewhere.goto(server.page("my_work"))
    elsewhere.get_by_label("Load a file").set_input_files(handed_in)
    press(elsewhere, "Carry on", "link")
    expect(elsewhere.locator("[data-homework]")).to_have_attribute("data-finished", "true")
    assert stored(elsewhere, READ)["tries"] == stored(student, READ)["tries"]
    expect_usable(elsewhere)


def test_students_share_a_computer_without_harming_each_other(page, server, tmp_path):
    page.goto(server.page("my_work"))
    load(page, hand_in("Ana", work_of(1))[:400])
    expect(page.locator(".wh-notice")).to_contain_text("cut short")
    load(page, hand_in("Ana", work_of(1)))
    expect_student(page, "Ana")
    anas = stored(page, READ)
    old_tab = page.context.new_page()
    old_tab.goto(server.page("index"))
    backup = saved(old_tab, "Save my work", tmp_path)

    press(page, "Add a student")
    page.get_by_label("New student's name").fill("Ben")
    press(page, "Add")
    expect_student(page, "Ben")
    assert stored(page, READ) is None
    expect(old_tab.get_by_role("button", name="Carry on as Ben")).to_be_visible()
    old_tab.keyboard.press("Escape")
    expect(old_tab.get_by_role("button", name="Stay here as Ana")).to_be_visible()
    expect_usable(old_tab)

    load(page, hand_in("Ana", work_of(2, skill=0)))
    press(page, "That is someone else's. Keep them apart")
    expect_student(page, "Ana")
    expect(page.get_by_text("Your work is loaded.")).to_be_visible()
    assert len(stored(page, READ)["tries"]) == 2
    press(page, "Clear my work")
    expect_usable(page)
    press(page, "Yes, clear it")
    expect_student(page, "")
    expect(page.get_by_role("button", name="Switch to")).to_have_count(2)
    press(page, "Switch to Ana")
    expect_student(page, "Ana")
    assert stored(page, READ) == anas
    expect(old_tab.locator("dialog")).to_have_count(0)

    press(page, "Clear my work")
    press(page, "Yes, clear it")
    expect_student(page, "")
    expect(old_tab.get_by_text("The work in this tab was cleared.")).to_be_visible()
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "main:lesson" in key]
    page.get_by_label("Load a file").set_input_files(backup)
    expect_student(page, "Ana")
    assert stored(page, READ) == anas


def test_slides_neither_show_nor_touch_saved_answers(page, server):
    page.goto(server.page("my_work"))
    load(page, hand_in("Ana", work_of(1)))
    expect_student(page, "Ana")
    before = page.evaluate("({...localStorage})")
    page.goto(server.page("index", "?show=slides&homework=01"))
    expect(page.locator("[data-homework]")).to_have_attribute("data-finished", "false")
    assert page.evaluate("({...localStorage})") == before
    assert json.loads(page.evaluate("sessionStorage['wildhand:slides:homework']"))["lessons"]


def test_a_link_that_students_cannot_use_says_so_and_binder_is_remembered(page, server):
    page.goto(server.page("teacher_homework"))
    page.get_by_label(f"1. {LESSON.title}").check()
    expect(page.locator(".wh-notice")).to_contain_text("this computer only")
    page.get_by_role("radio", name="Binder").check()
    page.get_by_label("Your GitHub repository").fill(MARKUP)
    expect(page.locator(".wh-notice")).to_contain_text("not a GitHub repository")
    page.get_by_label("Your GitHub repository").fill("my-school/wildhand")
    link = "https://mybinder.org/v2/gh/my-school/wildhand/HEAD?urlpath=voila%2Frender%2Flessons%2Findex.ipynb%3Fhomework%3D01"
    expect(page.locator("[data-link]")).to_have_value(link)
    page.reload()
    expect(page.locator("[data-link]")).to_have_value(link)
    expect_usable(page)


def test_a_year_group_dropped_on_the_page_fits_a_small_phone(device, server):
    page = device({"width": 320, "height": 600})
    page.goto(server.page("teacher_mark"))
    expect(page.get_by_text("Choose files")).to_be_visible()
    page.evaluate(
        """files => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        }""",
        class_hand_ins(330, lessons=2),
    )
    expect(page.locator("[data-gradebook]")).to_have_attribute("data-gradebook", "330")
    page.get_by_label("Show the questions of").select_option(index=1)
    expect(page.get_by_label("Show the claims of")).not_to_have_value(LESSON.name)
    page.get_by_label("Find a student").press_sequentially("chloe b.")
    expect(page.locator("[data-student] th")).to_have_text(["Chloé B."])
    expect_usable(page)
    page.get_by_label("Find a student").clear()
    page.get_by_role("button", name="Show all 330 students").first.click()
    expect(page.locator("[data-student]")).to_have_count(330)
    page.get_by_text("Lessons being marked: 1, 2").click()
    page.get_by_role("checkbox", name=f"1. {LESSON.title}").uncheck()
    expect(page.get_by_text("Lessons being marked: 2")).to_be_visible()
    assert layout_faults(page) == []
