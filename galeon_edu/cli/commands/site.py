"""`galeon site`: write the course as a static site."""

import argparse
from pathlib import Path

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.hosts.browser.build.site import write_site
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=say("site-arg-folder"))


def run(args: argparse.Namespace, say: Words) -> None:
    folder = args.folder.expanduser().resolve()
    write_site(folder)
    if args.json:
        print_json({"folder": str(folder)})
    else:
        print(say("site-written", folder=folder))
