"""The `galeon` command.

Each command is a module of `cli/commands/` with `add_arguments(parser, say)` and `run(args, say)`, and the message
`cli-about-NAME`, and is listed below. Only the one asked for is imported, so that it starts quickly.
"""

import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from types import ModuleType

from galeon_edu.cli.parser import Parser, language_in
from galeon_edu.engine.errors import GaleonError
from galeon_edu.navigation.long_work import showing_steps
from galeon_edu.words import LANGUAGES, Words, words

COMMANDS = (
    "check",
    "class",
    "lab",
    "match",
    "missions",
    "print",
    "replay",
    "report",
    "sail",
    "simulate",
    "site",
    "solve",
)


def command_named(name: str) -> ModuleType:
    command: ModuleType
    match name:
        case "check":
            from galeon_edu.cli.commands import check as command
        case "class":
            from galeon_edu.cli.commands import class_ as command
        case "lab":
            from galeon_edu.cli.commands import lab as command
        case "match":
            from galeon_edu.cli.commands import match as command
        case "missions":
            from galeon_edu.cli.commands import missions as command
        case "print":
            from galeon_edu.cli.commands import print as command
        case "replay":
            from galeon_edu.cli.commands import replay as command
        case "report":
            from galeon_edu.cli.commands import report as command
        case "sail":
            from galeon_edu.cli.commands import sail as command
        case "simulate":
            from galeon_edu.cli.commands import simulate as command
        case "site":
            from galeon_edu.cli.commands import site as command
        case "solve":
            from galeon_edu.cli.commands import solve as command
    return command


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows, or the C locale, cannot hold Polish or arrows
            stream.reconfigure(encoding="utf-8", errors="replace")
    say = words(language_in(argv))
    if not argv or argv[0] not in COMMANDS:
        return _overview(argv, say)
    command = command_named(argv[0])
    parser = Parser(f"galeon {argv[0]}", say(f"cli-about-{argv[0]}"), say)
    command.add_arguments(parser, say)
    parser.add_argument("--lang", choices=LANGUAGES, type=str.lower, help=say("cli-lang"))
    parser.add_argument("--json", action="store_true", help=say("cli-json"))
    try:
        with showing_steps(partial(_show_steps, say)):
            command.run(parser.read(argv[1:]), say)
        sys.stdout.flush()
    except GaleonError as error:
        print(say.explain(error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _show_steps(say: Words, done: int, total: int) -> None:
    """Only on a terminal, where each line can take the place of the last."""
    if sys.stderr.isatty():
        line = say("long-work", done=done, total=total)
        print(f"{line:<30}", end="\r", file=sys.stderr, flush=True)


def _overview(argv: list[str], say: Words) -> int:
    from importlib.metadata import version

    listing = "\n".join(f"  {name:<10}{say(f'cli-about-{name}')}" for name in COMMANDS)
    parser = Parser("galeon", f"{say('cli-about')}\n\n{say('cli-commands')}:\n{listing}", say)
    parser.add_argument("command", metavar="COMMAND", choices=COMMANDS, help=", ".join(COMMANDS))
    parser.add_argument("--version", action="version", version=version("galeon-edu"), help=say("cli-version"))
    if argv:
        parser.parse_args(argv[:1])
    parser.print_help(sys.stderr)
    return 2
