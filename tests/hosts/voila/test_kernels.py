import asyncio
import json
import re
import shutil
import sys
from pathlib import Path

import nbformat
import psutil
import pytest

from support import like_windows, servers
from support.client import Client, in_event_loop
from wildhand.paths import DATA, PACKAGE

only_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks its kernels.")

ABOUT_ITSELF = """
import json, os, random, numpy, beside
print("ABOUT", json.dumps([
    random.random(), numpy.random.rand(), os.environ["QUERY_STRING"], os.getcwd(), beside.WORD
]).encode().hex())
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@in_event_loop
async def test_each_kernel_is_fresh_and_an_edit_shows_on_the_next_page(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "widgets/wildhand")
    (tmp_path / "data").symlink_to(DATA)
    (lessons := tmp_path / "lessons").mkdir()
    seen = []
    with servers.wildhand(env={"PYTHONPATH": str(tmp_path / "widgets")}) as server:
        for word in ("first", "the second"):
            (lessons / "beside.py").write_text(f"WORD = {word!r}")
            cells = [nbformat.v4.new_markdown_cell(f"*{word}*")]
            cells.append(nbformat.v4.new_code_cell(ABOUT_ITSELF))
            nbformat.write(nbformat.v4.new_notebook(cells=cells), lessons / "own.ipynb")
            reply = await Client(server).fetch(server.page("own", f"?n={len(word)}"))
            html = reply.body.decode()
            about = json.loads(bytes.fromhex(re.search(r"ABOUT (\w+)", html)[1]))
            assert f"<em>{word}</em>" in html
            assert about[2:] == [f"n={len(word)}", str(lessons.resolve()), word]
            seen += about[:2]
    assert len(set(seen)) == 4


@only_linux
@in_event_loop
async def test_the_server_outlives_its_processes_and_they_do_not_outlive_it():
    with servers.wildhand() as server:
        client = Client(server)
        page = await client.open(server.page("index"))
        [kernel] = server.kernels()
        original = kernel.parent()
        kernel.kill()
        servers.wait_until(lambda: not psutil.pid_exists(kernel.pid), 10)
        assert (await page.leave()).code == 204

        page = await client.open(server.page("index"))
        [kernel] = server.kernels()
        original.kill()
        servers.wait_until(lambda: has_ended(kernel), 10)
        assert (await page.leave()).code == 204

        assert (await client.open(server.page("index"))).widgets
        assert len(server.kernels()) == 1
        processes = server.processes()
        assert not any(map(has_ended, processes))
        server.process.kill()
        servers.wait_until(lambda: all(map(has_ended, processes)), 10)


@in_event_loop
async def test_a_kernel_is_culled_only_once_its_page_has_gone(tmp_path):
    hasty = {"MappingKernelManager": {"cull_idle_timeout": 2, "cull_interval": 1}}
    (tmp_path / "voila.json").write_text(json.dumps(hasty))
    with servers.wildhand(env={"JUPYTER_CONFIG_DIR": str(tmp_path)}) as server:
        client = Client(server)
        kept = await client.open(server.page("index"))
        (await client.open(server.page("index"))).socket.close()
        await asyncio.to_thread(servers.wait_until, lambda: len(server.kernels()) < 2, 30)
        await kept.resume()
        assert len(server.kernels()) == 1


@in_event_loop
async def test_pages_may_take_more_sockets_than_select_watches_at_once():
    port = servers.free_port()
    command = [sys.executable, Path(like_windows.__file__), "--no-browser", "--port", port]
    # The script's own folder holds modules that would hide others.
    with servers.running(command, port, env={"PYTHONSAFEPATH": "1"}) as server:
        # Each takes a websocket and four channels.
        count = like_windows.MOST // 5 + 1
        pages = [await Client(server).open(server.page("index")) for _ in range(count)]
        for page in pages:
            await page.resume()
        assert [kernel.ppid() for kernel in server.kernels()] == [server.process.pid] * count
        assert "Traceback" not in server.output()
