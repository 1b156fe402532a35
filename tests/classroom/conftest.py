from random import Random

import pytest

from wildhand.classroom.room import Room


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def room(tmp_path, clock):
    opened = Room(tmp_path, clock, Random(1))
    yield opened
    opened.db.close()
