"""A Python lesson's blocks as the steps of its page: a little prose, then one program or question."""

import hashlib
import json
import re
from typing import Any

from markdown_it import MarkdownIt

from galeon_edu.missions.course import lesson_missions
from galeon_edu.words import LANGUAGES
from tools.lessons.page import Page
from tools.lessons.source import Block, Source, SourceError

_HEADING = re.compile(r"^(?=#{2,3} )", re.MULTILINE)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def has_python(source: Source) -> bool:
    missions = lesson_missions(source.number) if source.number else []
    typed = any(block.kind == "code" for block in source.body)
    return bool(missions) and (typed or any(mission.kind.takes == "python" for mission in missions))


def write_steps(page: Page) -> str:
    """What stands before a step's last heading, and after the last step, is a step to read."""
    assert page.source.number
    steps: list[dict[str, Any]] = []
    passages = [f"## {page.source.head('title').text(page.say.lang).strip()}"]

    def add(step: dict[str, Any] | None) -> None:
        *earlier, last = _sections("\n\n".join(passages))
        passages.clear()
        for prose in filter(str.strip, earlier if step else [*earlier, last]):
            steps.append({"key": f"read-{len(steps) + 1}", "prose": _html(prose)})
        if step:
            steps.append(step | {"prose": _html(last)})

    for block in page.source.body:
        match block.kind, block.argument.strip():
            case "text", _:
                passages.append(page.fill(block))
            case "code", _:
                add(_example(page, block, {step["key"] for step in steps}))
            case "mission", name:
                add({"key": name, "mission": True})
            case "show", "lesson":
                for mission in lesson_missions(page.source.number):
                    add({"key": mission.id, "mission": True})
            case "show", "ending":
                pass  # a page always ends with it
            case "show", _:
                raise SourceError(f"{block.place}: a Python lesson's page can @show only the lesson")
    add(None)
    return json.dumps(steps, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def _html(markdown: str) -> str:
    """A picture that stands alone is a plate, which the page sets beside the text."""
    return re.sub(r"<p>(?=<img [^>]*></p>)", '<p class="g-plate">', _MARKDOWN.render(markdown))


def _sections(markdown: str) -> list[str]:
    """Cut before each heading that follows some text. A comment in a fence is no heading."""
    sections: list[str] = []
    for part in _HEADING.split(markdown):
        if sections and (sections[-1].count("```") % 2 or "\n" not in sections[-1].strip()):
            sections[-1] += part
        else:
            sections.append(part)
    return sections


def _example(page: Page, block: Block, taken: set[str]) -> dict[str, Any]:
    """Its key comes from its source, so a draft stays with it when the lesson's steps move."""
    program, setting = page.fill(block), list[str]()
    if program.startswith("%%"):
        magic, _, program = program.partition("\n")
        name, *setting = magic.removeprefix("%%").split()
        if name != page.say("magic-voyage"):
            raise SourceError(f"{block.place}: a page can run plain cells and %%{page.say('magic-voyage')} alone")
    digest = hashlib.sha256(block.text(LANGUAGES[0]).encode()).hexdigest()[:6]
    key = f"l{page.source.number}-example-{digest}"
    while key in taken:
        key += "x"
    return {"key": key, "example": program, "setting": setting}
