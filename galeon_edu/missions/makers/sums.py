"""Fresh `reckon` missions from a seed: a chain of forks, with a sign on each arm and one way to the target."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import gcd
from random import Random
from typing import NamedTuple, TypeVar

from galeon_edu.engine.chart import HEADINGS, cell_at
from galeon_edu.engine.dice import write_code
from galeon_edu.engine.reckoning import Reckoning, read_sign
from galeon_edu.files.table import FORMAT
from galeon_edu.missions.makers.nets import along
from galeon_edu.missions.misreckoning import Load, Reckoned, Signs, misreckoned, slips, true_end, worked
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import read_mission
from galeon_edu.words.sums import Notation

T = TypeVar("T")
Way = tuple[str, ...]  # the signs along one route, as they are written
_DRAWS = 120  # of routes, for one load


class Grade(NamedTuple):
    forks: int
    loads: Sequence[object]
    signs: Sequence[str]
    most: int  # no load on the right route is further from 0


def _signs(operations: str, amounts: Iterable[object]) -> list[str]:
    return [f"{operation}{amount}" for amount in amounts for operation in operations]


def _parts(*bottoms: int) -> list[str]:
    return [f"{top}/{bottom}" for bottom in bottoms for top in range(1, bottom) if gcd(top, bottom) == 1]


def _fractions(forks: int, operations: str, *bottoms: int) -> Grade:
    return Grade(forks, _parts(*bottoms), _signs(operations, _parts(*bottoms)), 2)


def _hundredths(amounts: Iterable[int]) -> list[str]:
    return [str(amount / 100) for amount in amounts if amount % 100]


def _below(amounts: Iterable[int]) -> list[str]:
    return [f"(-{amount})" for amount in amounts]


def _percent(*amounts: int) -> list[str]:
    return _signs("+-", (f"{amount}%" for amount in amounts))


_TENTHS = _hundredths(range(10, 100, 10))
# For each kind of numbers: what the load may be, and the three levels.
GRADES: dict[str, tuple[str, tuple[Grade, ...]]] = {
    "adding": (
        "natural",
        (
            Grade(2, range(2, 7), _signs("+-", range(1, 5)), 10),
            Grade(2, range(6, 15), _signs("+-", range(2, 10)), 20),
            Grade(3, range(25, 60), _signs("+-", (*range(4, 10), 10, 12, 15, 20, 25, 30)), 100),
        ),
    ),
    "multiplying": (
        "natural",
        (
            Grade(2, range(2, 7), _signs("+", range(1, 6)) + _signs("**", (2, 3)), 30),
            Grade(2, range(4, 13), _signs("+-", range(2, 7)) + _signs("*:", range(2, 6)), 60),
            Grade(3, range(4, 19), _signs("+-", range(2, 10)) + _signs("*:", range(2, 7)), 100),
        ),
    ),
    "fractions": (
        "rational",
        (_fractions(2, "++-", 2, 4, 8), _fractions(2, "++-", 2, 3, 4, 6, 12), _fractions(3, "++-", 2, 3, 4, 6, 12)),
    ),
    "decimals": (
        "rational",
        (
            Grade(2, _TENTHS, _signs("+", _TENTHS + _hundredths((5, 15, 25, 35, 45))), 2),
            Grade(2, _hundredths(range(20, 200, 5)), _signs("++-", _TENTHS + _hundredths(range(5, 100, 10))), 3),
            Grade(3, _hundredths(range(110, 300, 10)), _signs("++-", _TENTHS * 2 + _hundredths(range(2, 60, 3))), 5),
        ),
    ),
    "negatives": (
        "integer",
        (
            Grade(2, range(-5, 6), _signs("+--", range(1, 8)), 10),
            Grade(2, range(-9, 10), _signs("+-", (*range(3, 13), *_below(range(2, 7)))), 20),
            Grade(3, range(-15, 16), _signs("+-", (*range(4, 19), *_below(range(2, 13)))), 30),
        ),
    ),
    "percentages": (
        "natural",
        (
            Grade(2, (40, 80, 120, 200, 400), _percent(10, 20, 25, 50), 600),
            Grade(2, (60, 80, 120, 160, 240, 300), _percent(5, 10, 20, 25, 30, 40, 50, 75), 600),
            Grade(3, (80, 160, 200, 240, 400), _percent(10, 20, 25, 40, 50, 60, 75), 800),
        ),
    ),
}


def sum_practice(numbers: str, seed: int | str, level: int, idea: str | None = None) -> Mission:
    """The same arguments give the same mission everywhere.

    With an idea, a pupil who holds it finds the right route wrong and another right. That one is foreseen.
    """
    allowed, grades = GRADES[numbers]
    grade, chance = grades[level - 1], Random(f"{numbers} {seed} {level} {idea}")
    if idea == "minus-a-negative":  # which the first level lacks
        grade = grade._replace(signs=[*grade.signs, *_signs("--", _below(range(1, 5)))])
    while True:
        load = str(_one(grade.loads, chance))
        sea = Reckoning({}, Fraction(load), allowed)
        if not (pair := _right_and_wrong(sea, grade, idea, chance)):
            continue
        right, wrong = pair
        forks = [(one, _one(grade.signs, chance) if one == other else other) for one, other in zip(*pair, strict=True)]
        target = true_end(sea.load, _read(right))
        ways = [_read(way) for way in product(*forks)]
        if sum(true_end(sea.load, way) == target for way in ways) == 1:
            written = Notation(decimal=numbers == "decimals").number(target, mixed=False).replace("−", "-")
            keys = {"format": FORMAT, "kind": "reckon", "numbers": allowed, "load": load, "target": written}
            return read_mission(keys | _laid_out(forks, wrong, idea, chance))


def _one(items: Sequence[T], chance: Random) -> T:
    """Of `Random`, only `random()` is promised to stay the same from one Python to the next."""
    return items[int(chance.random() * len(items))]


_sign = cache(read_sign)


def _read(way: Way) -> Signs:
    return tuple(map(_sign, way))


def _right_and_wrong(sea: Reckoning, grade: Grade, idea: str | None, chance: Random) -> tuple[Way, Way] | None:
    """Routes are drawn until what one truly gives is what another seems to."""
    truly: dict[Fraction, Way] = {}
    seemingly: dict[Fraction, Way] = {}
    for _ in range(_DRAWS):
        way = tuple(_one(grade.signs, chance) for _ in range(grade.forks))
        loads = [work.result or Fraction(0) for work in worked(sea.load, _read(way))]
        if not all(sea.allows(load) and (load > 0 or sea.numbers == "integer") for load in loads):
            continue
        found = slips(idea, sea.load, _read(way)) if idea else []
        if max(map(abs, loads)) <= grade.most and loads[-1] != sea.load and (found or not idea):
            if truly and not idea:
                return way, next(iter(truly.values()))
            truly[loads[-1]] = way
        if found and _plain(way, found[0].end):
            seeming = Fraction(found[0].end)
            if list(misreckoned(Reckoned(sea.load, _read(way), seeming))) == [idea]:
                seemingly[seeming] = way
        if met := truly.keys() & seemingly.keys():
            return truly[min(met)], seemingly[min(met)]
    return None


def _plain(way: Way, end: Load) -> bool:
    """A pupil would not know 9/21 for the target 3/7, and few take one denominator from another."""
    if "/" not in way[0]:
        return True
    return str(Fraction(end)) == end and all(sign[0] == "+" for sign in way)


def _laid_out(forks: list[tuple[str, str]], wrong: Way, idea: str | None, chance: Random) -> dict[str, object]:
    """The forks lie along a diagonal, from any corner."""
    side = len(forks) + 1
    flips = chance.random() < 0.5, chance.random() < 0.5

    def at(*point: int) -> tuple[int, int]:
        x, y = (side - far if flip else far + 1 for far, flip in zip(point, flips, strict=True))
        return x, y

    signs, corners = dict[str, str](), [at(0, 0)]
    for place, (fork, taken) in enumerate(zip(forks, wrong, strict=True)):
        arms = [at(place + 1, place), at(place, place + 1)][:: _one((1, -1), chance)]
        signs |= {cell_at(*arm): sign for arm, sign in zip(arms, fork, strict=True)}
        corners += [arms[fork.index(taken)], at(place + 1, place + 1)]
    reefs = sorted(cell_at(*at(x, y)) for x, y in product(range(side), repeat=2) if abs(x - y) > 1)
    heading = HEADINGS["square"][_one((3 if flips[0] else 1, 0 if flips[1] else 2), chance)]
    return {
        "chart": {"grid": "square", "columns": side, "rows": side, "reefs": reefs},
        "start": {"cell": cell_at(*corners[0]), "heading": heading},
        "goal": cell_at(*corners[-1]),
        "signs": signs,
    } | ({"wrong": [{"answer": write_code(along(corners, heading)[1]), "diagnosis": idea}]} if idea else {})
