"""Finding and starting Chromium, and watching a page for anything that goes wrong."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}
# The browser maps this name to loopback. Unlike 127.0.0.1 it is not a secure context.
LAPTOP = "teachers-laptop.test"

# The shell opens no window for each profile, which makes it much the quickest.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
HOW_TO_GET_ONE = (
    "No Chromium found, so the browser tests did not run. Get one with "
    "`uv run playwright install chromium`, or set WILDHAND_CHROMIUM to a browser's path."
)

INSTANT_PACE = "try { localStorage['wildhand:main:settings/pace'] = '\"instant\"' } catch {}"

expect.set_options(timeout=45_000)


class NoBrowser(Exception):
    pass


def launch_options(kind):
    found = map(shutil.which, BROWSERS)
    path = os.environ.get("WILDHAND_CHROMIUM") or next(filter(None, found), kind.executable_path)
    if not Path(path).exists():
        raise NoBrowser(HOW_TO_GET_ONE)
    rules = f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": path, "args": ["--disable-gpu", "--no-proxy-server", rules]}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright.chromium))
        yield browser
        browser.close()


def new_device(browser, viewport=PHONE, patient=False, **options):
    """A fresh browser profile. Its `problems` lists errors, and requests to any other host."""
    motion = "no-preference" if patient else "reduce"
    context = browser.new_context(viewport=viewport, reduced_motion=motion, **options)
    context.set_default_timeout(45_000)
    context.problems = problems = []
    if not patient:
        context.add_init_script(INSTANT_PACE)

    def check_host(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", LAPTOP):
            problems.append(f"request to {request.url}")

    context.on("request", check_host)
    context.on("weberror", lambda error: problems.append(f"{error.error} {error.error.stack}"))
    context.on(
        "console",
        lambda line: (
            line.type == "error" and problems.append(f"{line.text} {line.location['url']}")
        ),
    )
    return context


def forgive(page, *words):
    """Drop console errors that are the host's own, or that the test brought about."""
    page.context.problems[:] = [
        one for one in page.context.problems if not any(word in one for word in words)
    ]
