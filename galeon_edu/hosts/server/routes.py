"""Every address that the server answers, and who may use it. There is no other."""

import secrets
from asyncio import Future
from contextlib import suppress
from hmac import compare_digest
from pathlib import Path
from time import monotonic
from typing import Any

from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from tornado import web, websocket
from tornado.routing import URLSpec

from galeon_edu.files.text import MEGABYTE, MOST_BYTES
from galeon_edu.hosts.notebook.lab import LOOPBACK
from galeon_edu.hosts.server.gate import PROTOCOL, Gate
from galeon_edu.hosts.server.kernel import Kernel
from galeon_edu.hosts.server.page import front_end, page
from galeon_edu.hosts.server.pool import TEACHER
from galeon_edu.hosts.server.session import Session

COOKIE = "galeon-tablet"
REST = 4000  # closes a socket whose page should wait for a tap

_COOKIE_DAYS = 365
_SEAT_SECONDS = 10
_MOST_BEHIND = 500
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://{host}; frame-ancestors 'none'"


class Handler(web.RequestHandler):
    """It lets in the teacher under `/teacher/SECRET/`, and a tablet with its cookie everywhere else."""

    owner: str

    @property
    def session(self) -> Session:
        session: Session = self.settings["session"]
        return session

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", _POLICY.format(host=self.request.host))
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        owner = self._teacher() if self.request.path.startswith("/teacher/") else self.tablet()
        origin = self.request.headers.get("Origin")
        if not owner or origin not in (None, f"http://{self.request.host}"):
            raise web.HTTPError(403)
        self.owner = owner

    def _teacher(self) -> str | None:
        local = self.request.remote_ip == LOOPBACK and self.request.host_name in (LOOPBACK, "localhost")
        return TEACHER if local and _same(self.request.path.split("/")[2], self.session.teacher_code) else None

    def tablet(self) -> str | None:
        signed = web.decode_signed_value(self.session.key, COOKIE, self.get_cookie(COOKIE), _COOKIE_DAYS, min_version=2)
        return f"tablet-{signed.decode()}" if signed else None

    def kernel(self, kernel_id: str) -> Kernel:
        kernel = self.session.pool.kernels.get(self.owner)
        if not kernel or kernel.id != kernel_id:
            raise web.HTTPError(403)
        return kernel

    def write_error(self, status_code: int, **_: Any) -> None:
        teacher = self.request.path.startswith("/teacher/")
        self.finish(page(self.session.say, None, teacher))

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        if not isinstance(error, web.HTTPError):
            super().log_exception(kind, error, trace)


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


class Page(Handler):
    def get(self) -> None:
        self.finish(page(self.session.say, self.request.path, self.owner == TEACHER))


class Join(Handler):
    """The address in the QR code. It takes no kernel, so a scanner's preview takes no one's place."""

    def tablet(self) -> str | None:
        if known := super().tablet():
            return known
        if not _same(self.request.path.strip("/").lower(), self.session.code):
            return None
        tablet = secrets.token_hex(12)
        signed = web.create_signed_value(self.session.key, COOKIE, tablet)
        self.set_cookie(COOKIE, signed, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")
        return tablet

    def get(self) -> None:
        self.finish(page(self.session.say, "/", False))


class Seat(Handler):
    def get(self) -> None:
        kernel = self.session.pool.kernels.get(self.owner)
        self.finish({"connected": bool(kernel and kernel.window)})

    async def post(self) -> None:
        pool = self.session.pool
        room_left = await pool.seat(self.owner, _SEAT_SECONDS)
        if kernel := pool.kernels.get(self.owner):
            self.write({"state": "ready", "kernel": kernel.id, "view": kernel.view})
        else:
            self.write({"state": "waiting" if room_left else "full"})


class KernelModel(Handler):
    def get(self, kernel_id: str) -> None:
        self.finish({"id": self.kernel(kernel_id).id, "name": "python3"})


class Channels(Handler, websocket.WebSocketHandler):
    _kernel: Kernel | None = None
    _behind = 0  # messages that the page has not taken yet

    @property
    def max_message_size(self) -> int:
        return MOST_BYTES + MEGABYTE if self.owner == TEACHER else 2 * MEGABYTE

    async def get(self, *args: str, **_: str) -> None:
        self._kernel = self.kernel(args[0])
        self._gate = Gate(self._kernel.view, uploads=self.owner == TEACHER)
        await super().get(*args)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return PROTOCOL if PROTOCOL in subprotocols else None

    def open(self, *_: str, **__: str) -> None:
        assert self._kernel
        self.set_nodelay(True)
        self._kernel.attach(self, rest=True)

    def on_message(self, message: str | bytes) -> None:
        kernel = self._kernel
        if kernel and kernel.window is self and (admitted := self._gate.admit(message)):
            if admitted.tap:
                kernel.used = monotonic()
            kernel.send(admitted.header, admitted.content, admitted.buffers)

    def on_close(self) -> None:
        if self._kernel and self._kernel.window is self:
            self._kernel.attach(None)

    def deliver(self, channel: str, parts: list[bytes]) -> None:
        with suppress(websocket.WebSocketClosedError):
            sent = self.write_message(serialize_msg_to_ws_v1(parts, channel), binary=True)  # type: ignore[no-untyped-call]
            sent.add_done_callback(self._taken)
            self._behind += 1
        if self._behind > _MOST_BEHIND and self._kernel:  # it will reload, and be shown only the present
            self._kernel.attach(None)

    def _taken(self, sent: "Future[None]") -> None:
        self._behind -= 1
        if not sent.cancelled():
            sent.exception()  # a lost socket is no news

    def dismiss(self, rest: bool) -> None:
        self.close(REST if rest else 1001)


class Script(Handler, web.StaticFileHandler):
    """Voilà's application and the widgets' own scripts."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "private, max-age=3600")


class Nowhere(Handler):
    def prepare(self) -> None:
        super().prepare()
        raise web.HTTPError(404)


def application(session: Session) -> web.Application:
    def under(path: str, handler: type[Handler], folder: Path | None = None) -> URLSpec:
        return URLSpec(rf"(?:/teacher/\w+)?/{path}", handler, {"path": str(folder)} if folder else None)

    return web.Application(
        [
            under("", Page),
            under("api/seat", Seat),
            under(r"api/kernels/(\w+)", KernelModel),
            under(r"api/kernels/(\w+)/channels", Channels),
            *(under(rf"{path}/(\w[\w.-]*\.js)", Script, folder) for path, folder in front_end().folders.items()),
            URLSpec(r"/[A-Za-z0-9]{8}/?", Join),
        ],
        session=session,
        default_handler_class=Nowhere,
        compress_response=True,
        websocket_ping_interval=30,
        log_function=lambda _: None,  # an address holds a secret
    )
