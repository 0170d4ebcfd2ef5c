"""The real `galeon class`, on loopback, with real kernels."""

import sys
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from galeon_edu.storage.progress.folder import ProgressFolder
from tests.hosts.server.tablets import ClassServer, Tablet


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ClassServer(tmp_path_factory.mktemp("class"), "--lang", "en", MOST_TABLETS=2, SPARE=0) as server:
        yield server


@pytest.fixture(scope="module")
def ola(server):
    with closing(Tablet(server.pupils)) as tablet:
        yield tablet.join().enrol("crab-round", "Ola")


@pytest.fixture(scope="module")
def jan(server):
    with closing(Tablet(server.pupils)) as tablet:
        yield tablet.join().enrol("fish-round", "Jan")


def test_no_secret_no_entry(server, ola):
    stranger = Tablet(server.pupils)
    paths = ["/", "/aaaaaaaa", "/api/seat", "/voila/static/voila.js", f"/api/kernels/{ola.kernel}", "/teacher/", "/lab"]
    assert {stranger.request(path, method)[0] for path in paths for method in ("GET", "POST")} == {403}
    assert b"scan the code" in stranger.request("/")[1]
    cookie = ola.headers["Cookie"]
    assert [stranger.request("/", headers={"Cookie": sent})[0] for sent in (cookie, cookie[:-5] + '0000"')] == [
        200,
        403,
    ]
    with pytest.raises(InvalidStatus, match="403"):
        stranger.connect(ola.kernel)
    assert stranger.request(stranger.path.upper())[0] == 200


def test_a_pupil_reaches_no_file_and_nothing_of_jupyter(server, ola):
    (work,) = (server.folder / "progress").glob("Ola*")
    paths = ["/api/kernels", "/api/sessions", "/api/contents", "/api/kernelspecs", "/api/terminals", "/lab", "/tree"]
    paths += [f"{start}/{file}" for start in ("", "/files", "/voila/files", "/voila/render", "/voila/static/..")
              for file in (f"progress/{work.name}", ".class/key.json", "lessons/en/start.md")]  # fmt: skip
    paths += ["/voila/static/..%2fx.js", "/voila/static/", "/voila/labextensions/anywidget/package.json"]
    assert {ola.request(path, method)[0] for path in paths for method in ("GET", "POST")} == {404}
    assert {ola.request(f"/api/kernels/{ola.kernel}", method)[0] for method in ("POST", "DELETE")} == {405}
    assert ola.request("/voila/static/voila.js")[0] == 200


def test_a_pupil_runs_no_code(server, ola):
    proof = server.folder / "ran"
    code = f"open({str(proof)!r}, 'w')"
    refused = {
        ola.send(kind, {"code": code, "silent": False, "cursor_pos": 4, "detail_level": 1}, channel)
        for kind in ("execute_request", "inspect_request", "complete_request", "shutdown_request")
        for channel in ("shell", "control")
    }
    refused.add(ola.send("comm_open", {"comm_id": "x", "target_name": "jupyter.widget", "data": {}}))
    refused.add(ola.send("comm_msg", {"comm_id": ola.view, "data": {"method": "update", "state": {"html": ""}}}))
    ola.socket.send("{}")
    assert not ola.catch_up() & refused
    assert not proof.exists()


def test_a_pupil_reaches_no_other_kernel_and_another_site_reaches_none(ola, jan):
    assert [ola.request(f"/api/kernels/{tablet.kernel}")[0] for tablet in (ola, jan)] == [200, 403]
    with pytest.raises(InvalidStatus, match="403"):
        ola.connect(jan.kernel)
    assert ola.request("/api/seat", "POST", {"Origin": "http://localhost:1"})[0] == 403


def test_the_teachers_page_needs_its_secret_and_this_computer(server, ola):
    teacher = Tablet(server.teacher)
    assert teacher.request(teacher.path)[0] == 200
    assert ola.request(f"/teacher/{server.pupils.rpartition('/')[2]}/")[0] == 403
    for path in (teacher.path, f"{teacher.path}api/seat"):
        assert teacher.request(path, headers={"Host": f"class.test:{server.port}"})[0] == 403
        if sys.platform != "darwin":  # which has only one loopback address
            posing = {"X-Forwarded-For": "127.0.0.1", "X-Real-Ip": "127.0.0.1"}
            assert teacher.request(path, headers=posing, source="127.0.0.2")[0] == 403


def test_a_reload_keeps_the_dice_and_the_older_window_rests(ola):
    ola.tap("open-lesson-1", "die-2")
    older, shown, kernel = ola.socket, ola.html, ola.kernel
    assert (ola.join().html, ola.kernel) == (shown, kernel)
    with pytest.raises(ConnectionClosed, match="4000"):
        list(older)


def test_a_full_class_lets_the_teacher_in_who_can_end_it(server, ola, jan):
    late = Tablet(server.pupils)
    late.request(late.path)
    assert late.ask_for_seat() == {"state": "full"}
    with closing(Tablet(server.teacher).join()) as teacher:
        assert len(server.kernels()) == 3
        with pytest.raises(InvalidStatus, match="403"):
            jan.connect(teacher.kernel)
        teacher.tap("tab-finish").press("end")
        list(jan.socket)  # until it is closed
        assert [jan.request(path)[0] for path in ("/", late.path)] == [403, 403]
        assert "has ended" in teacher.join().html
    assert len(ProgressFolder(server.folder / "progress").pupils()) == 2


def test_a_killed_server_loses_no_attempt_and_leaves_no_kernel_and_its_tablets_come_back(tmp_path):
    with ClassServer(tmp_path, SPARE=1) as first, closing(Tablet(first.pupils)) as tablet:
        tablet.join().enrol("crab-round").tap("open-lesson-1", "calm", "die-2", "sail").until('data-id="verdict"')
        tablet.tap("next", "die-2", "sail").until('data-id="verdict"')
        assert first.kernels()
        assert first.kill() == []
    (pupil,) = ProgressFolder(tmp_path / "progress").pupils()
    assert [attempt.answer for attempt in pupil.attempts] == ["2", "2"]
    with ClassServer(tmp_path, port=first.port, SPARE=0, IDLE_SECONDS=2) as second, closing(tablet):
        assert second.pupils != first.pupils
        assert Tablet(first.pupils).request(Tablet(first.pupils).path)[0] == 403
        assert tablet.join().offers(f"task-{pupil.attempts[-1].mission}")
        with pytest.raises(ConnectionClosed, match="4000"):  # left idle
            tablet.until("never")
        assert tablet.request(f"/api/kernels/{tablet.kernel}")[0] == 403
