"""`galeon match`: the results of a class match, from a folder of game records."""

import argparse
from pathlib import Path

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.engine.errors import shown
from galeon_edu.reports.match import COLUMNS, CrewResult, matches, read_folder
from galeon_edu.storage.games import read_turns
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=say("match-arg-folder"))
    parser.add_argument("--turns", metavar="N", help=say("match-arg-turns"))


def run(args: argparse.Namespace, say: Words) -> None:
    games, skipped = read_folder(args.folder)
    found = matches(games, read_turns(args.turns))
    if args.json:
        listed = [
            {"code": match.code, "turn": match.turn, "crews": [_data(result, say) for result in match.results]}
            for match in found
        ]
        print_json({"matches": listed, "skipped": [{"file": f, "why": say.explain(why)} for f, why in skipped.items()]})
        return
    for match in found:
        rows = [[say(f"match-column-{name}") for name in (*COLUMNS, "file")]]
        rows += [[*result.cells(say), shown(result.file, 200)] for result in match.results]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [match.title(say), *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows), match.basis(say)]
        print(*filter(None, lines), "", sep="\n")
    if not found:
        print(say("match-empty"))
    if skipped:
        print(say("match-skipped", count=len(skipped)), *map(say.explain, skipped.values()), sep="\n  ")


def _data(result: CrewResult, say: Words) -> dict[str, object]:
    judged = result.judged
    return {
        "place": result.place,
        "crew": result.cells(say)[COLUMNS.index("crew")],
        "file": result.file,
        "outcome": result.final.outcome,
        "turns": result.final.turn,
        "coins": result.final.coins,
        "crates": len(result.final.hold),
        "mistakes": result.mistakes,
        "judged": {"outcome": judged.outcome, "turn": judged.turn, "coins": judged.coins, "crates": len(judged.hold)},
    }
