"""`wildhand grade`: mark a folder of hand-ins, and save the gradebook as a CSV."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from wildhand.core.errors import Refusal
from wildhand.homework.gradebook import Gradebook
from wildhand.homework.gradebook_csv import gradebook_csv
from wildhand.homework.inbox import MAX_BYTES, is_clutter
from wildhand.homework.setting import lessons_numbered, number_of
from wildhand.homework.student_names import plain
from wildhand.homework.submissions import Submissions

_HEADINGS = {"unmarked": "Not marked", "check": "Check", "settled": "Note"}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="hand-ins as text, mail or zip; or one file")
    add("-o", "--output", type=Path, required=True, metavar="FILE.csv")
    add(
        "--lessons",
        metavar="1,3",
        help="default: the homework that most were set, or else every lesson that anyone answered",
    )
    add("--semicolons", action="store_true", help="for Excel in countries that write 1,5 for 1.5")


def run(args: Namespace) -> int:
    output: Path = args.output
    # This also keeps a slip of the hand from overwriting a hand-in.
    if output.suffix.lower() != ".csv":
        raise Refusal(f"The file to save must end in .csv, and {output} does not.")
    lessons = None if args.lessons is None else lessons_numbered(args.lessons)
    marked = _read_submissions(args.folder, output).mark(lessons)
    for note in marked.notes:
        _say(f"{_HEADINGS[note.kind]}: {note.text}", sys.stderr)
    if not marked.book.rows:
        raise Refusal(f"There is no whole hand-in in {args.folder}, so nothing was saved.")
    try:
        output.write_bytes(gradebook_csv(marked.book, args.semicolons).encode())
    except OSError as error:
        hint = " Is it open in a spreadsheet?" if isinstance(error, PermissionError) else ""
        raise Refusal(f"Cannot save {output}: {error.strerror}.{hint}") from error
    _summarise(marked.book)
    _say(f"Saved {output}.", sys.stdout)
    return 0


def _read_submissions(folder: Path, output: Path) -> Submissions:
    if not folder.exists():
        raise Refusal(f"There is no folder {folder}.")
    submissions = Submissions()
    for source, path in _files(folder, submissions):
        if is_clutter(source) or os.path.realpath(path) == os.path.realpath(output):
            continue
        try:
            if path.is_file():
                with path.open("rb") as file:
                    # One byte past the limit is enough to refuse a huge file.
                    submissions.add(source, file.read(MAX_BYTES + 1))
            else:
                submissions.strays.append((plain(source), "is not an ordinary file"))
        except OSError as error:
            submissions.strays.append((plain(source), f"cannot be opened: {error.strerror}"))
    return submissions


def _files(folder: Path, submissions: Submissions) -> Iterator[tuple[str, Path]]:
    def shut(error: OSError) -> None:
        submissions.strays.append((plain(error.filename), f"cannot be opened: {error.strerror}"))

    if not folder.is_dir():
        yield folder.name, folder
        return
    for parent, folders, names in os.walk(folder, onerror=shut):
        folders[:] = sorted(name for name in folders if not is_clutter(f"{name}/"))
        for path in sorted(Path(parent, name) for name in names):
            yield path.relative_to(folder).as_posix(), path


def _summarise(book: Gradebook) -> None:
    lessons = ", ".join(str(number_of(lesson)) for lesson in book.lessons) or "none"
    counts = f"Students: {len(book.rows)}. Lessons: {lessons}. Questions: {len(book.questions)}."
    _say(counts, sys.stdout)
    for one, students in book.misconceptions[:5]:
        step = f"lesson {number_of(one.lesson)}, “{one.step.title}”"
        _say(f"  {students} of {len(book.rows)}: {one.mistake} (see {step})", sys.stdout)


def _say(text: str, stream: TextIO) -> None:
    """In the letters that this terminal has."""
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream)
