"""All that a widget knows of the place where it runs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple

if TYPE_CHECKING:
    from wildhand.classroom.link import ClassLink


class Reach(Enum):
    """Who can open a link."""

    NOBODY = auto()
    THIS_COMPUTER = auto()
    THE_CLASS = auto()
    THE_SERVER = auto()
    ANYONE = auto()


class StudentsLink(NamedTuple):
    address: str
    reach: Reach


class Host(ABC):
    # What follows a page's name in its address.
    page_suffix: ClassVar[str]
    # Whether the course is plain files, which stay up with nobody running anything.
    is_site: ClassVar[bool] = False
    # Holds the actions that belong to the whole page. Any widget's channel may carry them.
    services: object
    # The login, where several people's pages share one browser storage.
    account = ""

    @property
    def classroom(self) -> "ClassLink | None":
        """The live class that this page is part of."""
        return None

    @abstractmethod
    def students_link(self, page: str, here: str, query: str = "") -> StudentsLink:
        """A page's address for other people, given the address that this browser is at."""

    def relaunch_link(self) -> str | None:
        """Where to start again, if the host ends sessions for good."""
        return None

    def repository(self) -> tuple[str, str] | None:
        """The GitHub repository and ref that this session was launched from."""
        return None

    def admit(self, action: str, slot: str | None, args: Mapping[str, object]) -> None:
        """Raises Refusal if the action may not be done now."""
        if self.classroom:
            self.classroom.admit(action, slot, args)

    def note_work(self, slot: str, work: object, is_fresh: bool) -> None:
        """A widget has saved work, or has found it in the browser."""
        if self.classroom:
            self.classroom.hand_in(slot, work, is_fresh)


_make_host: Callable[[], Host]


def use_host(make: Callable[[], Host]) -> None:
    """Hand this host to every widget that is made from now on."""
    global _make_host
    _make_host = make
    current_host.cache_clear()


@cache
def current_host() -> Host:
    return _make_host()
