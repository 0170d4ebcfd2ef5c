import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import course_mission, practice
from galeon_edu.missions.kinds.reach import Reach
from galeon_edu.storage.progress import lock as progress_lock
from galeon_edu.storage.progress.file import load_progress, merge, parse_progress, read_progress, write_progress
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.storage.progress.marks import recheck
from galeon_edu.words import LANGUAGES, words
from tests.missions.conftest import sample_course  # noqa: F401
from tests.missions.samples import chart, sample

pytestmark = pytest.mark.usefixtures("sample_course")
EN = words("en")


def attempt(answer="2 2 1 2 2", minute=0, **more):
    return {"mission": "l2-homeward", "answer": answer, "at": f"2026-03-02T09:{minute:02}:00Z", **more}


def data(*attempts, **more):
    return {"format": 1, "id": "k3v9x2", "pupil": "Ola", "attempts": list(attempts), **more}


def tried(answer):
    return course_mission("l2-homeward").attempt(answer)


def answers(progress):
    return [one.answer for one in progress.attempts]


def python(source, *arguments, **environment):
    head = "import sys\nfrom galeon_edu.storage.progress.folder import *\nfrom galeon_edu.missions import *\n"
    command = [sys.executable, "-c", head + source, *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE)


def test_an_attempt_is_saved_at_once_in_the_public_format(home):
    file = ProgressFolder().create("Ola", "crab-round", "pl")
    assert file.record(tried("2 2 1 2 2"))
    saved = json.loads(file.path.read_bytes())
    assert file.path.parent == home / "progress"
    assert saved == data(
        attempt(at=saved["attempts"][0]["at"]), id=file.progress.id, picture="crab-round", language="pl"
    )
    assert len(saved["attempts"][0]["at"]) == len(attempt()["at"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250"])
def test_a_file_as_people_save_it(encoding):
    written = '{"Format": 1, "ID": " k3v9x2", "pupil": "Łucja Żółć",\r\n"attempts": [{"MISSION": " L2-Homeward", '
    progress = parse_progress((written + '"answer": "22122", "at": "2026-03-02t09:15:00z"}]}').encode(encoding))
    assert (progress.id, progress.pupil, recheck(progress).stars) == ("k3v9x2", "Łucja Żółć", {"l2-homeward": 3})


def test_files_merge_by_id_and_an_attempt_counts_once():
    early = data(attempt("2", 1), attempt("22", 2), picture="sun-round")
    late = data(attempt("222", 3), attempt("22", at="2026-03-02T10:02:00+01:00"), pupil="Aleksandra")
    for files in ([early, late], [late, early, early]):
        ola, other = merge(map(read_progress, [*files, data(id="other")]))
        assert (answers(ola), ola.pupil, ola.picture, other.id) == (
            ["2", "22", "222"],
            "Aleksandra",
            "sun-round",
            "other",
        )


def test_a_solved_mark_counts_for_nothing():
    marks = recheck(read_progress(data(attempt("", solved=True, stars=3), solved=["l2-homeward"])))
    assert (marks.solved, marks.stars, marks.problems) == ([], {"l2-homeward": 0}, [])


def test_the_best_stars_stay():
    file, mission = ProgressFolder().create("Ola"), sample("reach")
    for answer in ("2222 131", "2222 1", "2"):
        file.record(mission.attempt(answer))
    assert file.marks().stars == {mission.id: 2}


def test_an_unusable_attempt_is_named_kept_and_stops_nothing_else():
    bad = [7, attempt(at="noon"), {"mision": "x"}, attempt("25"), attempt(mission="l2-gone"), attempt(minute=1, hnit=2)]
    file = ProgressFolder().upload(json.dumps(data(*bad, attempt(), clas="3b")).encode())
    marks = file.marks()
    assert (marks.solved, len(marks.checked)) == (["l2-homeward"], 2)
    said = " ".join(map(EN.explain, marks.problems))
    assert all(clue in said for clue in ("attempt 1", "noon", "mision", "“5”", "l2-gone", "hnit", "clas"))
    saved = json.loads(file.path.read_bytes())
    assert saved["clas"] == "3b"
    assert all(one in saved["attempts"] for one in bad)


def test_work_on_own_missions_comes_back_in_an_empty_home(tmp_path):
    file = ProgressFolder().create("Олена")
    missions = [sample("reach", chart=chart(6, 3, reefs=["D2"])), sample("number"), practice(7, 3, "mirrored")]
    for mission in missions:
        file.record(mission.attempt(mission.solution))
    elsewhere = ProgressFolder(tmp_path / "elsewhere")
    for _ in range(2):
        elsewhere.upload(file.export())
    (back,) = elsewhere.pupils()
    assert back == file.progress
    assert recheck(back).stars == {mission.id: 3 for mission in missions}


def test_a_carried_mission_made_easier_is_named_and_never_replaces_the_true_one():
    file, mission = ProgressFolder().create("Ola"), sample("reach")
    file.record(mission.attempt("2"))
    forged = parse_progress(file.export().replace(b'"goal": "F2"', b'"goal": "C2"'))
    assert [problem.code for problem in recheck(forged).problems] == ["progress-mission-changed"]
    for copies in ([forged, file.progress], [file.progress, forged]):
        assert recheck(*merge(copies)).stars == {mission.id: 0}


def test_what_an_answer_did_is_kept_and_it_is_never_run_again(monkeypatch):
    runs, given_back = [], []
    monkeypatch.setattr(Reach, "attempt", lambda kind, typed: runs.append(typed) or {"dice": [2]})
    monkeypatch.setattr(Reach, "read", lambda kind, text, did=None: given_back.append((text, did)) or (2,))
    file = ProgressFolder().create("Ola")
    file.record(sample("reach", goal="C2").attempt("  go()\n"))
    assert recheck(load_progress(file.path)).solved
    assert (runs, given_back[-1], len(given_back)) == (["  go()\n"], ("  go()\n", {"dice": [2]}), 2)


def test_two_olas_are_kept_apart_and_a_copy_is_not_a_third():
    folder = ProgressFolder()
    first, second = folder.create("Ola"), folder.create("Ola")
    first.record(tried("2"))
    first.path.with_name("Ola (1).json").write_bytes(first.export())
    first.path.with_name("torn.json").write_bytes(first.export()[:40])
    assert {one.id: answers(one) for one in folder.pupils()} == {first.progress.id: ["2"], second.progress.id: []}
    assert [error.code for error in folder.scan()[1]] == ["file-cut-off"]


def test_a_window_does_not_undo_anothers_change_of_name():
    one = ProgressFolder().create("Ola", language="en")
    other = ProgressFolder().open(one.progress.id)
    one.change(pupil="Olka", language="pl")
    other.record(tried("2"))
    assert (other.progress.pupil, load_progress(one.path).language) == ("Olka", "pl")


def test_two_processes_on_one_file_lose_nothing():
    file = ProgressFolder().create("Ola")
    source = """file, mission = ProgressFolder().open(sys.argv[1]), practice(1)
print(flush=True)
while len(file.progress.attempts) < 1: file.save()
for count in range(1, 31): assert file.record(mission.check(sys.argv[2] * count))"""
    windows = [python(source, file.progress.id, die) for die in "13"]
    for window in windows:
        window.stdout.readline()
    file.record(tried("2"))  # both start now
    assert [(window.communicate(), window.returncode)[1] for window in windows] == [0, 0]
    assert len(load_progress(file.path).attempts) == 61


def test_a_window_that_dies_while_saving_leaves_no_lock(monkeypatch):
    monkeypatch.setattr(progress_lock, "PATIENCE", 0.05)
    file = ProgressFolder().create("Ola")
    with python("import time\nwith locked(ProgressFolder().path): print(flush=True); time.sleep(60)") as window:
        window.stdout.readline()
        saved = file.record(tried("2"))
        window.kill()
    assert (saved, file.unsaved.code) == (False, "progress-busy")
    assert file.save()
    assert answers(load_progress(file.path)) == ["2"]


@pytest.mark.parametrize(
    ("target", "name", "number", "code"),
    [(os, "fsync", errno.ENOSPC, "disk-full"), (Path, "mkdir", errno.EROFS, "file-forbidden")],
)
def test_a_failed_save_keeps_earlier_work_and_the_new_attempt(monkeypatch, target, name, number, code):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    file = ProgressFolder().create("Ola")
    file.record(tried("2"))
    with monkeypatch.context() as patch:
        patch.setattr(target, name, refuse)
        assert not file.record(tried("22"))
    assert (file.unsaved.code, len(file.unsaved.places)) == (code, 1)
    assert (answers(load_progress(file.path)), answers(parse_progress(file.export()))) == (["2"], ["2", "22"])
    assert file.record(tried("222"))
    assert (answers(load_progress(file.path)), file.unsaved) == (["2", "22", "222"], None)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (json.dumps(data(format=2)), "file-newer"),
        (json.dumps(data()), "progress-other-pupil"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_left_untouched(content, code):
    file = ProgressFolder().create("Ola")
    file.path.write_text(content, "utf-8")
    assert not file.record(tried("2"))
    assert ProgressFolder().upload(file.export()).path != file.path
    assert (file.unsaved.code, file.path.read_text("utf-8")) == (code, content)


def test_an_uploaded_name_cannot_leave_the_folder(home):
    assert (
        ProgressFolder().upload(json.dumps(data(id="../../x", pupil="C:\\nul")).encode()).path.parent
        == home / "progress"
    )


def test_names_survive_a_locale_that_is_not_utf8():
    source = r"""for name in ("\u0141ucja \u017b\xf3\u0142\u0107", "\u041e\u043b\u0435\u043d\u0430"):
    assert ProgressFolder().open(ProgressFolder().create(name).progress.id).progress.pupil == name"""
    with python(source, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0") as window:
        assert window.wait() == 0
    assert [one.pupil for one in ProgressFolder().pupils()] == ["Łucja Żółć", "Олена"]


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=4)
    | st.sampled_from(["0001-01-01T00:00+05:00", "\ud800"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=4,
)


@given(JSON)
def test_any_value_anywhere_is_read_or_refused_and_what_is_read_is_written_back(value):
    files = [data(attempt()) | {key: value} for key in (*data(), "picture", "missions", "other")]
    files += [data(attempt() | {key: value}) for key in (*attempt(), "did", "other")]
    for file in [*files, value, data(value), data(attempt(mission="own-1"), missions={"own-1": value})]:
        try:
            progress = parse_progress(json.dumps(file).encode())
            problems = recheck(progress).problems
        except GaleonError as error:
            problems = [error]
        else:
            again = parse_progress(write_progress(progress).encode(errors="replace"))
            assert (answers(again), len(again.unusable)) == (answers(progress), len(progress.unusable))
        assert all(words(lang).explain(problem) for problem in problems for lang in LANGUAGES)


@given(st.integers(0, 200), st.binary(max_size=3))
def test_a_damaged_file_is_read_or_refused(place, noise):
    content = json.dumps(data(attempt(), attempt("2"))).encode()
    try:
        assert parse_progress(content[:place] + noise + content[place + 1 :]).id
    except GaleonError as error:
        assert EN.explain(error)


def test_a_file_near_the_cap_from_the_first_release_still_takes_an_attempt(monkeypatch):
    did = {"deeds": [["ahead", step] for step in range(20)]}
    lines = ",\n  ".join(json.dumps(attempt(str(number), did=did, mine=[1])) for number in range(200))
    written = f'{{"format": 1, "id": "k3v9x2", "pupil": "Ola", "class": "3b",\n "attempts": [\n  {lines},\n  7\n ]}}\n'
    monkeypatch.setattr("galeon_edu.storage.progress.folder.MOST_BYTES", len(written) + 100)
    file = ProgressFolder().upload(written.encode())
    assert file.record(tried("22"))
    saved = json.loads(file.path.read_text("utf-8"))
    saved["attempts"].pop(-2)
    assert saved == json.loads(written)
    assert file.path.read_text("utf-8").count("\n") > 200  # one attempt to a line
