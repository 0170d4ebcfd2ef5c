"""Driving a screen without a browser."""

import re
from html import unescape


def press(screen, *keys):
    for key in keys:
        assert key in screen.page.actions, f"{key} is not offered: {list(screen.page.actions)}"
        screen.press(key)


def text(screen):
    """What the screen says, without its pictures."""
    words = re.sub(r"<[^>]*>", " ", re.sub(r"<svg.*?</svg>", "", screen.page.text, flags=re.DOTALL))
    return " ".join(unescape(words).split())


def downloads(screen):
    """A list that gets each file's name and content."""
    files = []
    screen.download = lambda name, content: files.append((name, content))
    return files
