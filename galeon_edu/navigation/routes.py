"""Shortest codes, by breadth-first search over where the ship is and which way it points."""

from collections import deque
from collections.abc import Collection

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, LEFT, RIGHT, Dice
from galeon_edu.engine.sailing import run_die


def shortest_code(chart: Chart, start: Pose, goal: str, visit: Collection[str] = ()) -> Dice | None:
    """A shortest code that ends on the goal, having sailed through every cell of `visit`; None with no route."""
    first = (start, frozenset(visit) - {start.cell})
    codes: dict[tuple[Pose, frozenset[str]], Dice] = {first: ()}
    queue = deque([first])
    while queue:
        pose, left = here = queue.popleft()
        if pose.cell == goal and not left:
            return codes[here]
        for die in (AHEAD, LEFT, RIGHT):
            after = run_die(chart, pose, die).after
            there = (after, left - {after.cell} if after.cell in left else left)
            if there not in codes:
                codes[there] = (*codes[here], die)
                queue.append(there)
    return None
