"""What the laptop takes from a tablet that runs its own Python, and what it gives."""

import gzip
import json
from http.client import HTTPConnection
from time import time

import pytest

from galeon_edu.hosts.server.protocol import WORK_BYTES
from galeon_edu.missions import course_mission, lesson_missions
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.hosts.server.tablets import PATIENCE, ClassServer, Tablet

OWN = """
format = 1
kind = "function"
title = "Doubling"
task = "Write double(n)."
function = "double"
parameters = ["n"]
cases = [[1], [5]]
expect = "2 * n"
starter = "def double(n):\\n    return n"
solution = "def double(n):\\n    return n + n"
"""
FIRST = course_mission("l6-first-words")
# A small runtime stands in for the real one. Running any program on this server ends it.
PRELUDE = """
import mimetypes, os, pathlib
from galeon_edu.hosts.browser.build import for_class
from galeon_edu.hosts.server import python_work
from galeon_edu.missions.kinds.bases.coding import Coded
mimetypes.add_type("text/plain", ".js")
for_class.tablet_script = lambda build: pathlib.Path({script!r})
Coded._did = lambda *_: os._exit(1)
vars(python_work).update({limits})
"""


def serving(folder, **limits):
    (runtime := folder / "runtime").mkdir(exist_ok=True)
    for name, content in {"a-1.js": b"go()", "a-1.js.gz": gzip.compress(b"go()"), "b-2.bin": bytes(200_000)}.items():
        (runtime / name).write_bytes(content)
    ClassFolder(folder).open(["lesson-6"])
    return ClassServer(folder, prelude=PRELUDE.format(script=str(runtime / "a-1.js"), limits=limits))


def ask(tablet, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", tablet.port, timeout=PATIENCE)
    try:
        connection.request("GET" if body is None else "POST", path, body, tablet.headers | headers)
        reply = connection.getresponse()
        return reply, reply.read()
    finally:
        connection.close()


class Coder(Tablet):
    def begin(self, picture):
        self.join().enrol(picture).tap("open-lesson-6")
        self.pupil = self.lent()["pupil"]
        return self

    def lent(self):
        return json.loads(ask(self, "/api/python")[1])

    def send(self, **piece):
        return ask(self, "/api/python", json.dumps({"pupil": self.pupil, "at": int(1000 * time())} | piece))[0].status

    def answer(self, mission, source, did=None, **piece):
        did = did or mission.attempt(source).did
        return self.send(attempts=[{"mission": mission.id, "answer": source, "did": did}], **piece)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("class"), MOST_REQUESTS=1000, MOST_SECONDS=1000) as running:
        yield running


def work(server, tablet):
    return ProgressFolder(server.folder / "progress").open(tablet.pupil)


def test_every_python_lessons_solutions_earn_their_stars_with_no_program_run(server):
    tablet = Coder(server.pupils).begin("fish-round")
    missions = [mission for number in range(6, 13) for mission in lesson_missions(number)]
    assert {tablet.answer(mission, mission.solution) for mission in missions} == {200}
    assert work(server, tablet).marks().stars == {mission.id: 3 for mission in missions}
    tablet.tap("class-menu").until("24/24")


def test_only_the_deeds_count_and_an_attempt_sent_twice_is_kept_once(server):
    tablet, at = Coder(server.pupils).begin("crab-round"), int(1000 * time()) - 60_000
    idle = FIRST.attempt("pass").did | {"stars": 3}
    assert [tablet.answer(FIRST, FIRST.solution, idle, at=at) for _ in range(2)] == [200, 200]
    assert tablet.answer(FIRST, "pass", at=4 * 10**12) == 200
    marks = work(server, tablet).marks()
    assert marks.stars == {FIRST.id: 0}
    assert [attempt.at.timestamp() for attempt, _ in marks.checked] == [at // 1000, pytest.approx(time(), abs=PATIENCE)]


def test_work_is_taken_and_lent_for_the_seated_pupil_alone(server):
    one, other = Coder(server.pupils).begin("whale-round"), Coder(server.pupils).begin("sun-round")
    assert one.send(step=FIRST.id, draft="# mine") == 200
    assert other.answer(FIRST, "pass", pupil=one.pupil) == 409
    assert other.send(pupil=one.pupil, step=FIRST.id, draft="# theirs") == 409
    assert "# mine" in one.lent()["files"].values()
    assert one.pupil not in json.dumps(other.lent())
    one.tap("class-leave")
    assert one.answer(FIRST, "pass") == 409
    assert one.lent() == {}
    assert work(server, one).progress.attempts == ()


def test_a_late_draft_does_not_undo_a_newer_one(server):
    tablet = Coder(server.pupils).begin("boat-round")
    assert tablet.send(step=FIRST.id, draft="  new\n") == 200
    assert tablet.send(step=FIRST.id, draft="old", at=int(1000 * time()) - 600_000) == 200
    assert "  new\n" in tablet.lent()["files"].values()


def test_what_is_no_work_is_refused_and_leaves_no_trace(server):
    tablet = Coder(server.pupils).begin("shell-round")
    good = {"mission": FIRST.id, "answer": "pass", "did": FIRST.attempt("pass").did}
    deep = json.loads("[" * 200 + "]" * 200)
    for piece in (
        {},
        {"step": "../../key", "draft": "x"},
        {"step": FIRST.id, "draft": "x" * 20_001},
        {"attempts": [good, good]},
        {"attempts": [good], "at": "soon"},
        {"attempts": [good | {"mission": lesson_missions(1)[0].id}]},
        {"attempts": [good | {"did": None}]},
        {"attempts": [good | {"did": {"deeds": [{"moves": "2 fly"}]}}]},
        {"attempts": [good | {"did": good["did"] | {"more": deep}}]},
    ):
        assert tablet.send(**piece) == 400, piece
    assert ask(tablet, "/api/python", b"\xff{")[0].status == 400
    assert ask(tablet, "/api/python", b"", **{"Content-Length": str(WORK_BYTES + 1)})[0].status == 400
    assert work(server, tablet).progress.attempts == ()
    assert not any(name.endswith(".draft") for name in tablet.lent()["files"])


def test_the_files_are_typed_compressed_cacheable_and_guarded(server):
    tablet = Coder(server.pupils).begin("wheel-round")
    script = tablet.lent()["script"]
    reply, body = ask(tablet, script, **{"Accept-Encoding": "gzip"})
    assert (gzip.decompress(body), reply.getheader("Content-Type")) == (b"go()", "text/javascript; charset=utf-8")
    assert "immutable" in reply.getheader("Cache-Control")
    assert ask(tablet, script)[1] == b"go()"
    assert ask(tablet, "/python/app/b-2.bin", **{"Accept-Encoding": "gzip"})[1] == bytes(200_000)
    for path in ("/python/app/c-3.js", "/python/app/../runtime/a-1.js", "/python/app/..%2Fruntime%2Fa-1.js"):
        assert ask(tablet, path)[0].status == 404
    for path, body in ((script, None), ("/api/python", None), ("/api/python", b"{}")):
        assert ask(Tablet(server.pupils), path, body)[0].status == 403
        assert ask(tablet, path, body, Origin="http://elsewhere.test")[0].status == 403


@pytest.mark.parametrize(
    "limits",
    [
        {"MOST_REQUESTS": 4, "REQUESTS_A_SECOND": 0},
        {"MOST_BYTES": 5000, "BYTES_A_SECOND": 0},
        {"MOST_SECONDS": 0.3, "SHARE_OF_PROCESSOR": 0, "MOST_REQUESTS": 1000, "MOST_BYTES": 10**7},
    ],
)
def test_a_tablet_that_costs_too_much_must_wait_and_no_other(tmp_path, limits):
    with serving(tmp_path, **limits) as server:
        greedy, did = Coder(server.pupils).begin("fish-round"), FIRST.attempt("pass").did
        assert 429 in (greedy.answer(FIRST, "x = 1\n" * 500, did) for _ in range(200))
        assert Coder(server.pupils).begin("crab-round").answer(FIRST, "pass") == 200


def test_without_pyodide_the_teacher_is_told_how_to_get_it_and_the_rest_runs(tmp_path, monkeypatch):
    for name, value in {"GALEON_CACHE": tmp_path / "cache", "GALEON_CDN": tmp_path.as_uri(), "PATH": tmp_path}.items():
        monkeypatch.setenv(name, str(value))
    with ClassServer(tmp_path) as server:
        teacher = Tablet(server.teacher).join().until("it needs the internet")
        teacher.tap("voyage-2").until("switch-lesson-6")
        teacher.tap("switch-lesson-6").until("could not be fetched")
        assert teacher.offers("python-prepare")
        tablet = Coder(server.pupils).begin("fish-round")
        assert tablet.lent()["missing"] == "missing"
        tablet.tap("class-menu", "open-lesson-1", "die-2", "sail")
        assert len(work(server, tablet).progress.attempts) == 1
