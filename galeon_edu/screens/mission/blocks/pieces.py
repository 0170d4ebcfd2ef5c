"""Blocks as HTML: the parts that the editor and a program that is only shown have in common."""

from functools import cache
from typing import Any

from galeon_edu.drawing import hold
from galeon_edu.drawing.art import lighthouse
from galeon_edu.engine.stowing import COMMANDS
from galeon_edu.missions.blocks.language import Block, Blocks
from galeon_edu.missions.blocks.picture import family
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.ui.markup import Child, Html, art, die, sign, tag


@cache
def emblem(kind: str) -> Html | None:
    if kind.isdecimal():
        return die(int(kind))
    if kind in COMMANDS:
        return art(hold.emblem(kind))
    if kind == "when-lamp":
        return art(lighthouse.lighthouse())
    return {"loop": sign("repeat"), "choice": sign("why")}.get(family(kind))


def lighting(lit: bool, faulty: bool) -> dict[str, Any]:
    return {"aria_current": "step" if lit else None, "data_faulty": lit and faulty}


def holder(kind: str, head: Child, mouths: list[Html], otherwise: str, **attributes: object) -> Html:
    """A block in the shape of a C, or of an E."""
    between = [tag(".g-block-head.g-block-else", otherwise), mouths[1]] if mouths[1:] else None
    return tag(f".g-holder.g-of-{family(kind)}", head, mouths[0], between, tag(".g-block-foot"), **attributes)


def shown(program: Blocks, wording: Wording, lit: Block | None = None, faulty: bool = False) -> Html:
    """A program to read, not to change."""

    def one(block: Block) -> Html:
        light, label, kind = lighting(block is lit, faulty), wording.head(block), block.kind
        if kind.isdecimal():
            return tag("span.g-block.g-of-die", emblem(kind), role="img", aria_label=label, **light)
        if not block.mouths:
            return tag(f"span.g-block.g-of-{family(kind)}", emblem(kind), label, **light)
        mouths = [tag(".g-mouth", map(one, mouth)) for mouth in block.mouths]
        return holder(kind, tag(".g-block-head", emblem(kind), label, **light), mouths, wording.say("block-else"))

    label = wording.say("blocks-program")
    stack = tag(".g-mouth", map(one, program))
    return tag(".g-bench.g-fixed", stack, role="group", aria_label=label, data_id="given")
