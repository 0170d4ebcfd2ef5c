"""`galeon report`: who has solved what, from a folder of progress files."""

import argparse
from pathlib import Path

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.engine.errors import shown
from galeon_edu.files.text import write_atomically
from galeon_edu.missions import diagnosis_name
from galeon_edu.reports.spreadsheets import as_csv, as_xlsx
from galeon_edu.reports.standing import Report
from galeon_edu.storage.classes import read_roll
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=say("cli-arg-handed-in"))
    parser.add_argument("--csv", metavar="F", type=Path, help=say("cli-arg-csv"))
    parser.add_argument("--xlsx", metavar="F", type=Path, help=say("cli-arg-xlsx"))


def run(args: argparse.Namespace, say: Words) -> None:
    report = Report(read_roll(args.folder), lang=say.lang)
    for path, write in ((args.csv, as_csv), (args.xlsx, as_xlsx)):
        if path:
            write_atomically(path, write(report, say))
    if args.json:
        print_json(report.summary(say))
        return
    if report.roll.name:
        print(shown(report.roll.name))
    for pupil in report.pupils:
        print(
            say(
                "report-line",
                name=shown(report.label(pupil, say), 150),
                solved=len(pupil.marks.solved),
                stars=pupil.stars,
            )
        )
    if not report.pupils:
        print(say("report-nobody"))
    for idea, group in report.groups().items():
        print(f"\n{diagnosis_name(idea, say)}: {', '.join(shown(report.label(pupil, say), 150) for pupil in group)}")
    if guests := sum(bool(guest.attempts) for guest in report.roll.guests):
        print(f"\n{say('report-guests', count=guests)}")
    if skipped := report.skipped(say):
        print(f"\n{say('report-skipped', count=len(skipped))}")
        print("\n".join(f"  {shown(file, 200)}: {why}" for file, why in skipped))
