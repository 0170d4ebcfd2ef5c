"""The `galeon` command.

Each command is a module of `cli/commands/` with `add_arguments(parser, say)` and `run(args, say)`, and the message
`cli-about-NAME`. Only the one asked for is imported, so that it starts quickly.
"""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from galeon_edu.cli.parser import Parser, language_in
from galeon_edu.engine.errors import GaleonError
from galeon_edu.words import LANGUAGES, Words, words

COMMANDS = {
    path.stem.rstrip("_"): f"galeon_edu.cli.commands.{path.stem}"
    for path in sorted(Path(__file__).with_name("commands").glob("[a-z]*.py"))
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows, or the C locale, cannot hold Polish or arrows
            stream.reconfigure(encoding="utf-8", errors="replace")
    say = words(language_in(argv))
    if not argv or argv[0] not in COMMANDS:
        return _overview(argv, say)
    command = import_module(COMMANDS[argv[0]])
    parser = Parser(f"galeon {argv[0]}", say(f"cli-about-{argv[0]}"), say)
    command.add_arguments(parser, say)
    parser.add_argument("--lang", choices=LANGUAGES, type=str.lower, help=say("cli-lang"))
    parser.add_argument("--json", action="store_true", help=say("cli-json"))
    try:
        command.run(parser.parse_args(argv[1:]), say)
        sys.stdout.flush()
    except GaleonError as error:
        print(say.explain(error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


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
