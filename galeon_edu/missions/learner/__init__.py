"""Which wrong idea a pupil most likely holds, judged by all their answers. docs/learner.md explains it."""

from galeon_edu.missions.learner.belief import Belief, Clue, believe
from galeon_edu.missions.learner.choosing import next_practice, suggested

__all__ = ["Belief", "Clue", "believe", "next_practice", "suggested"]
