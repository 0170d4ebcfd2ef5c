"""Bayes' rule over a pupil's answers, oldest first. Between two missions an idea may be cured, or taken up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import mul
from typing import NamedTuple

from galeon_edu.engine.dice import Dice
from galeon_edu.missions.diagnoses import DIAGNOSES
from galeon_edu.missions.learner.evidence import KINDS, Evidence, evidence
from galeon_edu.missions.learner.habits import HABITS
from galeon_edu.missions.learner.notions import FITTING, Notion, notions
from galeon_edu.missions.verdict import Verdict

NO_IDEA = 0.55  # of pupils, before any answer
ACTING = {0.92: 0.55, 0.55: 0.45}  # how often a pupil acts on their idea: the share of such pupils
# How often a pupil slips and guesses: the share of such pupils.
CARE = {(0.05, 0.02): 0.5, (0.22, 0.08): 0.24, (0.15, 0.3): 0.02, (0.005, 0.99): 0.24}
LOOKALIKE = 0.15  # of slips, those that are some idea's answer by chance
CURE, ONSET, MOOD = 0.015, 0.01, 0.02  # from one mission to the next
RUN, CURE_IN_RUN = 4, 0.4  # from so many missions in a row right at once, each is this likely to follow a cure
RETRY = 0.5  # the weight of a further answer to the same mission, which leans on the one before
MOST_TRIES, MOST_WEIGHED = 4, 32  # different answers at one sitting; answers in all, the latest
SURE = 0.5
SETTLED = 4  # missions; before so many, one wrong answer names no idea


class Holder(NamedTuple):
    """What a pupil may hold: a habit, by its place in HABITS, and how often they act on it."""

    habit: int | None
    acting: float

    @property
    def idea(self) -> str | None:
        return None if self.habit is None else HABITS[self.habit].idea


HOLDERS = {Holder(None, 0): NO_IDEA} | {
    Holder(place, acting): (1 - NO_IDEA) / len(DIAGNOSES) * habit.share * share
    for place, habit in enumerate(HABITS)
    for acting, share in ACTING.items()
}
_IDEAS = [holder.idea for holder in HOLDERS][1:]
_TAKEN_UP = [ONSET * share / (1 - NO_IDEA) for share in HOLDERS.values()][1:]

Odds = list[list[float]]  # a row for each kind of CARE, and in it a place for each of HOLDERS


class Clue(NamedTuple):
    """An answer that was weighed."""

    verdict: Verdict
    meant: dict[str, Dice]  # for each idea that explains it, the dice that it stood for
    against: frozenset[str]  # the ideas that would have spoilt this right answer


@dataclass(frozen=True)
class Belief:
    holders: dict[Holder, float]
    clues: tuple[Clue, ...] = ()
    notions: dict[str, Notion] = field(default_factory=dict)

    @property
    def odds(self) -> dict[str | None, float]:
        """Of each idea about steering, and under None, of holding none."""
        odds: dict[str | None, float] = dict.fromkeys((None, *DIAGNOSES), 0.0)
        for holder, chance in self.holders.items():
            odds[holder.idea] += chance
        return odds

    @property
    def ideas(self) -> list[str]:
        """All that are named: the one about steering first, then the one that was tested last."""
        held = (idea for idea, notion in self.notions.items() if notion.chance >= SURE and notion.fitting >= FITTING)
        return [*filter(None, [self.steering]), *held]

    @property
    def idea(self) -> str | None:
        return next(iter(self.ideas), None)

    def chance(self, idea: str) -> float:
        return self.odds[idea] if idea in DIAGNOSES else self.notions.get(idea, Notion()).chance

    @property
    def steering(self) -> str | None:
        odds = self.odds
        idea = max(odds, key=odds.__getitem__)
        if idea is None or odds[idea] < SURE:
            return None
        fitting = {(clue.verdict.mission.id, clue.verdict.answer) for clue in self.clues if idea in clue.meant}
        settled = len({clue.verdict.mission.id for clue in self.clues}) >= SETTLED
        return idea if len(fitting) >= (1 if settled else 2) else None

    def behind(self, idea: str) -> list[Clue]:
        """The answers that speak for an idea, or against it."""
        if idea in self.notions:
            answers = self.notions[idea].answers
            return [Clue(one, dict.fromkeys(one.ideas, ()), frozenset([idea] * one.solved)) for one in answers]
        return [clue for clue in self.clues if idea in clue.meant or idea in clue.against]


class _Answer(NamedTuple):
    verdict: Verdict
    weight: float
    cure: float  # the odds of one just before this answer, for an idea that has shown


def believe(verdicts: Iterable[Verdict]) -> Belief:
    """It follows from the answers and their order alone."""
    verdicts = list(verdicts)
    answers = list(_answers(verdicts))
    weighed: list[tuple[_Answer, Evidence | None]] = []
    room = MOST_WEIGHED
    while answers and room:
        answer = answers.pop()
        weighed.append((answer, found := evidence(answer.verdict)))
        room -= found is not None
    odds = [[care * share for share in HOLDERS.values()] for care in CARE.values()]
    clues, shown = list[Clue](), set[str]()
    for answer, found in reversed(weighed):
        if answer.cure and clues:
            odds = _later(odds, [answer.cure if idea in shown else CURE for idea in _IDEAS])
        if found:
            odds = _weighed(odds, found, answer.weight)
            shown.update(found.meant)
            clues.append(Clue(answer.verdict, found.meant, _against(found)))
    holders = {holder: sum(row[place] for row in odds) for place, holder in enumerate(HOLDERS)}
    return Belief(holders, tuple(clues), notions(verdicts))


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


def _later(odds: Odds, cures: list[float]) -> Odds:
    """By the next mission an idea may have gone or come, and the pupil may take more care or less."""
    moved = [
        [
            free * (1 - ONSET) + sum(map(mul, holding, cures)),
            *(held * (1 - cure) + free * new for held, cure, new in zip(holding, cures, _TAKEN_UP, strict=True)),
        ]
        for free, *holding in odds
    ]
    totals = list(map(sum, zip(*moved, strict=True)))
    return [
        [(1 - MOOD) * chance + MOOD * care * total for chance, total in zip(row, totals, strict=True)]
        for row, care in zip(moved, CARE.values(), strict=True)
    ]


def _weighed(odds: Odds, found: Evidence, weight: float) -> Odds:
    lookalike = sum(chance * habit.share for chance, habit in zip(found.habits, HABITS, strict=True)) / len(DIAGNOSES)
    slipping = (1 - LOOKALIKE) * found.slipping + LOOKALIKE * lookalike
    intended = [
        found.knowing + (0 if habit is None else acting * found.carries * (found.habits[habit] - found.knowing))
        for habit, acting in HOLDERS
    ]
    weighed = []
    for row, (slips, guesses) in zip(odds, CARE, strict=True):
        careful, noise = 1 - slips - guesses, slips * slipping + guesses * found.guessing
        weighed.append(
            [chance * (careful * laid + noise) ** weight for chance, laid in zip(row, intended, strict=True)]
        )
    total = sum(map(sum, weighed))
    return [[chance / total for chance in row] for row in weighed]


def _against(found: Evidence) -> frozenset[str]:
    unharmed = dict.fromkeys(DIAGNOSES, 0.0)
    for odds, habit in zip(found.habits, HABITS, strict=True):
        unharmed[habit.idea] += odds * habit.share
    return frozenset(idea for idea, odds in unharmed.items() if found.knowing and odds < 0.5)
