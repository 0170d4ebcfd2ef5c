"""`galeon replay`: where each recorded game stands."""

import argparse
import sys
from pathlib import Path

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.state import State
from galeon_edu.files.records import load_record
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help=say("replay-arg-files"))


def run(args: argparse.Namespace, say: Words) -> None:
    refused = False
    for path in args.files:
        try:
            state = load_record(path).final()
        except GaleonError as error:
            print(say.explain(error), file=sys.stderr)
            refused = True
            continue
        if args.json:
            print_json(state.summary())
        else:
            print(_line(path, state, say))
        sys.stdout.flush()
    if refused:
        raise SystemExit(1)


def _line(path: Path, state: State, say: Words) -> str:
    return say(
        "replay-line",
        file=shown(path, 200),
        outcome=state.outcome or "open",
        turn=state.turn,
        coins=state.coins,
        ransom=state.rules.ransom,
        goods=len(state.hold),
        cell=state.pose.cell,
        heading=state.pose.heading,
    )
