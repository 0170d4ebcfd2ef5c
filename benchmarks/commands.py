"""How long whole commands take by the clock, Python's start included: `python -m benchmarks.commands`."""

import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from galeon_edu.missions import course_missions
from galeon_edu.storage.progress.file import Attempt, Progress, write_progress

ATTEMPTS = 200


def seconds(*argv: object) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, "-m", "galeon_edu", *map(str, argv)], check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def hand_in(folder: Path, pupils: int) -> None:
    """Lessons 1 to 5. Orders are random, so few verdicts can be remembered; other answers are foreseen ones."""
    chance, missions = Random(pupils), [mission for mission in course_missions() if mission.lesson <= 5]
    folder.mkdir()
    for pupil in range(pupils):
        attempts = []
        for minute, mission in enumerate(chance.choices(missions, k=ATTEMPTS)):
            foreseen = chance.choice([mission.solution, *(wrong.answer for wrong in mission.wrong)])
            answer = " ".join(chance.choices("12223", k=9)) if mission.kind.takes == "dice" else foreseen
            attempts.append(Attempt(mission.id, answer, datetime(2026, 3, 2, tzinfo=UTC) + timedelta(minutes=minute)))
        (folder / f"{pupil}.json").write_text(write_progress(Progress(f"p{pupil}", "Ola", tuple(attempts))), "utf-8")


def main() -> None:
    print(f"galeon sail: median {median(seconds('sail', 'square', 'B2', 'E', '2234') for _ in range(11)):.2f} s of 11")
    with tempfile.TemporaryDirectory() as top:
        for pupils in (30, 300):
            folder = Path(top, str(pupils))
            hand_in(folder, pupils)
            plain, sheets = (
                seconds("report", folder),
                seconds("report", folder, "--csv", f"{top}/r.csv", "--xlsx", f"{top}/r.xlsx"),
            )
            print(
                f"galeon report, {pupils} pupils × {ATTEMPTS} attempts: {plain:.1f} s; with CSV and xlsx {sheets:.1f} s"
            )


if __name__ == "__main__":
    main()
