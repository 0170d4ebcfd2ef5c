"""The practice mission that a pupil needs next."""

from collections import defaultdict
from collections.abc import Sequence
from math import log2
from random import Random

from galeon_edu.engine.dice import Dice
from galeon_edu.missions.kinds.bases.ordering import Ordering
from galeon_edu.missions.learner.belief import Belief
from galeon_edu.missions.learner.evidence import shortest_orders
from galeon_edu.missions.learner.habits import HABITS, outcomes
from galeon_edu.missions.mission import Mission
from galeon_edu.missions.practice import practice
from galeon_edu.missions.topics import STEERING, TOPIC_OF, TOPICS, topic_practice
from galeon_edu.missions.verdict import Verdict

SUSPECTS = 3
UNAIMED = 3
SUSPECTED = 0.25  # the odds from which an idea of mathematics is worked on


def suggested(belief: Belief, verdicts: Sequence[Verdict]) -> str:
    """The topic of an idea that is named or suspected, else of the last lesson they worked at that has one."""
    if idea := belief.idea or next((name for name in belief.notions if belief.chance(name) >= SUSPECTED), None):
        return TOPIC_OF[idea]
    lessons = (verdict.mission.lesson for verdict in reversed(verdicts))
    return next((name for lesson in lessons for name, topic in TOPICS.items() if lesson in topic.lessons), STEERING)


def _of_mathematics(belief: Belief, seed: str, level: int, topic: str) -> Mission:
    """The likeliest idea, if it is suspected. Otherwise each idea in turn by chance, among missions aimed at none."""
    ideas = TOPICS[topic].ideas
    suspects = [idea for idea in ideas if belief.chance(idea) >= SUSPECTED]
    aims = [max(suspects, key=belief.chance)] if suspects else [*ideas, *ideas[:2], None]
    return topic_practice(topic, seed, level, aims[int(Random(seed).random() * len(aims))])


def next_practice(belief: Belief, seed: str, difficulty: int, topic: str = STEERING) -> Mission:
    """Of this difficulty: one on which the idea found would show, else the one that best tells the ideas apart."""
    if topic != STEERING:
        return _of_mathematics(belief, seed, difficulty, topic)
    odds, idea = belief.odds, belief.steering
    suspects = [idea] if idea else sorted(filter(None, odds), key=lambda name: -odds[name])[:SUSPECTS]
    # Practice aimed at counting has no turns, so it would be easier than asked. Any straight run shows that idea.
    offers = [practice(seed, difficulty, aim) for aim in suspects if aim != "digit-as-count"]
    if not (idea and offers):
        offers += [practice(f"{seed} {number}", difficulty) for number in range(UNAIMED)]
    return max(offers, key=lambda mission: telling(belief, mission))


def telling(belief: Belief, mission: Mission) -> float:
    """How many bits the answer is expected to say about the pupil's idea."""
    assert isinstance(mission.kind, Ordering)
    route = mission.kind.route
    orders = shortest_orders(route)
    acting = [0.0] * len(HABITS)
    joint: dict[tuple[str | None, Dice | None], float] = defaultdict(float)  # the idea, and the answer if it is wrong
    for holder, chance in belief.holders.items():
        joint[holder.idea, None] += chance * (1 - holder.acting)
        if holder.habit is not None:
            acting[holder.habit] += chance * holder.acting
    for meant in orders:
        for laid, by_habit in outcomes(route, meant).items():
            answer = None if route.solved_by(laid) else laid
            for habit, chance, odds in zip(HABITS, acting, by_habit, strict=True):
                joint[habit.idea, answer] += chance * odds / len(orders)
    answers: dict[Dice | None, float] = defaultdict(float)
    for (_, answer), chance in joint.items():
        answers[answer] += chance
    ideas = belief.odds
    return sum(
        chance * log2(chance / ideas[idea] / answers[answer]) for (idea, answer), chance in joint.items() if chance
    )
