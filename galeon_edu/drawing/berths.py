"""Room beside the ship for what shares its cell: a flag, an anchor, a pirate, a fault's cross."""

from functools import cache
from math import dist

from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.shapes import Path, Point, strokes

ROOM = 18  # the radius of a thing in a berth
_EDGE = 46
_ALONG = (_EDGE, 30, 15, 0)
# The cell's edge, corners first.
_PLACES = [
    place
    for along in _ALONG
    for x, y in ((1, -1), (-1, 1), (1, 1), (-1, -1))
    for place in ((x * _EDGE, y * along), (x * along, y * _EDGE))
]


@cache
def berths(angle: float) -> list[Point]:
    """From the cell's centre, for a ship at this angle; the roomiest first."""
    paths = (shape.data for shape in pieces.ship((), angle) if isinstance(shape, Path))
    ship = {point for data in paths for _, points in strokes(data) for point in points}
    room = {place: min(ROOM, *(dist(place, point) for point in ship)) for place in _PLACES}
    chosen: list[Point] = []
    for _ in range(6):
        best = max(room, key=lambda place: room[place])
        chosen.append(best)
        room = {place: min(left, dist(place, best) - ROOM) for place, left in room.items()}
    return chosen
