"""A program of blocks as a picture, for paper and for a lesson's prose. It stays readable in a photocopy."""

from galeon_edu.drawing import colours as c
from galeon_edu.drawing.art import tokens
from galeon_edu.drawing.shapes import Group, Picture, Poly, Shape, Text, box
from galeon_edu.missions.blocks.language import CHOICES, DEFINITIONS, LOOPS, MANOEUVRES, WHENS, Block, Blocks
from galeon_edu.missions.blocks.wording import Wording

_TINTS = {  # as in blocks.css
    "loop": ("#ffd45c", "#9a6a00"),
    "choice": ("#8fdcf0", "#11697f"),
    "manoeuvre": ("#ffb9dc", "#a82268"),
    "when": ("#cdbcff", "#5b36b8"),
    "action": ("#ffd0a8", "#96480c"),
}
_ROW, _SPINE, _FOOT, _GAP, _TYPE = 40, 18, 12, 4, 20


def family(kind: str) -> str:
    """Blocks of one family have one colour."""
    families = {
        "loop": LOOPS,
        "choice": CHOICES,
        "manoeuvre": (*MANOEUVRES, *DEFINITIONS),
        "when": WHENS,
        "start": ["start"],
    }
    return next((name for name, kinds in families.items() if kind in kinds), "die" if kind.isdecimal() else "action")


def _wide(words: str) -> float:
    return 24 + _TYPE * sum(0.38 if letter in " iljłtfr,." else 1 if letter in "mw<>=≥≤" else 0.68 for letter in words)


def _one(block: Block, wording: Wording, label: str) -> Picture:
    if block.kind.isdecimal():
        return Picture(_ROW, _ROW, [Group(tokens.die(int(block.kind)), _ROW / 2, _ROW / 2, scale=_ROW / 100)])
    (fill, edge), wide = _TINTS[family(block.kind)], _wide(label)
    parts: list[Shape] = [Text(12, _ROW / 2, label, _TYPE, c.INK, "start")]
    if not block.mouths:
        return Picture(wide, _ROW, [Poly(box(0, 0, wide, _ROW, 16), fill, edge), *parts])
    outline, y, widest = [(0.0, 0.0), (wide, 0.0), (wide, _ROW)], float(_ROW), wide
    for place, mouth in enumerate(block.mouths, 1):
        inside, last = blocks_picture(mouth, wording), place == len(block.mouths)
        parts.append(Group(inside.shapes, _SPINE, y))
        top, y = y, y + max(inside.height, _ROW * 0.6)
        bar, tall = (min(wide, 110), _FOOT) if last else (_wide(wording.say("block-else")), _ROW - 8)
        outline += [(_SPINE, top), (_SPINE, y), (bar, y), (bar, y + tall)]
        parts += [] if last else [Text(12, y + tall / 2, wording.say("block-else"), _TYPE, c.INK, "start")]
        y, widest = y + tall, max(widest, bar, _SPINE + inside.width)
    return Picture(widest, y, [Poly([*outline, (0, y)], fill, edge), *parts])


def blocks_picture(blocks: Blocks, wording: Wording, blank: bool = False, widest: float = 420) -> Picture:
    """Dice lie in a row, as on the mat. `blank` blocks are a palette's: side by side, with no conditions or numbers."""
    shapes: list[Shape] = []
    x = y = width = bottom = float(_GAP)
    apart = False  # a definition or a when-block is no part of the program below it, which is headed as on the screen
    for block in blocks:
        was_apart, apart = apart, not blank and block.kind in (*DEFINITIONS, *WHENS)
        if was_apart and not apart:
            shapes.append(Text(x, y + _ROW * 0.45, wording.say("blocks-start"), _TYPE, c.INK, "start"))
            y = bottom = y + _ROW * 0.8
        one = _one(block, wording, wording.head(block, blank))
        alone = bool(block.mouths) and not blank
        if x > _GAP and (alone or x + one.width > widest):
            x, y = _GAP, bottom
        shapes.append(Group(one.shapes, x, y))
        x, bottom = x + one.width + _GAP, max(bottom, y + one.height + _GAP)
        width = max(width, x)
        if alone:
            x, y = _GAP, bottom
    return Picture(width, bottom, shapes)
