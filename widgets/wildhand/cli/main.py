"""The `wildhand` command."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from wildhand.cli import (
    build_command,
    deck_command,
    grade_command,
    print_command,
    serve_command,
    simulate_command,
)
from wildhand.core.errors import Refusal
from wildhand.games.protocol import GameError

_COMMANDS = {
    "serve": (serve_command, "open the course in a browser (the default)"),
    "build": (build_command, "write the course as a site that needs no server"),
    "simulate": (simulate_command, "let bots play many games, and count the wins"),
    "deck": (deck_command, "show how a spreadsheet of your own cards is understood"),
    "print": (print_command, "make a PDF of a deck, or of a lesson's plan or worksheet"),
    "grade": (grade_command, "mark a folder of hand-ins"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    parser = ArgumentParser(prog="wildhand", description="A biology course that you play.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (module, summary) in _COMMANDS.items():
        module.add_arguments(commands.add_parser(name, help=summary, description=summary))
    args = parser.parse_args(words)
    try:
        return int(_COMMANDS[args.command][0].run(args))
    except (Refusal, GameError) as error:
        print(f"wildhand: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
