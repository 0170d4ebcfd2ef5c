"""Running the class's server until it is stopped."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import cached_property
from pathlib import Path

from tornado.httpserver import HTTPServer

from galeon_edu.hosts.server.addresses import EVERY_ADDRESS, LOOPBACK, listen, own_addresses, read_ip
from galeon_edu.hosts.server.python_files import FindScript, PythonFiles
from galeon_edu.hosts.server.python_routes import PYTHON_ROUTES
from galeon_edu.hosts.server.routes import application
from galeon_edu.hosts.server.served_class import ServedClass
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.words import Words

Ready = Callable[[ServedClass, list[str]], None]  # also given the laptop's other addresses, if ours was a guess

# A tap waits for Python after each call to the system. With Python's own 5 ms, one long sum would slow every tap.
_SWITCH_SECONDS = 0.0001


def serve(folder: Path, say: Words, *, ip: str | None, port: int | None, ready: Ready, python: FindScript) -> None:
    chosen = None if ip is None else read_ip(ip)
    known, *others = [chosen] if chosen and chosen != EVERY_ADDRESS else own_addresses() or [LOOPBACK]
    room = ClassFolder(folder)
    room.key()
    sockets = listen(chosen or known, port)
    _allow_many_sockets()
    _share_the_processor()
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(room, say, known, sockets, lambda served: ready(served, others), PythonFiles(python)))


async def _run(
    room: ClassFolder,
    say: Words,
    ip: str,
    sockets: list[socket.socket],
    ready: Callable[[ServedClass], None],
    python: PythonFiles,
) -> None:
    stop = asyncio.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    served = ServedClass(room, say, ip, sockets[0].getsockname()[1], python)
    try:
        HTTPServer(application(served, PYTHON_ROUTES), max_body_size=1024, idle_connection_timeout=60).add_sockets(
            sockets
        )
        ready(served)
        while not stop.is_set():
            await asyncio.sleep(0.25)
            served.sessions.tidy()
    finally:
        served.close()


def _share_the_processor() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.version_info < (3, 12):
        # There, all objects share a cached property's lock, so one mission's search would stop every other's.
        cached_property.lock = property(lambda _: nullcontext(), lambda *_: None)  # type: ignore[attr-defined]


def _allow_many_sockets() -> None:
    """macOS begins with 256 open files, too few for a class."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
