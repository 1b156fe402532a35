"""The class server and its folder: full disks, second servers, crashes and several classes."""

import errno
import os
import re
import subprocess
import sys

import pytest

from support.classroom import CODE, class_server
from support.client import Client, in_event_loop
from support.servers import ROOT, free_port, wait_until
from wildhand.classroom.classes import FIRST, Classes
from wildhand.classroom.room import Room
from wildhand.core.errors import Refusal
from wildhand.hosts.voila.class_server.keys import class_keys


def fill_the_disk(monkeypatch):
    def no_room(_handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", no_room)


def test_a_full_disk_leaves_the_keys_and_the_classes_whole(tmp_path, monkeypatch):
    sample = (ROOT / "tests/samples/class-keys-1.json").read_bytes()
    (tmp_path / "keys.json").write_bytes(sample)
    classes = Classes(tmp_path)
    classes.rename(FIRST, "7A")
    fill_the_disk(monkeypatch)
    assert class_keys(tmp_path) == class_keys(tmp_path, "BCD346")
    classes.rename(FIRST, "7A")
    for change in (lambda: class_keys(tmp_path, "NEWCODE"), lambda: classes.rename(FIRST, "7B")):
        with pytest.raises(Refusal, match="No space left"):
            change()
    assert (tmp_path / "keys.json").read_bytes() == sample and classes.open_now().name == "7A"
    assert sorted(file.name for file in tmp_path.iterdir()) == ["class.json", "keys.json"]


def test_classes_are_added_switched_renamed_and_deleted(tmp_path):
    (tmp_path / "class.json").write_bytes((ROOT / "tests/samples/class-name-1.json").read_bytes())
    classes = Classes(tmp_path)
    classes.add("../8C")
    added = classes.open_now()
    assert [one.name for one in classes.all()] == ["7º Ano", "../8C"]
    assert added.folder.parent == tmp_path / "classes"
    for name, cause in ((" ", "Type a name"), ("7º ano", "already have")):
        with pytest.raises(Refusal, match=cause):
            classes.add(name)
    classes.switch_to(FIRST)
    assert Classes(tmp_path).open_now().folder == tmp_path
    (added.folder / "class.json").write_text("{")
    classes.rename(added.id, "8C")
    Room(added.folder).attend("ana")
    classes.delete(added.id)
    assert len(classes.all()) == 1 and Room(added.folder).students() == []
    with pytest.raises(Refusal, match="always stays"):
        classes.delete(FIRST)


@in_event_loop
async def test_a_second_server_is_refused_and_a_crash_leaves_no_lock(tmp_path):
    with class_server(tmp_path) as first:
        wait_until(lambda: "Ctrl-C" in first.output())
        keys = (tmp_path / "keys.json").read_bytes()
        flags = ["--class", "--host", "127.0.0.1", "--code", "OTHER", "--port", str(free_port())]
        second = subprocess.run(
            [sys.executable, "-m", "wildhand", "serve", "--no-browser", *flags],
            env=os.environ | {"WILDHAND_DATA": str(tmp_path)},
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert second.returncode != 0 and first.url in second.stderr
        assert (tmp_path / "keys.json").read_bytes() == keys
        # Its kernel outlives the crash, and must not go on holding the lock.
        await Client(first).fetch(first.student_link("review"))
        orphans = first.kernels()
        first.process.kill()
        first.process.wait()
    try:
        with class_server(tmp_path) as again:
            assert again.teacher_key == first.teacher_key
    finally:
        for kernel in filter(lambda one: one.is_running(), orphans):
            kernel.kill()


@in_event_loop
async def test_the_teachers_link_is_on_loopback_and_slides_are_the_teachers(tmp_path):
    with class_server(tmp_path, flags=("--host", "127.0.0.2")) as server:
        wait_until(lambda: "Ctrl-C" in server.output())
        assert f"running at http://127.0.0.2:{server.port}/" in server.output()
        assert re.search(r"yourself\): (\S+)", server.output())[1] == server.teacher_link()
        for token, query, left in (
            (CODE, "show=slides&lang=en", "?lang=en"),
            (CODE, "show=%73lides&show=all", ""),
            (server.teacher_key, "show=slides", "?show=slides"),
        ):
            reply = await Client(server).fetch(server.page("review", f"?{query}&token={token}"))
            assert (reply.code, reply.effective_url) == (200, server.page("review", left))
