"""Reading a source: Markdown cut into blocks by lines that begin with `@`."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from galeon_edu.files.names import slug
from galeon_edu.missions.voyages import lesson_title
from galeon_edu.storage.course import GUIDE, GUIDE_PAGE, LESSONS, START_PAGE
from galeon_edu.words import LANGUAGES

EVERY = "all"
HEADS = ("title", "summary", "ages", "card", "opening", "ending")
CELLS = ("code", "solved", "check", "show", "mission")
_MARK = re.compile(r"@([a-z]+)(?: +(.*))?")
_FENCE = re.compile(r"\A```\w*\n(.*?)\n?```\Z", re.DOTALL)


class SourceError(Exception):
    """A fault in a source, with its place."""


@dataclass
class Block:
    kind: str
    argument: str
    place: str
    lines: dict[str, list[str]] = field(default_factory=dict)  # by language

    def text(self, lang: str) -> str:
        lines = self.lines.get(lang, self.lines.get(EVERY))
        if lines is None and self.lines:
            raise SourceError(f"{self.place}: this @{self.kind} has no @{lang}")
        text = "\n".join(lines or [self.argument]).strip("\n")
        return _FENCE.sub(r"\1", text) if self.kind in CELLS else text


def read_blocks(path: Path) -> list[Block]:
    blocks: list[Block] = []
    lines = None
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        place, mark = f"{path.parent.name}/{path.name}:{number}", _MARK.fullmatch(line.rstrip())
        if not mark:
            if lines is None and line.strip():
                if not blocks or blocks[-1].argument:
                    raise SourceError(f"{place}: text needs a language mark before it, such as @{LANGUAGES[0]}")
                lines = blocks[-1].lines[EVERY] = []
            if lines is not None:
                lines.append(line)
        elif mark[1] in (*LANGUAGES, EVERY):
            last = blocks[-1] if blocks else None
            if not last or last.argument or (last.lines and {mark[1], EVERY} & {*last.lines} | {mark[1]} & {EVERY}):
                blocks.append(Block("text", "", place))
            lines = blocks[-1].lines[mark[1]] = [mark[2] or ""]
        elif mark[1] in (*HEADS, *CELLS, "text"):
            blocks.append(Block(mark[1], mark[2] or "", place))
            lines = None
        else:
            known = ", ".join(f"@{name}" for name in (*LANGUAGES, EVERY, *HEADS, *CELLS, "text"))
            raise SourceError(f"{place}: @{mark[1]} is none of {known}")
    return blocks


class Source:
    """`course/NN/lesson.md`, `course/pupil/NAME.md` or `course/guide/NAME.md`. It is read when first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        folder = path.parent.name
        self.number = int(folder) if folder.isdigit() else None
        self.name = folder if self.number else path.stem
        self.part = GUIDE if folder == "guide" else LESSONS

    @cached_property
    def blocks(self) -> list[Block]:
        return read_blocks(self.path)

    @property
    def body(self) -> list[Block]:
        return [block for block in self.blocks if block.kind not in HEADS]

    @property
    def is_notebook(self) -> bool:
        return bool(self.number) or any(block.kind in CELLS for block in self.blocks)

    def head(self, kind: str) -> Block:
        for block in self.blocks:
            if block.kind == kind:
                return block
        raise SourceError(f"{self.path.parent.name}/{self.path.name}: @{kind} is missing")

    def title(self, lang: str) -> str:
        title = self.head("title").text(lang).strip()
        return lesson_title(self.number, title) if self.number else title

    def built(self, lang: str, part: str | None = None, ending: str | None = None) -> str:
        """Its path from the repository's root. The title gives the file its name."""
        stem = slug(self.head("title").text(lang).replace("'", "").replace("’", ""), self.name).lower()
        name = (f"{self.name}-" if self.number else "") + stem + (ending or (".ipynb" if self.is_notebook else ".md"))
        fixed = self.path.name in (START_PAGE, GUIDE_PAGE)
        return f"{part or self.part}/{lang}/{self.path.name if fixed else name}"


def find_sources(course: Path) -> dict[str, Source]:
    patterns = ("[0-9][0-9]/lesson.md", "pupil/*.md", "guide/*.md")
    sources: dict[str, Source] = {}
    for source in (Source(path) for pattern in patterns for path in sorted(course.glob(pattern))):
        if sources.setdefault(source.name, source) is not source:
            raise SourceError(f"two sources are called {source.name}")
    return sources
