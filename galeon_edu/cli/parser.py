"""argparse in the user's language, and what the commands share."""

import argparse
import json
import re
from typing import NoReturn

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.files.charts import load_chart
from galeon_edu.words import LANGUAGES, Words, user_language
from galeon_edu.words.typed import canonical

_COMPLAINTS = {
    "cli-missing": r"the following arguments are required: (?P<names>.*)",
    "cli-unrecognised": r"unrecognized arguments: (?P<names>.*)",
    "cli-no-value": r"argument (?P<name>\S+): expected .*",
    "cli-bad-value": r"argument (?P<name>\S+): invalid [^:]*: (?P<typed>.*?)(?: \(choose from .*)?",
    "cli-wrong-usage": r"(?P<reason>.*)",
}


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, say: Words) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, None, description, formatter_class=formatter, add_help=False, allow_abbrev=False)
        self.say = say
        self._positionals = self._optionals = self.add_argument_group(say("cli-arguments"))
        self.add_argument("-h", "--help", action="help", help=say("cli-help"))

    def read(self, argv: list[str]) -> argparse.Namespace:
        """Options may stand anywhere, except with `--`, which the intermixed parser drops on Python 3.11."""
        return self.parse_args(argv) if "--" in argv else self.parse_intermixed_args(argv)

    def format_usage(self) -> str:
        return super().format_usage().replace("usage", self.say("cli-usage"), 1)

    def format_help(self) -> str:
        return super().format_help().replace("usage", self.say("cli-usage"), 1)

    def error(self, message: str) -> NoReturn:
        matches = ((key, re.fullmatch(pattern, message, re.DOTALL)) for key, pattern in _COMPLAINTS.items())
        sentence = next(self.say(key, **match.groupdict()) for key, match in matches if match)
        self.exit(2, f"{self.format_usage()}{sentence}\n")


def language_in(argv: list[str]) -> str:
    """`--lang` is needed before parsing, to word the help and the complaints."""
    chosen = re.findall(r"\0--lang[\0=]([^\0]*)", "\0".join(["", *argv]).lower())
    return str(chosen[-1]) if chosen and chosen[-1] in LANGUAGES else user_language()


def add_ship_arguments(parser: Parser, say: Words) -> None:
    for name in ("chart", "cell", "heading"):
        parser.add_argument(name, metavar=name.upper(), help=say(f"cli-arg-{name}"))


def read_ship(args: argparse.Namespace) -> tuple[Chart, Pose]:
    chart = load_chart(canonical(args.chart))
    return chart, chart.read_pose(canonical(args.cell), canonical(args.heading))


def print_json(data: object) -> None:
    print(json.dumps(data))
