import argparse
from pathlib import Path

from galeon_edu.cli.parser import Parser
from galeon_edu.files.home import home
from galeon_edu.hosts.notebook import lab
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("--dir", metavar="D", type=Path, help=say("lab-arg-dir"))
    parser.add_argument("--port", metavar="N", type=int, help=say("lab-arg-port"))
    parser.add_argument("--no-browser", action="store_true", help=say("lab-arg-no-browser"))
    parser.add_argument("--teacher", action="store_true", help=say("lab-arg-teacher"))


def run(args: argparse.Namespace, say: Words) -> None:
    port = lab.free_port(args.port)
    work = (args.dir or home()).expanduser().resolve()
    root = lab.teacher_folder(work) if args.teacher else work
    copied = (lab.copy_guide if args.teacher else lab.copy_lessons)(root, say)
    for old, new in copied.offers.items():
        print(say("lab-offer", old=old, new=new))

    def ready(address: str) -> None:
        print(say("lab-ready", folder=root, address=address), flush=True)

    lab.serve(root, work, copied.first_page, say, port=port, browser=not args.no_browser, ready=ready)
