import argparse
import threading
import webbrowser
from pathlib import Path

from galeon_edu.cli.parser import Parser
from galeon_edu.files.home import home
from galeon_edu.hosts.browser.build.for_class import tablet_script
from galeon_edu.hosts.server.served_class import ServedClass
from galeon_edu.hosts.server.serving import serve
from galeon_edu.words import Words


def add_arguments(parser: Parser, say: Words) -> None:
    parser.add_argument("--dir", metavar="D", type=Path, help=say("class-arg-dir"))
    parser.add_argument("--ip", metavar="A", help=say("class-arg-ip"))
    parser.add_argument("--port", metavar="N", type=int, help=say("lab-arg-port"))
    parser.add_argument("--no-browser", action="store_true", help=say("class-arg-no-browser"))


def run(args: argparse.Namespace, say: Words) -> None:
    folder = (args.dir or home()).expanduser().resolve()

    def ready(served: ServedClass, others: list[str]) -> None:
        lines = [say("class-ready", pupils=served.pupils_address, teacher=served.teacher_address, folder=folder)]
        if others:
            lines.append(say("class-other-addresses", addresses=", ".join(others)))
        print(*lines, sep="\n", flush=True)
        if not args.no_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[served.teacher_address], daemon=True).start()

    serve(folder, say, ip=args.ip, port=args.port, ready=ready, python=tablet_script)
