"""A class's hand-ins, sorted into students, with a note on each thing that was odd."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from wildhand.course.outline import Outline
from wildhand.homework.gradebook import Gradebook, gradebook, lessons_answered
from wildhand.homework.hand_in import NEWER, Broken, HandIn, hand_ins_in, seeds_of
from wildhand.homework.inbox import documents
from wildhand.homework.merging import changes
from wildhand.homework.setting import HOMEWORK_SLOT, homework_in, number_of
from wildhand.homework.student_names import clean_name, name_key, plain, told_apart

_MOST_LISTED = 4


@dataclass(frozen=True)
class Note:
    # "unmarked" for what was left out, "check" for what a teacher should look at, or "settled".
    kind: str
    text: str


@dataclass
class Student:
    name: str
    # Each with where it came from.
    hand_ins: list[tuple[str, HandIn]] = field(default_factory=list)
    work: dict[str, Any] = field(default_factory=dict)

    @property
    def sources(self) -> str:
        return _listed([source for source, _ in self.hand_ins])


@dataclass(frozen=True)
class Marked:
    book: Gradebook
    notes: Sequence[Note]


class Submissions:
    def __init__(self) -> None:
        self.whole: list[tuple[str, HandIn]] = []
        self.broken: list[tuple[str, Broken]] = []
        # Files with no hand-in, each with words that complete "It ...".
        self.strays: list[tuple[str, str]] = []

    def add(self, source: str, content: bytes) -> None:
        for document in documents(source, content):
            where = plain(document.source)
            found: list[HandIn | Broken] = []
            seen: set[object] = set()
            for text in document.texts:
                # A mail often holds its words twice: as text and as HTML.
                new = [one for one in hand_ins_in(text) if _fingerprint(one) not in seen]
                seen.update(map(_fingerprint, new))
                found += new
            for one in found:
                if isinstance(one, HandIn):
                    self.whole.append((where, one))
                else:
                    self.broken.append((where, one))
            if not found:
                self.strays.append((where, document.fault or "has no Wildhand hand-in in it"))

    def students(self) -> list[Student]:
        """Hand-ins are one student's if they share a name and a seed."""
        students: list[Student] = []
        known: dict[tuple[str, object], Student] = {}
        # Those with more seeds go first, since they join the hand-ins from two devices.
        ranked = sorted(self.whole, key=lambda one: (not one[1].name, -len(seeds_of(one[1].work))))
        for source, hand_in in ranked:
            key = name_key(hand_in.name)
            marks: list[object] = [*sorted(seeds_of(hand_in.work))] or [_fingerprint(hand_in)]
            student = next((known[key, mark] for mark in marks if (key, mark) in known), None)
            if student is None:
                students.append(student := Student(hand_in.name))
            student.hand_ins.append((source, hand_in))
            for mark in marks:
                known.setdefault((key, mark), student)
                known.setdefault(("", mark), student)
        for student in students:
            for _, hand_in in sorted(student.hand_ins, key=lambda one: one[1].made):
                earlier = changes(hand_in.work, student.work) if student.work else {}
                student.work = {**hand_in.work, **earlier}
        return sorted(students, key=lambda student: student.hand_ins[0][0])

    def mark(self, lessons: Sequence[Outline] | None = None) -> Marked:
        """With no `lessons`: the homework that most were set, or else all that anyone answered."""
        students = self.students()
        names = [one.name or _named_after(one.hand_ins[0][0]) for one in students]
        labelled = list(zip(told_apart(names), students, strict=True))
        answered = lessons_answered(student.work for student in students)
        if lessons is None:
            lessons = _homework_of_most(students) or answered
        book = gradebook([(label, student.work) for label, student in labelled], lessons)
        notes = [
            *self._unmarked({name_key(name) for name in names}),
            *_lookalikes(labelled),
            *_unreadable(book),
            *(note for label, student in labelled for note in _about(label, student)),
        ]
        if others := [str(number_of(lesson)) for lesson in answered if lesson not in lessons]:
            text = f"Answers to other lessons ({', '.join(others)}) are not in these scores."
            notes.append(Note("settled", text))
        return Marked(book, notes)

    def _unmarked(self, marked: set[str]) -> Iterator[Note]:
        for source, broken in self.broken:
            whose = f"The hand-in from {broken.name}" if broken.name else "A hand-in"
            advice = "Update Wildhand to mark it." if broken.cause == NEWER else "Ask for it again."
            if name_key(broken.name) in marked:
                advice = "A whole one with that name is marked."
            yield Note("unmarked", f"{source}: {whose} {broken.cause}. {advice}")
        for source, fault in self.strays:
            yield Note("unmarked", f"{source} {fault}.")


def _fingerprint(one: HandIn | Broken) -> object:
    if isinstance(one, Broken):
        return one
    try:
        return json.dumps(vars(replace(one, rewrapped=False)))
    except RecursionError:
        return id(one)


def _named_after(source: str) -> str:
    return clean_name(f"No name ({PurePosixPath(source).name[-45:]})")


def _homework_of_most(students: Sequence[Student]) -> list[Outline]:
    sets = Counter(tuple(homework_in(student.work.get(HOMEWORK_SLOT))) for student in students)
    return next((list(lessons) for lessons, count in sets.items() if 2 * count > len(students)), [])


def _lookalikes(labelled: Sequence[tuple[str, Student]]) -> Iterator[Note]:
    by_name: dict[str, list[str]] = defaultdict(list)
    by_seed: dict[int, list[str]] = defaultdict(list)
    for label, student in labelled:
        if student.name:
            by_name[name_key(student.name)].append(f"{label} from {student.sources}")
        for seed in seeds_of(student.work):
            by_seed[seed].append(label)
    for namesakes in by_name.values():
        if len(namesakes) > 1:
            yield Note(
                "check",
                f"One name, different work: {_listed(namesakes)}. Each has a row. They are "
                "different students, or one student who started again elsewhere.",
            )
    for labels in dict.fromkeys(tuple(labels) for labels in by_seed.values() if len(labels) > 1):
        yield Note(
            "check",
            f"{_listed(labels)} handed in from the same saved work. Each has a row. A name was "
            "changed, or the work was shared.",
        )


def _unreadable(book: Gradebook) -> Iterator[Note]:
    for row in book.rows:
        if row.unreadable:
            text = f"{row.name}: {row.unreadable} of the answers would not open."
            yield Note("check", f"{text} The rest are marked.")


def _about(label: str, student: Student) -> Iterator[Note]:
    if not student.name:
        yield Note("check", f"{student.sources} is saved work with no name. Its row is “{label}”.")
    if (times := len(student.hand_ins)) > 1:
        text = f"{label} handed in {times} times ({student.sources})."
        yield Note("settled", f"{text} They make one row, with the furthest work from each.")
    for source, hand_in in student.hand_ins:
        if hand_in.rewrapped:
            text = f"{source}: The hand-in from {label} was re-wrapped or quoted on its way."
            yield Note("settled", f"{text} It is whole, and is marked.")


def _listed(things: Iterable[str]) -> str:
    *most, last = unique = list(dict.fromkeys(things))
    if len(unique) > _MOST_LISTED:
        most, last = unique[:_MOST_LISTED], f"{len(unique) - _MOST_LISTED} more"
    return f"{', '.join(most)} and {last}" if most else last
