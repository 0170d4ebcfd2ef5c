"""`galeon solve`: a shortest code, and how many turns the dice would take."""

import argparse

from galeon_edu.cli.parser import Parser, add_ship_arguments, print_json, read_ship
from galeon_edu.engine.dice import write_code
from galeon_edu.navigation.routes import shortest_code
from galeon_edu.navigation.turns import expected_turns
from galeon_edu.words import Words
from galeon_edu.words.typed import canonical


def add_arguments(parser: Parser, say: Words) -> None:
    add_ship_arguments(parser, say)
    parser.add_argument("goal", metavar="GOAL", help=say("solve-arg-goal"))
    parser.add_argument("--expected", action="store_true", help=say("solve-arg-expected"))


def run(args: argparse.Namespace, say: Words) -> None:
    chart, start = read_ship(args)
    goal = chart.read_place(canonical(args.goal))
    dice = shortest_code(chart, start, goal)
    turns = expected_turns(chart, start, goal) if args.expected else None
    if args.json:
        answer = {"dice": dice, "length": None if dice is None else len(dice)}
        print_json({**answer, "expected_turns": turns} if args.expected else answer)
    elif dice is None:
        print(say("solve-no-route", start=start.cell, goal=goal))
    elif not dice:
        print(say("solve-there", goal=goal))
    else:
        print(say("solve-code", goal=goal, code=write_code(dice), count=len(dice)))
        if turns is not None:
            print(say("solve-expected", turns=round(turns, 2)))
