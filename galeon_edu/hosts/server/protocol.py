"""What passes on a socket, and how much of it may. A frame is JSON; with a file, JSON, a line feed and the file."""

import json
from enum import IntEnum
from math import isfinite
from time import monotonic

from galeon_edu.files.text import MEGABYTE
from galeon_edu.storage.class_work import MOST_IN_UPLOAD
from galeon_edu.ui.host import Message

WORK_BYTES = 128 * 1024  # in one piece of Python work: a program, and what it did
TABLET_BYTES, TEACHER_BYTES = 64 * 1024, MOST_IN_UPLOAD + MEGABYTE  # in one message
_LONGEST_KEY = 300


class Closing(IntEnum):
    """Why a socket is closed. The page shows the curtain of the same name."""

    LOST = 1001
    BIG = 1009  # Tornado sends it
    REST = 4000
    FULL = 4001
    ENDED = 4002
    FAST = 4003
    FILE = 4004
    BROKEN = 4005


class Rate:
    """So many a second, of which `most` can be saved up."""

    def __init__(self, rate: float, most: float) -> None:
        self._rate, self._most = rate, most
        self._left, self._since = most, monotonic()

    def spend(self, cost: float = 1) -> bool:
        now = monotonic()
        self._left, self._since = min(self._left + (now - self._since) * self._rate, self._most), now
        if self._left < cost:
            return False
        self._left -= cost
        return True

    def owe(self, cost: float) -> None:
        """For a cost that is known only afterwards. Nothing can be spent until it is made up."""
        self._left -= cost


def write_frame(message: Message, data: bytes = b"") -> str | bytes:
    text = json.dumps(message, separators=(",", ":"))
    return b"\n".join((text.encode(), data)) if data else text


def read_frame(frame: str | bytes) -> tuple[Message, list[bytes]] | None:
    """A tap, a cue or a call for the whole page, written afresh. Anything else is None."""
    text, *files = [frame] if isinstance(frame, str) else frame.split(b"\n", 1)
    try:
        sent = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match sent:
        case {"key": str(key)} if len(key) <= _LONGEST_KEY and _plain(value := sent.get("value")):
            return {"key": key, "value": value}, [file for file in files if isinstance(file, bytes)]
        case {"timeline": int(serial), "done": int(done)}:
            return {"timeline": serial, "done": done}, []
        case {"resend": _}:
            return {"resend": True}, []
    return None


def _plain(value: object) -> bool:
    return isfinite(value) if isinstance(value, float) else isinstance(value, str | int | None)
