"""A position to draw, in three layers: the sea, the marks on it, and the pieces that move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import atan2, degrees, dist
from typing import Self

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.sea import PAWN_SIDES, pawn_point, sea
from galeon_edu.drawing.shapes import Circle, Group, Picture, Point, Poly, Shape, Text, line, polar
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import ANCHOR
from galeon_edu.engine.sailing import Step
from galeon_edu.engine.state import State
from galeon_edu.words import Words


@dataclass(frozen=True)
class Scene:
    chart: Chart
    ship: Pose | None = None
    goal: str | None = None  # a flag
    stops: tuple[str, ...] = ()  # cells to sail through; ticked once they are in the wake
    course: tuple[str, ...] = ()  # ports to call at, from the ship's own; arrows join them
    labels: Mapping[str, str] = field(default_factory=dict)  # cell: a number or a letter written on it
    fog: bool = False  # hides every cell that the ship has not been next to
    lanes: bool = False  # whether the pirates' lanes are drawn
    pawns: Mapping[str, str] = field(default_factory=dict)  # colour: cell
    stock: Mapping[str, int] = field(default_factory=dict)  # island: goods left
    ghost: Pose | None = None  # a pale second ship: a guess, or where it should have been
    picked: str | None = None  # a cell that a pupil has pointed at
    wake: tuple[tuple[str, str], ...] = ()  # each stretch sailed, once
    anchored: bool = False
    fault: str | None = None
    waters: int = 1  # the voyage whose sea this is
    outfit: tuple[str, ...] = ()  # what the ship wears, from `OUTFITS`

    def after(self, step: Step) -> Self:
        stretch = (step.before.cell, step.after.cell)
        wake = self.wake if stretch[0] == stretch[1] or stretch in self.wake else (*self.wake, stretch)
        return replace(self, ship=step.after, wake=wake, anchored=self.anchored or step.die == ANCHOR, fault=step.fault)

    def picture(self, paper: bool = False) -> Picture:
        return Picture(*layout.size(self.chart), [*self.sea(paper), *self.marks(), *self.pieces()])

    def sea(self, paper: bool = False) -> list[Shape]:
        chart = self.chart if self.lanes or not self.chart.lanes else replace(self.chart, lanes={})
        return sea(chart, paper)

    def marks(self) -> list[Shape]:
        chart, shapes = self.chart, list[Shape]()
        sailed = {cell for stretch in self.wake for cell in stretch} | ({self.ship.cell} if self.ship else set())
        if self.fog:
            seen = sailed | {chart.ahead(cell, heading) for cell in sailed for heading in chart.headings}
            shapes += [shape for cell in chart.cells if cell not in seen for shape in self._fog(cell)]
        shapes += [self._leg(*leg) for leg in dict.fromkeys(pairwise(self.course)) if leg[0] != leg[1]]
        for cell in self.stops:
            shapes += self._pin(cell, pieces.tick() if cell in sailed else pieces.buoy())
        if self.goal:
            shapes += [self._ring(self.goal, c.INK, 10), self._ring(self.goal, c.GOLD, 6)]
            shapes += self._pin(self.goal, pieces.flag())
        if self.picked:
            shapes += [self._ring(self.picked, c.WHITE, 12), self._ring(self.picked, c.DICE[1], 7)]
        for island, count in self.stock.items():
            badge: list[Shape] = [Circle(0, 0, 16, c.WOOD_LIGHT, c.WOOD_DARK), Text(0, 0, str(count), 21, c.WOOD_DARK)]
            shapes.append(self._corner(chart.islands[island], badge, -31, 31))
        for cell, label in self.labels.items():
            badge = [Circle(0, 0, 25, c.WHITE, c.INK), Text(0, 0, label, min(30, 64 / max(len(label), 1)), c.INK)]
            busy = cell == self.goal or cell in self.stops or (self.ship is not None and cell == self.ship.cell)
            shapes += self._pin(cell, badge, busy, 30, 30)
        return shapes + [wake_line(*(layout.centre(chart, cell) for cell in stretch)) for stretch in self.wake]

    def pieces(self) -> list[Shape]:
        shapes: list[Shape] = []
        if self.ghost and self.ghost.cell in self.chart:
            shapes.append(self.galleon(self.ghost)._replace(alpha=0.45))
        if self.ship:
            shapes += [*self._fault_cell(self.ship), self.galleon(self.ship)]
            if self.anchored:
                badge = [Circle(0, 0, 52, c.WHITE, c.INK, 5), *pieces.anchor()]
                shapes.append(self._corner(self.ship.cell, badge, 32, 32, 0.34))
            if self.fault:
                shapes.append(Group(pieces.cross(), *self._fault_point(self.ship)))
        for colour, cell in self.pawns.items():
            if self.ship and cell == self.ship.cell:  # it steps aside, so that the bow can be seen
                across, down = PAWN_SIDES[colour]
                shapes.append(self._corner(cell, pieces.pawn(colour), 2.7 * across, 2.7 * down, 0.75))
            else:
                shapes.append(Group(pieces.pawn(colour), *pawn_point(self.chart, colour, cell)))
        return shapes

    def galleon(self, pose: Pose) -> Group:
        at = layout.centre(self.chart, pose.cell)
        return Group(pieces.ship(self.outfit), *at, layout.angle(self.chart, pose.heading))

    def describe(self, say: Words) -> str:
        """The picture in words, for a screen reader."""
        chart = self.chart
        parts = [say(f"scene-{chart.grid}", last=chart.cells[-1])]
        if self.ship:
            parts.append(say("scene-ship", cell=self.ship.cell, heading=self.ship.heading))
        if self.goal:
            parts.append(say("scene-goal", cell=self.goal))
        if self.stops:
            parts.append(say("scene-stops", cells=", ".join(self.stops)))
        if self.course[1:]:
            parts.append(say("scene-course", cells=", ".join(self.course[1:])))
        if self.fog:
            return " ".join([*parts, say("scene-fog")])
        if chart.reefs:
            parts.append(say("scene-reefs", cells=", ".join(sorted(chart.reefs))))
        parts += [say("scene-island", island=name, cell=cell) for name, cell in chart.islands.items()]
        parts += [say("scene-pawn", colour=colour, cell=cell) for colour, cell in self.pawns.items()]
        parts += [say("scene-label", label=label, cell=cell) for cell, label in self.labels.items()]
        return " ".join(parts)

    def _leg(self, port: str, next_port: str) -> Group:
        """It keeps to starboard, so that the way back has an arrow of its own."""
        (x, y), (to_x, to_y) = start, end = layout.centre(self.chart, port), layout.centre(self.chart, next_port)
        tip = 44 - dist(start, end)
        shaft = [line([(14, min(-28, max(-52, tip + 24))), (14, tip + 14)], c.INK, 5, (9, 11))]
        head = Poly([(14, tip), (27, tip + 22), (1, tip + 22)], c.INK)
        return Group([*shaft, head], x, y, degrees(atan2(to_x - x, y - to_y)))

    def _ring(self, cell: str, colour: str, width: float) -> Poly:
        return Poly(layout.outline(self.chart, cell, 0.92), None, colour, width)

    def _corner(self, cell: str, shapes: Sequence[Shape], across: float, down: float, scale: float = 1) -> Group:
        x, y = layout.centre(self.chart, cell)
        return Group(shapes, x + across, y + down, scale=scale)

    def _pin(
        self, cell: str, shapes: Sequence[Shape], busy: bool = False, across: float = -27, down: float = -25
    ) -> list[Shape]:
        """In the middle of open water, or small in a corner where it would hide something."""
        if busy or cell in self.chart.island_at:
            return [self._corner(cell, shapes, across, down, 0.66)]
        return [self._corner(cell, shapes, 0, 0)]

    def _fog(self, cell: str) -> list[Shape]:
        puffs = [Circle(x, y, radius, c.WHITE) for x, y, radius in ((-19, 6, 14), (0, -3, 20), (20, 7, 13))]
        return [Poly(layout.outline(self.chart, cell), c.FOG, c.ROCK_LIGHT, 1.5), self._corner(cell, puffs, 0, 0)]

    def _fault_cell(self, ship: Pose) -> list[Shape]:
        if not self.fault:
            return []
        cell = self.chart.ahead(*ship) if self.fault == "reef" else ship.cell
        outline = layout.outline(self.chart, cell or ship.cell, 0.92)
        return [Group([Poly(outline, c.RED)], alpha=0.25), Poly(outline, None, c.RED, 7)]

    def _fault_point(self, ship: Pose) -> Point:
        x, y = layout.centre(self.chart, ship.cell)
        if self.fault == "reef":
            return polar(62, layout.angle(self.chart, ship.heading), x, y)
        return x - 30, y - 30


def wake_line(start: Point, end: Point) -> Group:
    return Group([line([start, end], c.WHITE, 11), line([start, end], c.DICE[4], 5, (0.1, 12.4))])


def game_scene(state: State) -> Scene:
    return Scene(state.chart, state.pose, lanes=True, pawns=state.pirates, stock=state.stock, anchored=state.anchored)
