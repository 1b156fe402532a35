"""Keeping the site on a device. Where a test is offline, its host is shut down."""

import json
import shutil
import threading
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.chromium import LAPTOP, forgive
from support.paths import ROOT
from support.site import PREFIX, PlainHost
from support.student import open_table, play_turns, stored, wait_for_charts
from support.webdriver import firefox, webkit
from wildhand.course.outline import course
from wildhand.hosts.site.offline.files import LISTING, MANIFEST, offline_files

KEEP = "button[data-offline]"
NEWS = ".wh-offline [role=status]"
CACHES = "async () => (await caches.keys()).sort()"
WORKERS = "async () => (await navigator.serviceWorker.getRegistrations()).map((one) => one.scope)"
NEW_FOLDER = "wildhand-0123456789"


class AwkwardHost(PlainHost):
    """It redirects x.html to x, adds to each page, and hangs up on the files named in `drops`."""

    def __init__(self, folder):
        super().__init__(folder)
        self.drops, self.sent = (), []
        host = self

        class Handler(self.RequestHandlerClass):
            def do_GET(self):
                path, query = urlsplit(self.path)[2:4]
                if path.endswith(host.drops):
                    return
                if path.endswith(".html"):
                    self.send_response(308)
                    short = path.removesuffix(".html").removesuffix("index")
                    self.send_header("Location", f"{short}?{query}".rstrip("?"))
                    self.end_headers()
                    return
                host.sent.append(path.removeprefix(PREFIX))
                page = Path(self.translate_path(f"{path}{'index' * path.endswith('/')}.html"))
                if not page.is_file():
                    super().do_GET()
                    return
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page.read_bytes() + b"<!-- The host was here. -->")

        self.RequestHandlerClass = Handler


@contextmanager
def awkwardly_hosted(folder):
    with AwkwardHost(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def listing_of(folder):
    return json.loads((folder / LISTING).read_bytes())


def second_build(first, target):
    """A copy with another folder, title and stylesheet."""
    listing, files = listing_of(first), {}
    for name in (file["name"] for file in listing["files"]):
        content = (first / name).read_bytes()
        if name.endswith(".html"):
            content = content.replace(listing["folder"].encode(), NEW_FOLDER.encode())
            content = content.replace(b"<title>", b"<title>New ", 1)
        elif name.endswith(".css"):
            content += b"/* New */"
        files[name.replace(listing["folder"], NEW_FOLDER)] = content
    for name, content in (files | offline_files(NEW_FOLDER, files)).items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
    return target


def keep(page, url):
    page.goto(url)
    page.locator(KEEP).click()
    expect(page.locator(KEEP)).to_have_attribute("data-offline", "ready")


def wait_for_python(page):
    expect(page.locator("html")).to_have_attribute("data-python", "ready")


def folders_kept(page):
    return sorted(name.split()[2] for name in page.evaluate(CACHES) if not name.endswith("notes"))


def test_the_listing_keeps_its_released_form():
    sample = (ROOT / "tests/samples/site-offline-1.json").read_bytes()
    made = json.loads(offline_files("wildhand-0a", {"index.html": b"A page"})[LISTING])
    assert made.keys() == json.loads(sample).keys()
    assert json.loads(sample)["files"][0] in made["files"]
    edited = json.loads(offline_files("wildhand-0a", {"index.html": b"Edited"})[LISTING])
    assert edited["build"] != made["build"]


@pytest.mark.slow
def test_the_build_lists_its_files_and_has_real_icons(site_folder):
    listed = {file["name"]: file for file in listing_of(site_folder)["files"]}
    written = json.loads((site_folder / "wildhand-site.json").read_bytes())["files"]
    assert set(written) - set(listed) == {LISTING, "offline-worker.js"}
    for name, file in listed.items():
        assert sha256((site_folder / name).read_bytes()).hexdigest() == file["sha256"]
    icons = json.loads((site_folder / MANIFEST).read_bytes())["icons"]
    wanted = {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    assert {(icon["sizes"], icon["purpose"]) for icon in icons} == wanted
    for icon in [*icons, {"src": "icons/apple.png", "sizes": "180x180"}]:
        with Image.open(site_folder / icon["src"]) as image:
            assert (image.format, "{}x{}".format(*image.size)) == ("PNG", icon["sizes"])


@pytest.mark.slow
def test_a_download_outlasts_mishaps_and_then_the_course_needs_no_host(page, site_folder):
    with awkwardly_hosted(site_folder) as host:
        page.goto(host.url)
        wait_for_python(page)
        button = page.locator(KEEP)
        expect(button).to_contain_text(" MB)")
        expect(button).not_to_be_in_viewport()
        assert page.evaluate(WORKERS) == page.evaluate(CACHES) == []

        host.drops = ("pdf.zip",)
        button.dblclick()
        expect(page.locator(NEWS)).to_contain_text("The connection dropped.")
        expect(button).to_have_attribute("data-offline", "paused")
        assert 0 < page.locator(".wh-offline progress").evaluate("bar => bar.position") < 1

        # Any page carries on from there.
        host.drops = ()
        with page.expect_response("**/pdf.zip"):
            page.goto(host.page("review"))
        page.goto(host.url)
        expect(button).to_have_attribute("data-offline", "ready")
        assert host.sent.count("01_meet_the_deck") == 1
        forgive(page, "pdf.zip")

    for address in ("", "index.html", "index?homework=2"):
        page.goto(host.url + address)
        expect(button).to_have_attribute("data-offline", "ready")
    play_turns(open_table(page, host.page("play_food_chains")), 1)
    step = course()["02_size_and_speed"].steps[2].id
    page.goto(host.page("02_size_and_speed", f"#{step}"))
    expect(page.locator(f'[data-step="{step}"]')).to_be_visible()
    page.goto(host.page("02_size_and_speed", "?show=all"))
    wait_for_python(page)
    for chart in page.locator("[data-chart]").all():
        chart.scroll_into_view_if_needed()
        expect(chart.locator("[data-drawn]")).to_have_count(1)
    wait_for_charts(page)
    page.goto(host.page("teacher_print"))
    with page.expect_download() as download:
        page.locator("[data-print]").click()
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")


@pytest.mark.slow
def test_a_new_build_replaces_the_old_only_when_it_is_whole(page, site_folder, tmp_path):
    old_folder, second = listing_of(site_folder)["folder"], second_build(site_folder, tmp_path)
    with awkwardly_hosted(site_folder) as host:
        keep(page, host.url)
        old_page = page.context.new_page()
        table = open_table(old_page, host.page("play_food_chains"))
        play_turns(table, 1)

        # Half published: one page is still the earlier build's.
        host.folder, host.sent = second, []
        right = (second / "review.html").read_bytes()
        shutil.copy(site_folder / "review.html", second)
        page.reload()
        expect(page.locator(NEWS)).to_contain_text("could not be downloaded")
        (second / "review.html").write_bytes(right)
        host.drops = ("wildhand.css",)
        page.reload()
        expect(page.locator(NEWS)).to_contain_text("when you are back online")
        expect(page.locator(KEEP)).to_have_attribute("data-offline", "ready")
        assert page.title() == "Wildhand"
        forgive(page, "wildhand.css")

        host.drops = ()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator(NEWS)).to_contain_text("A new version is ready.")
        assert not [name for name in host.sent if name.endswith(".bin")]

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    wait_for_python(page)
    assert page.title() == "New Wildhand"
    assert asked and not [url for url in asked if old_folder in url]
    assert folders_kept(page) == sorted([old_folder, NEW_FOLDER])
    late_file = f"{old_folder}/python/qr.zip"
    assert old_page.evaluate("async (name) => (await fetch(name)).ok", late_file)
    play_turns(table, 1)
    old_page.goto("about:blank")
    work = stored(page, "play/food-chains")
    with page.expect_request(f"**/{LISTING}"):
        open_table(page, host.page("play_food_chains"))
    assert work and stored(page, "play/food-chains")["record"] == work["record"]
    page.evaluate(f"import('./{NEW_FOLDER}/offline/keeper.js').then((keeper) => keeper.resume())")
    assert folders_kept(page) == [NEW_FOLDER]


@pytest.mark.slow
def test_a_full_device_and_removing_touch_neither_work_nor_another_site(
    page, site_folder, tmp_path
):
    outer = shutil.copytree(site_folder, tmp_path / "outer")
    (outer / "inner").symlink_to(site_folder.resolve())
    with awkwardly_hosted(outer) as host:
        page.goto(host.url)
        page.evaluate("localStorage['wildhand:main:seed'] = 7")
        tools, origin = page.context.new_cdp_session(page), host.url.removesuffix(PREFIX)
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 3e6})
        page.locator(KEEP).click()
        expect(page.locator(NEWS)).to_contain_text("too full")
        assert page.evaluate(WORKERS) == page.evaluate(CACHES) == []
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})

        keep(page, f"{host.url}inner/")
        inner_caches = page.evaluate(CACHES)
        keep(page, host.url)
        page.locator("[data-offline-remove]").press("Enter")
        expect(page.locator(KEEP)).to_have_attribute("data-offline", "idle")
        expect(page.locator(KEEP)).to_be_focused()
        assert page.evaluate(CACHES) == inner_caches
        assert page.evaluate(WORKERS) == [f"{host.url}inner/"]
    page.goto(f"{host.url}inner/")
    expect(page.locator(KEEP)).to_have_attribute("data-offline", "ready")
    assert stored(page, "seed") == 7


@pytest.mark.slow
def test_where_no_copy_can_be_kept(page, site):
    page.goto(site.url.replace("127.0.0.1", LAPTOP))
    expect(page.locator(NEWS)).to_contain_text("https")
    expect(page.locator(KEEP)).to_be_disabled()

    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(site.url)
    expect(page.locator(NEWS)).to_contain_text("This browser cannot keep the course.")

    page.set_content(f'<iframe src="{site.url}"></iframe>')
    frame = page.frame_locator("iframe")
    expect(frame.locator("html")).to_have_attribute("data-python", "ready")
    expect(frame.locator(KEEP)).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_other_browsers_keep_the_course(engine, site_folder):
    with engine() as tab:
        with awkwardly_hosted(site_folder) as host:
            tab.driver.get(host.url)
            tab.tap(KEEP)
            tab.wait_for('[data-offline="ready"]')
        # Python fetches a stored chart by a synchronous request.
        tab.driver.get(host.page("02_size_and_speed", "?show=all"))
        tab.until(lambda: tab.find("[data-chart]") and tab.has("[data-drawn]"), "a chart")
        assert not tab.has("[data-fault], [data-banner]")
        tab.driver.get(host.url)
        tab.wait_for('[data-offline="ready"]')
