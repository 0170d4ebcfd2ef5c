"""Blocks on paper: the program that is given, the blocks on offer, room to write, and the key's program."""

from typing import Any

from galeon_edu.missions import Mission
from galeon_edu.missions.blocks.language import MANOEUVRES, Block, Blocks, walk
from galeon_edu.missions.blocks.picture import blocks_picture
from galeon_edu.missions.blocks.text import read_blocks
from galeon_edu.missions.kind import Kind
from galeon_edu.missions.kinds.blocks import Building
from galeon_edu.missions.kinds.follow import Following
from galeon_edu.missions.kinds.pack import Pack
from galeon_edu.paper.typst import Data, drawing
from galeon_edu.words import Words


def _drawn(kind: Building | Following | Pack, program: Blocks, say: Words) -> Data | None:
    wording = kind.wording(say)
    return drawing(blocks_picture(program, wording), wording.sentence(program)) if program else None


def task_blocks(mission: Mission, say: Words) -> Data:
    kind = mission.kind
    if isinstance(kind, Following):
        return {"program": _drawn(kind, kind.program, say)}
    if not isinstance(kind, Building | Pack):
        return {}
    wording, starter = kind.wording(say), read_blocks(mission.starter)
    offered = [Block(name) for name in kind.palette]
    definitions = [f"def-{name}" for name in kind.palette if name in MANOEUVRES]
    offered += [Block(name) for name in definitions if all(block.kind != name for block in starter)]
    asked = kind.tests if any(each.asks for each in offered) else []
    tests = [wording.test(test, blank=True).replace(" …", "\N{NO-BREAK SPACE}…") for test in asked]
    solution = list(walk(read_blocks(mission.solution or "")))
    rows = sum(2 * len(block.mouths) for block in solution)
    return {
        "program": _drawn(kind, starter, say),
        "palette": drawing(blocks_picture(offered, wording, blank=True, widest=620), say("blocks-palette")),
        "offer": say("blocks-palette") + ":",
        "tests": say("blocks-paper-tests", tests="; ".join(tests)) if tests else "",
        "how": say("blocks-paper-change" if starter else "blocks-paper-write", most=kind.most),
        "lines": min(max(rows + 1, min(len(solution), 5), 3), 7),  # a short program is written a block to a line
    }


def key_blocks(kind: Kind[Any], solution: str, say: Words) -> Data | None:
    return _drawn(kind, read_blocks(solution), say) if isinstance(kind, Building | Pack) else None
