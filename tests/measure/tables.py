"""Eight shared tables in play: how soon a move reaches the other seats."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

from measure.classroom import arrive
from measure.report import p95, report
from support.classroom import class_server
from wildhand.classroom import seating
from wildhand.classroom.room import Room
from wildhand.classroom.shared_game import SharedGame
from wildhand.games.registry import GAME_NAMES

SECONDS = 45


class Student:
    def __init__(self, page, number):
        self.page, self.rng = page, Random(number)
        [self.lobby] = page.drawn_by("classroom/lobby")
        self.table = None
        # (time, move) for each move that was accepted, and (time, ply) for each state received.
        self.made, self.seen = [], []
        page.on_state = self.hear

    def hear(self, state):
        if "table" in state:
            self.table = state["table"]
            self.seen.append((time.perf_counter(), self.table["frames"][-1]["ply"]))

    async def pulse(self):
        while True:
            await self.page.act(self.lobby, "ping")
            await asyncio.sleep(2)

    async def play(self, until):
        while time.perf_counter() < until:
            await asyncio.sleep(0.3 + self.rng.random())
            frame = self.table["frames"][-1]
            if "moves" in frame:
                move, sent = self.rng.choice(frame["moves"])["move"], time.perf_counter()
                reply = await self.page.act(self.lobby, "move", move=move, ply=frame["ply"])
                assert "refused" not in reply, reply
                self.made.append((sent, move))


async def eight_tables():
    with tempfile.TemporaryDirectory() as folder, class_server(Path(folder)) as server:
        pages = await asyncio.gather(*(arrive(server, server.student_link()) for _ in range(32)))
        students = [Student(page, number) for number, page in enumerate(pages)]
        pulses = [asyncio.create_task(student.pulse()) for student in students]
        for number, student in enumerate(students):
            await student.page.act(student.lobby, "enter")
            await student.page.act(student.lobby, "join", game=GAME_NAMES[number // 8])
        await asyncio.sleep(2)
        until = time.perf_counter() + SECONDS
        await asyncio.gather(*(student.play(until) for student in students))
        await asyncio.sleep(1)
        for pulse in pulses:
            pulse.cancel()
        room = Room(Path(folder))
        logs = {table.id: SharedGame(room, table).match.moves for table in seating.tables(room)}

    delays, astray = [], 0
    for student in students:
        table = student.table
        own = [
            (ply, list(move))
            for ply, move in enumerate(logs[table["id"]])
            if move.seat == table["you"]
        ]
        astray += [move for _, move in own] != [move for _, move in student.made]
        others = [one for one in students if one is not student and one.table["id"] == table["id"]]
        for (ply, _), (sent, _) in zip(own, student.made, strict=False):
            delays += [min(at for at, seen in other.seen if seen > ply) - sent for other in others]
    moves = sum(map(len, logs.values()))
    report(
        f"{len(logs)} tables, {moves} moves: to the other seats, 95th percentile",
        p95(delays) * 1000,
        "ms",
        250,
    )
    report("seats with a move lost or doubled", astray, "", 0)
