"""`galeon missions`: list the course's missions."""

import argparse
from textwrap import indent

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.missions import Mission, lesson_missions, lessons
from galeon_edu.missions.voyages import ROUTE, lesson_called, read_lesson
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("--solutions", action="store_true", help=say("cli-arg-solutions"))
    parser.add_argument("--lesson", metavar="N", help=say("cli-arg-mission-lesson"))


def run(args: argparse.Namespace, say: Words) -> None:
    numbers = [read_lesson(args.lesson)] if args.lesson is not None else lessons() if args.json else ROUTE
    missions = [mission for number in numbers for mission in lesson_missions(number)]
    if args.json:
        print_json(
            [
                {"id": mission.id, "kind": mission.kind.name, "lesson": mission.lesson, "voyage": mission.voyage}
                | ({"solution": _solution(mission, say)} if args.solutions else {})
                for mission in missions
            ]
        )
        return
    width, lesson = max((len(mission.id) for mission in missions), default=0), None
    for mission in missions:
        if mission.lesson != lesson:
            print(lesson_called(lesson := mission.lesson, say))
        print(f"  {mission.id:<{width}}  {mission.title(say)} ({say(f'mission-{mission.kind.name}-name')})")
        if args.solutions:
            print(indent(_solution(mission, say).rstrip(), " " * (width + 6)))


def _solution(mission: Mission, say: Words) -> str:
    return mission.kind.in_language(mission.solution or "", say)
