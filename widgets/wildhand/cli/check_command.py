"""`wildhand check`: find the faults in a folder of lessons before a class does."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wildhand.cli.course_option import use_course
from wildhand.core.errors import Refusal
from wildhand.course.folder import course_folder, is_usable, lent_numbers, notebooks_in


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a folder of lessons")
    parser.add_argument(
        "--fix", action="store_true", help="write down the ids that questions and choices lack"
    )


def run(args: Namespace) -> int:
    use_course(args.folder)
    # Imported here, so that the other commands start without the widgets.
    from wildhand.cli.checking.folder import folder_faults

    folder, faults = course_folder(), 0
    for path in filter(is_usable, notebooks_in(folder)):
        _see_to_ids(path, args.fix)
    for fault in folder_faults(folder):
        print(fault, flush=True)
        faults += 1
    for name, number in lent_numbers().items():
        print(f"Note: {name}.ipynb has no number of its own, so for now it is lesson {number}.")
    print(f"Notebooks: {len(notebooks_in(folder))}. Faults: {faults}.")
    return 1 if faults else 0


def _see_to_ids(path: Path, fix: bool) -> None:
    from wildhand.course.missing_ids import add_missing_ids, count_missing_ids

    if not (missing := count_missing_ids(path)):
        return
    if not fix:
        print(
            f"Note: {path.name} lacks ids ({missing}), so rewording it could lose stored answers. "
            "To add them, run this again with --fix."
        )
        return
    try:
        print(f"Ids added to {path.name}: {add_missing_ids(path)}.")
    except OSError as error:
        raise Refusal(f"Cannot save {path}, so it is unchanged: {error.strerror}.") from error
