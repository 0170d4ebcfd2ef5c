"""`galeon check`: judge one answer."""

import argparse
from contextlib import suppress

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import diagnosis_name
from galeon_edu.storage.own_missions import find_mission
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("mission", metavar="MISSION", help=say("cli-arg-mission"))
    parser.add_argument("answer", metavar="ANSWER", help=say("cli-arg-answer"))


def run(args: argparse.Namespace, say: Words) -> None:
    mission = find_mission(args.mission)
    verdict = mission.attempt(args.answer)
    if args.json:
        print_json(verdict.summary())
        return
    print(say("cli-check-solved", stars=verdict.stars) if verdict.solved else say("cli-check-unsolved"))
    sentence, story = verdict.sentence(say), verdict.story(say)
    if story and story.dice and sentence not in story.ending:
        print(story.ending)
    print(story.ending if story and sentence in story.ending else sentence)
    if verdict.diagnoses:
        print(say("cli-check-diagnoses", names="; ".join(diagnosis_name(name, say) for name in verdict.diagnoses)))
    with suppress(GaleonError):  # the verdict stands, even if the search for a solution is refused
        if not verdict.solved and mission.kind.takes != "python" and mission.solution is None:
            print(say("error-mission-unsolvable", name=mission.title(say)))
