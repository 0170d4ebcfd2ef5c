"""Wrong ideas of mathematics. A pupil may hold several, so each is weighed by itself, by Bayes' rule."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from galeon_edu.missions.learner.tested import has_mathematics, tested
from galeon_edu.missions.topics import STEERING, TOPIC_OF
from galeon_edu.missions.verdict import Verdict

# Each row has a pupil who holds the idea, one who does not, and one who guesses.
AT_FIRST = (0.1, 0.75, 0.15)
FITS, RIGHT, OTHER = (0.65, 0.03, 0.17), (0.2, 0.82, 0.23), (0.15, 0.15, 0.6)  # how likely each answer is
FITS_LATER = (0.3, 0.03, 0.3)  # after another answer: whoever tries every route comes to this one
CURE, ONSET = 0.04, 0.01  # from one mission that tests the idea to the next
CURE_IN_RUN = 0.3  # after such a mission that was right at once
RETRY = 0.5  # the weight of an answer that is not the first at its mission
MOST_TRIES = 3
FITTING = 2  # missions, before an idea is named


class Notion(NamedTuple):
    """What a pupil's answers say of one idea."""

    odds: tuple[float, ...] = AT_FIRST
    answers: tuple[Verdict, ...] = ()  # those that fit it, and the right ones that speak against it

    @property
    def chance(self) -> float:
        return self.odds[0]

    @property
    def fitting(self) -> int:
        return len({verdict.mission.id for verdict in self.answers if not verdict.solved})


def notions(verdicts: Iterable[Verdict]) -> dict[str, Notion]:
    """Of each idea that has been put to the test, the latest first."""
    found: dict[str, Notion] = {}
    for verdict, weight in _answers(verdicts):
        for idea in sorted(tested(verdict).union(verdict.ideas)):
            if TOPIC_OF.get(idea, STEERING) != STEERING:
                found[idea] = _weighed(found.pop(idea, Notion()), verdict, idea in verdict.ideas, weight)
    return dict(reversed(found.items()))


def _answers(verdicts: Iterable[Verdict]) -> Iterator[tuple[Verdict, float]]:
    """Right after some wrong tries says nothing, and neither does an answer given again."""
    given: dict[str, set[str]] = {}
    for mission, sitting in groupby(verdicts, key=lambda verdict: verdict.mission):
        if not has_mathematics(mission):
            continue
        before = given.setdefault(mission.id, set())
        for place, verdict in enumerate(sitting):
            answer = "".join(verdict.answer.split())
            if place == MOST_TRIES or (verdict.solved and place):
                break
            if verdict.read is not None and answer not in before and verdict.answer != mission.starter:
                yield verdict, RETRY if before else 1
                before.add(answer)


def _weighed(notion: Notion, verdict: Verdict, fits: bool, weight: float) -> Notion:
    holds, free, guesses = notion.odds
    if notion.answers and notion.answers[-1].mission.id != verdict.mission.id:
        moved = holds * (CURE_IN_RUN if notion.answers[-1].solved else CURE) - free * ONSET
        holds, free = holds - moved, free + moved
    likely = (FITS if weight == 1 else FITS_LATER) if fits else RIGHT if verdict.solved else OTHER
    odds = [before * chance**weight for before, chance in zip((holds, free, guesses), likely, strict=True)]
    telling = (verdict,) if fits or verdict.solved else ()
    return Notion(tuple(chance / sum(odds) for chance in odds), notion.answers + telling)
