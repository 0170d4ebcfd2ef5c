"""A chart: its cells and headings, islands, reefs and pirate lanes (rules 1 to 5)."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import ISLANDS, one_of
from galeon_edu.engine.nets import Net
from galeon_edu.engine.reckoning import Reckoning

MOST_LINES = 26
HEADINGS = {"square": ("N", "E", "S", "W"), "hex": ("NE", "E", "SE", "SW", "W", "NW")}  # clockwise

# Columns and rows to the next cell, from an odd row. Even rows of hexagons sit half a cell to the right.
_OFFSETS = {
    "N": (0, -1),
    "E": (1, 0),
    "S": (0, 1),
    "W": (-1, 0),
    "NE": (0, -1),
    "SE": (0, 1),
    "SW": (-1, 1),
    "NW": (-1, -1),
}
_CELL = re.compile(r"([A-Z])\s*(\d{1,3})")
_POINT = re.compile(r"\(?\s*(-?\d{1,4})\s*[,;]\s*(-?\d{1,4})\s*\)?")


class Pose(NamedTuple):
    """Where the ship is and which way its bow points."""

    cell: str
    heading: str


def read_cell(typed: object) -> str:
    """A cell's name as JSON spells it. It need not lie on any chart."""
    match = _CELL.fullmatch(unicodedata.normalize("NFKC", typed).strip().upper()) if isinstance(typed, str) else None
    if not match:
        raise GaleonError("not-a-cell", typed=shown(typed))
    return f"{match[1]}{int(match[2])}"


def cell_at(column: int, row: int) -> str:
    """Both count from 1."""
    return f"{chr(64 + column)}{row}"


def column_and_row(cell: str) -> tuple[int, int]:
    return ord(cell[0]) - 64, int(cell[1:])


@dataclass(frozen=True)
class Chart:
    """A chart that exists is a valid one. Its names are spelt as in JSON."""

    grid: str
    columns: int
    rows: int
    reefs: frozenset[str] = frozenset()
    islands: Mapping[str, str] = field(default_factory=dict)  # island: cell
    lanes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # colour: cells
    # What a mission adds. A game has neither, and a chart's file keeps neither.
    reckoning: Reckoning | None = None
    patrols: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # colour: cells
    net: Net | None = None  # the figure that the wake must make
    origin: str | None = None  # the cell where the axes cross
    buried: bool = False  # the goal is not shown, but must be worked out
    jetties: Mapping[str, str] = field(default_factory=dict)  # cell: its islet's cell

    def __post_init__(self) -> None:
        if not (1 <= self.columns <= MOST_LINES and 1 <= self.rows <= MOST_LINES):
            raise GaleonError("chart-size", most=MOST_LINES)
        for reef in sorted(self.reefs):
            self._check_on_chart(reef, "reefs")
        taken = set(self.reefs)
        for island, cell in self.islands.items():
            self._check_on_chart(cell, f"islands.{island}")
            if cell in taken:
                raise GaleonError("cell-taken", cell=cell).at("key", f"islands.{island}")
            taken.add(cell)
        for colour, lane in self.lanes.items():
            self._check_lane(lane, f"pirates.{colour}")
        for colour, path in self.patrols.items():
            self._check_lane(path, f"patrols.{colour}")
        for cell in self.reckoning.signs if self.reckoning else ():
            if cell in self.reefs:
                raise GaleonError("sign-on-reef", cell=cell).at("key", "signs")

    def _check_on_chart(self, cell: str, key: str) -> None:
        if cell not in self:
            raise self._off_chart(cell).at("key", key)

    def _check_lane(self, lane: tuple[str, ...], key: str) -> None:
        if len(lane) < 2:
            raise GaleonError("lane-short").at("key", key)
        for cell in lane:
            self._check_on_chart(cell, key)
            if cell in self.reefs:
                raise GaleonError("lane-on-reef", cell=cell).at("key", key)
        for cell, following in pairwise(lane):
            if following not in self.neighbours(cell):
                raise GaleonError("lane-broken", cell=cell, following=following).at("key", key)

    def _off_chart(self, cell: str) -> GaleonError:
        return GaleonError("cell-off-chart", cell=cell, last=cell_at(self.columns, self.rows))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.grid, self.columns, self.rows, self.reefs, frozenset(self.islands.items())))

    def __contains__(self, cell: str) -> bool:
        column, row = column_and_row(cell)
        return 1 <= column <= self.columns and 1 <= row <= self.rows

    @property
    def changes(self) -> bool:
        """Whether what a die does here depends on the dice before it."""
        return bool(self.reckoning or self.patrols)

    @property
    def ruled(self) -> bool:
        """Whether it is squared paper, with each cell's middle where two lines cross."""
        return bool(self.net or self.origin)

    def point_of(self, cell: str) -> tuple[int, int]:
        """Its x and y on a chart with axes. The y grows upwards."""
        assert self.origin
        (column, row), (left, top) = column_and_row(cell), column_and_row(self.origin)
        return column - left, top - row

    def _read_point(self, typed: object) -> str:
        assert self.origin
        if isinstance(typed, str) and (match := _POINT.fullmatch(typed.strip().replace("−", "-"))):
            typed = int(match[1]), int(match[2])
        pair = typed if isinstance(typed, list | tuple) and len(typed) == 2 else ()
        if not pair or any(type(part) not in (int, float) for part in pair):
            raise GaleonError("not-a-point", typed=shown(typed))
        if any(part % 1 for part in pair):
            raise GaleonError("point-between", typed=shown(tuple(round(part, 2) for part in pair)))
        left, top = column_and_row(self.origin)
        column, row = left + int(pair[0]), top - int(pair[1])
        if not (1 <= column <= self.columns and 1 <= row <= self.rows):
            raise GaleonError("point-off-chart", typed=shown(tuple(map(int, pair))))
        return cell_at(column, row)

    @cached_property
    def headings(self) -> tuple[str, ...]:
        return HEADINGS[self.grid]

    @cached_property
    def cells(self) -> tuple[str, ...]:
        """Every cell, in reading order."""
        return tuple(cell_at(column + 1, row + 1) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def island_at(self) -> Mapping[str, str]:
        return {cell: island for island, cell in self.islands.items()}

    def ahead(self, cell: str, heading: str) -> str | None:
        """The next cell that way, reef or not; None past the edge."""
        column, row = column_and_row(cell)
        across, down = _OFFSETS[heading]
        if down and self.grid == "hex" and row % 2 == 0:
            across += 1
        column, row = column + across, row + down
        return cell_at(column, row) if 1 <= column <= self.columns and 1 <= row <= self.rows else None

    def neighbours(self, cell: str) -> list[str]:
        """The cells next to this one that a ship can enter, clockwise."""
        around = (self.ahead(cell, heading) for heading in self.headings)
        return [other for other in around if other and other not in self.reefs]

    def turned(self, heading: str, clockwise: int) -> str:
        return self.headings[(self.headings.index(heading) + clockwise) % len(self.headings)]

    def read_heading(self, typed: object) -> str:
        return one_of(typed, self.headings, "heading")

    def read_island(self, typed: object) -> str:
        island = one_of(typed, ISLANDS, "island")
        if island not in self.islands:
            raise GaleonError("island-not-on-chart", island=island)
        return island

    def read_place(self, typed: object) -> str:
        """The cell that a cell's or an island's name stands for, or a point on a chart with axes."""
        if self.origin and not (isinstance(typed, str) and typed.strip()[:1].isalpha()):
            return self._read_point(typed)
        if isinstance(typed, str) and len(typed.strip()) > 3 and typed.strip().isalpha():
            return self.islands[self.read_island(typed)]
        cell = read_cell(typed)
        if cell not in self:
            raise self._off_chart(cell)
        return cell

    def read_pose(self, place: object, heading: object) -> Pose:
        """A place and a heading where a ship can stand."""
        cell = self.read_place(place)
        if cell in self.reefs:
            raise GaleonError("ship-on-reef", cell=cell)
        return Pose(cell, self.read_heading(heading))
