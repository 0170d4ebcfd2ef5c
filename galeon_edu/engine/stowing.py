"""Packing unit crates into a cuboid hold: along a row, row after row, layer upon layer."""

from collections.abc import Collection
from typing import NamedTuple

Size = tuple[int, int, int]  # crates in a row, rows in a layer, layers
Place = tuple[int, int, int]  # the same, each from 0

COMMANDS = ("crate", "row", "layer")
_OVER = ("row-full", "layer-full", "hold-full")


class Stowed(NamedTuple):
    crates: tuple[Place, ...] = ()
    place: Place = (0, 0, 0)  # where the next crate goes
    fault: str | None = None


def stow(size: Size, stowed: Stowed, command: str) -> Stowed:
    """Only a crate can be at fault, so a loop may end by moving on to a row or a layer that is not there."""
    x, y, z = place = stowed.place
    if command != "crate":
        return stowed._replace(place=(0, y + 1, z) if command == "row" else (0, 0, z + 1))
    for fault, at, room in reversed([*zip(_OVER, place, size, strict=True)]):
        if at >= room:
            return stowed._replace(fault=fault)
    if z and (x, y, z - 1) not in stowed.crates:
        return stowed._replace(fault="floating")
    return Stowed((*stowed.crates, place), (x + 1, y, z))


def cuboid(crates: Collection[Place]) -> Size | None:
    """Its edges, if these crates are one solid cuboid."""
    if not crates:
        return None
    x, y, z = (max(along) - min(along) + 1 for along in zip(*crates, strict=True))
    return (x, y, z) if x * y * z == len(crates) else None


def surface(size: Size) -> int:
    x, y, z = size
    return 2 * (x * y + y * z + z * x)


def cuboids(volume: int, within: Size) -> list[Size]:
    """All of this volume that fit, the lowest and longest first."""
    floors = ((volume // (y * z), y, z) for z in range(1, within[2] + 1) for y in range(1, within[1] + 1))
    return [(x, y, z) for x, y, z in floors if x * y * z == volume and x <= within[0]]
