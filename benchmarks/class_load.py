"""A class on loopback: `python -m benchmarks.class_load [--pupils 30] [--minutes 5]`.

The pupils are light clients that speak the page's own protocol, and share the processor with the server. They join
within a minute and answer the dice missions of lessons 1 and 2, while the teacher watches the class view. Then the
server is killed in mid-lesson and started again.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import psutil
from websockets.exceptions import ConnectionClosed

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.engine.dice import read_code, write_code
from galeon_edu.missions import lesson_missions
from galeon_edu.storage.class_folder import ClassFolder

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.hosts.server.tablets import ClassServer, Tablet

LESSONS = (1, 2)
TAP_SECONDS, THINKING_SECONDS = 0.7, (2, 6)
VERDICT = 'data-id="verdict"'


class Pupil:
    def __init__(self, number: int, address: str) -> None:
        self.number, self.tablet, self.chance = number, Tablet(address), Random(number)
        self.calm = number % 5 == 4  # has switched motion off
        self.lesson = LESSONS[number % len(LESSONS)]
        self.told: Counter[tuple[str, str]] = Counter()  # the attempts that got a verdict
        self.waits: dict[str, list[float]] = {"join": [], "checked": [], "calm": [], "animated": [], "back": []}

    def work(self, delay: float) -> None:
        """Until the server is killed."""
        sleep(delay)
        began, tablet = monotonic(), self.tablet
        with closing(tablet), suppress(ConnectionClosed):
            tablet.join()
            self.waits["join"].append(monotonic() - began)
            tablet.enrol(PORTRAITS[self.number]).tap(f"open-lesson-{self.lesson}", *["calm"] * self.calm)
            missions = list(enumerate(lesson_missions(self.lesson), 1))
            while True:
                for place, mission in missions:
                    if mission.kind.name == "reach":
                        self._answer(place, mission)

    def _answer(self, place: int, mission) -> None:
        tablet, right = self.tablet, read_code(mission.solution)
        tablet.press(f"mission-{place}")
        tablet.until(f'data-id="task-{mission.id}"')
        for dice in [(*right, right[0])] * self.chance.randrange(2) + [right]:
            rest(tablet, self.chance.uniform(*THINKING_SECONDS))
            tablet.press("clear")
            for face in dice:
                rest(tablet, TAP_SECONDS)
                tablet.press(f"die-{face}")
            rest(tablet, TAP_SECONDS)
            tablet.catch_up()
            assert VERDICT not in tablet.html
            began = monotonic()
            tablet.tap("sail")
            self.waits["checked"].append(monotonic() - began)
            tablet.until(VERDICT)
            self.waits["calm" if self.calm else "animated"].append(monotonic() - began)
            self.told[mission.id, write_code(dice)] += 1

    def come_back(self) -> bool:
        began = monotonic()
        with closing(self.tablet):
            in_place = f'data-id="task-l{self.lesson}-' in self.tablet.join().html
        self.waits["back"].append(monotonic() - began)
        return in_place


def rest(tablet: Tablet, seconds: float) -> None:
    end = monotonic() + seconds
    with suppress(TimeoutError):
        while (left := end - monotonic()) > 0:
            tablet.receive(left)


def megabytes(processes: list[psutil.Process]) -> float:
    """Resident sizes added up: an upper bound, since it counts shared libraries once for every process."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def report(name: str, waits: list[float]) -> None:
    if waits := sorted(waits):
        median, most, quick = waits[len(waits) // 2], waits[int(len(waits) * 0.95)], sum(wait <= 1 for wait in waits)
        print(
            f"{name:<54}median {median:5.2f} s, 95% {most:5.2f} s, worst {waits[-1]:5.2f} s;"
            f" {quick} of {len(waits)} within a second"
        )


def main(count: int, minutes: float, folder: Path) -> bool:
    room, joining = ClassFolder(folder), min(50, 2 * count)
    room.open(f"lesson-{lesson}" for lesson in LESSONS)
    with ThreadPoolExecutor(count) as threads:
        with ClassServer(folder) as server, closing(Tablet(server.teacher).join().tap("tab-view")) as teacher:
            pupils = [Pupil(number, server.pupils) for number in range(count)]
            working = [threads.submit(pupil.work, joining * pupil.number / count) for pupil in pupils]
            end, peak = monotonic() + joining + 60 * minutes, 0.0
            while monotonic() < end:
                rest(teacher, 1)
                processes = [psutil.Process(server.process.pid), *server.kernels()]
                peak = max(peak, megabytes(processes))
            busy = sum(sum(process.cpu_times()[:2]) for process in processes)
            shares = sum(getattr(process.memory_full_info(), "pss", 0) for process in processes) / 1e6
            orphans = server.kill()
        failures = [error for work in working if (error := work.exception())]
        saved = {
            progress.picture: Counter((attempt.mission, attempt.answer) for attempt in progress.attempts)
            for progress in room.progress.pupils()
        }
        lost = sum((pupil.told - saved.get(PORTRAITS[pupil.number], Counter())).total() for pupil in pupils)
        told = sum(pupil.told.total() for pupil in pupils)
        seated = [pupil for pupil in pupils if pupil.told]
        with ClassServer(folder, port=server.port):
            back = sum(threads.map(Pupil.come_back, seated))

    print(f"{count} pupils joined over {joining:.0f} s and worked {minutes:g} min more, on {psutil.cpu_count()} cores")
    print(f"attempts that got a verdict: {told}; lost when the server was killed: {lost}")
    print(f"memory at its peak: {peak:.0f} MB in {len(processes)} processes; their CPU time: {busy:.0f} s")
    if shares:  # only Linux tells
        print(f"memory at the end, with shared pages counted once: {shares:.0f} MB")
    print(f"kernels that outlived the server: {len(orphans)}; pupils back in their lesson: {back} of {count}")
    for kind, name in {
        "join": "address to first screen",
        "checked": "Sail to answer checked and saved (the ship sets off)",
        "calm": "Sail to verdict shown, with motion off",
        "animated": "Sail to verdict shown, after the whole voyage",
        "back": "restart to first screen, all at once",
    }.items():
        report(name, [wait for pupil in pupils for wait in pupil.waits[kind]])
    for error in failures:
        print(f"a pupil failed: {error!r}")
    return not (lost or orphans or failures) and back == count


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30, choices=range(1, len(PORTRAITS) + 1), metavar="N")
    parser.add_argument("--minutes", type=float, default=5)
    args = parser.parse_args()
    with TemporaryDirectory(prefix="galeon-load-") as scratch:
        sys.exit(not main(args.pupils, min(args.minutes, 45), Path(scratch)))
