"""How well the learner model names simulated pupils' ideas: `python -m benchmarks.learner [PUPILS] [SEED]`."""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from benchmarks.pupils import GUESSERS, HARD, KINDS, Child
from galeon_edu.missions import DIAGNOSES, Mission, Verdict, lesson_missions, practice
from galeon_edu.missions.learner import believe, next_practice

COURSE = [mission for lesson in (1, 2, 3) for mission in lesson_missions(lesson)]
FIRST = [mission for mission in COURSE if mission.kind.name == "reach"][:8]
LATER = COURSE[COURSE.index(FIRST[-1]) + 1 :]


def work(child: Child, missions: list[Mission]) -> list[Verdict]:
    return [mission.check(answer) for mission in missions for answer in child.answers(mission)]


def measure(how: dict[str, object], pupils: int, seed: str) -> Counter[str]:
    """So many pupils with each idea, and as many again, all told, with none."""
    tally = Counter[str]()
    for idea in (*DIAGNOSES, *[None] * len(DIAGNOSES)) * pupils:
        chance = Random(f"{seed} {how} {tally['holding'] + tally['free']}")
        verdicts = work(Child(idea, chance, **how), FIRST)
        named = believe(verdicts).idea
        if not idea:
            tally.update(free=1, alarms=named is not None)
            continue
        tally.update({"holding": 1, "right": named == idea, idea: named == idea, "other": named not in (idea, None)})
        six = chance.choice([chance.sample(LATER, 6), [practice(chance.randrange(40)) for _ in range(6)], LATER[:6]])
        tally["still"] += believe([*verdicts, *(one.check(one.solution) for one in six)]).idea is not None
    return tally


def practising(adapts: bool, pupils: int, seed: str) -> float:
    """The share named rightly after three practice missions, with nothing known before."""
    right = 0
    for number, idea in enumerate(DIAGNOSES * pupils):
        child, verdicts = replace(Child(idea, Random(f"{seed} {number}")), acts=0.8), []
        for step in range(3):
            name = f"{seed} {number} {step}"
            verdicts += work(child, [next_practice(believe(verdicts), name, 1) if adapts else practice(name, 1)])
        right += believe(verdicts).idea == idea
    return right / pupils / len(DIAGNOSES)


def show(name: str, tally: Counter[str]) -> None:
    shares = [tally[key] / tally["holding"] for key in ("right", "other", "still")]
    ideas = " ".join(f"{tally[idea] * len(DIAGNOSES) / tally['holding']:4.0%}" for idea in DIAGNOSES)
    print(f"{name:<24}{shares[0]:7.1%}{shares[1]:7.1%}{tally['alarms'] / tally['free']:8.1%}{shares[2]:7.1%}   {ideas}")


def main(pupils: str = "100", seed: str = "final") -> None:
    count, together = int(pupils), Counter[str]()
    print(f"{'':<24}  right  other  alarms  still   right, by idea: {', '.join(DIAGNOSES)}")
    for name, how in KINDS.items():
        together += (tally := measure(how, count, seed))
        show(name, tally)
    show("these together", together)
    for name, how in HARD.items():
        show(name, measure(how, count, seed))
    for name, how in GUESSERS.items():
        children = (Child(None, Random(f"{seed} {number}"), **how) for number in range(6 * count))
        alarms = sum(believe(work(child, FIRST)).idea is not None for child in children)
        print(f"{name:<38}{alarms / 6 / count:8.1%}")
    for adapts in (False, True):
        share = practising(adapts, count // 4, seed)
        print(f"named after three {'chosen' if adapts else 'random'} practice missions: {share:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
