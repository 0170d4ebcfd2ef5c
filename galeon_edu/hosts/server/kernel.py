"""One kernel: its process, and the messages that go to it and come from it."""

import ast
import asyncio
import json
import logging
import os
import secrets
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, Protocol

import zmq
import zmq.asyncio
from jupyter_client.session import Session

PATIENCE = 120  # seconds, for a laptop that starts thirty at once
REQUEST = "application/vnd.galeon.wish"  # what the teacher's page displays to ask something of the server

# The server names the pages only as text, since they live in a room above it.
_PAGES = "from galeon_edu.hosts.server import opening"
_FOR_THE_PAGE = {"status", "comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply"}

log = logging.getLogger(__name__)


class KernelError(Exception):
    pass


class Window(Protocol):
    def deliver(self, channel: str, parts: list[bytes]) -> None: ...

    def dismiss(self, rest: bool) -> None:
        """With `rest` the page waits for a tap before it asks for a kernel again."""


class Kernel:
    def __init__(self, scratch: Path, env: Mapping[str, str]) -> None:
        self.id = secrets.token_hex(16)
        self.view = ""  # the widget that is the page
        self.window: Window | None = None
        self.used = monotonic()  # the last tap, or a window's coming or going
        self.on_request: Callable[[str], object] = lambda _: None
        self._file = scratch / f"{self.id}.json"
        self._sockets: dict[str, zmq.asyncio.Socket] = {}
        self._readers: list[asyncio.Task[None]] = []
        self._replies: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self._process = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.launcher", str(os.getpid()), str(self._file)],
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl+C is for the server
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    async def warm(self) -> None:
        """Connect, and import all that a page needs. The kernel picks its own ports, so two never collide."""
        deadline = monotonic() + PATIENCE
        while not (info := self._connection()):
            await asyncio.sleep(0.05)
            self._check(deadline)
        self._session = Session(key=info["key"].encode())
        for channel, kind in (("shell", zmq.DEALER), ("iopub", zmq.SUB)):
            socket = self._sockets[channel] = zmq.asyncio.Context.instance().socket(kind)
            socket.connect(f"tcp://{info['ip']}:{info[f'{channel}_port']}")
            self._readers.append(asyncio.create_task(self._read(channel)))
        self._sockets["iopub"].subscribe(b"")
        await self._run(_PAGES, "opening.warm()")

    async def show(self, page: str, *arguments: str) -> None:
        self.view = await self._run("", f"opening.{page}(*{arguments!r})")
        self.used = monotonic()

    def send(self, header: dict[str, Any], content: dict[str, Any], buffers: Sequence[bytes] = ()) -> None:
        """Messages to a kernel that is a thousand behind are dropped."""
        metadata = {"version": "1.0.0"} if header["msg_type"] == "comm_open" else {}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata, content)]
        frames = [b"<IDS|MSG>", self._session.sign(parts), *parts, *buffers]
        sending = asyncio.ensure_future(self._sockets["shell"].send_multipart(frames, zmq.NOBLOCK))
        sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def attach(self, window: Window | None, rest: bool = False) -> None:
        """A kernel has one window: the newest."""
        earlier, self.window, self.used = self.window, window, monotonic()
        if earlier:
            earlier.dismiss(rest)

    def close(self, rest: bool = False) -> None:
        """It needs no warning: every attempt is on the disk before its verdict is shown."""
        self.attach(None, rest)
        self._process.kill()
        self._process.wait()
        for reader in self._readers:
            reader.cancel()
        for socket in self._sockets.values():
            socket.close(linger=0)

    def _connection(self) -> dict[str, Any] | None:
        with suppress(OSError, ValueError):
            info: dict[str, Any] = json.loads(self._file.read_text("utf-8"))
            self._file.unlink()
            return info
        return None

    def _check(self, deadline: float) -> None:
        if not self.alive or monotonic() > deadline:
            raise KernelError("a kernel did not answer")

    async def _run(self, code: str, expression: str) -> str:
        header = {"msg_id": secrets.token_hex(8), "msg_type": "execute_request", "session": self.id, "version": "5.3"}
        self.send(header, {"code": code, "silent": True, "user_expressions": {"value": expression}})
        deadline = monotonic() + PATIENCE
        while self._replies.empty():
            await asyncio.sleep(0.02)
            self._check(deadline)
        reply = self._replies.get_nowait()
        result = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        if result["status"] != "ok":
            raise KernelError(f"{result.get('ename')}: {result.get('evalue')}")
        return str(ast.literal_eval(result["data"]["text/plain"]))

    async def _read(self, channel: str) -> None:
        while True:
            frames = await self._sockets[channel].recv_multipart()
            parts = frames[frames.index(b"<IDS|MSG>") + 2 :]  # header, parent, metadata, content, buffers
            kind = json.loads(parts[0])["msg_type"]
            if kind == "kernel_info_reply":  # or the page would ask for subshells and a debugger
                parts[3] = json.dumps(json.loads(parts[3]) | {"supported_features": [], "banner": ""}).encode()
            if kind in _FOR_THE_PAGE and self.window:
                self.window.deliver(channel, parts)
            elif kind == "execute_reply":
                self._replies.put_nowait(json.loads(parts[3]))
            elif kind == "display_data" and (request := json.loads(parts[3])["data"].get(REQUEST)):
                asyncio.get_running_loop().call_soon(self.on_request, request)
            elif kind == "stream":  # a traceback is for the teacher's terminal
                log.error(json.loads(parts[3])["text"].rstrip())
