"""Fresh `pack` missions from a seed, at three levels."""

from collections.abc import Callable
from math import prod
from random import Random

from galeon_edu.engine.names import one_of
from galeon_edu.engine.stowing import Size, surface
from galeon_edu.files.table import FORMAT, whole
from galeon_edu.missions.blocks.packing import program_for
from galeon_edu.missions.kinds.pack import IDEAS, MOST_ROOM
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.reading import read_mission
from galeon_edu.words import LANGUAGES, words

LEVELS = {1: range(2, 5), 2: range(2, 7), 3: range(3, 7)}  # a load's edges, in crates
_MOST_CRATES = 90
_COUNTED: dict[str, Callable[[Size], int]] = {
    "edges-added": sum,
    "one-layer": lambda size: size[0] * size[1],
    "surface-for-volume": surface,
}


def packing_practice(seed: int | str, level: int = 1, idea: str | None = None) -> Mission:
    """The same arguments give the same mission everywhere. With an `idea`, its foreseen wrong answer shows it."""
    level = whole(1, len(LEVELS))(level)
    idea = idea and one_of(idea, IDEAS, "value")
    chance = Random(f"pack {seed} {level} {idea}")

    def pick(numbers: range) -> int:
        return numbers[int(chance.random() * len(numbers))]  # only `random()` is the same in every Python

    while True:
        x, y, z = size = pick(LEVELS[level]), pick(LEVELS[level]), pick(LEVELS[level])
        roomy = [x + pick(range(1, 3)), y + pick(range(2)), z + pick(range(2))]
        numbers = {prod(size), sum(size), x * y, surface(size)}  # no two ideas may give one answer
        if x != y and prod(size) <= _MOST_CRATES and prod(roomy) <= MOST_ROOM and len(numbers) == 4:
            break
    edge = pick(range(2, 6))
    task: dict[str, object]
    if idea in _COUNTED:
        task = {"size": roomy, "program": program_for(size), "wrong": [{"answer": str(_COUNTED[idea](size))}]}
    elif idea == "length-as-crates":
        task = {"size": [*size], "edge": edge, "wrong": [{"answer": program_for((x * edge, y, z))}]}
    elif idea:
        slip = program_for((y, x, z)) if idea == "edges-swapped" else f"{z}x({y}x(crate row) layer)"
        task = {"size": [*size], "wrong": [{"answer": slip}]}
    else:
        task = (
            {"size": roomy, "crates": prod(size)}
            if level == 2
            else {"size": [*size], "edge": 1 if level == 1 else edge}
        )
    title = {lang: words(lang)("mission-practice") for lang in LANGUAGES}
    return read_mission({"format": FORMAT, "kind": "pack", "title": title} | task)
