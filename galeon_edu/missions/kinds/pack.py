"""Pack the hold with a program of blocks, or say how many crates a given program packs."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import prod
from typing import Any, ClassVar, NamedTuple

from galeon_edu.drawing.hold import HoldScene
from galeon_edu.drawing.shapes import Group, Picture
from galeon_edu.drawing.story import Beat, Story
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.stowing import Size, Stowed, cuboid, cuboids, surface
from galeon_edu.files.table import Reader, Table, list_of, text, whole
from galeon_edu.missions.blocks.language import MOST_BLOCKS, Blocks, Test, count_blocks, walk
from galeon_edu.missions.blocks.packing import PALETTE, commands, intended, packed, program_for, read_packing
from galeon_edu.missions.blocks.picture import blocks_picture
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.missions.kind import A, Kind, Mark
from galeon_edu.missions.kinds.number import read_number
from galeon_edu.missions.setting import name_in
from galeon_edu.missions.stars import stars_for
from galeon_edu.words import Words

IDEAS = ("edges-added", "one-layer", "surface-for-volume", "length-as-crates", "edges-swapped", "row-too-soon")
MOST_EDGE, MOST_ROOM = 10, 300  # crates
_MOST_TOLD = 400  # beats


class Packed(NamedTuple):
    program: Blocks
    stowed: Stowed
    meant: Size | None  # the cuboid that it packs where there are no walls
    endless: bool


def _read_size(value: object) -> Size:
    edges = list_of(whole(1, MOST_EDGE))(value)
    if len(edges) != 3 or prod(edges) > MOST_ROOM:
        raise GaleonError("pack-size", most=MOST_ROOM)
    return edges[0], edges[1], edges[2]


class InHold(Kind[A]):
    keys: ClassVar[tuple[str, ...]] = ("size", "crates", "surface", "edge", "unit", "most", "program")

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.size = table.get("size", _read_size)
        self.edge = table.get("edge", whole(1, 100), 1)
        self.unit = table.get("unit", name_in(("cm", "dm", "m")), "" if self.edge == 1 else "dm")
        lengths = tuple(f"{crates * self.edge} {self.unit}".strip() for crates in self.size)
        self.empty = HoldScene(size=self.size, lengths=lengths, ruled=self.edge == 1)

    def wording(self, say: Words) -> Wording:
        return Wording(say, {})

    def picture(self, say: Words, paper: bool = False) -> Picture:
        return self.empty.picture(paper)

    def describe(self, say: Words) -> str:
        return self.empty.describe(say)

    def opening(self, say: Words) -> Story:
        return Story((Beat(say("pack-start"), self.empty),), (), "")

    def telling(self, program: Blocks, say: Words) -> Story:
        """A beat's line is its block's place in the program, from 1."""
        lines = {block: line for line, block in enumerate(walk(program), 1)}
        beats, run = list(self.opening(say).beats), packed(self.size, program)
        for block, stowed in run if len(run) <= _MOST_TOLD else [*run[:_MOST_TOLD], run[-1]]:
            told = say(f"pack-{stowed.fault or block.kind}", count=len(stowed.crates))
            beats.append(Beat(told, self.empty.stowing(stowed), line=lines[block]))
        last = run[-1][1] if run else Stowed()
        ending = beats[-1].text if last.fault else say("pack-end", count=len(last.crates))
        if not last.fault:
            size = cuboid(last.crates)
            beats.append(Beat("", replace(self.empty.stowing(last), working=product(size, say) if size else "")))
        return Story(tuple(beats), (), ending)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        x, y, z = self.size
        return {"along": lambda: x, "deep": lambda: y, "high": lambda: z, "edge": lambda: self.edge}


class Pack(InHold[Packed]):
    takes = "blocks"

    @classmethod
    def from_table(cls, table: Table, charts: Reader[Chart]) -> Kind[Any]:
        return Counting(table, charts) if "program" in table else cls(table, charts)

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.wanted = table.get("crates", whole(1, MOST_ROOM), None)
        self.crates = self.wanted or prod(self.size)
        self.surface = table.get("surface", whole(6, 6 * MOST_EDGE**2), None)
        self.empty = replace(self.empty, wanted=self.wanted)
        self.palette = [kind for kind in PALETTE if kind != "layer" or self.size[2] > 1]
        self.tests = [Test("goal")]  # the editor's; no block here asks
        fitting = list(filter(self._will_do, cuboids(self.crates, self.size)))
        self.best = min(fitting, key=surface, default=None)
        # No right shape costs a star.
        enough = max(count_blocks(read_packing(program_for(size))) for size in fitting or [self.size])
        self.most: int = table.get("most", whole(1, MOST_BLOCKS), enough)

    def _will_do(self, size: Size | None) -> bool:
        return size is not None and prod(size) == self.crates and surface(size) <= (self.surface or surface(size))

    def solution(self) -> str | None:
        return self.best and program_for(self.best)

    def read(self, text: str, did: object = None) -> Packed:
        program = read_packing(text)
        run = packed(self.size, program)
        return Packed(program, run[-1][1] if run else Stowed(), intended(program), commands(program)[1])

    def mark(self, answer: Packed) -> Mark:
        if answer.stowed.fault or answer.endless or not self._will_do(cuboid(answer.stowed.crates)):
            return Mark(0, answer.stowed.fault)
        return Mark(stars_for(count_blocks(answer.program), self.most))

    def matches(self, answer: Packed, foreseen: str) -> bool:
        return self.read(foreseen)[1:] == answer[1:]

    def idea(self, answer: Packed) -> str | None:
        """The one of `IDEAS` that a wrong program shows."""
        if not answer.meant or self.mark(answer).stars:
            return None
        (x, y, z), wanted = answer.meant, self.wanted
        loops = (block.body for block in walk(answer.program) if block.times > 1)
        shown = {
            "row-too-soon": x == 1 < self.size[0]
            and any([it.kind for it in body] == ["crate", "row"] for body in loops),
            "length-as-crates": self.edge > 1 and x == self.size[0] * self.edge,
            "edges-swapped": x * y * z == self.crates
            and answer.stowed.fault
            and sorted(answer.meant) == sorted(self.best or ()),
            "edges-added": x + y + z == wanted != x * y * z,
            "surface-for-volume": surface(answer.meant) == wanted != x * y * z,
            "one-layer": (x * y == wanted and z > 1) or (answer.meant == (*self.size[:2], 1) and x * y < self.crates),
        }
        return next((name for name, fits in shown.items() if fits), None)

    def comment(self, answer: Packed, mark: Mark, say: Words) -> str:
        crates, fault = answer.stowed.crates, answer.stowed.fault
        size = cuboid(crates)
        if mark.stars and size:
            shorter = say("blocks-shorter", count=count_blocks(answer.program), most=self.most)
            return say("pack-done", product=product(size, say)) if mark.stars == 3 else shorter
        if (idea := self.idea(answer)) and answer.meant:
            way = "short" if answer.meant[2] == 1 else "tall"
            edge = f"{self.edge} {self.unit}"
            return say(f"pack-{idea}", product=product(answer.meant, say), crates=self.crates, edge=edge, way=way)
        if fault or answer.endless or not crates:
            return say(f"pack-{fault or ('endless' if answer.endless else 'none')}")
        if not self.wanted:
            return say("pack-room-left", count=len(crates))
        if not size:
            return say("pack-no-cuboid")
        if len(crates) != self.wanted:
            return say("pack-other-volume", product=product(size, say), crates=self.wanted)
        return say("pack-other-surface", surface=surface(size), most=self.surface)

    def facts(self, answer: Packed) -> dict[str, object]:
        return {"blocks": count_blocks(answer.program), "crates": len(answer.stowed.crates), "idea": self.idea(answer)}

    def task(self, say: Words) -> str:
        parts = [say("mission-pack-task-crates", crates=self.wanted) if self.wanted else say("mission-pack-task")]
        if self.unit:
            parts.append(say("mission-pack-task-edge", edge=f"{self.edge} {self.unit}"))
        return " ".join(parts + ([say("mission-pack-task-surface", most=self.surface)] if self.surface else []))

    def hints(self, say: Words) -> list[str]:
        return super().hints(say) + (
            [say("pack-hint-layer", along=self.best[0], deep=self.best[1])] if self.best else []
        )

    def story(self, answer: Packed, say: Words) -> Story:
        return self.telling(answer.program, say)

    def spell(self, answer: Packed, say: Words) -> str:
        return self.wording(say).sentence(answer.program)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return super().own_figures() | {"crates": lambda: self.crates, "most": lambda: self.most}


class Counting(InHold[Fraction]):
    takes = "number"

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        table.allow([key for key in table.data if key not in ("crates", "surface", "most")])
        self.program = table.get("program", lambda value: read_packing(text(value)))
        run = packed(self.size, self.program)
        if not run or run[-1][1].fault or commands(self.program)[1]:
            raise GaleonError("pack-program").at("key", "program")
        self.crates = len(run[-1][1].crates)

    def read(self, text: str, did: object = None) -> Fraction:
        return read_number(text)

    def mark(self, answer: Fraction) -> Mark:
        return Mark(3 if answer == self.crates else 0)

    def solution(self) -> str:
        return str(self.crates)

    def idea(self, answer: Fraction) -> str | None:
        if answer == self.crates or not (size := intended(self.program)):
            return None
        shown = {"edges-added": sum(size), "one-layer": size[0] * size[1], "surface-for-volume": surface(size)}
        return next((name for name, number in shown.items() if number == answer), None)

    def comment(self, answer: Fraction, mark: Mark, say: Words) -> str:
        if mark.stars:
            return say("mission-right")
        return say(f"pack-counted-{self.idea(answer) or 'otherwise'}")

    def facts(self, answer: Fraction) -> dict[str, object]:
        return {"idea": self.idea(answer)}

    def task(self, say: Words) -> str:
        return say("mission-pack-task-count")

    def hints(self, say: Words) -> list[str]:
        return [say("pack-hint-count"), say("pack-hint-multiply")]

    def picture(self, say: Words, paper: bool = False) -> Picture:
        """A still picture has the program in it."""
        hold, program = super().picture(say, paper), blocks_picture(self.program, self.wording(say))
        beside = Group(program.shapes, hold.width, max(hold.height - 1.3 * program.height, 0) / 2, scale=1.3)
        return Picture(hold.width + 1.3 * program.width, max(hold.height, 1.3 * program.height), [*hold.shapes, beside])

    def describe(self, say: Words) -> str:
        return f"{super().describe(say)} {self.wording(say).sentence(self.program)}"

    def story(self, answer: Fraction, say: Words) -> Story:
        return self.telling(self.program, say)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return super().own_figures() | {"crates": lambda: self.crates}


def product(size: Size, say: Words) -> str:
    """A single layer has two factors."""
    x, y, z = size
    return say("pack-product", x=x, y=y, z=z, volume=x * y * z)
