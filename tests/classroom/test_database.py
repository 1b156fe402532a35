"""The class's file: its format, damage to it, and erasing it."""

import sqlite3
from contextlib import closing

import pytest

from support.room import game_of, move_for
from support.room_processes import arrive, processes
from support.servers import ROOT
from wildhand.classroom import answers, polls, seating
from wildhand.classroom.database import FILE_NAME, FORMAT, RoomTrouble
from wildhand.classroom.room import Room


def test_a_class_of_format_1_opens_and_plays_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sample:
        sample.executescript((ROOT / "tests/samples/class-room-1.sql").read_text("utf-8"))
    room = Room(tmp_path)
    (profile,) = answers.profiles(room)
    assert room.get("notice") is None
    assert profile.name == "Zoë"
    assert answers.work_of(room, profile)["lesson/01_meet_the_deck/place"]["step"] == "names"
    assert polls.seen_by(room, "ana")["chosen"] == 1
    polls.end(room)
    game = game_of(room, "ana")
    move_for(game, game.table.sitters[min(game.turns)].device)
    assert game.match.ply == 4


def test_a_newer_format_is_refused_and_left_alone(room, tmp_path):
    name = room.attend("ana")
    room.db.run(f"PRAGMA user_version = {FORMAT + 1}")
    with pytest.raises(RoomTrouble, match="newer Wildhand"):
        Room(tmp_path)
    assert room.name_of("ana") == name


@pytest.mark.parametrize("damage", [None, b"not a database" * 999])
def test_a_class_that_arrives_at_once_shares_one_file(tmp_path, damage):
    if damage:
        (tmp_path / FILE_NAME).write_bytes(damage)
    with processes.Manager() as manager, processes.Pool(6) as pool:
        start = manager.Barrier(6)
        names = pool.starmap(arrive, [(tmp_path, device, start) for device in "abcdef"], 1)
    assert len(set(names)) == 6
    assert [len(table.people) for table in seating.tables(Room(tmp_path))] == [4, 2]


@pytest.mark.parametrize("kept", [0, 50, 5000])
def test_a_damaged_file_is_kept_aside_and_the_class_is_told(tmp_path, kept):
    first = Room(tmp_path)
    seating.deal(first, "ab", "biodiversity", 2)
    first.db.close()
    file = tmp_path / FILE_NAME
    damaged = file.read_bytes()[:kept].ljust(file.stat().st_size, b"\xff")
    file.write_bytes(damaged)
    room = Room(tmp_path)
    assert "damaged" in room.get("notice")
    assert [copy.read_bytes() for copy in tmp_path.glob(f"damaged-*-{FILE_NAME}")] == [damaged]
    seating.deal(room, "ab", "biodiversity", 2)
    assert game_of(room, "a").match.ply == 0


def test_open_pages_move_to_the_file_that_replaces_a_lost_one(room, tmp_path):
    before = room.db.version()
    (tmp_path / FILE_NAME).unlink()
    name = Room(tmp_path).attend("ana")
    room.recover()
    assert room.name_of("ana") == name
    assert room.db.version() != before


def test_a_full_disk_is_told_and_loses_nothing(room):
    seating.deal(room, "ab", "defis-nature", 2)
    before = seating.tables(room)
    room.db.run("PRAGMA max_page_count = 1")
    with pytest.raises(RoomTrouble, match="disk is full"):
        seating.deal(room, "ab", "food-chains", 2)
    assert seating.tables(room) == before


def test_erasing_leaves_no_trace_on_disk_while_other_kernels_are_open(room, tmp_path):
    other = Room(tmp_path)
    seating.deal(other, ["secret-device"], "biodiversity", 2)
    answers.introduce(other, "secret-device", "main", "secret name")
    answers.keep(other, "secret-device", "main", "lesson/01/question/why", "secret answer " * 999)
    other.db.run("PRAGMA wal_checkpoint")
    polls.put(other, polls.from_teacher("secret question", "ab"))
    (tmp_path / f"damaged-1-{FILE_NAME}").write_text("secret copy")
    room.erase()
    assert [file.name for file in tmp_path.iterdir() if b"secret" in file.read_bytes()] == []
    assert other.students() == seating.tables(other) == []
