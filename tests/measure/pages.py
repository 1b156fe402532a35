"""Pages in Chromium with a cold cache, beside stock Voilà."""

import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from measure.report import MB, pss, report
from measure.stock import BUTTON_SHOWN, CHARTS_DRAWN, stock_voila
from support import servers
from support.chromium import DESKTOP, PHONE, chromium, new_device
from support.classroom import class_server
from support.student import answer_question, open_table
from wildhand.course.outline import course
from wildhand.course.questions import Question
from wildhand.games.registry import GAME_NAMES
from wildhand.paths import LESSONS

RUNS = 5
READING_MS = 10_000
SLOW_NETWORK = {"offline": False, "latency": 100, "downloadThroughput": 5e5, "uploadThroughput": -1}
LESSON = "02_size_and_speed"
PLAY_PAGES = [f"play_{game.replace('-', '_')}" for game in GAME_NAMES]

EVERYTHING_DRAWN = """() => document.querySelector('.wh-widget > *')
  && ![...document.querySelectorAll('.wh-step .wh-output')].some(one => !one.querySelector('.wh-widget > *, .jupyter-widgets, table, pre'))
  && !document.querySelector('.wh-chart-box:not([data-drawn])')"""


def load(browser, server, url, ready):
    """Seconds until `ready` holds, MB transferred, and the kernel's MB."""
    context = new_device(browser, DESKTOP)
    page, received = context.new_page(), []
    network = context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: received.append(event["encodedDataLength"]))
    page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda frame: received.append(len(frame))),
    )
    network.send("Network.enable")
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function(ready, polling=20, timeout=120_000)
    seconds = time.perf_counter() - start
    page.wait_for_timeout(700)
    kernels = server.kernels()
    figures = seconds, sum(received) / MB, pss(kernels)
    page.goto("about:blank")
    context.close()
    # Stock Voilà leaves its kernel running, which would share memory with the next.
    for kernel in psutil.wait_procs(kernels, timeout=1)[1]:
        kernel.kill()
    return figures


def beside_stock():
    with stock_voila() as stock, servers.wildhand() as ours, chromium() as browser:
        cases = {
            "stock, one button": (stock, stock.page("button"), BUTTON_SHOWN),
            "stock, four FigureWidgets": (stock, stock.page("charts"), CHARTS_DRAWN),
            **{
                name: (ours, ours.page(name), "document.querySelector('button[data-move]')")
                for name in PLAY_PAGES
            },
            LESSON: (ours, ours.page(LESSON, "?show=all"), EVERYTHING_DRAWN),
        }
        # Taken in turns, so that a busy moment falls on all of them alike.
        rounds = [{name: load(browser, *case) for name, case in cases.items()} for _ in range(RUNS)]
    middle = {
        name: [median(one) for one in zip(*(run[name] for run in rounds), strict=True)]
        for name in cases
    }
    goals = dict.fromkeys(PLAY_PAGES, (middle["stock, one button"][0], 2, 60))
    goals[LESSON] = (middle["stock, four FigureWidgets"][0] / 3, 3.5, 120)
    for name, figures in middle.items():
        labels = (("ready", "s"), ("transferred", "MB"), ("kernel", "MB"))
        for (label, unit), value, goal in zip(
            labels, figures, goals.get(name, [None] * 3), strict=True
        ):
            report(f"{name}: {label}", value, unit, goal)


def every_page():
    with servers.wildhand() as server, chromium() as browser:
        for path in sorted(LESSONS.glob("*.ipynb")):
            seconds, size, kernel = load(
                browser, server, server.page(path.stem, "?show=all"), EVERYTHING_DRAWN
            )
            print(
                f"{path.stem:<40}{seconds:6.2f} s {size:6.2f} MB {kernel:6.0f} MB kernel",
                flush=True,
            )


def first_chart():
    """What a student on a slow network waits for, having read a lesson's opening."""
    lesson = course()["03_lifespan"]
    with servers.wildhand() as server, chromium() as browser:
        times = []
        for _ in range(RUNS):
            page = new_device(browser, PHONE).new_page()
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            page.goto(server.page(lesson.name, "#ties"))
            page.locator("[data-next]").wait_for()
            page.wait_for_timeout(READING_MS)
            start = time.perf_counter()
            answer_question(page, lesson.find(Question, "guess-levels"))
            page.wait_for_function("document.querySelector('[data-drawn]')", polling=20)
            times.append(time.perf_counter() - start)
            page.goto("about:blank")
            page.context.close()
        report(f"{lesson.name}: from a guess to its chart, at 4 Mbit/s", median(times), "s")


def reloads(count=200):
    with (
        tempfile.TemporaryDirectory() as folder,
        class_server(Path(folder)) as server,
        chromium() as browser,
    ):
        page, process = new_device(browser).new_page(), psutil.Process(server.process.pid)
        for number in range(count + 10):
            open_table(page, server.student_link(PLAY_PAGES[0]))
            # The first few loads fill the server's caches.
            if number == 9:
                before = process.memory_info().rss / MB, process.num_fds()
        after = process.memory_info().rss / MB, process.num_fds()
        page.goto("about:blank")
        page.wait_for_timeout(2000)
        report(f"{count} reloads: kernels left", len(server.kernels()), "", 0)
        report(f"{count} reloads: growth of the server", after[0] - before[0], "MB")
        report(f"{count} reloads: growth in open files", after[1] - before[1], "")
