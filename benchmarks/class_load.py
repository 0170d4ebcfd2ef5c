"""A class on loopback: `python -m benchmarks.class_load [--pupils 30] [--minutes 0.4] [--times 1 10]`.

The pupils are light clients that speak the page's own protocol, and share the processor with the server. They answer
the dice missions of lessons 1 and 2 while the teacher watches the class view. Then they go on for as long again while
one tablet computes without a break, one floods and the teacher prints PDFs. The server is killed in mid-lesson and
started again. Last, the cap is lifted for a class of so many times the tablets.
"""

import argparse
import sys
from collections import Counter, defaultdict, deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from multiprocessing import get_context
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
# No real work is as slow as this: the control `slow` keeps Python busy for two seconds.
SLOW = """
import time
from galeon_edu.ui.screen import Screen
press = Screen.press
def slowly(screen, key, *rest):
    end = time.monotonic() + 2 * (key == "slow")
    while time.monotonic() < end:
        sum(n * n for n in range(1000))
    press(screen, key, *rest)
Screen.press = slowly
"""

Waits = defaultdict[str, list[float]]


class Pupil(Tablet):
    def __init__(self, number: int, pupil_id: str, address: str, waits: Waits) -> None:
        super().__init__(address)
        self.number, self.id, self.chance, self.waits = number, pupil_id, Random(number), waits
        self.lesson, self.stage = LESSONS[number % len(LESSONS)], "alone"
        self.told: Counter[tuple[str, str]] = Counter()  # the attempts that got a verdict
        self._cues: deque[tuple[float, str]] = deque()  # when each is due
        self._timeline = self._done = 0
        self.began = False  # the lesson

    def work(self, delay: float) -> None:
        """Until the server is killed."""
        sleep(delay)
        began = monotonic()
        with closing(self), suppress(ConnectionClosed):
            self.join()
            self.waits["address to first screen"].append(monotonic() - began)
            self.tap(f"pupil-{self.id}", "yes", f"open-lesson-{self.lesson}", *["calm"] * (self.number % 5 == 4))
            self.began = True
            for place, mission in cycle(enumerate(lesson_missions(self.lesson), 1)):
                if mission.kind.name == "reach":
                    self._answer(place, mission)

    def _answer(self, place: int, mission) -> None:
        right = read_code(mission.solution)
        self.press(f"mission-{place}")
        self.until(f'data-id="task-{mission.id}"')
        for dice in [(*right, right[0])] * self.chance.randrange(2) + [right]:
            self.press("clear")
            self.rest(self.chance.uniform(*THINKING_SECONDS))
            for face in dice:
                self._timed(f"die-{face}")
                self.rest(TAP_SECONDS)
            assert VERDICT not in self.html
            self.waits[f"Sail to checked and saved, {self.stage}"].append(self._timed("sail"))
            while VERDICT not in self.html:
                self.rest(0.1)
            self.told[mission.id, write_code(dice)] += 1
            self.rest(TAP_SECONDS)

    def _timed(self, key: str) -> float:
        began = monotonic()
        self.tap(key)
        self.waits[f"any tap, {self.stage}"].append(wait := monotonic() - began)
        return wait

    def receive(self, *seconds: float) -> dict:
        """It plays timelines by the clock, and reports each act as the page does."""
        message = super().receive(*seconds)
        if "timeline" in message:
            self._timeline, self._done = message["timeline"], message["done"]
            self._cues.clear()
        for act in message.get("acts", ()):
            self._done += 1
            due = (self._cues[-1][0] if self._cues else monotonic()) + act["seconds"]
            self._cues.append((due, f'{{"timeline": {self._timeline}, "done": {self._done}}}'))
        return message

    def rest(self, seconds: float) -> None:
        end = monotonic() + seconds
        while (now := monotonic()) < end:
            if self._cues and self._cues[0][0] <= now:
                self.socket.send(self._cues.popleft()[1])
            with suppress(TimeoutError):
                self.receive(max(min(end, self._cues[0][0] if self._cues else end) - now, 0))

    def come_back(self, began: float) -> bool:
        """As the page does: ask until the server is there, then open a socket."""
        while monotonic() < began + 60:
            sleep(self.chance.uniform(0.1, 0.43))
            with suppress(ConnectionError):
                self.request("/api/status")
                break
        with closing(self.connect().until("g-screen")):
            self.waits["the command's start to each screen, after a kill"].append(monotonic() - began)
            return f'data-id="task-l{self.lesson}-' in self.html


def flood(address: str) -> None:
    """Taps as fast as they can be sent, and a new socket as soon as one is refused. In a process of its own."""
    tablet = Tablet(address).load()
    while True:
        with suppress(ConnectionClosed, OSError), closing(tablet.connect()):
            while True:
                tablet.press("large")


def listen(tablet: Tablet, seconds: float) -> None:
    end = monotonic() + seconds
    with suppress(TimeoutError):
        while (left := end - monotonic()) > 0:
            tablet.receive(left)


def lesson(count: int, seconds: float, troubled: bool, folder: Path) -> bool:
    room, waits, joining = ClassFolder(folder), Waits(list), max(5, count / 10)
    room.open(f"lesson-{number}" for number in LESSONS)
    ids = [room.progress.create(f"Pupil {n}", PORTRAITS[n % len(PORTRAITS)]).progress.id for n in range(count)]
    settings = {"MOST_TABLETS": count + 2, "prelude": SLOW}
    with ThreadPoolExecutor(count) as threads:
        with ClassServer(folder, **settings) as server, closing(Tablet(server.teacher).join()) as teacher:
            process, peaks = psutil.Process(server.process.pid), []

            def watch(seconds: float, meanwhile=lambda: None) -> None:
                end, peak = monotonic() + seconds, 0
                while monotonic() < end:
                    meanwhile()
                    for _ in range(4):
                        listen(teacher, 0.5)
                        peak = max(peak, process.memory_info().rss)
                peaks.append(f"{peak / 1e6:.0f} MB")

            teacher.tap("tab-view")
            pupils = [Pupil(number, pupil_id, server.pupils, waits) for number, pupil_id in enumerate(ids)]
            working = [threads.submit(pupil.work, joining * pupil.number / count) for pupil in pupils]
            watch(joining)
            while not all(pupil.began or work.done() for pupil, work in zip(pupils, working, strict=True)):
                watch(1)
            peaks.clear()
            watch(seconds)
            busy = sum(process.cpu_times()[:2])
            if troubled:
                flooder = get_context("spawn").Process(target=flood, args=[server.pupils], daemon=True)
                flooder.start()
                with closing(Tablet(server.pupils).join()) as slow:
                    for pupil in pupils:
                        pupil.stage = "in trouble"
                    watch(seconds, lambda: (slow.press("slow"), teacher.press("slips")))
                assert teacher.downloads and flooder.is_alive()
                flooder.kill()
            server.kill()
        failures = [error for work in working if (error := work.exception())]
        saved = {pupil.id: Counter((a.mission, a.answer) for a in pupil.attempts) for pupil in room.progress.pupils()}
        lost = sum((pupil.told - saved[pupil.id]).total() for pupil in pupils)
        began = monotonic()
        returning = [threads.submit(pupil.come_back, began) for pupil in pupils]
        with ClassServer(folder, port=server.port, **settings):
            back = sum(pupil.result() for pupil in returning)

    print(f"\n{count} pupils joined over {joining:.0f} s and worked {seconds:g} s more, on {psutil.cpu_count()} cores")
    print(
        f"the server's peak memory: {', then in trouble '.join(peaks)}; its CPU time before any trouble: {busy:.1f} s"
    )
    print(f"verdicts: {sum(pupil.told.total() for pupil in pupils)}; lost on the kill: {lost}; back in place: {back}")
    for name, found in waits.items():
        median, most, worst = (1000 * sorted(found)[int(share * (len(found) - 1))] for share in (0.5, 0.95, 1))
        print(f"{name:<50}median {median:5.0f} ms, 95% {most:5.0f} ms, worst {worst:5.0f} ms, of {len(found)}")
    for error in failures:
        print(f"a pupil failed: {error!r}")
    return not (lost or failures) and back == count


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--minutes", type=float, default=0.4, help="of each stage")
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10], help="a class for each")
    args = parser.parse_args()
    with TemporaryDirectory(prefix="galeon-load-") as scratch:
        passed = [
            lesson(args.pupils * times, 60 * args.minutes, times == 1, Path(scratch, f"{times}"))
            for times in dict.fromkeys(args.times)
        ]
    sys.exit(not all(passed))
