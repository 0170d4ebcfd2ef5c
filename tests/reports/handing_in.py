"""Progress files as pupils would hand them in."""

import json
from datetime import UTC, datetime, timedelta

from galeon_edu.missions import mission_data
from galeon_edu.missions.practice import practice


def progress(pupil_id, name, answers, start=datetime(2026, 3, 2, 9, tzinfo=UTC), **more):
    """`answers` are pairs of a mission and an answer, a minute apart."""
    attempts = [
        {"mission": mission.id, "answer": answer, "at": (start + timedelta(minutes=minute)).isoformat()}
        for minute, (mission, answer) in enumerate(answers)
    ]
    carried = {mission.id: mission_data(mission) for mission, _ in answers if not mission.lesson}
    data = {"format": 1, "id": pupil_id, "pupil": name, "attempts": attempts, "missions": carried, **more}
    return json.dumps(data, ensure_ascii=False)


def ago(**time):
    return datetime.now(UTC).replace(microsecond=0) - timedelta(**time)


def misreadings(diagnosis, count=2):
    missions = [practice(seed, 2, diagnosis) for seed in range(count)]
    return [(mission, mission.wrong[0].answer) for mission in missions]
