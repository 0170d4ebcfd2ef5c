"""`galeon simulate`: a bot plays many games."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.engine.names import one_of
from galeon_edu.engine.state import PRESETS
from galeon_edu.files.charts import load_chart
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import write_json
from galeon_edu.files.records import record_data
from galeon_edu.files.text import write_atomically
from galeon_edu.navigation.bots import BOTS
from galeon_edu.navigation.simulation import MOST_TURNS, GameResult, simulate, tally
from galeon_edu.words import Words
from galeon_edu.words.typed import canonical


def add_arguments(parser: Parser, say: Words) -> None:
    add = parser.add_argument
    add("chart", metavar="CHART", help=say("cli-arg-chart"))
    add("--bot", metavar="NAME", default="greedy", help=say("simulate-arg-bot", choices=", ".join(BOTS)))
    add("--games", metavar="N", type=_count, default=100, help=say("simulate-arg-games"))
    add("--seed", metavar="S", default="1", help=say("simulate-arg-seed"))
    add("--start", metavar=("ISLAND", "HEADING"), nargs=2, help=say("simulate-arg-start"))
    add("--preset", metavar="NAME", default="rulebook", help=say("simulate-arg-preset", choices=", ".join(PRESETS)))
    add("--save", metavar="DIR", type=Path, help=say("simulate-arg-save"))


def run(args: argparse.Namespace, say: Words) -> None:
    bot = one_of(args.bot, BOTS, "bot")
    results: Iterable[GameResult] = simulate(
        load_chart(canonical(args.chart)),
        bot,
        args.games,
        args.seed,
        rules=PRESETS[one_of(canonical(args.preset), PRESETS, "preset")],
        start=(canonical(args.start[0]), canonical(args.start[1])) if args.start else None,
        records=bool(args.save),
    )
    if args.save:
        results = _saved(results, args.save, f"{bot}-{slug(args.seed, 'seed')}")
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        results = track(results, say("simulate-playing"), args.games, console=Console(stderr=True), transient=True)
    counts = tally(results)
    if args.json:
        print_json(counts._asdict())
        return
    print(say("simulate-tally", bot=bot, games=args.games, most=MOST_TURNS, **counts._asdict()))
    if counts.mean_turns is not None:
        print(say("simulate-mean", turns=round(counts.mean_turns, 2)))
    if args.save:
        print(say("simulate-saved", folder=args.save))


def _count(typed: str) -> int:
    if int(typed) < 1:
        raise ValueError(typed)
    return int(typed)


def _saved(results: Iterable[GameResult], folder: Path, name: str) -> Iterator[GameResult]:
    for game, result in enumerate(results, 1):
        assert result.record
        write_atomically(folder / f"{name}-{game:04}.json", write_json(record_data(result.record)))
        yield result
