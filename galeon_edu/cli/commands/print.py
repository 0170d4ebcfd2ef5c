"""`galeon print`: make PDFs."""

import argparse
import sys
from pathlib import Path

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.engine.errors import GaleonError
from galeon_edu.paper.choosing import CHOICES, chosen_printouts, save_all
from galeon_edu.paper.pupils import load_pupils
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("what", metavar="WHAT", nargs="?", choices=CHOICES, type=str.lower, help=say("print-arg-what"))
    parser.add_argument("which", metavar="WHICH", nargs="*", help=say("print-arg-which"))
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--pupils", type=int, metavar="N", help=say("print-arg-pupils"))
    who.add_argument("--name", action="append", dest="pupils", metavar="NAME", help=say("print-arg-name"))
    who.add_argument("--names", type=Path, metavar="FILE", help=say("print-arg-names"))
    parser.add_argument("--large", action="store_true", help=say("print-arg-large"))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=say("print-arg-seed"))
    parser.add_argument("--out", type=Path, metavar="PATH", help=say("print-arg-out"))


def run(args: argparse.Namespace, say: Words) -> None:
    pupils = load_pupils(args.names) if args.names else args.pupils
    left_out: list[GaleonError] = []
    paths = save_all(chosen_printouts(args.what, args.which, pupils, args.seed, say, left_out, args.large), args.out)
    for error in left_out:
        print(say("paper-left-out", why=say.explain(error)), file=sys.stderr)
    if args.json:
        print_json({"files": [str(path) for path in paths]})
    else:
        print("\n".join(say("print-saved", path=path) for path in paths))
