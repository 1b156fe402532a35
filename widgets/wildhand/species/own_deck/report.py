"""What the reader tells the teacher: notes on what it did, and problems that stop it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

_PROBLEMS_SHOWN = 12
_ITEMS_LISTED = 8


class DeckError(ValueError):
    """A file that cannot be a deck. The message has one problem a line, as plain text."""


@dataclass
class Report:
    notes: list[str] = field(default_factory=list)
    # The note on an encoding that may be the wrong one.
    encoding_note: str = ""
    _problems: list[tuple[int, str]] = field(default_factory=list)

    def note(self, sentence: str) -> None:
        self.notes.append(sentence)

    def problem(self, row: int, column: str, cause: str) -> None:
        self._problems.append((row, f"Row {row}, {column}: {cause}"))

    def stop_at_problems(self) -> None:
        lines = [line for _, line in sorted(self._problems, key=lambda problem: problem[0])]
        if len(lines) > _PROBLEMS_SHOWN:
            lines[_PROBLEMS_SHOWN:] = [f"And {len(lines) - _PROBLEMS_SHOWN} more after these."]
        if lines:
            raise DeckError("\n".join(lines))


def listed(items: Iterable[object]) -> str:
    """'a', 'a and b', 'a, b and c', cut short when long."""
    names = [str(item) for item in items]
    if len(names) > _ITEMS_LISTED:
        names[_ITEMS_LISTED - 1 :] = [f"{len(names) - _ITEMS_LISTED + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def in_rows(numbers: list[int]) -> str:
    return f"{'row' if len(numbers) == 1 else 'rows'} {listed(numbers)}"
