"""What a student's own messages can and cannot do, on a real class server."""

import asyncio
import json
import subprocess
import sys

import pytest

from support.classroom import class_server
from support.client import Client, in_event_loop
from support.room import ALL_AT_ONCE
from wildhand.classroom.room import Room


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


@pytest.fixture(scope="module")
def server(folder):
    with class_server(folder) as started:
        yield started


class Screen:
    def __init__(self, page, script):
        self.page, (self.comm, *_) = page, page.drawn_by(script)

    async def act(self, action, **args):
        return await self.page.act(self.comm, action, **args)

    @property
    def state(self):
        return self.page.widgets[self.comm]["state"]

    @property
    def frame(self):
        return self.state["table"]["frames"][-1]


async def lobby(server):
    screen = Screen(await Client(server).open(server.student_link()), "classroom/lobby")
    await screen.act("enter")
    return screen


@in_event_loop
async def test_messages_are_validated_and_two_moves_at_once_both_count(server, folder):
    ana, bo = await asyncio.gather(lobby(server), lobby(server))
    teacher = Screen(await Client(server).open(server.teacher_link()), "classroom/console")
    await teacher.act("deal", game=ALL_AT_ONCE, size=2)
    await ana.act("enter"), await bo.act("enter")
    (first, second, *_), theirs = ana.frame["moves"], bo.frame["moves"][0]["move"]
    refused = [
        ("move", {"move": theirs, "ply": 0}),
        ("move", {"move": first["move"], "ply": 0, "device": "bo"}),
        ("move", {"move": first["move"], "ply": 0, "table": 1}),
        ("move", {"move": first["move"], "ply": "0"}),
        ("move", {"move": "all", "ply": 0}),
        ("join", {"game": "../keys"}),
        ("vote", {"question": 10**40, "choice": 0}),
        *((name, {}) for name in ("play_again", "erase", "marks", "about", "_look", "get_state")),
        ("undo", {"ply": 0}),
        ("pause", {"paused": True}),
    ]
    for action, args in refused:
        assert (await ana.act(action, **args)).keys() == {"reply", "refused"}, (action, args)
    assert (await ana.act("menu"))["result"].keys() == {"title", "rules", "log"}

    replies = await asyncio.gather(
        ana.act("move", move=first["move"], ply=0),
        ana.act("move", move=second["move"], ply=0),
        bo.act("move", move=theirs, ply=0),
    )
    assert ["refused" in reply for reply in replies] == [False, True, False]
    logged = [json.loads(move) for (move,) in Room(folder).db.run("SELECT move FROM moves")]
    assert sorted(logged) == sorted([first["move"], theirs])


@in_event_loop
async def test_a_pause_is_kept_by_python_and_not_only_by_the_screen(server):
    lesson = Screen(
        await Client(server).open(server.student_link("01_meet_the_deck")), "lesson/question"
    )
    teacher = Screen(await Client(server).open(server.teacher_link()), "classroom/console")
    await teacher.act("pause", paused=True)
    await lesson.page.resume()
    assert (await lesson.act("ping"))["result"]["paused"]
    assert "paused" in (await lesson.act("answer", response="anything"))["refused"]
    await teacher.act("pause", paused=False)
    assert "paused" not in (await lesson.act("answer", response="anything"))["refused"]


def modules_after(code):
    command = [sys.executable, "-c", f"import sys, wildhand; {code}; print(*sys.modules)"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_a_page_outside_a_class_loads_none_of_the_room():
    loaded = modules_after("wildhand.play('biodiversity').host.services.ping()")
    assert [name for name in loaded if ".classroom." in name] == ["wildhand.classroom.visitor"]


def test_a_students_table_needs_no_pandas_and_no_lessons():
    loaded = modules_after("import wildhand.ui.classroom.lobby")
    assert not {"pandas", "plotly", "segno", "wildhand.course.outline"} & set(loaded)
