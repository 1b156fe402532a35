"""A class on one server. Students are clients that speak a page's protocol, with no browser."""

import asyncio
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from measure.report import pss, report
from support.classroom import class_server
from support.client import Client
from wildhand.paths import LESSONS

STUDENTS = 33
SOAK_ROUNDS = 20


@contextmanager
def a_class():
    with tempfile.TemporaryDirectory() as folder, class_server(Path(folder)) as server:
        yield server


async def arrive(server, link):
    """Open a page as far as a browser would take it: widgets restored and charts made."""
    page = await Client(server).open(link)
    assert "data-fault" not in page.html, link
    await page.resume()
    for chart in page.drawn_by("lesson/chart"):
        assert "result" in await page.act(chart, "figure")
    return page


async def visit(server, link):
    await (await arrive(server, link)).leave()


def in_own_thread(work):
    """Playwright may already run a loop on this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, work).result()


async def all_arrive(server, name):
    start = time.perf_counter()
    pages = await asyncio.gather(
        *(arrive(server, server.student_link(name)) for _ in range(STUDENTS))
    )
    seconds = time.perf_counter() - start
    memory = pss(server.processes())
    await asyncio.gather(*(page.leave() for page in pages))
    return seconds, memory


async def arrival():
    with a_class() as server:
        seconds, memory = await all_arrive(server, "play_biodiversity")
        report(f"{STUDENTS} at once, play page: the last is served after", seconds, "s", 30)
        report(f"{STUDENTS} at once, play page: server and kernels", memory / 1000, "GB", 2)


async def soak():
    """A hang ends this with a timeout."""
    with a_class() as server:
        times = [(await all_arrive(server, "play_biodiversity"))[0] for _ in range(SOAK_ROUNDS)]
        report(f"{SOAK_ROUNDS} arrivals of the class: the slowest", max(times), "s")

        async def load_again_and_again(name):
            for _ in range(SOAK_ROUNDS):
                await visit(server, server.teacher_link(name))

        names = sorted(path.stem for path in LESSONS.glob("*.ipynb"))
        for first in range(0, len(names), 2):
            await asyncio.gather(*map(load_again_and_again, names[first : first + 2]))
        report("page loads that finished", len(names) * SOAK_ROUNDS, "")
        report("kernels left", len(server.kernels()), "", 0)
