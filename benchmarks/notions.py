"""How well the learner model names wrong ideas of mathematics: `python -m benchmarks.notions [PUPILS] [SEED]`."""

import sys
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from galeon_edu.engine.dice import AHEAD, ANCHOR, write_code
from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.blocks.packing import program_for
from galeon_edu.missions.learner import believe
from galeon_edu.missions.topics import STEERING, TOPICS, topic_practice

MISSIONS, POOL = 6, 12


class Pupil(NamedTuple):
    acts: float  # on their idea, where it can show
    guesses: float
    tries: int = 1


KINDS = {
    "act on it 90% of the time": Pupil(0.9, 0.05),
    "70%, guess 15%, retry": Pupil(0.7, 0.15, 3),
    "half the time": Pupil(0.5, 0.05),
}
GUESSER = Pupil(0, 1, 4)


@cache
def mission(topic: str, number: int, aim: str | None) -> Mission:
    return topic_practice(topic, f"benchmark {number}", 1 + number % 2, aim)


def guess(task: Mission, chance: Random) -> str:
    """A likely answer, found without reckoning."""
    kind, table = task.kind, task.table
    if kind.name == "pack":
        size = tuple(chance.randint(1, edge) for edge in kind.size)
        return str(chance.randint(4, 60)) if kind.takes == "number" else program_for(size)
    if kind.name == "share":
        share = chance.randint(1, 6)
        deal = [share + chance.choice((0, 0, 0, 0, 1, -1)) for _ in table["islets"]]
        return write_code(die for given in deal for die in (AHEAD, *[ANCHOR] * given))
    if task.wrong and chance.random() < 0.25:  # one of a chart's four routes
        return task.wrong[0].answer
    if chance.random() < 0.33:
        return task.solution
    dice = task.solution.split()
    dice[chance.randrange(len(dice))] = chance.choice("123")
    return " ".join(dice)


def work(topic: str, idea: str | None, pupil: Pupil, chance: Random) -> list[Verdict]:
    """Half the missions are aimed at the pupil's idea, and the rest at any of the topic's."""
    ideas, verdicts = TOPICS[topic].ideas, []
    for place, number in enumerate(chance.sample(range(POOL), MISSIONS)):
        aim = idea if idea and place % 2 else chance.choice(ideas)
        task = mission(topic, number, aim)
        for _ in range(pupil.tries):
            misled = aim == idea and chance.random() < pupil.acts
            answer = task.wrong[0].answer if misled else task.solution
            verdicts.append(task.check(guess(task, chance) if chance.random() < pupil.guesses else answer))
            if verdicts[-1].solved:
                break
    return verdicts


def measure(pupil: Pupil, pupils: int, seed: str) -> Counter[str]:
    tally = Counter[str]()
    for name, topic in TOPICS.items():
        for idea in topic.ideas * pupils if name != STEERING else ():
            chance = Random(f"{seed} {pupil} {tally['all']}")
            verdicts = work(name, idea, pupil, chance)
            named = believe(verdicts).ideas
            cure = (mission(name, POOL + number, idea) for number in range(4))
            still = idea in believe([*verdicts, *(one.check(one.solution) for one in cure)]).ideas
            alarm = bool(believe(work(name, None, pupil, chance)).ideas)
            tally.update(all=1, right=idea in named, other=bool(set(named) - {idea}), alarms=alarm, still=still)
    return tally


def main(pupils: str = "20", seed: str = "final") -> None:
    print(f"{'':<28}   right   other  alarms   still")
    for name, pupil in (KINDS | {"only guess, up to four times": GUESSER}).items():
        tally = measure(pupil, int(pupils), seed)
        print(
            f"{name:<28}"
            + "".join(f"{tally[key] / tally['all']:8.1%}" for key in ("right", "other", "alarms", "still"))
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
