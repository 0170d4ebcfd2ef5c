"""The scripts and styles that every host shares."""

import re
from functools import cache
from pathlib import Path

STATIC = Path(__file__).with_name("static")

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
_CONTAINER = re.compile(r"@container ([^{}]*\{(?:[^{}]|\{[^{}]*\})*\})")


@cache
def styles() -> str:
    """Safari 15 has no container queries. It shows only screens that fill the window, so it gets media queries."""
    written = "\n".join(path.read_text("utf-8") for path in sorted(STATIC.glob("*.css")))
    return _CONTAINER.sub(r"\g<0>\n@supports not (container-type: inline-size) { @media \1 }", written)


@cache
def bundle(entry: Path) -> str:
    """One module from a script and those that it imports by `import { … } from "./path.js"`.

    They end up in one scope, so their top-level names must differ.
    """
    sources: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = path.read_text("utf-8")
        for relative in _IMPORT.findall(source):
            add((path.parent / relative).resolve())
        sources.setdefault(path, _IMPORT.sub("", source))

    add(entry.resolve())
    return "\n".join(sources.values())
