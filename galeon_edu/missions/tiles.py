"""An order with repeat tiles, written like `2 3x(2 2 3) 4`."""

import re
import unicodedata
from typing import NamedTuple

from galeon_edu.engine.dice import ANCHOR, MOST_DICE, Dice, read_code, write_code
from galeon_edu.engine.errors import GaleonError, shown

MOST_TIMES = 9  # one digit, so that `23x(2)` is a 2 and then a repeat
MOST_INSIDE = 8

_REPEAT = re.compile(r"(\d)\s{0,9}[x×*·]\s{0,9}[(\[]([^()\[\]]*)[)\]]", re.IGNORECASE)


class Tile(NamedTuple):
    """A lone die, if it runs once; else a repeat tile and the dice in it."""

    times: int
    dice: Dice


Tiles = tuple[Tile, ...]


def read_tiles(typed: str) -> Tiles:
    typed = unicodedata.normalize("NFKC", typed)
    # Blanking the repeats' marks lets a stray character be named at its true place.
    bare = _REPEAT.sub(lambda found: " " * (found.start(2) - found.start()) + found[2] + " ", typed)
    if re.search(r"[xX×*·]", bare):
        raise GaleonError("answer-not-tiles", typed=shown(typed))
    read_code(bare)
    tiles: list[Tile] = []
    done = 0
    for found in _REPEAT.finditer(typed):
        tile = Tile(int(found[1]), read_code(found[2]))
        if not (2 <= tile.times <= MOST_TIMES and 1 <= len(tile.dice) <= MOST_INSIDE):
            raise GaleonError("answer-repeat", times=MOST_TIMES, dice=MOST_INSIDE)
        tiles += [*lone(read_code(typed[done : found.start()])), tile]
        done = found.end()
    tiles += lone(read_code(typed[done:]))
    if sum(tile.times * len(tile.dice) for tile in tiles) > MOST_DICE:
        raise GaleonError("code-too-long", most=MOST_DICE)
    return tuple(tiles)


def write_tiles(tiles: Tiles) -> str:
    return " ".join(f"{times}x({write_code(dice)})" if times > 1 else write_code(dice) for times, dice in tiles)


def lone(dice: Dice) -> Tiles:
    return tuple(Tile(1, (die,)) for die in dice)


def unrolled(tiles: Tiles) -> Dice:
    return tuple(die for times, dice in tiles for die in dice * times)


def count_tiles(tiles: Tiles) -> int:
    """Each die is one and each repeat tile is one; a closing anchor is free."""
    return sum(len(dice) + (times > 1) for times, dice in tiles) - (tiles[-1:] == lone((ANCHOR,)))
