"""The wake as a figure: what it encloses, and whether it is the one that a mission asks for.

The wake joins the middles of square cells, so those are the corners of the unit squares that it encloses.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

Point = tuple[int, int]  # column and row. A unit square is named by its top left corner
Edge = tuple[Point, Point]  # one stretch, its smaller end first
Wake = frozenset[Edge]

NO_WAKE: Wake = frozenset()


def edge(one: Point, other: Point) -> Edge:
    return (one, other) if one < other else (other, one)


def joined(corners: Iterable[Point]) -> Wake:
    """The stretches from corner to corner. Each corner is in line with the one before it."""
    found = set[Edge]()
    for (x, y), (to_x, to_y) in (edge(*leg) for leg in pairwise(corners)):
        found.update(pairwise(product(range(x, to_x + 1), range(y, to_y + 1))))
    return frozenset(found)


def degrees(wake: Wake) -> Counter[Point]:
    return Counter(point for stretch in wake for point in stretch)


def _sides(square: Point) -> tuple[tuple[Edge, Point], ...]:
    """Each with the square beyond it."""
    x, y = square
    return (
        (((x, y), (x + 1, y)), (x, y - 1)),
        (((x + 1, y), (x + 1, y + 1)), (x + 1, y)),
        (((x, y + 1), (x + 1, y + 1)), (x, y + 1)),
        (((x, y), (x, y + 1)), (x - 1, y)),
    )


def _flooded(first: Point, among: frozenset[Point], walls: Wake = NO_WAKE) -> set[Point]:
    reached, queue = {first}, [first]
    for square in queue:
        for side, beyond in _sides(square):
            if beyond in among and beyond not in reached and side not in walls:
                reached.add(beyond)
                queue.append(beyond)
    return reached


@lru_cache(maxsize=256)
def enclosed(wake: Wake) -> frozenset[Point]:
    """The unit squares from which no fish can swim away. A wake is all in one piece."""
    points = degrees(wake)
    if len(wake) < max(len(points), 4):
        return frozenset()  # it has never come back to a point
    xs, ys = zip(*points, strict=True)
    around = frozenset(product(range(min(xs) - 1, max(xs) + 1), range(min(ys) - 1, max(ys) + 1)))
    return around - _flooded(min(around), around, wake)


def rim(squares: frozenset[Point]) -> Wake:
    return frozenset(side for square in squares for side, beyond in _sides(square) if beyond not in squares)


def each_net(squares: frozenset[Point]) -> Iterator[set[Point]]:
    """Squares that share a side are in one net."""
    while squares:
        net = _flooded(min(squares), squares)
        squares -= net
        yield net


def count_nets(squares: frozenset[Point]) -> int:
    return sum(1 for _ in each_net(squares))


def side_lengths(wake: Wake) -> list[int]:
    """Of its straight runs, shortest first."""
    lengths = []
    for (x, y), (to_x, to_y) in wake:
        across, down, length = to_x - x, to_y - y, 1
        if ((x - across, y - down), (x, y)) not in wake:
            while ((x + across * length, y + down * length), (to_x + across * length, to_y + down * length)) in wake:
                length += 1
            lengths.append(length)
    return sorted(lengths)


def slid(wake: Wake, point: Point, to: Point = (0, 0)) -> Wake:
    across, down = to[0] - point[0], to[1] - point[1]
    return frozenset(((x + across, y + down), (u + across, v + down)) for (x, y), (u, v) in wake)


def shape_of(wake: Wake) -> Wake:
    """Equal for figures that differ only in where they lie."""
    return slid(wake, min(wake)[0]) if wake else wake


class Mirror(NamedTuple):
    """A line along a column or a row. With both, it is a point to turn half a turn about."""

    column: int | None = None
    row: int | None = None

    def image(self, point: Point) -> Point:
        x, y = point
        return x if self.column is None else 2 * self.column - x, y if self.row is None else 2 * self.row - y


class Net(NamedTuple):
    """What the wake must be. One that asks for nothing is only measured."""

    area: int | None = None
    perimeter: int | None = None
    fish: frozenset[Point] = frozenset()  # unit squares to enclose
    nets: int = 1  # more than one may be joined by lines
    model: tuple[Point, ...] = ()  # the corners of a figure that is shown
    mirror: Mirror | None = None
    scale: Fraction | None = None

    @property
    def copies(self) -> bool:
        return bool(self.model and (self.mirror or self.scale))

    @property
    def encloses(self) -> bool:
        return bool(self.area or self.perimeter or self.fish or self.nets > 1)

    @property
    def asks(self) -> bool:
        return self.copies or self.encloses

    @property
    def measured(self) -> bool:
        """Whether its area and perimeter are shown: not for a mirror image, nor for a copy of an open line."""
        return self.encloses or not self.copies or (not self.mirror and self.model[0] == self.model[-1])

    def images(self, through: Point) -> Iterator[Wake]:
        """Each right copy of the model that passes through the point. A scaled one may lie anywhere, any way round."""
        if self.mirror:
            if through in degrees(image := joined(map(self.mirror.image, self.model))):
                yield image
            return
        for shape in _scaled(self.model, self.scale or Fraction(1)):
            yield from (slid(shape, point, through) for point in degrees(shape))

    def flaw(self, wake: Wake) -> str | None:
        """The first thing that is wrong with the wake."""
        if self.copies and self.mirror and wake != joined(map(self.mirror.image, self.model)):
            return "mirror" if None in self.mirror else "half-turn"
        squares = enclosed(wake)
        if self.asks and self.measured and not squares:
            return "open"
        if self.copies and self.scale and shape_of(wake) not in _scaled(self.model, self.scale):
            return "scale"
        if not self.encloses:
            return None
        wrong = {
            "fish": not self.fish <= squares,
            "nets": count_nets(squares) != self.nets,
            "loose": self.nets == 1 and wake != rim(squares),
            "perimeter": self.perimeter not in (None, len(rim(squares))),
            "area": self.area not in (None, len(squares)),
        }
        return next((flaw for flaw, found in wrong.items() if found), None)


@lru_cache(maxsize=64)
def _scaled(model: tuple[Point, ...], scale: Fraction) -> tuple[Wake, ...]:
    left, top = model[0]
    corners = [(int((x - left) * scale), int((y - top) * scale)) for x, y in model]
    ways = product((corners, [(y, x) for x, y in corners]), (1, -1), (1, -1))
    return tuple(dict.fromkeys(shape_of(joined((x * u, y * v) for x, y in way)) for way, u, v in ways))
