"""A cell's first line, `%%mission ID` or `%%voyage`, and how it is mended after a child has typed over it."""

import re
from typing import NamedTuple

from galeon_edu.words import LANGUAGES, words

# Each magic's name, with its kind and its language.
MAGICS = {words(lang)(f"magic-{kind}"): (kind, lang) for lang in LANGUAGES for kind in ("mission", "voyage")}

_NAMES = "|".join(MAGICS)
# One % is enough at the start of a line; anywhere else it may be a remainder. Nothing in quotes is meant.
_MAGIC = re.compile(rf"(?:\s*%|(?P<before>[^\"'%]*|.*\)\s*)%%)[%\s]*(?P<name>{_NAMES})(?P<after>.*)", re.IGNORECASE)
_JOINED = re.compile(r"(l\d+(?:-[a-z0-9]+)+)\s+(.+)")  # an id of the course, and then the program's first line


class Parts(NamedTuple):
    magic: str  # empty if the cell has none
    argument: str
    program: str

    @property
    def mission(self) -> str:
        return self.argument if self.magic and MAGICS[self.magic][0] == "mission" else ""

    def joined(self, program: str | None = None) -> str:
        first = f"%%{self.magic} {self.argument}".rstrip() + "\n" if self.magic else ""
        return first + (self.program if program is None else program)


def take_apart(source: str, mission: str = "") -> Parts:
    """Wherever the magic has got to. Knowing the cell's `mission`, it also finds a line that is half gone."""
    magic, argument, program = "", "", []
    for line in source.split("\n"):
        found = _MAGIC.fullmatch(line)
        if not (found or (mission and (line.lstrip().startswith("%") or _is_remnant(line, mission)))):
            program.append(line)
            continue
        if found and not magic:
            magic, argument = found["name"].lower(), found["after"].strip()
        before = found["before"] or "" if found else ""
        after = line.partition(mission)[2] if mission else ""  # typed on, or joined by Backspace
        program += [part for part in (before.rstrip(), after.strip()) if part.strip("#\"' ")]
    return Parts(magic, argument, "\n".join(program))


def _is_remnant(line: str, mission: str) -> bool:
    return bool(re.match(rf"[\w\s%]*{re.escape(mission)}", line))


def mend(source: str, starter: str = "") -> str:
    """The cell with its magic on the first line. `starter` is the cell as the lesson gave it, if that is known."""
    given = take_apart(starter)
    parts = take_apart(source, given.mission)
    if joined := _JOINED.fullmatch(parts.mission):
        parts = parts._replace(argument=joined[1], program=f"{joined[2]}\n{parts.program}")
    if given.mission or (given.magic and not parts.magic):
        return given.joined(parts.program)
    return parts.joined() if parts.magic else source
