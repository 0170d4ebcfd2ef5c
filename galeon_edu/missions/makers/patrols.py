"""Fresh missions with patrols, from a seed. Every order that would be shortest on an empty sea meets a pirate."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, Dice, write_code
from galeon_edu.engine.names import one_of
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.charts import chart_data
from galeon_edu.files.table import FORMAT, whole
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.practice import _shortest_orders, _shuffled
from galeon_edu.missions.reading import read_mission
from galeon_edu.missions.timing import TIMING, mistimed
from galeon_edu.navigation.routes import Route
from galeon_edu.words import LANGUAGES, words


class Grade(NamedTuple):
    columns: int
    rows: int
    reefs: int
    dice: range  # of a shortest order, with no pirates
    paths: dict[str, int]  # colour: cells
    delay: range  # the dice that the pirates add


LEVELS = {
    1: Grade(5, 3, 3, range(4, 6), {"red": 3}, range(1, 3)),
    2: Grade(5, 4, 5, range(6, 9), {"red": 4}, range(2, 5)),
    3: Grade(6, 4, 6, range(7, 11), {"red": 3, "black": 4}, range(3, 7)),
}
_TRIES = 25  # of patrols, on one chart


def patrol_practice(seed: int | str, level: int = 1, diagnosis: str | None = None) -> Mission:
    """The same arguments give the same mission on every machine.

    With a diagnosis from `TIMING`, its foreseen wrong answer is a shortest order that only this idea explains.
    """
    grade = LEVELS[whole(1, len(LEVELS))(level)]
    aim = None if diagnosis is None else one_of(diagnosis, TIMING, "value")
    chance = Random(f"patrols {seed} {level} {aim}")
    while True:
        cells = _shuffled(Chart("square", grade.columns, grade.rows).cells, chance)
        chart = Chart("square", grade.columns, grade.rows, frozenset(cells[: grade.reefs]))
        start = Pose(cells[-1], _shuffled(chart.headings, chance)[0])
        found = _shortest_orders(Route(chart, start, None), grade.dice[-1])
        goals = (cell for cell in cells if cell in found and len(found[cell][0]) in grade.dice)
        goal = next((cell for cell in goals if found[cell][0].count(AHEAD) > 2), None)
        for _ in range(_TRIES if goal else 0):
            assert goal
            route = _patrolled(Route(chart, start, goal), found[goal][0], grade, chance)
            if route and (wrong := _caught(route, found[goal], grade, aim)):
                return read_mission(
                    {
                        "format": FORMAT,
                        "kind": "reach",
                        "title": {lang: words(lang)("patrol-practice") for lang in LANGUAGES},
                        "chart": chart_data(chart),
                        "start": start._asdict(),
                        "goal": goal,
                        "patrols": {colour: list(path) for colour, path in route.chart.patrols.items()},
                        "wrong": [wrong],
                    }
                )


def patrol_level(mission: Mission) -> int | None:
    """The level of a mission that `patrol_practice` made; None for any other."""
    scene = mission.kind.scene
    if not scene or mission.written_title.get("en") != words("en")("patrol-practice"):
        return None
    size = scene.chart.columns, scene.chart.rows
    return next((level for level, grade in LEVELS.items() if size == (grade.columns, grade.rows)), None)


def _patrolled(route: Route, order: Dice, grade: Grade, chance: Random) -> Route | None:
    """Each path touches the order's way. It keeps off the others, the start and the flag, so all stay easy to read."""
    way = list(dict.fromkeys(step.after.cell for step in run_order(route.chart, route.start, order).steps))
    taken, paths = {route.start.cell, route.goal}, {}
    for colour, length in grade.paths.items():
        path = [cell for cell in _shuffled(way, chance) if cell not in taken][:1]
        while 0 < len(path) < length:
            path = path[::-1] if chance.random() < 0.5 else path
            free = [cell for cell in route.chart.neighbours(path[-1]) if cell not in taken and cell not in path]
            path = [*path, _shuffled(free, chance)[0]] if free else []
        if not path:
            return None
        paths[colour] = tuple(path[::-1] if chance.random() < 0.5 else path)
        taken.update(path)
    return replace(route, chart=replace(route.chart, patrols=paths))


def _caught(route: Route, hasty: list[Dice], grade: Grade, aim: str | None) -> dict[str, str] | None:
    """A foreseen wrong answer, if the patrols make a fair puzzle."""
    if any(map(route.solved_by, hasty)):
        return None
    fitting = ((order, list(mistimed(route, order))) for order in hasty)
    slip = next(((order, ideas[0]) for order, ideas in fitting if (ideas == [aim] if aim else ideas)), None)
    if not slip or not route.shortest or len(route.shortest) - len(hasty[0]) not in grade.delay:
        return None
    return {"answer": write_code(slip[0]), "diagnosis": slip[1]}
