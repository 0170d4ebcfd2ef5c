"""Driving a screen without a browser."""

import re
from html import unescape

from galeon_edu.ui.screen import Screen
from tests.screens.host import FakeHost


def opened(make, lang="en"):
    return Screen(FakeHost(), lang, make)


def tap(screen, *keys):
    """Press these, with no time between them."""
    for key in keys:
        assert key in screen.page.actions, f"{key} is not offered: {list(screen.page.actions)}"
        screen.host.receive({"key": key})
    return screen


def press(screen, *keys):
    """Press each when everything has come to rest, and wait for that once more."""
    for key in keys:
        screen.host.settle()
        tap(screen, key)
    screen.host.settle()
    assert screen.host.html == screen.page.text
    return screen


def text(screen):
    """What the screen says, without its pictures."""
    words = re.sub(r"<[^>]*>", " ", re.sub(r"<svg.*?</svg>", "", screen.host.html, flags=re.DOTALL))
    return " ".join(unescape(words).split())


def scene(screen, board=0):
    return screen.page.boards[board].scene


def downloads(screen):
    """A list that gets each file's name and content."""
    return screen.host.downloads
