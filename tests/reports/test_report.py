import csv
import io
import json
import os
import subprocess
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.missions import DIAGNOSES, lesson_missions, lessons
from galeon_edu.reports.standing import Report
from galeon_edu.storage.progress.collecting import Collector
from galeon_edu.words import LANGUAGES, words
from tests.reports.handing_in import misreadings, progress

FIRST, SECOND = lesson_missions(1)[:2]
SOLVED = [(FIRST, FIRST.solution), (SECOND, SECOND.solution)]
AWKWARD = ['Nowak, Jan; "Kuba"', "=1+1", "Łucja Żółć", "Олена", "007", "{=A1}"]


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def folder_of(tmp_path, files):
    for name, data in files.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return tmp_path / "in"


def report(galeon, folder, *flags):
    code, out, err = galeon("report", folder, "--json", *flags)
    assert (code, err) == (0, "")
    return json.loads(out)


def test_a_folder_as_a_platform_delivers_it(galeon, tmp_path):
    files = {
        "Ola.json": progress("a", "Ola", SOLVED[:1]),
        "Ola (1).json": progress("a", "Ola", SOLVED).encode("utf-16"),
        "3b/Ola.JSON.txt": progress("b", "Ola", [(FIRST, "1")]),
        "all.zip": zipped({"Żaneta/ż.zip": zipped({"z.json": progress("c", "Żaneta", SOLVED).encode("cp1250")})}),
        "cut.json": progress("d", "Jan", SOLVED)[:70],
        "photo.jpg": b"\xff\xd8\xff",
        "newer.json": progress("e", "Ewa", SOLVED, format=2),
        "broken.zip": b"PK\x03\x04 and no more",
    }
    told = report(galeon, folder_of(tmp_path, files))
    assert [(pupil["id"], pupil["pupil"], pupil["solved"], pupil["stars"]) for pupil in told["pupils"]] == [
        ("a", "Ola", [FIRST.id, SECOND.id], 6),
        ("b", "Ola", [], 0),
        ("c", "Żaneta", [FIRST.id, SECOND.id], 6),
    ]
    why = {skip["file"]: skip["why"] for skip in told["skipped"]}
    assert list(why) == ["broken.zip", "cut.json", "newer.json", "photo.jpg"]
    assert "cut off" in why["cut.json"]
    assert "format 2" in why["newer.json"]
    assert [pupil["id"] for pupil in report(galeon, tmp_path / "in/all.zip")["pupils"]] == ["c"]
    assert galeon("report", tmp_path / "nowhere")[0] == 1


def test_an_attempt_that_cannot_be_used_is_named_and_stops_nothing(galeon, tmp_path):
    written = progress("a", "Ola", [*SOLVED, (SECOND, "2 x")]).replace(FIRST.id, "l1-unheard-of")
    told = report(galeon, folder_of(tmp_path, {"Ola.json": written}))
    assert told["pupils"][0]["solved"] == [SECOND.id]
    assert [skip["file"] for skip in told["skipped"]] == ["Ola.json"] * 2
    assert "l1-unheard-of" in told["skipped"][0]["why"]


def test_a_pupils_code_is_never_run(galeon, tmp_path):
    mission = next(mission for mission in lesson_missions(6) if mission.kind.name == "program")
    source = f"open({str(tmp_path / 'ran')!r}, 'w')\nwhile True: pass"
    data = json.loads(progress("a", "Ola", [(mission, source), (mission, mission.solution)]))
    data["attempts"][0]["did"] = {"deeds": [{"moves": ""}]}
    data["attempts"][1]["did"] = mission.attempt(mission.solution).did
    told = report(galeon, folder_of(tmp_path, {"Ola.json": json.dumps(data)}), "--xlsx", tmp_path / "r.xlsx")
    assert (told["pupils"][0]["solved"], told["skipped"]) == ([mission.id], [])
    assert not (tmp_path / "ran").exists()


def test_a_zip_that_swells_is_refused_unread(galeon, tmp_path):
    deep = progress("a", "Ola", SOLVED)
    for name in ("a.json", "b.zip", "c.zip", "d.zip"):
        deep = zipped({name: deep})
    told = report(galeon, folder_of(tmp_path, {"big.zip": zipped({"a.json": b" " * 9_000_000}), "deep.zip": deep}))
    assert ["too big" in skip["why"] for skip in told["skipped"]] == [True, False]
    assert told["pupils"] == []


@given(st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_zip_is_named_or_harmless(tmp_path, place, noise):
    whole = zipped({"a.json": progress("a", "Ola", SOLVED)})
    (tmp_path / "all.zip").write_bytes(whole[:place] + noise + whole[place + len(noise) :])
    found = Report(Collector(tmp_path / "all.zip").collect())
    assert [pupil.stars for pupil in found.pupils] == [6] or found.skipped(words("pl"))


@pytest.mark.parametrize(("lang", "separator"), [("pl", ";"), ("en", ",")])
def test_names_stay_text_in_spreadsheets_under_an_ascii_locale(tmp_path, lang, separator):
    files = {f"{number} Żółć.json": progress(f"p{number}", name, SOLVED) for number, name in enumerate(AWKWARD)}
    command = [
        "report",
        folder_of(tmp_path, files),
        "--lang",
        lang,
        "--csv",
        tmp_path / "r.csv",
        "--xlsx",
        tmp_path / "r.xlsx",
    ]
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    out = subprocess.check_output([sys.executable, "-m", "galeon_edu", *command], env=os.environ | ascii_locale)
    assert "Олена" in out.decode()

    content = (tmp_path / "r.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert {len(row) for row in rows} == {len(head)}
    assert {row[0] for row in rows} == {'Nowak, Jan; "Kuba"', "'=1+1", "Łucja Żółć", "Олена", "'007", "{=A1}"}

    marks, answers = openpyxl.load_workbook(tmp_path / "r.xlsx")
    assert {(row[0].value, row[0].data_type, row[3].value) for row in list(marks)[1:]} == {
        (name, "s", 6) for name in AWKWARD
    }
    assert [row[4].value for row in list(answers)[1:3]] == [FIRST.solution, SECOND.solution]


def test_pupils_are_grouped_by_their_idea(tmp_path):
    files = {f"{idea}.json": progress(idea, idea, misreadings(idea)) for idea in DIAGNOSES}
    files["once.json"] = progress("once", "Once", misreadings("mirrored", 1))
    files["cured.json"] = progress("cured", "Cured", misreadings("mirrored") + SOLVED * 20)
    groups = Report(Collector(folder_of(tmp_path, files)).collect()).groups()
    assert {idea: [pupil.progress.id for pupil in group] for idea, group in groups.items()} == {
        idea: [idea] for idea in DIAGNOSES
    }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_slip_says_what_a_pupil_can_do_and_what_comes_next(tmp_path, lang):
    say = words(lang)
    whole = [(mission, mission.solution) for mission in lesson_missions(1)]
    files = {"a.json": progress("a", "A", whole), "b.json": progress("b", "B", SOLVED + misreadings("turn-moves"))}
    done, begun = Report(Collector(folder_of(tmp_path, files)).collect()).pupils
    assert done.can_do(say) == [say("report-can-1")]
    assert lesson_missions(2)[0].title(say) in done.next_step(say)
    assert begun.can_do(say) == [say("report-can-some", lesson="1.2", count=2, most=len(whole))]
    assert begun.next_step(say) == say("report-next-turn-moves")
    assert all(f"report-can-{lesson}" in say for lesson in lessons())
    assert all(f"report-next-{idea}" in say for idea in DIAGNOSES)
