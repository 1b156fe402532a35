"""`wildhand lessons`: copy the course out, for a teacher to change."""

import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wildhand.core.errors import Refusal
from wildhand.paths import LESSONS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", type=Path, metavar="DIR", help="a new or empty folder")


def run(args: Namespace) -> int:
    target: Path = args.target
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise Refusal(f"{target} is already in use, so nothing was copied. Name a new folder.")
        for name in _course_files():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            # Not its permissions: an installed course may be read-only.
            shutil.copyfile(LESSONS / name, target / name)
    except OSError as error:
        raise Refusal(f"Cannot write {error.filename or target}: {error.strerror}.") from error
    print(f"Copied the course to {target}. To open it, run: wildhand serve --course {target}")
    return 0


def _course_files() -> list[Path]:
    names = [path.relative_to(LESSONS) for path in LESSONS.rglob("*") if path.is_file()]
    return [name for name in names if not any(one.startswith((".", "__")) for one in name.parts)]
