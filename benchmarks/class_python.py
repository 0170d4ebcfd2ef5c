"""A Python lesson for a class on loopback: `python -m benchmarks.class_python`.

Thirty light clients fetch the runtime at once, then type and hand in programs while the teacher watches the class view.
The server is killed and started again.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import psutil

from benchmarks.class_load import listen
from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.hosts.browser.build.for_class import tablet_script
from galeon_edu.missions import lesson_missions
from galeon_edu.storage.class_folder import ClassFolder

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.hosts.server.tablets import ClassServer, Tablet
from tests.hosts.server.test_python_work import Coder, ask

PUPILS, LESSON, DRAFTS = 30, 6, 3  # drafts before each attempt


def fetch(tablet: Coder, names: list[str]) -> int:
    return sum(len(ask(tablet, f"/python/app/{name}", **{"Accept-Encoding": "gzip"})[1]) for name in names)


def work(tablet: Coder, attempts: list) -> list[float]:
    waits, chance = [], Random(tablet.pupil)
    for mission, source, did in attempts:
        own = f"{source}\n# {tablet.pupil}"  # so that no one's check is spared by another's
        for _ in range(DRAFTS):
            sleep(chance.uniform(0.2, 0.8))
            assert tablet.send(step=mission.id, draft=own) == 200
        began = monotonic()
        assert tablet.answer(mission, own, did) == 200
        waits.append(monotonic() - began)
    return waits


def come_back(tablet: Coder) -> None:
    tablet.connect().until("on-tablet")
    while "script" not in tablet.lent():
        sleep(0.1)
    tablet.close()


def measure(folder: Path) -> None:
    names = [path.name for path in tablet_script(build=True).parent.iterdir() if path.suffix in (".js", ".bin")]
    coded = [mission for mission in lesson_missions(LESSON) if mission.kind.takes == "python"]
    attempts = [(it, source, it.attempt(source).did) for it in coded for source in (it.starter, it.solution)]
    (room := ClassFolder(folder)).open([f"lesson-{LESSON}"])
    with ThreadPoolExecutor(PUPILS) as threads:
        with ClassServer(folder) as server, closing(Tablet(server.teacher).join().tap("tab-view")) as teacher:
            process, memory = psutil.Process(server.process.pid), []

            def watched(job, *more) -> list:
                jobs = [threads.submit(job, tablet, *more) for tablet in tablets]
                while not all(each.done() for each in jobs):
                    listen(teacher, 0.1)
                    memory.append(process.memory_info().rss)
                return [each.result() for each in jobs]

            tablets = [Coder(server.pupils).begin(picture) for picture in PORTRAITS[:PUPILS]]
            began = monotonic()
            size = max(watched(fetch, names))
            print(f"{PUPILS} tablets fetched {size / 1e6:.1f} MB each in {monotonic() - began:.1f} s")
            waits = sorted(1000 * wait for each in watched(work, attempts) for wait in each)
            server.kill()
        began = monotonic()
        with ClassServer(folder, port=server.port):
            list(threads.map(come_back, tablets))
            print(f"from the command's start until the last can open the lesson: {monotonic() - began:.1f} s")
    figures = [round(waits[int(share * (len(waits) - 1))]) for share in (0.5, 0.95, 1)]
    print(f"an attempt checked and saved (median, 95%, worst): {figures} ms")
    print(f"kept: {sum(len(pupil.attempts) for pupil in room.progress.pupils())} of {len(waits)}")
    print(f"the server's peak memory: {max(memory) / 1e6:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory(prefix="galeon-load-") as scratch:
        measure(Path(scratch))
