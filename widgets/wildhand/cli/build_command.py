"""`wildhand build`: write the course as a static site."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from wildhand.core.errors import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", type=Path, metavar="DIR", help="a new or empty folder, or an earlier build's")
    add("--pyodide", type=Path, metavar="PATH", help="npm's pyodide package (default: fetch it)")


def run(args: Namespace) -> int:
    # Imported here, so that the other commands start without them.
    from wildhand.hosts.site import pyodide_files
    from wildhand.hosts.site.site_folder import files_of_earlier_build, write_site

    target: Path = args.target
    try:
        # Refuse now, and not after a minute's work.
        files_of_earlier_build(target)
        node = pyodide_files.find_node()
        _say(f"Getting Pyodide {pyodide_files.VERSION}")
        pyodide = (
            pyodide_files.checked_pyodide(args.pyodide)
            if args.pyodide
            else pyodide_files.fetched_pyodide()
        )
        from wildhand.hosts.site.build import build_site

        site = build_site(node, pyodide, _say)
        write_site(target, site.files)
    except OSError as error:
        raise Refusal(f"Cannot write {error.filename or target}: {error.strerror}.") from error
    for fault in site.faults:
        _say(f"Check: {fault}")
    size = sum(map(len, site.files.values())) / 1e6
    print(f"Built the site in {target} ({size:.0f} MB). Put that folder on any web host.")
    return 0


def _say(progress: str) -> None:
    # One write for each line, since two threads report.
    sys.stderr.write(f"{progress}\n")
