"""Fresh missions from a seed: of a given difficulty, or made to bring one wrong idea to light."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from galeon_edu.engine.chart import HEADINGS, Chart, Pose
from galeon_edu.engine.dice import AHEAD, FACES, Dice, write_code
from galeon_edu.engine.names import ISLANDS, one_of
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.charts import chart_data
from galeon_edu.files.table import FORMAT, whole
from galeon_edu.missions.diagnoses import DIAGNOSES, DOWN, SWAPPED, diagnose
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import read_mission
from galeon_edu.navigation.routes import Route
from galeon_edu.words import LANGUAGES, words

T = TypeVar("T")


class Grade(NamedTuple):
    side: int  # of the chart
    reefs: int
    dice: range  # of a shortest order
    turns: int  # at least


DIFFICULTIES = {
    1: Grade(5, 3, range(3, 6), 1),
    2: Grade(5, 5, range(5, 8), 2),
    3: Grade(6, 8, range(7, 10), 2),
    4: Grade(7, 12, range(9, 13), 3),
    5: Grade(8, 17, range(12, 17), 4),
}


def practice(seed: int | str, difficulty: int = 2, diagnosis: str | None = None, grid: str = "square") -> Mission:
    """The same arguments give the same mission on every machine.

    With a diagnosis, a pupil who holds that idea fails by whichever shortest route they have in mind, and no other
    diagnosis fits their order. One such order is the mission's foreseen wrong answer.
    """
    difficulty, grid = whole(1, len(DIFFICULTIES))(difficulty), one_of(grid, HEADINGS, "grid")
    aim = None if diagnosis is None else one_of(diagnosis, DIAGNOSES, "value")
    grade, chance = DIFFICULTIES[difficulty], Random(f"{seed} {difficulty} {aim} {grid}")
    if aim == "digit-as-count":  # that idea knows no turns
        grade = grade._replace(dice=range(max(3, grade.side - 3), grade.side), turns=0)
    while True:
        cells = _shuffled(Chart(grid, grade.side, grade.side).cells, chance)
        chart = Chart(grid, grade.side, grade.side, frozenset(cells[: grade.reefs]))
        start = Pose(cells[-1], _shuffled(chart.headings, chance)[0])
        routes = _shortest_orders(Route(chart, start, None), grade.dice[-1])
        for goal in cells:
            orders = routes.get(goal)
            if not orders or len(orders[0]) not in grade.dice:
                continue
            if any(len(order) - order.count(AHEAD) < grade.turns for order in orders):
                continue
            slip = _telling_slip(Route(chart, start, goal), orders, aim) if aim else None
            if aim and slip is None:
                continue
            island = _shuffled(ISLANDS, chance)[0]
            return read_mission(
                {
                    "format": FORMAT,
                    "kind": "reach",
                    "title": {lang: words(lang)("mission-practice") for lang in LANGUAGES},
                    "chart": chart_data(chart) | {"islands": {island: goal}},
                    "start": start._asdict(),
                    "goal": goal,
                }
                | ({"wrong": [{"answer": write_code(slip), "diagnosis": aim}]} if slip else {})
            )


def practice_level(mission: Mission) -> int | None:
    """The difficulty of a mission that `practice` made; None for any other."""
    scene = mission.kind.scene
    if not scene or mission.written_title.get("en") != words("en")("mission-practice"):
        return None
    size = scene.chart.columns, len(scene.chart.reefs)
    return next((level for level, grade in DIFFICULTIES.items() if size == (grade.side, grade.reefs)), None)


def _shuffled(items: Sequence[T], chance: Random) -> list[T]:
    """Of `Random`, only `random()` is promised to stay the same from one Python to the next."""
    return sorted(items, key=lambda _: chance.random())


def _shortest_orders(route: Route, longest: int) -> dict[str, list[Dice]]:
    """Every shortest order to each cell within reach."""
    found: dict[str, list[Dice]] = {route.start.cell: [()]}
    seen, layer = {route.first}, {route.first: [Dice()]}
    for length in range(1, longest + 1):
        before, layer = layer, {}
        for fix, orders in before.items():
            for die, following in route.moves(fix):
                if following not in seen:
                    layer.setdefault(following, []).extend((*order, die) for order in orders)
        seen.update(layer)
        for fix, orders in layer.items():
            known = found.setdefault(fix.pose.cell, [])
            if not known or len(known[0]) == length:
                known += orders
    return found


def _telling_slip(route: Route, orders: list[Dice], aim: str) -> Dice | None:
    slips: list[Dice] = []
    for meant in orders:
        laid = list(dict.fromkeys(_slips(route, meant, aim)))
        if not laid or any(
            route.solved_by(slip) or [name for name in diagnose(route, slip) if name in DIAGNOSES] != [aim]
            for slip in laid
        ):
            return None
        slips += laid
    return slips[0]


def _slips(route: Route, meant: Dice, aim: str) -> Iterator[Dice]:
    """What a pupil with this idea may lay, meaning that order."""
    steps = [place for place, die in enumerate(meant) if die == AHEAD]
    if aim == "digit-as-count" and len(steps) == len(meant):
        fours, rest = divmod(len(meant), max(FACES))
        yield (max(FACES),) * fours + (rest,) * bool(rest)
    elif aim == "screen-directions":
        steered = run_order(route.chart, route.start, meant).steps
        yield tuple(SWAPPED.get(die, die) if before.heading in DOWN else die for die, before, _, _, *_ in steered)
    elif aim == "mirrored":
        yield tuple(SWAPPED.get(die, die) for die in meant)
    elif aim == "turn-moves":
        yield tuple(die for die, before in zip(meant, (AHEAD, *meant), strict=False) if before == AHEAD or die != AHEAD)
    elif aim == "one-short":
        yield from (meant[:place] + meant[place + 1 :] for place in steps)
    elif aim == "one-over":
        yield from ((*meant[:place], AHEAD, *meant[place:]) for place in steps)
