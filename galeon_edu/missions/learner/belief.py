"""Bayes' rule over a pupil's answers, oldest first. Between two missions an idea may be cured, or taken up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from galeon_edu.engine.dice import Dice
from galeon_edu.missions.diagnoses import DIAGNOSES
from galeon_edu.missions.learner.evidence import KINDS, Evidence, evidence
from galeon_edu.missions.learner.habits import HABITS
from galeon_edu.missions.verdict import Verdict

NO_IDEA = 0.55  # of pupils, before any answer
ACTING = {0.92: 0.55, 0.55: 0.45}  # how often a pupil acts on their idea: the share of such pupils
CARE = {
    (0.05, 0.02): 0.6,
    (0.22, 0.08): 0.28,
    (0.15, 0.4): 0.06,
    (0.02, 0.96): 0.06,
}  # how often they slip and guess: likewise
LOOKALIKE = 0.15  # of slips, those that are some idea's answer by chance
CURE, ONSET, MOOD = 0.015, 0.01, 0.02  # from one mission to the next
RUN, CURE_IN_RUN = 4, 0.4  # from so many missions in a row right at once, each is this likely to follow a cure
RETRY = 0.5  # the weight of a further answer to the same mission, which leans on the one before
MOST_TRIES, MOST_WEIGHED = 4, 48  # different answers at one sitting; answers in all, the latest
SURE = 0.5
SETTLED = 4  # missions; before so many, one wrong answer names no idea


class Pupil(NamedTuple):
    """One kind of pupil that ours might be."""

    habit: int | None  # a place in HABITS
    acting: float
    care: tuple[float, float]


PRIOR = {Pupil(None, 0, care): NO_IDEA * share for care, share in CARE.items()} | {
    Pupil(place, acting, care): (1 - NO_IDEA) / len(DIAGNOSES) * habit.share * often * share
    for place, habit in enumerate(HABITS)
    for acting, often in ACTING.items()
    for care, share in CARE.items()
}


class Clue(NamedTuple):
    """An answer that was weighed."""

    verdict: Verdict
    meant: dict[str, Dice]  # for each idea that explains it, the dice that it stood for
    against: frozenset[str]  # the ideas that would have spoilt this right answer


@dataclass(frozen=True)
class Belief:
    pupils: dict[Pupil, float]
    clues: tuple[Clue, ...] = ()

    @property
    def odds(self) -> dict[str | None, float]:
        """Of each idea, and under None, of holding none."""
        odds: dict[str | None, float] = dict.fromkeys((None, *DIAGNOSES), 0.0)
        for pupil, chance in self.pupils.items():
            odds[None if pupil.habit is None else HABITS[pupil.habit].idea] += chance
        return odds

    @property
    def idea(self) -> str | None:
        odds = self.odds
        idea = max(odds, key=odds.__getitem__)
        if idea is None or odds[idea] < SURE:
            return None
        fitting = {(clue.verdict.mission.id, clue.verdict.answer) for clue in self.clues if idea in clue.meant}
        settled = len({clue.verdict.mission.id for clue in self.clues}) >= SETTLED
        return idea if len(fitting) >= (1 if settled else 2) else None

    def behind(self, idea: str) -> list[Clue]:
        """The answers that speak for an idea, or against it."""
        return [clue for clue in self.clues if idea in clue.meant or idea in clue.against]


class _Answer(NamedTuple):
    verdict: Verdict
    weight: float
    cure: float  # the odds of one just before this answer, for an idea that has shown


def believe(verdicts: Iterable[Verdict]) -> Belief:
    """It follows from the answers and their order alone."""
    answers = list(_answers(verdicts))
    weighed: list[tuple[_Answer, Evidence | None]] = []
    room = MOST_WEIGHED
    while answers and room:
        answer = answers.pop()
        weighed.append((answer, found := evidence(answer.verdict)))
        room -= found is not None
    pupils, clues, shown = PRIOR, list[Clue](), set[str]()
    for answer, found in reversed(weighed):
        if answer.cure and clues:
            pupils = _later(pupils, {idea: answer.cure if idea in shown else CURE for idea in DIAGNOSES})
        if found:
            pupils = _weighed(pupils, found, answer.weight)
            shown.update(found.meant)
            clues.append(Clue(answer.verdict, found.meant, _against(found)))
    return Belief(pupils, tuple(clues))


def _answers(verdicts: Iterable[Verdict]) -> Iterator[_Answer]:
    """Right after some wrong tries says nothing, and neither does a wrong answer given again."""
    run, tried, wrong = 0, set[str](), set[tuple[str, str]]()
    for mission, sitting in groupby(verdicts, key=lambda verdict: verdict.mission.id):
        first, *more = sitting
        if first.solved:
            run += 1
            yield _Answer(first, RETRY if mission in tried else 1, CURE_IN_RUN if run >= RUN else CURE)
        else:
            fresh: list[Verdict] = []
            for verdict in (first, *more):
                if verdict.solved or len(fresh) == MOST_TRIES:
                    break
                if (key := (mission, "".join(verdict.answer.split()))) not in wrong:
                    wrong.add(key)
                    fresh.append(verdict)
            if first.mission.kind.name in KINDS:  # a wrong sum leaves the run alone
                run = 0
            for number, verdict in enumerate(fresh):
                yield _Answer(verdict, RETRY if number or mission in tried else 1, 0 if number else CURE)
        tried.add(mission)


def _later(pupils: dict[Pupil, float], cures: dict[str, float]) -> dict[Pupil, float]:
    leaving = {None: ONSET} | {place: cures[habit.idea] for place, habit in enumerate(HABITS)}
    later = {pupil: chance * (1 - leaving[pupil.habit]) for pupil, chance in pupils.items()}
    cured = dict.fromkeys(CARE, 0.0)
    for pupil, chance in pupils.items():
        cured[pupil.care] += 0 if pupil.habit is None else chance * leaving[pupil.habit]
    onset = {care: ONSET * pupils[Pupil(None, 0, care)] / (1 - NO_IDEA) / share for care, share in CARE.items()}
    ideas: dict[tuple[int | None, float], float] = {}
    for pupil in later:
        later[pupil] += cured[pupil.care] if pupil.habit is None else onset[pupil.care] * PRIOR[pupil]
        ideas[pupil[:2]] = ideas.get(pupil[:2], 0) + later[pupil]
    return {pupil: (1 - MOOD) * chance + MOOD * ideas[pupil[:2]] * CARE[pupil.care] for pupil, chance in later.items()}


def _weighed(pupils: dict[Pupil, float], found: Evidence, weight: float) -> dict[Pupil, float]:
    lookalike = sum(odds * habit.share for odds, habit in zip(found.habits, HABITS, strict=True)) / len(DIAGNOSES)
    slipping = (1 - LOOKALIKE) * found.slipping + LOOKALIKE * lookalike
    weighed = {}
    for pupil, chance in pupils.items():
        slips, guesses = pupil.care
        acting = pupil.acting * found.carries
        intended = (1 - acting) * found.knowing + (0 if pupil.habit is None else acting * found.habits[pupil.habit])
        likelihood = (1 - slips - guesses) * intended + slips * slipping + guesses * found.guessing
        weighed[pupil] = chance * likelihood**weight
    total = sum(weighed.values())
    return {pupil: chance / total for pupil, chance in weighed.items()}


def _against(found: Evidence) -> frozenset[str]:
    unharmed = dict.fromkeys(DIAGNOSES, 0.0)
    for odds, habit in zip(found.habits, HABITS, strict=True):
        unharmed[habit.idea] += odds * habit.share
    return frozenset(idea for idea, odds in unharmed.items() if found.knowing and odds < 0.5)
