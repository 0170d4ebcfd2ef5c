"""Progress files as pupils would hand them in."""

import json

from galeon_edu.missions import mission_data
from galeon_edu.missions.practice import practice


def progress(pupil_id, name, answers, **more):
    """`answers` are pairs of a mission and an answer, a minute apart."""
    attempts = [
        {"mission": mission.id, "answer": answer, "at": f"2026-03-02T{9 + minute // 60:02}:{minute % 60:02}:00Z"}
        for minute, (mission, answer) in enumerate(answers)
    ]
    carried = {mission.id: mission_data(mission) for mission, _ in answers if not mission.lesson}
    data = {"format": 1, "id": pupil_id, "pupil": name, "attempts": attempts, "missions": carried, **more}
    return json.dumps(data, ensure_ascii=False)


def misreadings(diagnosis, count=2):
    missions = [practice(seed, 2, diagnosis) for seed in range(count)]
    return [(mission, mission.wrong[0].answer) for mission in missions]
