"""The hold and its crates, drawn as at school: the front true, and the depth slanting up to the right."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Self

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Group, Path, Picture, Point, Poly, Shape, Text, box, line, polar, written
from galeon_edu.drawing.timeline import Act, moving, resting
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.stowing import Place, Size, Stowed
from galeon_edu.words import Words

_ACROSS, _UP = 0.5, 0.42  # of a crate's edge, for each row of depth
_FRAME = Chart("square", 5, 4)  # gives the picture its size
_WIDE, _HIGH = layout.size(_FRAME)
_TOP, _BOTTOM, _LETTER = 78, 58, 19  # room for the count, for the length below, and for a character of a length
_LAYERS = (("#e9b872", "#fbdca4", "#c48a43"), ("#f0906b", "#fcc0a2", "#c8653f"))  # front, top, side; by turns
_PALE = ((c.WHITE, c.WHITE, c.FOG), (c.FOG, c.WHITE, "#c3ccd6"))
_SECONDS, _CHEER_SECONDS = 0.34, 0.8


def _faces(edge: float) -> list[list[Point]]:
    """A crate's front, top and side, from its lower left corner at the front."""
    across, up = edge * _ACROSS, edge * _UP
    top = [(0, -edge), (edge, -edge), (edge + across, -edge - up), (across, -edge - up)]
    return [box(0, -edge, edge, edge), top, [(edge, 0), (edge + across, -up), *top[2:0:-1]]]


@cache
def _crate(edge: float, layer: int, paper: bool = False) -> list[Shape]:
    tints, inset = (_PALE if paper else _LAYERS)[layer % 2], edge * 0.17
    faces: list[Shape] = [Poly(face, tint, c.WOOD_DARK, 2) for face, tint in zip(_faces(edge), tints, strict=True)]
    slats = [
        *box(inset, inset - edge, edge - 2 * inset, edge - 2 * inset),
        (edge - inset, inset - edge),
        (inset, -inset),
    ]
    return faces if paper else [*faces, line(slats, tints[2], 2)]


@dataclass(frozen=True)
class HoldScene(Scene):
    """It takes a chart's place on a stage, so every host plays it."""

    chart: Chart = field(default=_FRAME)
    size: Size = (1, 1, 1)
    stowed: Stowed = field(default=Stowed())
    lengths: tuple[str, ...] = ("", "", "")  # written along the edges
    ruled: bool = True  # the walls show where each crate goes
    wanted: int | None = None  # crates
    working: str = ""  # in place of the count

    def stowing(self, stowed: Stowed) -> Self:
        return replace(self, stowed=stowed, fault=stowed.fault)

    @property
    def _sides(self) -> tuple[int, int]:
        """Room for the height on the left, and for the depth on the right."""
        return 22 + _LETTER * len(self.lengths[2]), 8 + _LETTER * len(self.lengths[1])

    @property
    def _edge(self) -> float:
        x, y, z = self.size
        fits = (_WIDE - sum(self._sides)) / (x + y * _ACROSS), (_HIGH - _TOP - _BOTTOM) / (z + y * _UP)
        return round(min(*fits, 84), 1)

    def _at(self, x: float, y: float, z: float) -> Point:
        """Rows are counted from the back, so that a new crate never hides behind an old one."""
        (length, rows, layers), edge = self.size, self._edge
        left = (_WIDE + self._sides[0] - self._sides[1] - (length + rows * _ACROSS) * edge) / 2
        floor = (_HIGH + _TOP - _BOTTOM + (layers + rows * _UP) * edge) / 2
        return round(left + (x + (rows - y) * _ACROSS) * edge, 1), round(floor - (z + (rows - y) * _UP) * edge, 1)

    def _corner_of(self, place: Place) -> Point:
        """A place beyond a wall is shown just outside it."""
        x, y, z = map(min, place, self.size)
        return self._at(x, y + 1, z)

    def bare(self, paper: bool = False) -> Picture:
        if paper:
            return Picture(_WIDE, _HIGH, [*self._walls(True), *self._crates(True), *self._rim(), *self._count(True)])
        return Picture(_WIDE, _HIGH, [*self.marks(), *self.pieces()])

    def marks(self) -> list[Shape]:
        planks = "".join(f"M0 {y}L{_WIDE} {y}" for y in range(57, int(_HIGH), 57))
        deck = Group([Poly(box(0, 0, _WIDE, _HIGH, 14), c.PAPER), Path(planks, None, "#f3e6c4", 3)])
        return [deck, Group(self._walls(False)), *self._crates(False), Group(self._rim()), Group(self._count(False))]

    def pieces(self) -> list[Shape]:
        """Where the next crate goes, or where one could not."""
        edge, place = self._edge, self.stowed.place
        corner, faces = self._corner_of(place), _faces(edge)
        if self.fault:
            wrong: list[Shape] = [Poly(face, "#ffd0c8", c.RED, 3) for face in faces]
            return [Group([*wrong, Group(pieces.cross(), edge / 2, -edge / 2, scale=min(edge / 60, 1))], *corner)]
        if self.working or any(at >= room for at, room in zip(place, self.size, strict=True)):
            return []
        return [Group([Poly(face, None, c.DICE[1], 3.5, dash=(6, 6)) for face in faces], *corner)]

    def _walls(self, paper: bool) -> list[Shape]:
        (x, y, z), at = self.size, self._at
        walls = (
            ([at(0, 0, 0), at(x, 0, 0), at(x, 0, z), at(0, 0, z)], "#cfe6f7"),
            ([at(0, 0, 0), at(0, y, 0), at(0, y, z), at(0, 0, z)], "#b3d4ee"),
            ([at(0, 0, 0), at(x, 0, 0), at(x, y, 0), at(0, y, 0)], "#e6f3fc"),
        )
        rules = [[at(n, 0, z), at(n, 0, 0), at(n, y, 0)] for n in range(1, x)]
        rules += [[at(0, n, z), at(0, n, 0), at(x, n, 0)] for n in range(1, y)]
        rules += [[at(0, y, n), at(0, 0, n), at(x, 0, n)] for n in range(1, z)]
        grid = written(step for rule in rules for step in zip("MLL", ([point] for point in rule), strict=True))
        shapes: list[Shape] = [Poly(wall, c.WHITE if paper else tint, c.INK, 2.5) for wall, tint in walls]
        return shapes + ([Path(grid, None, "#6f93b3", 1.5)] if grid and self.ruled else [])

    def _crates(self, paper: bool) -> list[Shape]:
        there, edge = set(self.stowed.crates), self._edge
        seen = ((x, y, z) for x, y, z in self.stowed.crates if {(x + 1, y, z), (x, y + 1, z), (x, y, z + 1)} - there)
        return [Group(_crate(edge, place[2], paper), *self._corner_of(place)) for place in seen]

    def _rim(self) -> list[Shape]:
        """The edges of the open walls, and the three lengths."""
        (x, y, z), at = self.size, self._at
        open_ = [line([at(x, y, z), end], c.INK, 2, (2, 7)) for end in (at(0, y, z), at(x, 0, z), at(x, y, 0))]
        (under, floor), (beside, slope), (left, middle) = at(x / 2, y, 0), at(x, y / 2, 0), at(0, y, z / 2)
        along, deep, high = self.lengths
        return [
            *open_,
            Text(under, floor + 28, along, 27, c.INK),
            Text(beside + 14, slope + 18, deep, 27, c.INK, "start"),
            Text(left - 10, middle, high, 27, c.INK, "end"),
        ]

    def _count(self, paper: bool) -> list[Shape]:
        if paper and not self.stowed.crates:
            return []
        shapes: list[Shape] = [
            Group(_crate(28, 0, paper), 22, 56),
            Text(78, 37, self.working or str(len(self.stowed.crates)), 30, c.INK, "start"),
        ]
        if self.wanted is not None:
            aim: list[Shape] = [
                Poly(box(-40, -23, 80, 46, 12), c.GOLD, c.INK, 3),
                Text(0, 0, str(self.wanted), 28, c.INK),
            ]
            shapes += [Group(pieces.flag(), _WIDE - 122, 36, scale=0.62), Group(aim, _WIDE - 58, 37)]
        return shapes

    def leading_to(self, after: Scene | None, hurry: float) -> Act:
        """A crate is lowered into its place. Past the last beat, stars burst."""
        if not isinstance(after, HoldScene):
            ring = [Group(tokens.star(), *polar(170, angle), angle, 0.6) for angle in range(0, 360, 45)]
            burst = moving(ring, lambda share: (_WIDE / 2, _HIGH / 2, 40 * share, 0.2 + 0.8 * share**0.5, 1 - share**3))
            return Act(self, [burst], _CHEER_SECONDS)
        if len(after.stowed.crates) == len(self.stowed.crates):
            return Act(self, resting(after.pieces()), _SECONDS / hurry, "bump" if after.fault else "turn")
        (x, y), crate = self._corner_of(self.stowed.place), _crate(self._edge, self.stowed.place[2])
        lowered = moving(crate, lambda share: (x, y - 60 * (1 - share) ** 2), 3)
        return Act(self, [lowered], _SECONDS / hurry)

    def describe(self, say: Words) -> str:
        along, deep, high = self.lengths
        return say("scene-hold", along=along, deep=deep, high=high, count=len(self.stowed.crates))


def emblem(command: str) -> list[Shape]:
    """A block's picture: a crate, or an arrow to the row in front of some crates or to the layer above them."""
    if command == "crate":
        return [Group(_crate(56, 0), -42, 40)]
    arrow: list[Shape] = [line([(0, 20), (0, -6)], c.INK, 10), Poly([(0, -24), (18, -2), (-18, -2)], c.INK)]
    top, place = (-8, (-12, 24, 230)) if command == "row" else (44, (0, -24, 0))
    return [*(Group(_crate(26, 0), x, top) for x in (-46, -20, 6)), Group(arrow, *place)]
