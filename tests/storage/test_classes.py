import io
import os
from dataclasses import replace
from zipfile import ZipFile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import lesson_missions, practice
from galeon_edu.storage.class_work import ClassWork
from galeon_edu.storage.name_list import typed_names, uploaded_names
from galeon_edu.storage.progress.collecting import HandedIn
from galeon_edu.storage.progress.file import load_progress, parse_progress, write_progress
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.storage.progress.rescue import salvage
from galeon_edu.storage.progress.roll import Roll
from galeon_edu.storage.progress.roster import ROSTER, Mend, Roster, load_roster, save_roster
from tests.reports.handing_in import ago, progress

FIRST = lesson_missions(1)[0]
NAMES = ["Łucja Żółć", "Jan Nowak", "Anna Maria Kos-Lis"]
ROWS = [
    ["Lp.", "Nazwisko", "Imię", "PESEL"],
    [1, "Żółć", "Łucja", 1],
    [2, "Nowak", "Jan"],
    [3, "Kos-Lis", "Anna Maria"],
]


@pytest.mark.parametrize(
    "typed",
    [
        "Łucja Żółć\n\n  Jan   Nowak \nAnna Maria Kos-Lis\n",
        "Klasa 2a\n1. Łucja Żółć\n2) Jan Nowak\n3 Anna Maria Kos-Lis\nRazem: 3",
        "• Łucja Żółć,\n- Jan Nowak,\n* Anna Maria Kos-Lis",
        "Łucja Żółć, Jan Nowak, Anna Maria Kos-Lis",
        "Łucja Żółć, Jan Nowak,\nAnna Maria Kos-Lis",
        "1\tŁucja\tŻółć\tK\t2a\n2\tJan\tNowak\tM\t2a\n3\tAnna Maria\tKos-Lis\tK\t2a",
        'Name,E-mail\n"Łucja, Żółć",l@example.org\nJan Nowak,\nAnna Maria Kos-Lis,',
        "Lp.,Imię,Nazwisko\n#N/A,Łucja,Żółć\n2,Jan,Nowak\n3,Anna Maria,Kos-Lis",
        "sep=;\nSzkoła nr 5;;\n;;\n" + "\n".join(";".join(map(str, row)) for row in ROWS),
    ],
)
def test_names_as_they_are_typed_and_saved(typed):
    assert typed_names(typed) == NAMES
    assert uploaded_names(typed.encode("utf-16")) == uploaded_names(typed.encode("cp1250")) == NAMES


def test_names_in_workbooks():
    with xlsxwriter.Workbook(xlsx := io.BytesIO()) as book:
        book.add_worksheet()
        sheet = book.add_worksheet()
        for number, row in enumerate(ROWS):
            sheet.write_row(number + 2, 1, row)
    rows = ("".join(f"<table-cell><p>{cell}</p></table-cell>" for cell in row) for row in ROWS)
    table = "".join(f"<table-row>{row}</table-row>" for row in rows)
    with ZipFile(ods := io.BytesIO(), "w") as book:
        book.writestr("content.xml", f'<table xmlns="urn:oasis:names:tc:opendocument:xmlns:table:1.0">{table}</table>')
    assert uploaded_names(xlsx.getvalue()) == uploaded_names(ods.getvalue()) == NAMES


@given(st.sampled_from([b"", b"PK\x03\x04", b"Imi\xea;x\n", b'"']), st.binary(max_size=60))
def test_any_file_gives_names_or_a_refusal(start, rest):
    try:
        names = uploaded_names(start + rest)
    except GaleonError as error:
        names = [error.code]
    assert all(name.strip() and name.isprintable() for name in names)


IDS = st.sampled_from("abcd")
WORKS = [
    parse_progress(progress(name, "Fish", [(FIRST, name)] * 2, ago(days=n), picture="fish-round").encode())
    for n, name in enumerate("abcd")
]
MOMENTS = [(attempt.mission, attempt.at) for work in WORKS for attempt in work.attempts]
MENDS = st.builds(
    Mend,
    st.sampled_from(["merge", "move", "remove", "guest", "picture", "paper"]),
    st.tuples(IDS),
    st.just(()),
    st.tuples(st.sampled_from(PORTRAITS[:2])),
    IDS,
    st.lists(st.sampled_from(MOMENTS), max_size=3).map(tuple),
)


@given(st.lists(MENDS, max_size=8))
def test_no_mends_lose_or_double_an_answer_or_make_two_pupils_alike(tmp_path, mends):
    save_roster(tmp_path, roster := Roster("2a", tuple(mends)))
    assert load_roster(tmp_path) == roster
    roll = Roll([HandedIn(work.id, work) for work in WORKS * 2], roster)
    attempts = [attempt for work in (*roll.pupils, *roll.guests, *roll.removed) for attempt in work.attempts]
    assert sorted(attempts) == sorted(attempt for work in WORKS for attempt in work.attempts)
    assert len({one.picture for one in roll.pupils}) == len({one.pupil for one in roll.pupils}) == len(roll.pupils)


def test_a_later_upload_takes_no_ones_picture(tmp_path):
    work = ClassWork(tmp_path)
    for name, picture in (("z", "crab-round"), ("y", "crab-round"), ("a", "crab-square")):
        work.hand_in(f"{name}.json", progress(name, name, [], picture=picture).encode())
    pictures = {pupil.id: pupil.picture for pupil in ClassWork(tmp_path).roll.pupils}
    assert pictures == {"z": "crab-round", "y": "crab-square", "a": "crab-diamond"}


def test_a_damaged_roster_is_read_from_its_spare_and_a_newer_one_is_left_alone(tmp_path):
    ClassWork(tmp_path).enlist(["Ola"])
    (tmp_path / ROSTER).write_text("", "utf-8")
    assert [pupil.pupil for pupil in ClassWork(tmp_path).roll.pupils] == ["Ola"]
    (tmp_path / ROSTER).write_text('{"format": 2}', "utf-8")
    with pytest.raises(GaleonError, match="file-newer"):
        ClassWork(tmp_path).enlist(["Jan"])


def answered(count=3):
    file = ProgressFolder().create("Łucja", "crab-round", "pl")
    for number in range(count):
        file.record(FIRST.check("2" * (number + 1)))
    return file


@given(st.integers(0, 900), st.sampled_from([b"", b"\0" * 50]))
def test_every_whole_attempt_before_the_cut_is_rescued(cut, padding):
    mission = practice(1)
    work = parse_progress(progress("o", "Łucja", [(FIRST, '{"mission": "x"}'), (mission, "2"), (FIRST, "1")]).encode())
    content = write_progress(replace(work, picture="crab-round")).encode()
    whole, left = content[:cut].count(b'Z"}'), salvage(content[:cut] + padding)
    assert (left.attempts if left else ()) == work.attempts[:whole]
    assert salvage(content[:-2]).missions == work.missions


@pytest.mark.parametrize(("keep", "rescued"), [(0, 0), (20, 0), (-20, 2)])
def test_a_damaged_file_keeps_its_pupil_and_her_picture(keep, rescued):
    file = answered()
    file.path.write_bytes(damaged := file.path.read_bytes()[:keep])
    (pupil,) = ProgressFolder().pupils()
    assert (pupil.id, pupil.pupil, pupil.picture) == (file.progress.id, "Łucja", "crab-round")
    assert ProgressFolder().open(pupil.id).rescued
    assert len(load_progress(file.path).attempts) == rescued
    assert [path.read_bytes() for path in file.path.parent.glob("damaged/*")] == [damaged]


def test_an_open_window_saves_all_that_it_holds():
    file = answered()
    file.path.write_bytes(b"")
    assert (file.record(FIRST.check("1")), file.rescued, len(load_progress(file.path).attempts)) == (True, True, 4)


def test_a_class_repairs_a_file_from_its_last_good_copy_once_no_one_can_be_copying_it():
    file = answered()
    work, arriving = ClassWork(file.path.parent), file.path.with_name("new.json")
    file.path.write_bytes(b"")
    arriving.write_text(half := progress("n", "Nina", [(FIRST, "2")] * 2)[:-40], "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("galeon_edu.storage.class_work._COPYING_SECONDS", 1000)
        work.look()
    assert (len(work.roll.pupils), arriving.read_text("utf-8")) == (2, half)
    for path in (arriving, file.path):
        os.utime(path, (0, 0))
    work.look()
    assert [len(load_progress(path).attempts) for path in (file.path, arriving)] == [3, 1]
    assert [each.work.code for each in work.roll.counted if "/" in each.file] == ["progress-set-aside"] * 2
