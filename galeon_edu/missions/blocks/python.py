"""A program of blocks as a pupil's Python."""

import keyword
import re
from typing import NamedTuple

from galeon_edu.engine.stowing import COMMANDS
from galeon_edu.missions.blocks.language import ACTIONS, DEFINITIONS, MANOEUVRES, QUESTIONS, WHENS, Block, Blocks, walk
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.pupil_python.translation import VERBS, translate
from galeon_edu.words.typed import plain

_COUNTERS = "ijkmn"
_TAKEN = {"range", *_COUNTERS, *(name for verbs in VERBS.values() for pair in verbs.items() for name in pair)}


class Listing(NamedTuple):
    source: str
    lines: dict[Block, int]  # each block's first, from 1; the same in every language


def in_python(program: Blocks, wording: Wording) -> Listing:
    say, written, lines = wording.say, list[str](), dict[Block, int]()
    names: dict[str, str] = {}
    for key in (*WHENS, *MANOEUVRES):
        name = re.sub(r"[^a-z0-9]+", "_", plain(say(f"block-python-{key}") if key in WHENS else wording.name(key)))
        name = name.strip("_")
        fits = name.isidentifier() and not keyword.iskeyword(name) and name not in (*_TAKEN, *names.values())
        names[key] = name if fits else f"{key.lower()}_{name}"

    def spoken(code: str) -> str:
        return translate(code, say.lang, {})

    def head(block: Block, loops: int) -> str:
        kind, question = block.kind, QUESTIONS[block.test.name]
        if kind in ACTIONS:
            return spoken(ACTIONS[kind].python)
        if kind in COMMANDS:
            return plain(wording.head(block)).replace(" ", "_") + "()"
        if not block.mouths:
            return f"{names.get(kind, kind)}()"
        if kind == "repeat":
            return f"for {_COUNTERS[loops]} in range({block.times}):"
        if not block.asks:
            return f"def {names[DEFINITIONS.get(kind, kind)]}():"
        code = f"while {question.opposite or 'not ' + question.python}" if kind == "until" else f"if {question.python}"
        return spoken(code.format(block.test.number, load=wording.load)) + ":"

    def write(blocks: Blocks, indent: str, loops: int) -> None:
        for block in blocks:
            written.append(indent + head(block, loops))
            lines[block] = len(written)
            for place, mouth in enumerate(block.mouths):
                written.extend([f"{indent}else:"] * place + [f"{indent}    pass"] * (not mouth))
                write(mouth, indent + "    ", loops + (block.kind == "repeat"))
            if block.kind in WHENS:
                written.append(f"{spoken(block.kind.replace('-', '_'))}({names[block.kind]})")
            if block.mouths and not block.asks and block.kind != "repeat":
                written.append("")

    kinds = {block.kind for block in walk(program)}
    empty = [Block(kind) for kind, name in DEFINITIONS.items() if name in kinds and kind not in kinds]
    write(empty + program, "", 0)
    return Listing("".join(f"{line}\n" for line in written), lines)
