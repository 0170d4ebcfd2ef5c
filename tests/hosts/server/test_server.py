"""The real `galeon class`, on loopback."""

import json
import re
import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from time import monotonic, sleep

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.hosts.server.protocol import TABLET_BYTES
from galeon_edu.hosts.server.routes import MOST_WRONG_CODES
from galeon_edu.missions import course_missions
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.file import Attempt, Progress, write_progress
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.hosts.server.tablets import PATIENCE, ClassServer, Tablet

# Faults of the machine and of ours, each switched on by a file of its name in the class's folder.
FAULTS = """
import functools, mimetypes, os, pathlib, sys, time
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.chooser import Chooser
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.ui.screen import Screen

mimetypes.add_type("text/plain", ".js")  # as some Windows registries have it
folder = pathlib.Path(sys.argv[sys.argv.index("--dir") + 1])

def breaking(owner, method, name):
    real = getattr(owner, method)
    setattr(owner, method, lambda *given: 1 / 0 if (folder / name).exists() else real(*given))

breaking(Panel, "view", "broken-task")
breaking(PupilPage, "_menu", "broken-menu")
breaking(Chooser, "view", "broken-pictures")

class Search:
    def __init__(self, slow):
        self.slow = slow

    @functools.cached_property
    def result(self):
        while self.slow and (folder / "slow").exists():
            (folder / "begun").touch()
            sum(range(100_000))

def fsync(descriptor, real=os.fsync):
    for path in folder.glob("stall-once"):
        path.rename(folder / "stalled")
        while (folder / "stalled").exists():
            time.sleep(0.01)
    real(descriptor)

os.fsync = fsync
press = Screen.press
Screen.press = lambda screen, key, value, files: (Search(value == "slowly").result, press(screen, key, value, files))
"""
pictures = reversed(PORTRAITS)  # a handed-in pupil is given the first free one


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ClassServer(tmp_path_factory.mktemp("class"), "--lang", "en", prelude=FAULTS) as server:
        yield server


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield lambda address: stack.enter_context(closing(Tablet(address)))


@pytest.fixture
def ola(server, opened):
    return opened(server.pupils).join().enrol(next(pictures), "Ola")


@pytest.fixture
def jan(server, opened):
    return opened(server.pupils).join().enrol(next(pictures), "Jan")


@pytest.fixture
def fault(server):
    yield lambda name: (server.folder / name).touch()
    for path in (*server.folder.glob("broken-*"), *server.folder.glob("stall*"), server.folder / "slow"):
        path.unlink(missing_ok=True)


def wait_for(condition):
    deadline = monotonic() + PATIENCE
    while not condition():
        assert monotonic() < deadline
        sleep(0.01)


def test_no_secret_no_entry(server, ola):
    stranger = Tablet(server.pupils)
    paths = ["/", "/aaaaaaaa", "/api/status", "/api/socket", "/page.js", "/teacher/", "/teacher/x/api/status"]
    assert {stranger.request(path, method)[0] for path in paths for method in ("GET", "POST")} == {403}
    assert "scan the code" in stranger.request("/")[1]
    assert "<script" not in stranger.request("/")[1]
    cookie = ola.headers["Cookie"]
    sent = (cookie, cookie[:-9] + '00000000"')
    assert [stranger.request("/", headers={"Cookie": each})[0] for each in sent] == [200, 403]
    with pytest.raises(InvalidStatus, match="403"):
        stranger.connect()
    assert stranger.request(stranger.path.upper())[0] == 200
    assert {"HttpOnly", "SameSite=Lax"} <= set(stranger.reply.getheader("Set-Cookie").split("; "))


def test_a_pupil_reaches_no_file(server, ola):
    work = next((server.folder / "progress").glob("Ola*"))
    files = (f"progress/{work.name}", ".class/key.json", "page.js", "page.py")
    paths = [f"{start}/{file}" for start in ("", "/static", "/api", "/api/..") for file in files]
    assert {ola.request(path, method)[0] for path in paths for method in ("GET", "POST")} == {404}


def test_another_site_is_refused_even_with_the_cookie(ola):
    assert ola.request("/api/status", headers={"Origin": "http://localhost:1"})[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        ola.connect(origin="http://localhost:1")


def test_the_page_is_whole_in_itself_whatever_the_system_says_of_scripts(server, ola):
    _, page = ola.request("/")
    assert ola.reply.getheader("Content-Type").startswith("text/html")
    assert re.findall(r'\b(?:src|href)="([^"]*)', page) == ["data:,"]
    assert "function openWebScreen" in page
    policy = dict(rule.split(" ", 1) for rule in ola.reply.getheader("Content-Security-Policy").split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["connect-src"] == f"'self' ws://127.0.0.1:{server.port}"
    assert re.fullmatch(r"('sha256-\S+' )+http://127.0.0.1:\d+/python/ 'unsafe-inline'", policy["script-src"])


def test_the_teachers_page_needs_its_secret_and_this_computer(server, ola):
    teacher = Tablet(server.teacher)
    assert teacher.request(teacher.path)[0] == 200
    assert ola.request(f"/teacher/{server.pupils.rpartition('/')[2]}/")[0] == 403
    for path in (teacher.path, f"{teacher.path}api/socket"):
        assert teacher.request(path, headers={"Host": f"class.test:{server.port}"})[0] == 403
        if sys.platform != "darwin":  # which has only one loopback address
            forwarded = {"X-Forwarded-For": "127.0.0.1", "X-Real-Ip": "127.0.0.1"}
            assert teacher.request(path, headers=forwarded, source="127.0.0.2")[0] == 403


def test_a_tablet_presses_only_what_is_on_its_own_screen(server, ola, jan):
    for key in ("switch-game", "tab-finish", "end", "delete-all", "open-game"):
        ola.press(key)
    for frame in ("{}", "[", '{"key": ["x"]}', '{"code": "print(1)"}', '{"timeline": 1, "done": 99}'):
        ola.socket.send(frame)
    assert "Ola" in ola.tap("open-lesson-1").html
    assert jan.join().offers("open-lesson-1")
    assert ClassFolder(server.folder).opened == ["lesson-13", "lesson-1"]


def test_the_teacher_hands_in_a_file_and_its_python_is_never_run(server, opened):
    proof, mission = server.folder / "ran", next(each for each in course_missions() if each.kind.takes == "python")
    attempt = Attempt(mission.id, f"open({str(proof)!r}, 'w')", datetime(2026, 1, 5, tzinfo=UTC), None)
    teacher = opened(server.teacher).join().tap("tab-view")
    file = write_progress(replace(Progress("handedin22", "Zuzanna"), attempts=(attempt,))) + " " * TABLET_BYTES
    teacher.press(re.search(r'type="file"[^>]*data-id="([^"]+)"', teacher.html)[1], "zuzia.json", file.encode())
    teacher.until("Zuzanna").press("csv")
    while not teacher.downloads:
        teacher.receive()
    assert b"Zuzanna" in teacher.downloads[0][1]
    assert not proof.exists()
    assert not psutil.Process(server.process.pid).children()


def test_a_new_socket_finds_the_dice_and_the_board_and_the_older_window_rests(server, ola):
    ola.tap("open-lesson-1", "die-2")
    newer = Tablet(server.pupils)
    newer.headers = ola.headers
    with closing(newer.connect()):
        assert {"sea", "pieces"} <= newer.receive().keys()
        assert newer.until("g-screen").html == ola.html
        assert ola.closed() == "rest"


def test_an_attempt_is_on_the_disk_before_the_ship_sets_off(server, opened):
    tablet = opened(server.pupils).join().enrol(next(pictures), "Iga").tap("open-lesson-1", "die-2")
    tablet.press("sail")
    while "timeline" not in tablet.receive():
        pass
    (work,) = (server.folder / "progress").glob("Iga*")
    assert [attempt["answer"] for attempt in json.loads(work.read_text("utf-8"))["attempts"]] == ["2"]


def test_slow_work_holds_up_no_other_tablet_and_keeps_its_own_taps_in_order(server, ola, jan, fault):
    fault("slow")
    ola.press("open-lesson-1", "slowly")
    ola.press("die-2")
    ola.press("calm", True)
    ola.press("sail")
    wait_for((server.folder / "begun").exists)
    jan.tap("open-lesson-1", "calm", "die-2", "sail").until('data-id="verdict"')
    (server.folder / "slow").unlink()
    assert "g-right" in ola.until('data-id="verdict"').html


def test_a_save_that_stalls_holds_back_its_own_verdict_and_no_other(server, ola, jan, fault):
    for tablet in (ola, jan):
        tablet.tap("open-lesson-1", "calm", "die-2")
    fault("stall-once")
    ola.press("sail")
    wait_for((server.folder / "stalled").exists)
    assert not jan.tap("sail").until('data-id="verdict"').offers("unsaved")
    with suppress(TimeoutError):
        while True:
            ola.receive(0)
    assert not ola.offers("verdict")
    (server.folder / "stalled").unlink()
    ola.until('data-id="verdict"')


def test_a_flood_is_refused_and_its_tablet_can_come_back(ola, jan):
    with suppress(ConnectionClosed):
        for _ in range(3000):
            ola.press("large")
    jan.tap("open-lesson-1", "die-2")
    assert ola.closed() == "fast"

    def back():
        with suppress(ConnectionClosed):
            return ola.connect().until("g-screen")

    wait_for(back)
    assert ola.offers("open-lesson-1")


def test_a_file_or_a_long_message_from_a_tablet_is_refused_with_its_reason(ola):
    ola.press("upload", "game.json", b"{}")
    assert ola.closed() == "file"
    ola.join().press("nickname", "x" * TABLET_BYTES)
    ola.closed()
    assert ola.socket.close_code == 1009
    assert ola.join().offers("open-lesson-1")


def test_a_screen_that_cannot_be_shown_leaves_a_way_on(ola, jan, fault, server):
    ola.tap("open-lesson-1")
    fault("broken-task")
    ola.tap("die-2").until("gone back a step")
    assert ola.offers("open-lesson-1")
    fault("broken-menu")
    ola.press("large")
    ola.until('data-id="chooser"')
    fault("broken-pictures")
    ola.press("large")
    assert ola.closed() == "broken"
    for path in server.folder.glob("broken-*"):
        path.unlink()
    assert ola.join().offers("chooser")
    assert jan.tap("open-lesson-1").offers("die-2")


def test_a_full_class_lets_the_teacher_in_who_can_end_it(tmp_path, opened):
    with ClassServer(tmp_path, "--lang", "en", MOST_TABLETS=1) as server:
        late = opened(server.pupils).load()  # which takes no place
        first = opened(server.pupils).join().enrol("crab-round")
        assert late.connect().closed() == "full"
        teacher = opened(server.teacher).join().tap("tab-finish", "end").until("has ended")
        assert first.closed() == "ended"
        assert "This class has ended" in first.request("/")[1]
        status, page = first.request(Tablet(server.pupils).path)
        assert (status, "That code is old" in page) == (403, True)
        late.path = "/" + re.search(r'data-id="address">[^<]*<b>(\w+)', teacher.html)[1]
        assert late.join().offers("chooser")
    assert len(ProgressFolder(tmp_path / "progress").pupils()) == 1


def test_a_killed_server_loses_no_attempt_and_its_tablets_come_back(tmp_path, opened):
    with ClassServer(tmp_path) as first:
        tablet = opened(first.pupils).join().enrol("crab-round")
        tablet.tap("open-lesson-1", "calm", "die-2", "sail").until('data-id="verdict"')
        tablet.tap("next", "die-2", "sail").until('data-id="verdict"')
        first.kill()
    (pupil,) = ProgressFolder(tmp_path / "progress").pupils()
    assert [attempt.answer for attempt in pupil.attempts] == ["2", "2"]
    with ClassServer(tmp_path, "--lang", "en", port=first.port, IDLE_SECONDS=1) as second:
        assert tablet.connect().until("g-screen").offers(f"task-{pupil.attempts[-1].mission}")
        assert tablet.closed() == "rest"  # left idle

        stranger = Tablet(first.pupils)
        assert "That code is old" in stranger.request(stranger.path)[1]
        for typed in ("/aaaaaaaa", Tablet(second.pupils).path[:-1], "/%C5%BC%C3%B3%C5%82w"):
            assert "Check each letter" in stranger.request(typed)[1]
        assert all(Tablet(second.pupils).load() for _ in range(MOST_WRONG_CODES + 1))
        tries = next(tries for tries in count(4) if stranger.request("/aaaaaaaa")[0] == 429 or tries > 999)
        assert MOST_WRONG_CODES <= tries < 999
        assert tablet.request("/")[0] == 200
