"""How fast answers are checked: `python -m benchmarks.checking`. Times are CPU time on one core."""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from galeon_edu.missions import DIAGNOSES, DIFFICULTIES, Mission, course_mission, practice, read_mission
from galeon_edu.words import words

CHANCE = Random("benchmark")


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return (process_time() - start) * 1000


def mission(chart: object, goal: str, kind: str = "reach", **more: object) -> Mission:
    start = {"cell": "B2", "heading": "E"}
    return read_mission({"format": 1, "kind": kind, "chart": chart, "start": start, "goal": goal, **more})


def code(length: int) -> str:
    return " ".join(CHANCE.choices("12223", k=length))


def with_words_and_stories(chart: str, answer: str) -> None:
    verdict, say = mission(chart, "F6").check(answer), words("pl")
    verdict.summary(), verdict.sentence(say), verdict.story(say), verdict.meant(say)


CORNER = [f"Z{row}" for row in range(20, 27)]  # each goal once, since searches are remembered


def main() -> None:
    def show(what: str, figure: float) -> None:
        print(f"{what:<70}{figure:>9.1f} ms")

    show("the first check, with loading the words and the chart", milliseconds(with_words_and_stories, "square", "23"))
    for chart in ("square", "hex"):
        times = [
            milliseconds(lambda answer, on=chart: mission(on, "F6").check(answer).summary(), code(10))
            for _ in range(500)
        ]
        show(f"{chart}: read a mission and check 10 dice with diagnoses, worst of 500", max(times))
        with_words_and_stories(chart, code(10))
        show(
            "  with the sentence and both stories",
            max(milliseconds(with_words_and_stories, chart, code(10)) for _ in range(100)),
        )
    for dice in (100, 1000):
        circling = mission("square", "F6")
        show(
            f"{dice} dice with no fault, with diagnoses",
            milliseconds(lambda n, one=circling: one.check("23" * n).summary(), dice // 2),
        )
    for grid in ("square", "hex"):
        largest = {"format": 1, "grid": grid, "columns": 26, "rows": 26}
        for kind in ("reach", "repeat"):
            show(
                f"{grid} 26×26, {kind}: the best answer, median of 7",
                median(milliseconds(lambda one: one.solution, mission(largest, goal, kind)) for goal in CORNER),
            )
    aims = [(seed, difficulty, aim) for seed in range(10) for difficulty in DIFFICULTIES for aim in (None, *DIAGNOSES)]
    show(f"a practice mission, worst of {len(aims)}", max(milliseconds(practice, *aim) for aim in aims))
    for name in ("l6-coastline", "l8-own-experiment", "l12-captain"):
        coded = course_mission(name)
        show(
            f"{name}: run and judge its solution, median of 7",
            median(milliseconds(coded.attempt, coded.solution) for _ in range(7)),
        )


if __name__ == "__main__":
    main()
