from random import Random

import pytest

from wildhand.classroom.link import ClassLink
from wildhand.classroom.room import Room
from wildhand.classroom.visitor import Visitor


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


@pytest.fixture
def page(room, tmp_path):
    """Opens a kernel's link. With no profile, its browser has yet to send a pulse."""

    def opened(device="ana", profile="main", name="", is_teacher=False, at=""):
        link = ClassLink(Visitor(tmp_path, is_teacher, device, "CODE", "http://laptop/", at))
        if profile is not None:
            link.pulse(profile, name)
        return link

    return opened
