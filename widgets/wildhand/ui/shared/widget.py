"""The base of every widget: Python holds the state, the browser draws it and reports actions."""

import inspect
import os
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, get_args, get_origin

import anywidget
import traitlets

from wildhand.cards.details import details
from wildhand.classroom.visitor import visitor
from wildhand.classroom.work import Refusal, UnreadableWork
from wildhand.games.protocol import GameError
from wildhand.ui.assets import STATIC, read_asset

if TYPE_CHECKING:
    from wildhand.ui.room.attendant import Attendant

Json = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., Any])

_BINDER_HOME = "voila%2Frender%2Flessons%2Findex.ipynb"
SURPRISE = "Something went wrong here. Your work is safe. Reload the page to carry on."


class PartlyUnreadable(UnreadableWork):
    """Damaged work, with the part of it that can still be used."""

    def __init__(self, cause: str, rescued: Json) -> None:
        super().__init__(cause)
        self.rescued = rescued


def action(method: Method) -> Method:
    """Let the browser call this method, with arguments of the annotated types."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


@cache
def attendant() -> "Attendant | None":
    """This kernel's link to its class. Outside a class, none of that code is loaded."""
    if (who := visitor()) is None:
        return None
    from wildhand.ui.room.attendant import Attendant

    return Attendant(who)


@dataclass(frozen=True)
class Stored:
    """What the browser holds for a widget. All of it is input to validate."""

    work: Any
    # Other widgets' work, by slot, for the prefixes that the widget reads.
    others: Mapping[str, Any]
    # One number for each student, so that their questions differ from their neighbour's.
    seed: int


class Widget(anywidget.AnyWidget):
    _esm = STATIC / "loader.js"
    # The file in static/ that draws this kind of widget.
    script: ClassVar[str]

    spec = traitlets.Dict().tag(sync=True)
    state = traitlets.Dict().tag(sync=True)

    def __init__(self, slot: str | None = None, reads: Sequence[str] = ()) -> None:
        """`slot` is the stable name under which the browser keeps this widget's work."""
        super().__init__(spec={"script": self.script, "slot": slot, "reads": list(reads)})
        self.on_msg(self._receive)

    def restore(self, stored: Stored) -> None:
        """Take up the stored work, or raise UnreadableWork. Runs again when another tab saves."""

    def save(self, work: Json | None) -> None:
        self.send({"save": work})
        self._hand_in(work, is_fresh=True)

    def set_state(self, sync_data: object) -> None:
        """Browsers ask for changes through actions. They may not set the state themselves."""

    @action
    def resume(self, work: Any, others: dict[str, Any], seed: int) -> None:
        self.restore(Stored(work, others, seed))
        self._hand_in(work, is_fresh=False)

    @action
    def ping(self, profile: str = "main", name: str = "") -> Json | str | None:
        """Show that the kernel lives. A class gets its news; Binder, where to launch again."""
        if link := attendant():
            return link.pulse(profile, name)
        host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
        return f"{host}{request}?urlpath={_BINDER_HOME}" if host and request else None

    @action
    def vote(self, question: int, choice: int) -> None:
        """Answer the teacher's question, which may come up on any page."""
        if (link := attendant()) is None:
            raise Refusal("This page is not part of a class.")
        link.vote(question, choice)

    @action
    def details(self, species: str) -> Json | None:
        return details(species)

    @action
    def asset(self, name: str) -> str:
        """For front ends with no Wildhand server behind them."""
        return read_asset(name).decode(errors="replace")

    def _hand_in(self, work: object, is_fresh: bool) -> None:
        if self.spec["slot"] and (link := attendant()):
            link.hand_in(self.spec["slot"], work, is_fresh)

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict):
            return
        reply: Json = {"reply": message.get("request")}
        try:
            reply["result"] = self._perform(message.get("action"), message.get("args", {}))
        except PartlyUnreadable as error:
            reply |= {"unreadable": str(error), "rescued": error.rescued}
        except UnreadableWork as error:
            reply["unreadable"] = str(error)
        except (Refusal, GameError) as error:
            reply["refused"] = str(error)
        except Exception as error:
            # A kernel's own stderr goes to the notebook, where Voilà would never show it.
            traceback.print_exc(file=sys.__stderr__)
            reply |= {"refused": SURPRISE, "fault": f"{type(error).__name__}: {error}"}
        self.send(reply)

    def _perform(self, name: object, args: object) -> Any:
        method = getattr(type(self), name, None) if isinstance(name, str) else None
        if method is None or not getattr(method, "is_action", False):
            raise Refusal("The page asked for something that it cannot do.")
        signature = inspect.signature(method)
        try:
            given = signature.bind(self, **args).arguments  # type: ignore[arg-type]
        except TypeError:
            raise Refusal("The page sent a message with missing or extra parts.") from None
        for key, value in list(given.items())[1:]:
            if not _fits(value, signature.parameters[key].annotation):
                raise Refusal(f"The page sent a wrong kind of value for “{key}”.")
        if link := attendant():
            link.admit(method.__name__)
        return method(**given)


def _fits(value: object, annotation: Any) -> bool:
    """Whether a JSON value has the annotated type, all the way down."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if annotation is Any:
        return True
    if origin is UnionType:
        return any(_fits(value, choice) for choice in inner)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, inner[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(_fits(item, inner[1]) for item in value.values())
    return type(value) is annotation or (annotation is float and type(value) is int)
