"""Python's side of the worker. `static/worker.js` calls `Worker.turn`, and nothing else."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.browser.records import Record, Records
from galeon_edu.hosts.browser.router import Address, address_of, open_address
from galeon_edu.hosts.browser.watch import Heartbeat
from galeon_edu.pupil_python.budget import observer
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.storage.progress.folder import ProgressFolder, file_name
from galeon_edu.ui import components
from galeon_edu.ui.host import Cancel, Message
from galeon_edu.ui.markup import Html
from galeon_edu.ui.screen import Part, Screen
from galeon_edu.ui.web import WebHost

# The visit that it belongs to, the records to store first, then each message as JSON with its data.
Post = Callable[[int, list[Record], list[tuple[str, bytes]]], object]


class Worker:
    """One screen at a time. `wake(number, seconds)` asks for a turn `{"timer": number}` after that long.

    `signal` takes JSON to the page's watchdog, in the middle of a turn.
    """

    def __init__(
        self,
        home: Path,
        post: Post,
        wake: Callable[[int, float], object],
        signal: Callable[[str], object] = lambda _: None,
    ) -> None:
        self.home, self._post, self._wake, self._signal = home, post, wake, signal
        self.records = Records(home)
        self._pupils = ProgressFolder(home / "progress")
        self.current = CurrentPupil(self._pupils)
        self.screen: Screen | None = None
        self._host: WebHost | None = None
        self._visit = 0
        self._site = ""
        self._opened: Address = {}
        self._asks_who = False
        self._place: Message = {}
        self._outbox: list[tuple[str, bytes]] = []
        self._timers: dict[int, Callable[[], object]] = {}
        self._numbers = count(1)

    def turn(self, written: str, files: Sequence[bytes] = (), records: Sequence[Record] = ()) -> None:
        """Take in stored records, do what the page asks, and post what came of it."""
        request: dict[str, Any] = json.loads(written)
        if records:
            self._take(records)
        observer.set(Heartbeat(self.screen.say, lambda news: self._signal(json.dumps(news))) if self.screen else None)
        if "open" in request:
            self.current.folder = None if request.get("oneSeat") else self._pupils
            self._site = request.get("site", "")
            self._open(request["visit"], request["open"], request.get("seat"))
        elif "save" in request:
            self._save(request["save"] == "all")
        elif "timer" in request:
            self._timers.pop(request["timer"], lambda: None)()
        elif self._host and request.get("visit") == self._visit:
            self._host.receive(request["message"], files)
        self._open_for_pupil()
        self._tell_place()
        self.flush()

    def flush(self) -> None:
        """Long work may call this on its way, to show progress."""
        messages, self._outbox = self._outbox, []
        self._post(self._visit, self.records.changes(), messages)

    def _take(self, records: Sequence[Record]) -> None:
        written = self.records.take(records)
        if (file := self.current.file) and file.path in written:
            file.save()  # it takes in what another tab has added

    def _save(self, everything: bool) -> None:
        """For when the browser will not keep the work, or the teacher wants a copy."""
        file = self.current.file
        if file and not everything and self._opened.get("page", "practice") == "practice":
            self._send(self._visit, {"download": file_name(file.progress)}, file.export())
        else:
            self._send(self._visit, {"download": f"galeon-{date.today()}.zip"}, self.records.zipped())

    def _open(self, visit: int, address: Address | None, seat: str | None) -> None:
        if self.screen:
            self.screen.close()
        self.screen = self._host = None
        self._visit, self._place = visit, {}
        self.current.followers.clear()
        if self.current.file and self.current.file.progress.id != seat:
            self.current.sit(None)
        if seat and not self.current.file:
            with suppress(GaleonError):
                self.current.sit(self._pupils.open(seat))
        if address:
            self._opened, self._host = address, WebHost(partial(self._send, visit), self._later, runs_python=True)
            self.screen = Screen(self._host, address["lang"], self._part)
        self._asks_who = bool(address and address.keys() & {"mission", "step"} and not self.current.file)
        self._send(visit, {"opened": True})

    def _open_for_pupil(self) -> None:
        """Whoever sits down starts on their first unsolved mission, unless the address named one."""
        if self._asks_who and self.current.file and self.screen:
            self._asks_who = False
            self.current.followers.clear()
            self.screen.part = self._part(self.screen)
            self.screen.refresh()

    def _part(self, screen: Screen) -> Part:
        screen.site = self._site
        try:
            return open_address(screen, self._opened, self.current, self.home)
        except GaleonError as error:
            return _Sentence(screen.say.explain(error))

    def _tell_place(self) -> None:
        if self.screen:
            file = self.current.file
            address = {"lang": self.screen.say.lang, **address_of(self.screen.part, self._opened)}
            if (place := {"address": address, "seat": file and file.progress.id}) != self._place:
                self._place = place
                self._send(self._visit, place)

    def _send(self, visit: int, message: Message, data: bytes = b"") -> None:
        if visit == self._visit:
            self._outbox.append((json.dumps(message), data))

    def _later(self, seconds: float, work: Callable[[], object]) -> Cancel:
        number = next(self._numbers)
        self._timers[number] = work
        self._wake(number, seconds)
        return partial(self._timers.pop, number, None)


class _Sentence:
    def __init__(self, text: str) -> None:
        self.text = text

    def view(self) -> Html:
        return components.says(self.text, "wrong", key="no-page", live=True)

    def still(self) -> tuple[str, str]:
        return "", self.text
