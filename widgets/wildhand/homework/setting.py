"""Homework: the lessons that a teacher picks, and the links that carry them to a student."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from wildhand.core.errors import Refusal, UnreadableWork
from wildhand.core.formats import read_versioned
from wildhand.course.folder import lent_numbers
from wildhand.course.outline import Outline, course
from wildhand.homework.student_names import plain

FORMAT = 1
HOMEWORK_SLOT = "homework"

_REPOSITORY = re.compile(
    r"(?:(?:https?://)?(?:www\.)?github\.com/|git@github\.com:)?"
    r"([a-z0-9][a-z0-9-]{0,38})/(?!\.+(?:/|$))([\w.-]{1,100}?)(?:\.git)?(?:/tree/(\S+?))?/?",
    re.IGNORECASE | re.ASCII,
)
_REF = re.compile(r"(?!.*(\.\.|//))\w[\w./+-]{0,199}(?<![./])", re.ASCII)


def number_of(lesson: Outline) -> int:
    return lesson.number


def lessons_numbered(numbers: str) -> list[Outline]:
    """The lessons in "01,03" or "3 1", in the course's order. A link may name one instead."""
    named = {_in_a_link(lesson): str(lesson.number) for lesson in course().values()}
    wanted = {
        named.get(word, word.lstrip("0") or word) for word in re.findall(r"[^\s,;]+", numbers)
    }
    known = [str(number_of(lesson)) for lesson in course().values()]
    if not wanted or not wanted <= set(known):
        unknown = plain(min(wanted - set(known), default=""))[:20]
        raise Refusal(f"There is no lesson “{unknown}”. The lessons are {', '.join(known)}.")
    return [lesson for lesson in course().values() if str(number_of(lesson)) in wanted]


def lessons_named(names: Iterable[object]) -> list[Outline]:
    """Those that the course still has."""
    names = list(names)
    return [lesson for lesson in course().values() if lesson.name in names]


def homework_work(lessons: Iterable[Outline], when: int) -> dict[str, Any]:
    return {"format": FORMAT, "lessons": [lesson.name for lesson in lessons], "opened": when}


def homework_in(work: object) -> list[Outline]:
    try:
        return lessons_named(read_versioned(work, FORMAT, lessons=list)["lessons"])
    except UnreadableWork:
        return []


def homework_on_show(work: object) -> list[Outline]:
    """None once the student has put it away."""
    return [] if isinstance(work, dict) and work.get("put_away") else homework_in(work)


def homework_query(lessons: Iterable[Outline]) -> str:
    """What a link to the course map carries."""
    return f"homework={','.join(quote(_in_a_link(lesson)) for lesson in lessons)}"


def _in_a_link(lesson: Outline) -> str:
    """A lent number may be another lesson's by the time that the link is opened."""
    if lesson.name not in lent_numbers():
        return f"{lesson.number:02}"
    return re.sub(r"[\s,;]", "_", lesson.path.name if lesson.name.isdecimal() else lesson.name)


def binder_link(repository: str, ref: str, lessons: Iterable[Outline]) -> str:
    found = _REPOSITORY.fullmatch(repository.strip())
    if not found:
        raise Refusal(
            "That is not a GitHub repository. Type its owner and name, like my-school/wildhand, "
            "or paste its github.com address."
        )
    ref = ref.strip() or found[3] or "HEAD"
    if not _REF.fullmatch(ref):
        raise Refusal("That is not a branch, tag or commit. Type one like main, or leave it empty.")
    page = quote(f"voila/render/lessons/index.ipynb?{homework_query(lessons)}", safe="")
    return f"https://mybinder.org/v2/gh/{found[1]}/{found[2]}/{quote(ref, safe='')}?urlpath={page}"
