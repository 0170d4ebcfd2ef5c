"""Whom a sheet is for, the cards with their pictures, and the slips that tell each pupil what they can do."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.art.portraits import PORTRAITS, portrait
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import MEGABYTE, naming, read_text
from galeon_edu.paper.typst import Data, Printout, art, one_line, typeset
from galeon_edu.words import Words
from galeon_edu.words.portraits import portrait_name

MOST_PUPILS = 60  # with variants of their own, in one printout


class Owner(NamedTuple):
    """With neither a name nor a portrait, the sheet has a line to sign."""

    name: str = ""
    portrait: str | None = None
    group: str = ""  # their class

    def data(self) -> Data:
        return {
            "name": one_line(self.name),
            "group": one_line(self.group),
            "art": art(portrait(self.portrait)) if self.portrait in PORTRAITS else None,
        }


class Slip(NamedTuple):
    owner: Owner
    can: Sequence[str]
    next_step: str


Pupils = int | Sequence[str | Owner]  # how many, or who


def owners(pupils: Pupils) -> list[Owner]:
    if not 1 <= (pupils if isinstance(pupils, int) else len(pupils)) <= MOST_PUPILS:
        raise GaleonError("paper-pupils", most=MOST_PUPILS)
    if isinstance(pupils, int):
        return [Owner()] * pupils
    return [Owner(pupil) if isinstance(pupil, str) else pupil for pupil in pupils]


def read_pupils(typed: str) -> Pupils:
    """A number, or a name on each line."""
    lines = [name for line in typed.splitlines() if (name := line.strip())]
    return int(lines[0]) if len(lines) == 1 and lines[0].isdecimal() and len(lines[0]) < 9 else lines


def load_pupils(path: Path) -> Pupils:
    with naming(path):
        return read_pupils(read_text(path, MEGABYTE))


def login_cards(pupils: Sequence[Owner], say: Words) -> Printout:
    cards = [
        {"owner": owner.data(), "picture": portrait_name(owner.portrait, say) if owner.portrait else ""}
        for owner in pupils
    ]
    return typeset("cards", say("paper-cards"), {"cards": cards}, say)


def slips(pupils: Sequence[Slip], say: Words) -> Printout:
    if not pupils:
        raise GaleonError("paper-no-slips")
    listed = [{"owner": slip.owner.data(), "can": list(slip.can), "next": slip.next_step} for slip in pupils]
    data: Data = {"slips": listed, "tick": art(pieces.tick()), "flag": art(pieces.flag())}
    return typeset("slips", say("paper-slips"), data, say)
