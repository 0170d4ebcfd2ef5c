"""Running the class's server until it is stopped."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tornado.httpserver import HTTPServer

from galeon_edu.hosts.notebook.jupyter import own_settings
from galeon_edu.hosts.notebook.lab import LOOPBACK
from galeon_edu.hosts.server.addresses import EVERY_ADDRESS, listen, own_addresses, read_ip
from galeon_edu.hosts.server.session import Session
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.words import Words

Ready = Callable[[Session, list[str]], None]  # also given the laptop's other addresses, if ours was a guess


def serve(folder: Path, say: Words, *, ip: str | None, port: int | None, ready: Ready) -> None:
    chosen = None if ip is None else read_ip(ip)
    known, *others = [chosen] if chosen and chosen != EVERY_ADDRESS else own_addresses() or [LOOPBACK]
    room = ClassFolder(folder)
    room.key()
    sockets = listen(chosen or known, port)
    _allow_many_sockets()
    with own_settings() as scratch:
        session = Session(room, say, known, sockets[0].getsockname()[1], scratch)
        # ZeroMQ cannot use the loop that Windows starts by default.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner, suppress(KeyboardInterrupt):
            runner.run(_run(session, sockets, lambda: ready(session, others)))


async def _run(session: Session, sockets: list[socket.socket], ready: Callable[[], None]) -> None:
    stop = asyncio.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    try:
        session.pool.tidy()
        await asyncio.sleep(0)  # the first kernel starts while Voilà is imported
        from galeon_edu.hosts.server.routes import application

        HTTPServer(application(session), max_body_size=1024, idle_connection_timeout=60).add_sockets(sockets)
        ready()
        while not stop.is_set():
            await asyncio.sleep(0.5)
            session.pool.tidy()
    finally:
        session.pool.close()


def _allow_many_sockets() -> None:
    """macOS begins with 256 open files, too few for a class."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
