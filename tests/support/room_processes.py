"""What kernels do to a room, for tests to run in processes of their own."""

import multiprocessing
import os
import signal
from random import Random

from support.room import ALL_AT_ONCE, choices, game_of, move_for
from wildhand.classroom import seating
from wildhand.classroom.room import Room
from wildhand.games.protocol import GameError

processes = multiprocessing.get_context("spawn")


def arrive(folder, device, start):
    start.wait()
    room = Room(folder)
    seating.join(room, device, ALL_AT_ONCE)
    return room.attend(device)


def play_out(folder, device, seed, start):
    """One kernel: it makes its own seat's moves, and races the others to make the bots'."""
    room, rng, accepted = Room(folder), Random(seed), []
    game = game_of(room, device)
    start.wait()
    while game.turns:
        if own := choices(game, device):
            move = rng.choice(own)
            try:
                game.play(device, move, game.match.ply)
                accepted.append(move)
            except GameError:
                continue
        game.tend(device, room.clock(), bot_wait=0)
        game.catch_up()
    return accepted


def die_in_mid_move(folder):
    room = Room(folder)
    game = game_of(room, "ana")
    with room.db.writing():
        move_for(game, "ana")
        os.kill(os.getpid(), signal.SIGKILL)
