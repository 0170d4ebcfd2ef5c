"""One built file in the making: it fills in `{{ }}`, and keeps the pictures that it shows."""

import hashlib
import posixpath
import re
import runpy
from dataclasses import dataclass, field
from types import GeneratorType
from typing import Any

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Picture
from galeon_edu.drawing.svg import svg
from galeon_edu.engine.errors import GaleonError
from galeon_edu.storage.lesson_pages import PAGES
from galeon_edu.words import Words
from tools.lessons.figures import figures
from tools.lessons.image import Image, picture
from tools.lessons.links import links
from tools.lessons.source import Block, Source, SourceError

_EXPRESSION = re.compile(r"\{\{ (.+?) \}\}")


@dataclass
class Build:
    sources: dict[str, Source]
    files: dict[str, str] = field(default_factory=dict)  # by path from the repository's root


class Page:
    def __init__(self, build: Build, source: Source, say: Words, path: str, part: str) -> None:
        """Its pictures go in the folder `pictures` of `part`, where all languages share them."""
        self.build, self.source, self.say, self.path, self.part = build, source, say, path, part
        own = source.path.with_name("figures.py")
        self.names: dict[str, Any] = figures(say) | links(build.sources, say, path)
        self.names["either"] = lambda *, notebook, page: page if path.startswith(PAGES) else notebook
        if own.exists():
            self.names = runpy.run_path(str(own), self.names)

    def fill(self, block: Block) -> str:
        text = block.text(self.say.lang)
        if "{{" in _EXPRESSION.sub("", text):
            raise SourceError(f"{block.place}: write {{{{ expression }}}} on one line, with its spaces")
        return _EXPRESSION.sub(lambda found: self._written(self.value(found[1], block), found[1], block), text)

    def value(self, expression: str, block: Block) -> object:
        try:
            return eval(expression, self.names)
        except Exception as error:
            cause = self.say.explain(error) if isinstance(error, GaleonError) else f"{type(error).__name__}: {error}"
            raise SourceError(f"{block.place}: {{{{ {expression} }}}}: {cause}") from None

    def _written(self, value: object, expression: str, block: Block) -> str:
        if isinstance(value, GeneratorType):
            return "".join(self._written(part, f"{expression} {place}", block) for place, part in enumerate(value))
        if isinstance(value, Image | Picture | Scene):
            return self.image(picture(value, say=self.say), hashlib.sha256(expression.encode()).hexdigest()[:6])
        if value is None or callable(value) or (isinstance(value, float) and block.kind == "text"):
            raise SourceError(f"{block.place}: {{{{ {expression} }}}} gives {value!r}; for a float, use decimal()")
        return str(value)

    def card(self) -> None:
        block = self.source.head("card")
        found = _EXPRESSION.fullmatch(block.text(self.say.lang).strip())
        value = self.value(found[1], block) if found else None
        if not isinstance(value, Image | Picture | Scene):
            raise SourceError(f"{block.place}: @card needs one picture, in {{{{ }}}}")
        self.image(picture(value, say=self.say)._replace(name="card"), "")

    def image(self, image: Image, name: str) -> str:
        """Markdown that shows it. Its file keeps its name when the drawing changes, so notebooks stay as they are."""
        drawing = svg(image.picture, width=image.width) + "\n"
        own = f"l{self.source.number}-"
        path = f"{self.part}/pictures/{self.source.name}-{(image.name or name).removeprefix(own)}.svg"
        while self.build.files.setdefault(path, drawing) != drawing:
            path = path.removesuffix(".svg") + f"-{self.say.lang}.svg"
        description = re.sub(r"[][\s]+", " ", image.description)
        return f"![{description}]({posixpath.relpath(path, posixpath.dirname(self.path))})"
