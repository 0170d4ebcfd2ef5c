"""A Python lesson as a page shows it: steps, which `tools.lessons` builds from the source of the notebook."""

import json
import re
from dataclasses import dataclass
from functools import cache
from html import unescape
from pathlib import Path

from galeon_edu.storage.course import BUILT, LESSONS

PAGES = f"{LESSONS}/pages"

_PICTURE = re.compile(r'<img src="([^"]+)" alt="([^"]*)" />')


@dataclass(frozen=True)
class PageStep:
    """Prose, then a mission, an example to run, or nothing."""

    key: str  # the mission's id, or else a name for its address and its draft
    prose: str  # HTML
    mission: bool = False
    example: str | None = None  # a program
    setting: tuple[str, ...] = ()  # where the example starts, as after `%%voyage`


def page_path(number: int, lang: str) -> str:
    return f"{PAGES}/{number:02}-{lang}.json"


def has_page(number: int, lang: str) -> bool:
    return (BUILT / page_path(number, lang)).is_file()


def lesson_steps(number: int, lang: str, built: Path = BUILT) -> list[PageStep]:
    """Their pictures are written into the prose."""
    path = built / page_path(number, lang)

    def drawn(found: re.Match[str]) -> str:
        drawing = _picture_path(path, found[1]).read_text("utf-8").strip()
        return f'<span class="g-drawn" role="img" aria-label="{found[2]}">{drawing}</span>'

    return [
        PageStep(**step | {"prose": _PICTURE.sub(drawn, step["prose"]), "setting": tuple(step.get("setting", ()))})
        for step in json.loads(path.read_text("utf-8"))
    ]


@cache
def step_keys(number: int) -> frozenset[str]:
    """In any language."""
    pages = (BUILT / PAGES).glob(f"{number:02}-*.json")
    return frozenset(step["key"] for page in pages for step in json.loads(page.read_text("utf-8")))


def page_files() -> set[Path]:
    """Every page, and the pictures that they show."""
    pages = set((BUILT / PAGES).glob("*.json"))
    prose = ((page, step["prose"]) for page in pages for step in json.loads(page.read_text("utf-8")))
    return pages | {_picture_path(page, name) for page, html in prose for name, _ in _PICTURE.findall(html)}


def _picture_path(page: Path, address: str) -> Path:
    return page.parents[1] / unescape(address).removeprefix("../")
