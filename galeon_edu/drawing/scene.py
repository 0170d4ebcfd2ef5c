"""A position to draw, in three layers: the sea, the marks on it, and the pieces that move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise
from math import atan2, degrees, dist
from typing import Self

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import islets, layout, nets, patrols
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.art.islands import signpost
from galeon_edu.drawing.art.lighthouse import lamp_marks
from galeon_edu.drawing.berths import berths
from galeon_edu.drawing.reckoning import plate, target_plate, with_working
from galeon_edu.drawing.sea import pawn_point, sea
from galeon_edu.drawing.shapes import Circle, Group, Path, Picture, Point, Poly, Shape, Text, line, polar
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.lamp import Lamp
from galeon_edu.engine.reckoning import Sign, load_name
from galeon_edu.engine.sailing import Step, Tally
from galeon_edu.engine.state import State
from galeon_edu.words import Words
from galeon_edu.words.points import pointing
from galeon_edu.words.sums import Notation, Work, notation

ANCHOR_BADGE = [Circle(0, 0, 52, c.WHITE, c.INK, 5), *pieces.anchor()]
_AHEAD_FAULTS = ("reef", "cannot-reckon")  # the cell ahead is to blame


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
    lamp: Lamp | None = None
    flash: str | None = None  # the cell that its beam falls on
    anchored: bool = False
    fault: str | None = None
    waters: int = 1  # the voyage whose sea this is
    outfit: tuple[str, ...] = ()  # what the ship wears, from `OUTFITS`
    tally: Tally | None = None  # where the chart has signs or patrols
    met: str | None = None  # the cell of a meeting with a patrol
    target: Fraction | None = None  # the load to end with
    worked: tuple[Work, ...] = ()  # the signs met so far
    notation: Notation = field(default_factory=Notation)

    @property
    def load(self) -> Fraction | None:
        return self.tally.load if self.tally else None

    def worded(self, say: Words) -> Self:
        """With its signs and numbers written as this language writes them."""
        written = notation(say, self.chart.reckoning) if self.chart.reckoning else self.notation
        return self if written == self.notation else replace(self, notation=written)

    def after(self, step: Step) -> Self:
        stretch = (step.before.cell, step.after.cell)
        wake = self.wake if stretch[0] == stretch[1] or stretch in self.wake else (*self.wake, stretch)
        anchored, tally = self.anchored or step.anchors, step.tally or self.tally
        met = meeting.cell if (meeting := patrols.meeting(self.chart, step)) else None
        worked = self.worked
        if step.sign and tally and self.load is not None:
            worked += (Work(self.load, step.sign, None if step.fault else tally.load),)
        return replace(
            self,
            ship=step.after,
            wake=wake,
            anchored=anchored,
            fault=step.fault,
            tally=tally,
            flash=None,
            met=met,
            worked=worked,
        )

    def bare(self, paper: bool = False) -> Picture:
        return Picture(*layout.size(self.chart), [*self.sea(paper), *self.marks(), *self.pieces()])

    def picture(self, paper: bool = False) -> Picture:
        """With the load and the working under it, where there are signs."""
        drawn = self.bare(paper)
        if reckoning := self.chart.reckoning:
            return with_working(drawn, reckoning, self.target, self.worked, self.notation, paper)
        return drawn

    def sea(self, paper: bool = False) -> list[Shape]:
        chart = self.chart if self.lanes or not self.chart.lanes else replace(self.chart, lanes={})
        return sea(chart, paper, self.waters)

    def marks(self) -> list[Shape]:
        chart, shapes = self.chart, list[Shape]()
        sailed = {cell for stretch in self.wake for cell in stretch} | ({self.ship.cell} if self.ship else set())
        shapes += self._signs(False)
        if self.lamp:
            shapes += lamp_marks(chart, self.lamp, self.flash)
        if self.fog:
            seen = sailed | {chart.ahead(cell, heading) for cell in sailed for heading in chart.headings}
            shapes += [shape for cell in chart.cells if cell not in seen for shape in self._fog(cell)]
        if moored := self.ship and chart.island_at.get(self.ship.cell):  # it pales, so that the ship stands out
            harbour = Poly(layout.outline(chart, chart.islands[moored], 0.98), c.WATERS[self.waters].shallows)
            shapes.append(Group([harbour], alpha=0.68))
        shapes += [self._leg(*leg) for leg in dict.fromkeys(pairwise(self.course)) if leg[0] != leg[1]]
        shapes += [wake_line(*(layout.centre(chart, cell) for cell in stretch)) for stretch in self.wake]
        shapes += nets.netted(chart, self.wake)
        shapes += self._signs(True)
        shapes += patrols.beads_on(chart, sailed)  # over the wake
        for cell in self.stops:
            stop = pieces.tick() if cell in sailed else pieces.buoy()
            shapes += self._pin(cell, "stop", stop, busy=cell in self._unused())
        if self.goal and self._flag_shows:
            shapes += [self._ring(self.goal, c.INK, 9), self._ring(self.goal, c.GOLD, 5.5)]
            shapes += self._goal(self.goal)
        if self.picked:
            shapes += [self._ring(self.picked, c.WHITE, 12), self._ring(self.picked, c.DICE[1], 7)]
        for island, count in self.stock.items():
            badge: list[Shape] = [Circle(0, 0, 16, c.WOOD_LIGHT, c.WOOD_DARK), Text(0, 0, str(count), 21, c.WOOD_DARK)]
            shapes += self._pin(chart.islands[island], "stock", badge, (-34, 32, 1), scale=1)
        for cell, label in self.labels.items():
            badge = [Circle(0, 0, 25, c.WHITE, c.INK), Text(0, 0, label, min(30, 64 / max(len(label), 1)), c.INK)]
            shapes += self._pin(cell, "label", badge, (32, 32, 0.66), cell in (self.goal, *self.stops, *self._unused()))
        shapes += islets.shares(self)
        if moored:
            shapes.append(Group(signpost(moored), *self.berth("sign"), scale=0.52))
        return shapes

    def pieces(self) -> list[Shape]:
        """The ship is the last, so nothing is ever drawn over it."""
        return self.around_ship() + ([self.galleon(self.ship)] if self.ship else [])

    def around_ship(self) -> list[Shape]:
        shapes = self._fault_cell(self.ship) if self.ship else []
        if self.ghost and self.ghost.cell in self.chart:
            shapes.append(self.galleon(self.ghost)._replace(alpha=0.45))
        shapes += [Group(pieces.pawn(colour), *self.pawn_place(colour, cell)) for colour, cell in self.pawns.items()]
        shapes += [Group(pieces.pawn(colour), *self.patrol_place(colour)) for colour in self.chart.patrols]
        shapes += patrols.beads_in_view(self.chart, self.clock)
        if self.ship and self.anchored:
            shapes.append(Group(ANCHOR_BADGE, *self.berth("anchor"), scale=0.32))
        if self.ship and self.fault:
            shapes.append(Group(pieces.cross(), *self._fault_point(self.ship), scale=0.85))
        return shapes

    def galleon(self, pose: Pose) -> Group:
        shapes = pieces.ship(self.outfit, layout.angle(self.chart, pose.heading))
        return Group(shapes, *layout.centre(self.chart, pose.cell))

    def pawn_place(self, colour: str, cell: str) -> tuple[float, float, float, float]:
        """Its x, y, angle and scale. On the ship's cell it draws aside."""
        if self.ship and cell == self.ship.cell:
            return *self.berth(colour), 0, 0.62
        return *pawn_point(self.chart, colour, cell), 0, 1

    @property
    def clock(self) -> int:
        """The dice that the patrols have sailed for."""
        return self.tally.dice if self.tally else 0

    def patrol_place(self, colour: str) -> tuple[float, float, float, float]:
        return patrols.pirate_place(self.chart, colour, self.clock, self.ship)

    def berth(self, thing: str) -> Point:
        """Each thing that shares the ship's cell has a place of its own beside the ship."""
        assert self.ship
        cell = self.ship.cell
        aboard = {
            "goal": cell == self.goal,
            "sign": cell in self.chart.island_at,
            "stock": self.chart.island_at.get(cell) in self.stock,
            "stop": cell in self.stops,
            "label": cell in self.labels,
            "plate": cell in self._unused(),
            **{colour: at == cell for colour, at in self.pawns.items()},
            "anchor": self.anchored,
            "fault": True,
        }
        things = [name for name, here in (aboard | {thing: True}).items() if here]
        places, (x, y) = berths(layout.angle(self.chart, self.ship.heading)), layout.centre(self.chart, cell)
        across, down = places[things.index(thing) % len(places)]
        return x + across, y + down

    def describe(self, say: Words) -> str:
        """The picture in words, for a screen reader."""
        chart, say = self.chart, pointing(say, self.chart)
        parts = [] if chart.origin else [say(f"scene-{chart.grid}", last=chart.cells[-1])]
        parts += nets.describe(chart, self.wake, say)
        if self.ship:
            parts.append(say("scene-ship", cell=self.ship.cell, heading=self.ship.heading))
        if self.goal and self._flag_shows:
            parts.append(say("scene-goal", cell=self.goal))
        if self.stops:
            parts.append(say("scene-stops", cells=", ".join(self.stops)))
        if lamp := self.lamp:
            parts.append(say("scene-lamp", cell=lamp.cell, cells=", ".join(lamp.lit), every=lamp.every))
        if self.course[1:]:
            parts.append(say("scene-course", cells=", ".join(self.course[1:])))
        parts += patrols.describe_patrols(chart, self.clock, say)
        if self.load is not None:
            parts.append(self.tell_load(say))
        if self.fog:
            return " ".join([*parts, say("scene-fog")])
        if reefs := chart.reefs - set(chart.jetties.values()):
            parts.append(say("scene-reefs", cells=", ".join(sorted(reefs))))
        parts += islets.described(self, say)
        parts += [say("scene-island", island=name, cell=cell) for name, cell in chart.islands.items()]
        parts += [say("scene-pawn", colour=colour, cell=cell) for colour, cell in self.pawns.items()]
        parts += [say("scene-label", label=label, cell=cell) for cell, label in self.labels.items()]
        for cell, sign in self._unused().items():
            parts.append(say("scene-label", label=self.worded(say).notation.sign(sign), cell=cell))
        return " ".join(parts)

    def tell_load(self, say: Words) -> str:
        number = self.worded(say).notation.number
        amounts = {load_name(self.chart.reckoning): self.load, "target": self.target}
        return " ".join(say(f"sum-{key}-is", number=number(n)) for key, n in amounts.items() if n is not None)

    def _unused(self) -> dict[str, Sign]:
        signs = self.chart.reckoning.signs if self.chart.reckoning else {}
        return {cell: sign for cell, sign in signs.items() if not (self.tally and cell in self.tally.used)}

    def _signs(self, used: bool) -> list[Shape]:
        """A used sign shrinks into a corner, grey and struck out."""
        shapes, unused = list[Shape](), self._unused()
        for cell, sign in self.chart.reckoning.signs.items() if self.chart.reckoning else ():
            if used and cell not in unused:
                shapes.append(self._corner(cell, plate(sign, self.notation, True), -26, 30, 0.48))
            elif not used and cell in unused:
                busy = cell == self.goal or cell in self.stops
                shapes += self._pin(cell, "plate", plate(sign, self.notation), (0, 20, 0.8), busy, 0.5)
        return shapes

    def _goal(self, cell: str) -> list[Shape]:
        """The flag, with the target beside it until the ship is there."""
        signed = cell in self._unused()
        if (self.target is None and not signed) or (self.ship and self.ship.cell == cell):
            return self._pin(cell, "goal", pieces.flag(), (-24, -20, 1))
        aim = [] if self.target is None else target_plate(self.target, self.notation)
        if signed:
            return [self._corner(cell, pieces.flag(), -28, -28, 0.6), self._corner(cell, aim, 18, -28, 0.76)]
        return [self._corner(cell, pieces.flag(), -2, -18, 0.8), self._corner(cell, aim, 0, 22)]

    def _leg(self, port: str, next_port: str) -> Group:
        """It keeps to starboard, so that the way back has an arrow of its own."""
        (x, y), (to_x, to_y) = start, end = layout.centre(self.chart, port), layout.centre(self.chart, next_port)
        tip = 44 - dist(start, end)
        shaft = [line([(14, min(-28, max(-52, tip + 24))), (14, tip + 14)], c.INK, 5, (9, 11))]
        head = Poly([(14, tip), (27, tip + 22), (1, tip + 22)], c.INK)
        return Group([*shaft, head], x, y, degrees(atan2(to_x - x, y - to_y)))

    @property
    def _flag_shows(self) -> bool:
        return not self.chart.buried or bool(self.ship and self.ship.cell == self.goal)

    def _ring(self, cell: str, colour: str, width: float) -> Shape:
        if self.chart.ruled:
            return Circle(*layout.centre(self.chart, cell), 42, None, colour, width)
        return Poly(layout.outline(self.chart, cell, 0.96), None, colour, width)

    def _corner(self, cell: str, shapes: Sequence[Shape], across: float, down: float, scale: float = 1) -> Group:
        x, y = layout.centre(self.chart, cell)
        return Group(shapes, x + across, y + down, scale=scale)

    def _pin(
        self,
        cell: str,
        thing: str,
        shapes: Sequence[Shape],
        aside: tuple[float, float, float] = (32, -28, 0.7),
        busy: bool = False,
        scale: float = 0.66,
    ) -> list[Shape]:
        """In the middle of open water, `aside` where it would hide something, and at `scale` beside the ship."""
        if self.ship and cell == self.ship.cell:
            return [Group(shapes, *self.berth(thing), scale=scale)]
        return [self._corner(cell, shapes, *(aside if busy or cell in self.chart.island_at else (0, 0, 1)))]

    def _fog(self, cell: str) -> list[Shape]:
        cloud = Path("M-24 17C-42 16 -39 -7 -21 -5C-20 -27 12 -28 16 -7C38 -12 43 16 24 17Z", c.WHITE, "#c3ccd6", 2.5)
        return [Poly(layout.outline(self.chart, cell), c.FOG, c.ROCK_LIGHT, 1.5), self._corner(cell, [cloud], 0, 0)]

    def _fault_cell(self, ship: Pose) -> list[Shape]:
        if not self.fault:
            return []
        cell = self.chart.ahead(*ship) if self.fault in _AHEAD_FAULTS else self.met
        outline = layout.outline(self.chart, cell or ship.cell)
        return [Group([Poly(outline, "#ffd0c8")], alpha=0.3), Poly(outline, None, c.RED, 6)]

    def _fault_point(self, ship: Pose) -> Point:
        x, y = layout.centre(self.chart, ship.cell)
        if self.met not in (None, ship.cell) or self.fault == "cannot-reckon":
            return polar(52, layout.angle(self.chart, ship.heading), x, y)
        if self.fault == "reef":
            return polar(72, layout.angle(self.chart, ship.heading), x, y)
        return self.berth("fault")


def wake_line(start: Point, end: Point) -> Group:
    return Group([line([start, end], c.WHITE, 11), line([start, end], c.DICE[4], 5, (0.1, 12.4))])


def game_scene(state: State) -> Scene:
    return Scene(state.chart, state.pose, lanes=True, pawns=state.pirates, stock=state.stock, anchored=state.anchored)
