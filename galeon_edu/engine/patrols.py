"""Pirates who sail one cell with each die."""

from collections.abc import Iterable, Sequence
from math import lcm


def period(path: Sequence[str]) -> int:
    """In dice. A path that ends where it began is a ring; any other is sailed to and fro."""
    return len(path) - 1 if path[0] == path[-1] else 2 * (len(path) - 1)


def common_period(paths: Iterable[Sequence[str]]) -> int:
    return lcm(*map(period, paths))


def patrol_cell(path: Sequence[str], dice: int) -> str:
    """Where the pirate is after this many dice."""
    place = dice % period(path)
    return path[place if place < len(path) else period(path) - place]


def meets(path: Sequence[str], dice: int, before: str, after: str) -> bool:
    """Whether the next die brings the pirate and a ship into one cell, or through each other."""
    was, now = patrol_cell(path, dice), patrol_cell(path, dice + 1)
    return now == after or (was, now) == (after, before)


def lap(path: Sequence[str]) -> list[str]:
    """The pirate's cell after 0, 1, 2… dice, until it all begins again."""
    return [patrol_cell(path, dice) for dice in range(period(path))]
