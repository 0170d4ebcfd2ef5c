"""Every address that the server answers, and who may use it. There is no other but those of `python_routes.py`."""

import secrets
from asyncio import Future, sleep
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from hmac import compare_digest
from typing import Any

from tornado import web, websocket
from tornado.ioloop import PeriodicCallback

from galeon_edu.hosts.server.addresses import LOOPBACK
from galeon_edu.hosts.server.page import page, policy, refusal, version
from galeon_edu.hosts.server.protocol import TABLET_BYTES, TEACHER_BYTES, Closing, Rate, read_frame, write_frame
from galeon_edu.hosts.server.served_class import ServedClass
from galeon_edu.hosts.server.session import Session
from galeon_edu.hosts.server.sessions import TEACHER

COOKIE = "galeon-tablet"
WRONG_CODES_A_SECOND, MOST_WRONG_CODES = 0.5, 30  # from one address
MOST_BEHIND = 500  # messages that a page has not taken yet

_COOKIE_DAYS = 365
_DEAF_SECONDS = 0.01  # for each message that a dismissed socket still sends, until Tornado cuts it off
_BEAT_SECONDS = 3  # page.js gives up after three are missed


class Handler(web.RequestHandler):
    """It lets in the teacher under `/teacher/SECRET/`, and a tablet with its cookie everywhere else."""

    owner: str
    refused = "shut"  # the curtain that says why

    @property
    def served(self) -> ServedClass:
        served: ServedClass = self.settings["served"]
        return served

    @property
    def for_teacher(self) -> bool:
        return self.request.path.startswith("/teacher/")

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", policy(self.request.host))
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        if self.request.headers.get("Origin") not in (None, f"http://{self.request.host}"):
            raise web.HTTPError(403)
        if not (owner := self._teacher() if self.for_teacher else self.tablet()):
            raise web.HTTPError(403)
        self.owner = owner

    def _teacher(self) -> str | None:
        local = self.request.remote_ip == LOOPBACK and self.request.host_name in (LOOPBACK, "localhost")
        return TEACHER if local and _same(self.request.path.split("/")[2], self.served.teacher_code) else None

    def tablet(self) -> str | None:
        cookie = self.get_cookie(COOKIE)
        signed = web.decode_signed_value(self.served.key, COOKIE, cookie, _COOKIE_DAYS, min_version=2)
        if cookie and not signed:
            self.refused = "ended"
        return f"tablet-{signed.decode()}" if signed else None

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish(refusal(self.served.say, self.refused, self.for_teacher))

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        if not isinstance(error, web.HTTPError):
            super().log_exception(kind, error, trace)


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


class Page(Handler):
    def get(self) -> None:
        self.finish(page(self.served.say, self.request.path if self.for_teacher else "/", self.for_teacher))


class Join(Page):
    """The address in the QR code. It starts no session, so a scanner's preview takes no one's place."""

    def tablet(self) -> str | None:
        if known := super().tablet():
            return known
        typed, guesses = self.request.path.strip("/").lower(), self.settings["guesses"][self.request.remote_ip]
        if not guesses.spend():
            self.refused = "guessing"
            raise web.HTTPError(429)
        if not _same(typed, self.served.code):
            self.refused = "old-code" if typed in self.served.room.codes else "wrong-code"
            return None
        guesses.spend(-1)  # a whole class may come from one router's address
        tablet = secrets.token_hex(12)
        signed = web.create_signed_value(self.served.key, COOKIE, tablet)
        self.set_cookie(COOKIE, signed, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")
        return f"tablet-{tablet}"


class Status(Handler):
    """A browser is not told why a socket failed, so the page asks here."""

    def get(self) -> None:
        self.finish({"version": version()})


class Socket(Handler, websocket.WebSocketHandler):
    _session: Session | None = None
    _beats: PeriodicCallback | None = None
    _behind = 0

    @property
    def max_message_size(self) -> int:
        return TEACHER_BYTES if self.for_teacher else TABLET_BYTES

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._session = self.served.sessions.of(self.owner)
        if not self._session:
            self.dismiss(Closing.FULL)
            return
        self._beats = PeriodicCallback(lambda: self.deliver(write_frame({})), 1000 * _BEAT_SECONDS)
        self._beats.start()
        self._session.attach(self)

    async def on_message(self, message: str | bytes) -> None:
        session = self._session
        if not session or session.window is not self:
            await sleep(_DEAF_SECONDS)
        elif isinstance(message, bytes) and not self.for_teacher:
            session.detach(Closing.FILE)
        else:
            session.receive(read_frame(message))
            await sleep(0)  # or all that one socket has sent is read before any other's turn

    def on_close(self) -> None:
        if self._beats:
            self._beats.stop()
        if self._session and self._session.window is self:
            self._session.detach(Closing.LOST)

    def deliver(self, frame: str | bytes) -> None:
        with suppress(websocket.WebSocketClosedError):
            self.write_message(frame, binary=isinstance(frame, bytes)).add_done_callback(self._taken)
            self._behind += 1
        if self._behind > MOST_BEHIND:  # it will come back, and be shown only the present
            self.on_close()

    def _taken(self, sent: "Future[None]") -> None:
        self._behind -= 1
        if not sent.cancelled():
            sent.exception()  # a lost socket is no news

    def dismiss(self, why: Closing) -> None:
        self.close(why.value, why.name.lower())


class Nowhere(Handler):
    def prepare(self) -> None:
        super().prepare()
        raise web.HTTPError(404)


def application(served: ServedClass, more: Sequence[tuple[str, type[Handler]]]) -> web.Application:
    under = r"(?:/teacher/\w+)?/"
    return web.Application(
        [
            (under, Page),
            (f"{under}api/status", Status),
            (f"{under}api/socket", Socket),
            (r"/[\w%-]{1,24}/?", Join),
            *more,
        ],
        served=served,
        guesses=defaultdict(lambda: Rate(WRONG_CODES_A_SECOND, MOST_WRONG_CODES)),
        default_handler_class=Nowhere,
        compress_response=True,
        websocket_ping_interval=30,
        log_function=lambda _: None,  # an address holds a secret
    )
