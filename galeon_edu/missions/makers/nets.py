"""Fresh missions from a seed, each made to bring one wrong idea of figures or axes to light."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import TypeVar

from galeon_edu.engine.chart import HEADINGS, Chart, Pose, cell_at
from galeon_edu.engine.dice import AHEAD, LEFT, RIGHT, Dice, write_code
from galeon_edu.engine.names import one_of
from galeon_edu.engine.nets import Point
from galeon_edu.files.table import FORMAT, whole
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.nets import IDEAS
from galeon_edu.missions.reading import read_mission
from galeon_edu.navigation.routes import shortest_code
from galeon_edu.words import LANGUAGES, words

T = TypeVar("T")
Drawn = tuple[dict[str, object], Dice]  # a mission's keys, and what a pupil with the idea would lay

LEVELS = 3
_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # as HEADINGS has them
_TURNS = ((), (RIGHT,), (RIGHT, RIGHT), (LEFT,))


def net_practice(seed: int | str, level: int, idea: str) -> Mission:
    """The same arguments give the same mission on every machine. Its foreseen wrong answer is that idea's."""
    level, idea = whole(1, LEVELS)(level), one_of(idea, IDEAS, "value")
    chance, title = Random(f"{seed} {level} {idea}"), {lang: words(lang)("net-practice") for lang in LANGUAGES}
    while True:
        if drawn := _MAKERS[idea](level, chance):
            wrong = {"answer": write_code(drawn[1]), "diagnosis": idea}
            mission = read_mission({"format": FORMAT, "title": title, **drawn[0], "wrong": [wrong]})
            if mission.attempt(write_code(drawn[1])).diagnoses == (idea,) and mission.solution:
                return mission


def _one(items: Sequence[T], chance: Random) -> T:
    """Of `Random`, only `random()` is promised to stay the same from one Python to the next."""
    return items[int(chance.random() * len(items))]


def along(corners: Sequence[Point], heading: str | None = None) -> tuple[str, Dice]:
    """The first heading, and the order that sails from corner to corner."""
    legs = [(u - x, v - y) for (x, y), (u, v) in pairwise(corners)]
    ways = [_STEPS.index(((x > 0) - (x < 0), (y > 0) - (y < 0))) for x, y in legs]
    first, dice = ways[0] if heading is None else HEADINGS["square"].index(heading), Dice()
    for (x, y), way, before in zip(legs, ways, [first, *ways], strict=False):
        dice += _TURNS[(way - before) % 4] + (AHEAD,) * abs(x + y)
    return HEADINGS["square"][first], dice


def _rectangle(corner: Point, across: int, down: int) -> list[Point]:
    x, y = corner
    return [(x, y), (x + across, y), (x + across, y + down), (x, y + down), (x, y)]


def _cells(points: Sequence[Point]) -> list[str]:
    return [cell_at(*point) for point in points]


def _net(size: Point, wake: dict[str, object], slip: Sequence[Point]) -> Drawn | None:
    if not all(1 <= x <= size[0] and 1 <= y <= size[1] for x, y in slip):
        return None
    heading, dice = along(slip)
    chart = {"grid": "square", "columns": size[0], "rows": size[1]}
    return {"kind": "net", "chart": chart, "start": {"cell": cell_at(*slip[0]), "heading": heading}, "wake": wake}, dice


def _area_for_perimeter(level: int, chance: Random) -> Drawn | None:
    """An area; a perimeter; then either, with a fish that rules out the first rectangle to hand."""
    across, down, slip_across, slip_down = (_one(range(1, most), chance) for most in (7, 5, 7, 5))
    key = _one((["area"], ["perimeter"], ["area", "perimeter"])[level - 1], chance)
    sizes = {"area": across * down, "perimeter": 2 * (across + down)}
    slipped = 2 * (slip_across + slip_down) if key == "area" else slip_across * slip_down
    if sizes[key] != slipped or not 4 + 2 * level <= slipped <= 6 + 4 * level + 2 * (level == 1):
        return None
    ways = _one((1, -1), chance), _one((1, -1), chance)
    x, y = corner = 1 if ways[0] > 0 else 7, 1 if ways[1] > 0 else 5
    wake: dict[str, object] = {key: sizes[key]}
    if level == LEVELS:
        far = min(across, slip_across), min(down, slip_down)
        wake["fish"] = [cell_at(far[0] if x == 1 else x - far[0], far[1] if y == 1 else y - far[1])]
    return _net((7, 5), wake, _rectangle(corner, ways[0] * slip_across, ways[1] * slip_down))


def _scale_adds(level: int, chance: Random) -> Drawn | None:
    choices = ([(1, 2, 2), (1, 3, 2)], [(2, 3, 2), (1, 2, 3), (1, 4, 2)], [(2, 4, 1.5), (1, 3, 3), (4, 6, 1.5)])
    short, long, scale = _one(choices[level - 1], chance)
    added = int(scale) if scale % 1 == 0 else int(short * (scale - 1))
    columns, rows = max(int(long * scale), long + added) + 1, short + max(int(short * scale), short + added) + 2
    way, left = _one((1, -1), chance), _one(range(1, columns - long + 1), chance)
    wake: dict[str, object] = {"model": _cells(_rectangle((left, 1), long, short)), "scale": str(scale)}
    slip = _rectangle((1 if way > 0 else columns, short + 2), way * (long + added), short + added)
    return _net((columns, rows), wake, slip)


def _slid_not_mirrored(level: int, chance: Random) -> Drawn | None:
    """A line of two, three or four legs; from the second level the mirror may be level."""
    upright, first = level == 1 or chance.random() < 0.5, _one((0, 1), chance)
    lengths = [_one((-2, -1, 1, 2, 3), chance) for _ in range(level + 1)]
    legs = [(length, 0) if (place + first) % 2 else (0, length) for place, length in enumerate(lengths)]
    start = _one(range(1, 5), chance), _one(range(1, 6), chance)
    model = list(accumulate(legs, lambda at, leg: (at[0] + leg[0], at[1] + leg[1]), initial=start))
    if len(set(model)) < len(model) or not all(1 <= x <= 4 and 1 <= y <= 5 for x, y in model):
        return None
    slip = [(x + 2 * (5 - start[0]), y) for x, y in model]
    if not upright:
        model, slip = [(y, x) for x, y in model], [(y, x) for x, y in slip]
    wake: dict[str, object] = {"model": _cells(model), "mirror": "E" if upright else 5}
    return _net((9, 5) if upright else (5, 9), wake, slip)


def _swapped_xy(level: int, chance: Random) -> Drawn | None:
    """The first quadrant; all four; then from another point, among reefs."""
    span = range(5) if level == 1 else range(-3, 4)
    sea, origin = Chart("square", len(span), len(span)), (1 - span[0], 1 + span[-1])
    x, y = _one(span, chance), _one(span, chance)
    goal, swapped = (cell_at(origin[0] + u, origin[1] - v) for u, v in ((x, y), (y, x)))
    start = Pose(_one(sea.cells, chance) if level == LEVELS else cell_at(*origin), _one(("N", "E"), chance))
    reefs = {_one(sea.cells, chance) for _ in range(6 if level == LEVELS else 0)} - {goal, swapped, start.cell}
    slip = shortest_code(Chart("square", len(span), len(span), frozenset(reefs)), start, swapped)
    if x == y or not slip or goal == start.cell or (level > 1 and min(x, y) >= 0):
        return None
    chart = {"grid": "square", "columns": len(span), "rows": len(span), "reefs": sorted(reefs)}
    keys = {"kind": "reach", "chart": chart, "origin": cell_at(*origin), "start": start._asdict(), "goal": goal}
    return {**keys, "buried": True}, slip


_MAKERS: dict[str, Callable[[int, Random], Drawn | None]] = dict(
    zip(IDEAS, (_area_for_perimeter, _scale_adds, _slid_not_mirrored, _swapped_xy), strict=True)
)
