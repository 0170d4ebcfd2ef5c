"""A made-up pupil's work in a lesson."""

from datetime import UTC, datetime, timedelta
from random import Random

from galeon_edu.missions import lesson_missions
from galeon_edu.storage.progress.file import Attempt, Progress, as_json
from galeon_edu.words import words


def lesson_work(number, name="Żaneta", mistakes=2, lang="pl"):
    """At each mission, up to so many foreseen mistakes, and then the solution."""
    chance, attempts, at = Random(name), [], datetime(2026, 3, 2, 9, tzinfo=UTC)
    for mission in lesson_missions(number):
        for answer in [*(wrong.answer for wrong in mission.wrong[:mistakes]), mission.solution]:
            python = mission.kind.takes == "python"
            verdict = mission.attempt(mission.kind.in_language(answer, words(lang)) if python else answer)
            at += timedelta(seconds=chance.randint(15, 150))
            attempts.append(Attempt(mission.id, verdict.answer, at, verdict.did and as_json(verdict.did)))
    return Progress("".join(chance.choices("abcdefghjk23456789", k=10)), name, tuple(attempts), "crab-round", lang)
