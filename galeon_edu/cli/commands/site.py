"""`galeon site`: write the course as a static site."""

import argparse
import sys
from pathlib import Path

from galeon_edu.cli.parser import Parser, print_json
from galeon_edu.hosts.browser.build.site import build_site, check_folder, write_site
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=say("site-arg-folder"))


def run(args: argparse.Namespace, say: Words) -> None:
    folder = args.folder.expanduser().absolute()
    check_folder(folder)
    site = build_site(lambda step: args.json or print(say(f"site-step-{step}"), flush=True))
    write_site(site, folder)
    if not site.compiled:
        print(say("site-no-node"), file=sys.stderr)
    if not site.printed:
        print(say("site-no-typst"), file=sys.stderr)
    if args.json:
        print_json({"folder": str(folder), "version": site.version, "files": len(site.files)})
    else:
        print(say("site-written", folder=folder))
