"""Each guard of the class server, tried on our own loopback server."""

import asyncio
import base64
import json
import re
import socket
from types import SimpleNamespace

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from support.classroom import CODE, class_server
from support.client import Client, Page, in_event_loop
from support.servers import ROOT, wait_until
from wildhand.core.errors import Refusal
from wildhand.hosts.voila.class_server import addresses
from wildhand.hosts.voila.class_server.gate import COOKIE, WRONG_CODES_A_MINUTE
from wildhand.hosts.voila.class_server.keys import class_keys
from wildhand.hosts.voila.class_server.server import TABS_EACH


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with class_server(tmp_path_factory.mktemp("class")) as started:
        yield started


async def student(server):
    client = Client(server)
    assert (
        await client.fetch(f"{server.url}wildhand/static/shared/dom.js?token={CODE}")
    ).code == 200
    return client


def test_it_shows_the_address_the_code_and_a_qr_code(server):
    wait_until(lambda: "Ctrl-C" in server.output())
    assert server.url in server.output() and f"Class code: {CODE}" in server.output()
    assert "▄" in server.output() or "\x1b[7m" in server.output()


@pytest.mark.parametrize("query", ["", "?token=WRONG1", "?token=%C3%A9"])
@in_event_loop
async def test_without_the_code_nothing_opens(server, query):
    for path in [
        "",
        "voila/render/index.ipynb",
        "wildhand/static/art/jaguar.svg",
        "voila/static/voila.js",
        "voila/labextensions/anywidget/package.json",
        "voila/files/index.ipynb",
        "voila/api/contents",
        "login",
    ]:
        reply = await Client(server).fetch(server.url + path + query)
        assert reply.code == 403 and b"Type the class code" in reply.body, path


@in_event_loop
async def test_the_code_works_in_any_case_and_a_made_up_cookie_does_not(server):
    script = f"{server.url}wildhand/static/shared/dom.js"
    assert (await Client(server).fetch(f"{script}?token=+{CODE.lower()}")).code == 200
    forger = Client(server)
    forger.cookies[COOKIE] = f'"teacher abc {CODE}"'
    assert (await forger.fetch(script)).code == 403


@in_event_loop
async def test_a_student_cannot_read_files(server):
    client = await student(server)
    for path in [
        "voila/files/activities/01_meet_the_deck.py",
        "voila/render/activities/01_meet_the_deck.py",
        "voila/api/contents/index.ipynb",
        "api/contents",
        "api/kernels",
        "wildhand/static/..%2Fwidget.py",
        "wildhand/static/art/..%2Fspecies.csv",
        "voila/render/..%2Fpyproject.toml",
        "voila/static/..%2Fpage.html",
    ]:
        assert (await client.fetch(server.url + path)).code in (403, 404), path


@in_event_loop
async def test_a_student_cannot_open_a_teachers_page(server):
    client = await student(server)
    for name in [
        "teacher",
        "teacher_class",
        "Teacher_class",
        "./teacher_class",
        "%74eacher_class",
        "activities/../teacher",
    ]:
        assert (await client.fetch(server.page(name))).code in (403, 404), name


@in_event_loop
async def test_the_teachers_key_leaves_the_address_bar(server):
    reply = await Client(server).fetch(server.teacher_link("review"))
    assert reply.code == 200 and reply.effective_url == server.page("review")


@in_event_loop
async def test_a_student_cannot_run_code_or_set_a_widgets_state(server, tmp_path):
    page = await Client(server).open(server.student_link("play_biodiversity"))
    [table] = page.drawn_by("table/table")
    trace = tmp_path / "ran"
    page.send("execute_request", {"code": f"open({str(trace)!r}, 'w')", "silent": False})
    page.send("comm_msg", {"comm_id": table, "data": {"method": "update", "state": {"state": {}}}})
    for action, args in [
        ("close", {}),
        ("_play_on", {"frames": []}),
        ("move", {"move": "x", "ply": 0}),
        ("move", {}),
    ]:
        assert "refused" in await page.act(table, action, **args)
    assert (await page.act(table, "asset", name="../widget.py"))["result"] == ""
    await page.connect()
    assert page.widgets[table]["state"]["game"] == "biodiversity"
    assert not trace.exists()
    await page.leave()


@in_event_loop
async def test_a_kernel_serves_only_the_browser_that_started_it(server):
    page = await Client(server).open(server.student_link("play_biodiversity"))
    other = await student(server)
    with pytest.raises(HTTPClientError, match="404"):
        await Page(other, page.kernel_id).connect()
    shutdown = f"{server.url}voila/api/shutdown/{page.kernel_id}"
    assert (await other.fetch(shutdown, method="POST", body="")).code == 404
    assert (
        await other.fetch(f"{server.url}api/kernels/{page.kernel_id}", method="DELETE")
    ).code == 404
    assert (await page.leave()).code == 204


@in_event_loop
async def test_one_browser_cannot_take_all_the_kernels(tmp_path):
    with class_server(tmp_path) as server:
        client = await student(server)
        await asyncio.gather(*(client.fetch(server.page("review")) for _ in range(TABS_EACH + 2)))
        assert wait_until(lambda: len(server.kernels()) == TABS_EACH)


@in_event_loop
async def test_past_the_cap_the_class_is_full(tmp_path):
    with class_server(tmp_path, flags=("--max-kernels", "2")) as server:
        clients = [Client(server) for _ in range(3)]
        replies = await asyncio.gather(
            *(one.fetch(server.student_link("review")) for one in clients)
        )
        codes = [reply.code for reply in replies]
        assert sorted(codes) == [200, 200, 503]
        assert b"The class is full" in replies[codes.index(503)].body
        page = await clients[codes.index(200)].open(server.page("review"))
        assert len(server.kernels()) == 2
        await page.leave()
        assert (await clients[codes.index(503)].fetch(server.page("review"))).code == 200
        assert (await Client(server).fetch(server.teacher_link("review"))).code == 200


@in_event_loop
async def test_guessing_is_slowed_but_the_class_carries_on(tmp_path):
    with class_server(tmp_path) as server:
        inside = await student(server)
        codes = [
            (await Client(server).fetch(f"{server.url}?token=G{n}")).code
            for n in range(WRONG_CODES_A_MINUTE + 1)
        ]
        assert codes[-2:] == [403, 429]
        assert (await inside.fetch(f"{server.url}wildhand/static/shared/dom.js")).code == 200


@in_event_loop
async def test_a_restart_keeps_students_in_and_a_new_code_shuts_them_out(tmp_path):
    with class_server(tmp_path) as server:
        client, script = await student(server), f"{server.url}wildhand/static/shared/dom.js"
    with class_server(tmp_path, server.port):
        assert (await client.fetch(script)).code == 200
    with class_server(tmp_path, server.port, flags=("--code", "NEWCODE")):
        assert (await client.fetch(script)).code == 403
        device = device_of(client)
        assert (await client.fetch(f"{script}?token=NEWCODE")).code == 200
        assert device_of(client) == device


def device_of(client):
    payload = client.cookies[COOKIE].split("|")[4].partition(":")[2]
    return base64.b64decode(payload).split()[1]


@in_event_loop
async def test_a_teacher_can_sign_out(server):
    teacher = Client(server)
    assert (await teacher.fetch(server.teacher_link("teacher"))).code == 200
    assert (await teacher.fetch(f"{server.url}sign-out")).code == 403
    assert (await teacher.fetch(server.student_link("teacher"))).code == 403


@in_event_loop
async def test_only_the_teacher_can_reveal_an_answer(server):
    for link, refused in ((server.student_link, True), (server.teacher_link, False)):
        page = await Client(server).open(link("01_meet_the_deck"))
        assert (
            "refused" in await page.act(page.drawn_by("lesson/question")[0], "reveal")
        ) is refused
        await page.leave()


def test_keys_are_private_and_kept(tmp_path):
    first = class_keys(tmp_path)
    assert re.fullmatch(r"[A-Z0-9]{6}", first.code) and class_keys(tmp_path) == first
    assert (tmp_path / "keys.json").stat().st_mode & 0o077 == 0
    with pytest.raises(Refusal, match="3 to 64"):
        class_keys(tmp_path, "a b&c")


def test_the_keys_of_format_1_open(tmp_path):
    sample = (ROOT / "tests/samples/class-keys-1.json").read_text()
    (tmp_path / "keys.json").write_text(sample)
    assert class_keys(tmp_path).teacher == json.loads(sample)["teacher"]


def test_the_wifi_address_comes_before_virtual_ones(monkeypatch):
    given = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.9",
        "en5": "169.254.3.4",
        "wlan0": "192.168.1.20",
    }
    interfaces = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in given.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})
    assert addresses.laptop_addresses() == ["192.168.1.20", "172.17.0.1"]
