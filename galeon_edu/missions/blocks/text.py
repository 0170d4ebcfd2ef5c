"""A program of blocks on one line: `when lamp (3) until goal (if load>10 (1) else (2))`."""

import re
import unicodedata

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.stowing import COMMANDS
from galeon_edu.missions.blocks.language import (
    ACTIONS,
    HATS,
    MANOEUVRES,
    MOST_BLOCKS,
    MOST_DEPTH,
    MOST_TIMES,
    QUESTIONS,
    Block,
    Blocks,
    Test,
    walk,
)

_TOKEN = re.compile(r"[0-9]{1,4} ?[x×*·] ?(?=\()|load ?(?:[<>]=?|[=%]) ?-?[0-9]{1,6}|[a-z][a-z-]*|[^\s,]")
_NUMBERED = re.compile(r"load ?([<>]=?|[=%]) ?(-?[0-9]{1,6})?")
_SIGNS = {question.sign: name for name, question in QUESTIONS.items() if question.sign}


def read_test(typed: str) -> Test:
    """`clear` or `load>10`. A palette may leave the number out."""
    if found := _NUMBERED.fullmatch(typed):
        test = Test(_SIGNS[found[1]], int(found[2] or 2))
        if test.number in test.numbers:
            return test
    elif typed in QUESTIONS and not QUESTIONS[typed].sign:
        return Test(typed)
    raise GaleonError("blocks-test", typed=shown(typed))


def read_blocks(typed: str) -> Blocks:
    tokens = _TOKEN.findall(" ".join(unicodedata.normalize("NFKC", typed).lower().split()))[::-1]

    def take() -> str:
        if not tokens:
            raise GaleonError("blocks-brackets")
        return str(tokens.pop())

    def mouth(depth: int) -> Blocks:
        if depth > MOST_DEPTH:
            raise GaleonError("blocks-too-deep", most=MOST_DEPTH)
        if take() != "(":
            raise GaleonError("blocks-brackets")
        blocks = []
        while (token := take()) != ")":
            blocks.append(block(token, depth))
        return blocks

    def block(token: str, depth: int) -> Block:
        if token in (*ACTIONS, *COMMANDS) or token.upper() in MANOEUVRES:
            return Block(token.upper() if token.upper() in MANOEUVRES else token)
        if times := re.fullmatch(r"([0-9]+) ?[x×*·] ?", token):
            if not 1 <= int(times[1]) <= MOST_TIMES:
                raise GaleonError("blocks-times", most=MOST_TIMES)
            return Block("repeat", int(times[1]), body=mouth(depth + 1))
        if token not in ("until", "if"):
            raise GaleonError("blocks-brackets" if token in "()" else "blocks-unknown", typed=shown(token))
        made = Block(token, test=read_test(take()), body=mouth(depth + 1))
        if token == "if" and tokens[-1:] == ["else"]:
            take()
            made.kind, made.other = "if-else", mouth(depth + 1)
        return made

    hats, main = dict[str, Block](), Blocks()
    while tokens:
        if (token := take()) not in ("def", "when"):
            main.append(block(token, 0))
            continue
        kind = f"def-{take().upper()}" if token == "def" else f"when-{take()}"
        if kind not in HATS or kind in hats:
            raise GaleonError("blocks-unknown", typed=shown(kind.replace("-", " ", 1)))
        hats[kind] = Block(kind, body=mouth(0))
    program = [hats[kind] for kind in HATS if kind in hats and hats[kind].body] + main
    if sum(1 for _ in walk(program)) > MOST_BLOCKS:
        raise GaleonError("blocks-too-many", most=MOST_BLOCKS)
    return program


def write_blocks(blocks: Blocks) -> str:
    return " ".join(_written(block) for block in blocks if block.body or block.kind not in HATS)


def _written(block: Block) -> str:
    if not block.mouths:
        return block.kind
    mouths = " else ".join(f"({write_blocks(mouth)})" for mouth in block.mouths)
    if block.kind == "repeat":
        return f"{block.times}x{mouths}"
    if not block.asks:
        return f"{block.kind.replace('-', ' ')} {mouths}"
    sign = QUESTIONS[block.test.name].sign
    test = f"load{sign}{block.test.number}" if sign else block.test.name
    return f"{block.kind.removesuffix('-else')} {test} {mouths}"
