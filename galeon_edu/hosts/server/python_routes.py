"""The addresses of Python lessons: the files that a tablet runs, and its pupil's work. `routes.Handler` guards them."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from time import monotonic

from tornado import web
from tornado.http1connection import HTTP1Connection
from tornado.iostream import StreamClosedError

from galeon_edu.hosts.server.protocol import WORK_BYTES
from galeon_edu.hosts.server.python_work import Reply
from galeon_edu.hosts.server.routes import Handler

# Never `mimetypes`, which on Windows believes the registry.
_TYPES = {"js": "text/javascript; charset=utf-8", "txt": "text/plain; charset=utf-8", "bin": "application/octet-stream"}
_CHUNK_BYTES = 64 * 1024
_PATIENCE = 10  # seconds; the tablet then asks again


class PythonFile(Handler):
    """A name holds the hash of its content, so a tablet keeps it. A `.bin` is deflated already."""

    async def get(self, name: str, kind: str) -> None:
        if not (script := self.served.python.script):
            raise web.HTTPError(404)
        zipped = kind != "bin" and "gzip" in self.request.headers.get("Accept-Encoding", "")
        path = script.with_name(f"{name}.{kind}{'.gz' * zipped}")
        if not path.is_file():
            raise web.HTTPError(404)
        self.set_header("Content-Type", _TYPES[kind])
        self.set_header("Content-Length", path.stat().st_size)
        if zipped:
            self.set_header("Content-Encoding", "gzip")
        if kind != "txt":
            self.set_header("Cache-Control", "private, max-age=31536000, immutable")
        # It binds the worker, and so a pupil's program: that can reach these files, and nothing else.
        here = f"http://{self.request.host}/python/"
        self.set_header(
            "Content-Security-Policy",
            f"default-src 'none'; script-src {here} blob: 'wasm-unsafe-eval'; connect-src {here}",
        )
        with suppress(StreamClosedError), path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                self.write(chunk)
                await self.flush()
                await asyncio.sleep(0)  # taps pass between the chunks


@web.stream_request_body
class Work(Handler):
    """GET lends the seated pupil's work to the lesson that is open. POST saves one piece, and only then answers."""

    def prepare(self) -> None:
        super().prepare()
        self._sent = bytearray()
        if isinstance(connection := self.request.connection, HTTP1Connection):
            connection.set_max_body_size(WORK_BYTES)

    def data_received(self, chunk: bytes) -> None:
        self._sent += chunk

    async def get(self) -> None:
        python = self.served.python
        status, lent = await self._exchange(None)
        if status == HTTPStatus.OK and python.script:
            lent = {**lent, "script": f"/python/app/{python.script.name}"}
        elif status == HTTPStatus.OK:
            lent = {"pupil": lent["pupil"], "missing": "missing" if python.problem else "preparing"}
        self.set_status(status)
        self.finish(dict(lent))

    async def post(self) -> None:
        status, _ = await self._exchange(bytes(self._sent))
        self.set_status(status)
        self.finish({})

    async def _exchange(self, sent: bytes | None) -> Reply:
        if not (session := self.served.sessions.showing(self.owner)):
            return HTTPStatus.SERVICE_UNAVAILABLE, {}
        if not session.python.requests.spend():
            return HTTPStatus.TOO_MANY_REQUESTS, {}
        try:
            reply = await asyncio.wait_for(asyncio.wrap_future(session.exchange(sent)), _PATIENCE)
        except TimeoutError:
            return HTTPStatus.SERVICE_UNAVAILABLE, {}
        if sent and reply[0] == HTTPStatus.OK:
            session.used = monotonic()
        return reply


PYTHON_ROUTES: list[tuple[str, type[Handler]]] = [
    ("/api/python", Work),
    (r"/python/app/([a-z0-9-]{1,80})\.(js|bin|txt)", PythonFile),
]
