"""Simulated pupils. They use the engine alone, and share no code or odds with the learner model that they test."""

import re
from collections import deque
from dataclasses import dataclass
from functools import cache
from random import Random

from galeon_edu.engine.sailing import run_order
from galeon_edu.missions import Mission

SWAP = str.maketrans("13", "31")


def sail(mission: Mission, code: str):
    return run_order(mission.kind.chart, mission.kind.start, map(int, code))


@cache
def plans(mission: Mission) -> list[str]:
    """Routes to the goal, up to four dice longer than the shortest, that never come to the same pose twice."""
    kind, found = mission.kind, []
    queue, arrivals = deque([("", (kind.start,))]), {}
    while queue and not (found and len(queue[0][0]) > len(found[0]) + 4):
        code, poses = queue.popleft()
        if poses[-1].cell == kind.scene.goal:
            found.append(code)
            continue
        for die in (die for die in (2, 1, 3) if die in kind.route.faces):
            pose = run_order(kind.chart, poses[-1], [die]).pose
            if pose not in poses and arrivals.setdefault(pose, 0) < 8:
                arrivals[pose] += 1
                queue.append((code + str(die), (*poses, pose)))
    return found


@dataclass
class Child:
    idea: str | None
    chance: Random
    acts: float = 1.0  # how often on the idea
    slips: float = 0.05
    guesses: float = 0.0
    wanders: float = 0.0  # how often by a longer route
    every_leg: bool = False
    tries: int = 1

    def answers(self, mission: Mission) -> list[str]:
        given = []
        while len(given) < self.tries and not (given and mission.check(given[-1]).solved):
            given.append(self.answer(mission, 0.7 ** len(given)))
        return given

    def answer(self, mission: Mission, stubborn: float) -> str:
        chance, routes = self.chance, plans(mission)
        faces = [str(die) for die in mission.kind.route.faces if die != 4]
        if chance.random() < self.guesses:
            return "".join(chance.choices(faces, k=chance.randint(1, len(routes[0]) + 2)))
        if chance.random() >= self.wanders:
            routes = [code for code in routes if len(code) == len(routes[0])]
        code = chance.choice(routes)
        if self.idea and chance.random() < self.acts * stubborn:
            code = self.misread(mission, code)
        if chance.random() < self.slips:
            place = chance.randrange(len(code) + 1)
            code = code[:place] + chance.choice(["", *faces]) + code[place + chance.randrange(2) :]
        return code + "4" * mission.kind.route.anchor

    def misread(self, mission: Mission, code: str) -> str:
        if self.idea == "digit-as-count":
            return re.sub("2{1,4}", lambda run: str(len(run[0])), code)
        if self.idea == "mirrored":
            return code.translate(SWAP)
        if self.idea == "screen-directions":
            steps = sail(mission, code).steps
            return "".join(str(step.die).translate(SWAP if "S" in step.before.heading else {}) for step in steps)
        if self.idea == "turn-moves":
            return re.sub("([13])2", r"\1", code)
        legs = [run.start() for run in re.finditer("2+", code)]
        for place in reversed(legs if self.every_leg else [self.chance.choice(legs)]):
            code = code[:place] + ("22" if self.idea == "one-over" else "") + code[place + 1 :]
        return code


KINDS: dict[str, dict[str, object]] = {
    "steady": {},
    "part-time": {"acts": 0.7},
    "slipping": {"acts": 0.9, "slips": 0.25},
    "sometimes guessing": {"acts": 0.9, "guesses": 0.15},
    "retrying until right": {"acts": 0.9, "slips": 0.1, "tries": 8},
    "by longer routes": {"acts": 0.9, "wanders": 0.4},
    "on every leg": {"acts": 0.9, "every_leg": True},
}
HARD: dict[str, dict[str, object]] = {
    "half the time": {"acts": 0.5},
    "all at once": {"acts": 0.7, "slips": 0.2, "guesses": 0.1, "wanders": 0.3, "tries": 3},
}
GUESSERS: dict[str, dict[str, object]] = {
    "only guessing": {"guesses": 1.0},
    "guessing until right": {"guesses": 1.0, "tries": 8},
}
