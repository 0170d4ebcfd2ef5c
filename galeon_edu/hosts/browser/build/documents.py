"""The built start page and guide as HTML, with their links to notebooks turned into the site's addresses."""

import re
from collections.abc import Callable
from html import escape, unescape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt

from galeon_edu.hosts.browser.build.runtime import STATIC
from galeon_edu.storage.course import BUILT, GUIDE, GUIDE_PAGE, START_PAGE, lessons
from galeon_edu.ui.markup import sign, tag
from galeon_edu.words import Words, words

_LINK = re.compile(r'(<a href|<img src)="([^"]+)"')
_PAGES = {"class-view": "teacher", "game": "game", "practice": "practice", "editor": "editor"}  # by a notebook's call


def guide_path(page: Path | str, lang: str) -> str:
    name = Path(page).name
    return f"guide/{lang}/{'index' if name == GUIDE_PAGE else Path(name).stem}.html"


def guide(say: Words) -> dict[str, bytes]:
    """Each page carries its own pictures and style, so it is whole offline and after an update."""
    style, pages = (STATIC / "frame.css").read_text("utf-8") + (STATIC / "guide.css").read_text("utf-8"), {}
    bar = tag(
        "nav.s-bar",
        tag(
            "a.s-button",
            sign("previous"),
            say("shell-teacher"),
            href=f"../../index.html#lang={say.lang}&page=teacher",
        ),
        tag("a.s-button", say("site-guide"), href="index.html"),
    )
    for page in sorted((BUILT / GUIDE / say.lang).glob("*.md")):
        body = _rendered(page, say.lang, "../../", _embedded)
        body = body.replace("<table>", '<div class="s-scroll" tabindex="0"><table>').replace(
            "</table>", "</table></div>"
        )
        title = page.read_text("utf-8").partition("\n")[0].lstrip("# ")
        pages[guide_path(page, say.lang)] = (
            f'<!doctype html>\n<html lang="{say.lang}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<title>{escape(title)} · Galeon</title><link rel="icon" href="../../icon-192.png"><style>{style}</style>'
            f"{bar.text}<main>{body}</main></html>\n"
        ).encode()
    return pages


def _embedded(picture: Path) -> str:
    return "data:image/svg+xml," + quote(
        picture.read_text("utf-8").replace("'", "&apos;").replace('"', "'"), " '=/<>:,()"
    )


def _rendered(page: Path, lang: str, root: str, picture: Callable[[Path], str]) -> str:
    course = lessons(lang)

    def address(target: Path) -> str:
        if target.name == START_PAGE:
            return f"#lang={lang}"
        if target.suffix == ".md":
            return quote(guide_path(target, lang))
        for lesson in course:
            if target.name == lesson.notebook.name:
                return f"#lang={lang}&lesson={lesson.number}"
            if target.name.startswith(lesson.notebook.stem):  # solved: the plan ends with the same answers
                return quote(guide_path(lesson.page, lang))
        source = target.read_text("utf-8")
        pages = [name for call, name in _PAGES.items() if f"{words(lang)(f'lab-door-{call}')}(" in source]
        return f"#lang={lang}&page={pages[0]}" if pages else f"#lang={lang}"

    def relinked(link: re.Match[str]) -> str:
        written = urlsplit(unescape(link[2]))
        if written.scheme or not written.path:
            return link[0]
        target = page.parent / unquote(written.path)
        if link[1] == "<img src":
            return f'<img src="{picture(target)}"'
        found = address(target)
        return f'<a href="{root}{"index.html" * bool(root and found[0] == "#")}{escape(found)}"'

    return _LINK.sub(relinked, MarkdownIt("commonmark").enable("table").render(page.read_text("utf-8")))
