"""Setting data as a PDF. Data reaches a template as JSON, so no text in it is ever read as markup."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from galeon_edu.drawing.art import tokens
from galeon_edu.drawing.shapes import FONT, Picture, Shape, icon
from galeon_edu.drawing.svg import svg
from galeon_edu.engine.dice import FACES
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.home import home
from galeon_edu.files.names import slug
from galeon_edu.files.text import write_atomically
from galeon_edu.words import Words

if TYPE_CHECKING:
    from typst import Fonts

Data = dict[str, object]
Reuse = Callable[[list[bytes], Callable[[], bytes]], bytes]

_TEMPLATES = Path(__file__).with_name("templates")
_LABEL = "printed-"  # a message `printed-NAME` is `words.NAME` in every template
_CARRIED_FONT = "'Source Sans Pro', 'DejaVu Sans Mono'"
_reuse: ContextVar[Reuse | None] = ContextVar("reuse", default=None)


class Printout(NamedTuple):
    name: str  # of its file
    pdf: bytes

    def save(self, folder: Path | None = None) -> Path:
        path = (folder or home() / "print") / self.name
        write_atomically(path, self.pdf)
        return path


@contextmanager
def reusing(reuse: Reuse) -> Iterator[None]:
    """Inside, a PDF comes from `reuse`, which is given all that it depends on and a way to make it."""
    token = _reuse.set(reuse)
    try:
        yield
    finally:
        _reuse.reset(token)


def typeset(template: str, title: str, data: Data, say: Words, name: str = "") -> Printout:
    """No font of the system is used, so every machine sets the same pages."""
    try:
        import typst
    except ImportError:
        raise GaleonError("paper-no-typst") from None

    shared = {
        "lang": say.lang,
        "title": title,
        "words": {key.removeprefix(_LABEL): say(key) for key in say.entries if key.startswith(_LABEL)},
        "dice": [{"art": art(tokens.die(face)), "name": say(f"die-{face}")} for face in FACES],
    }
    text = json.dumps(shared | data, ensure_ascii=False).encode(errors="replace").decode()

    def make() -> bytes:
        pdf = typst.compile(_TEMPLATES / f"{template}.typ", font_paths=_fonts(), sys_inputs={"data": text})
        assert isinstance(pdf, bytes)
        return pdf

    if reuse := _reuse.get():
        from importlib.metadata import version  # slow to import

        templates = [path.read_bytes() for path in sorted(_TEMPLATES.glob("*.typ"))]
        pdf = reuse([f"{version('typst')} {template} {text}".encode(), *templates], make)
    else:
        pdf = make()
    return Printout(f"{slug(name or title, template).lower()}-{say.lang}.pdf", pdf)


@cache
def _fonts() -> "Fonts":
    """Typst's own, for code and for rare signs, and a sans that a beginner can read."""
    from font_source_sans_pro import font_directory  # type: ignore[import-untyped]
    from typst import Fonts

    return Fonts(include_system_fonts=False, font_paths=[font_directory])


def drawing(picture: Picture | None, description: str = "") -> Data | None:
    return picture and from_svg(svg(picture), picture.width, picture.height, description)


def art(shapes: Sequence[Shape]) -> Data | None:
    return drawing(icon(shapes))


def from_svg(text: str, width: float, height: float, description: str) -> Data:
    return {"svg": text.replace(FONT, _CARRIED_FONT), "width": width, "height": height, "alt": description}


def one_line(text: str, most: int = 60) -> str:
    plain = re.sub(r"\s+", " ", "".join(char if char.isprintable() else " " for char in text)).strip()
    return plain if len(plain) <= most else f"{plain[: most - 1]}…"
