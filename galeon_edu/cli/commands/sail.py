"""`galeon sail`: run one order."""

import argparse

from galeon_edu.cli.parser import Parser, add_ship_arguments, print_json
from galeon_edu.hosts.notebook.voyage import make_voyage
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    add_ship_arguments(parser, say)
    parser.add_argument("code", metavar="CODE", help=say("cli-arg-code"))
    parser.add_argument("--hold", metavar="ISLAND", action="append", help=say("cli-arg-hold"))
    parser.add_argument("--skill", metavar="ROLE", action="append", help=say("cli-arg-skill"))


def run(args: argparse.Namespace, say: Words) -> None:
    voyage = make_voyage(args.code, args.chart, args.cell, args.heading, args.hold, args.skill, say.lang)
    if args.json:
        print_json({key: getattr(voyage, key) for key in ("cell", "heading", "anchored", "fault", "slot", "penalty")})
    else:
        print(voyage)
