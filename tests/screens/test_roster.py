"""A term with two classes: the list of names, the tablets, and every mend."""

import csv
import io
import json

import pytest
from pypdf import PdfReader

from galeon_edu import class_view, lesson
from galeon_edu.missions import lesson_missions
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.reports.handing_in import ago, progress
from tests.reports.test_report import zipped
from tests.screens import downloads, press, text
from tests.screens.test_class_pages import joined, offered, tablet, teacher

FIRST, SECOND = lesson_missions(1)[:2]
SOLVED = [(FIRST, FIRST.solution), (SECOND, SECOND.solution)]


@pytest.fixture
def room(home):
    return ClassFolder(home)


def a_class(screen, name, *names):
    press(screen, "tab-classes").press("make-typed", name)
    press(screen, "make").press("names", "\n".join(names))
    return press(screen, "add") if names else screen


def hand_in(screen, name, content):
    press(screen, "tab-view").press("hand-in", name, [content.encode() if isinstance(content, str) else content])
    assert not screen.problem
    return press(screen, "tab-pupils")


def pupil(room, name):
    room.look()
    (found,) = (pupil for pupil in room.pupils if pupil.pupil == name)
    return found.id


def seated(room, name, at="one"):
    return press(tablet(room, at), f"pupil-{pupil(room, name)}", "yes")


def stars(galeon, folder):
    return {pupil["pupil"]: pupil["stars"] for pupil in json.loads(galeon("report", folder, "--json")[1])["pupils"]}


def pdf_text(content):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages).split())


def test_two_classes_share_the_tablets_and_nothing_else(room, home, galeon):
    page = a_class(teacher(room), "2a", "Ola", "Jan")
    screen = press(seated(room, "Ola"), "open-lesson-1", "die-2", "sail")
    assert "2a" in text(screen)
    press(a_class(page, "2b", "Ewa"), "tab-join", "switch-game")
    assert (offered(screen, "pupil-"), offered(screen, "picture-")) == ([pupil(room, "Ewa")], [])
    assert ("2b" in text(screen), "Ola" in text(screen), ClassFolder(home).name) == (True, False, "2b")
    assert (stars(galeon, home), stars(galeon, home / "classes/2b")) == ({"Jan": 0, "Ola": 3}, {"Ewa": 0})
    press(page, "tab-classes", "class-1")
    assert (room.name, room.opened) == ("2a", ["lesson-13", "lesson-1"])
    press(page, "tab-classes").press("make-typed", " 2B ")
    assert "already have" in press(page, "make").problem


def test_cards_and_exports_carry_the_class_and_the_pictures(room):
    page = hand_in(
        a_class(teacher(room, "pl"), "2ą", "Żaneta", "Łucja", "Zosia"), "o.json", progress("o", "Ola", SOLVED)
    )
    press(page, "cards", "tab-view", "csv")
    (cards, pdf), (name, content) = downloads(page)
    assert (cards, name) == ("2a-karty-logowania-pl.pdf", "2a-galeon-raport.csv")
    assert "2ą Rybka w kółku Żaneta" in pdf_text(pdf)
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert [row["Uczeń"] for row in rows] == ["Łucja", "Ola", "Zosia", "Żaneta"]
    assert (rows[0]["Obrazek"], rows[0]["Klasa"]) == ("Krab w kółku", "2ą")
    assert rows[1][f"1.2.2 {SECOND.title(page.say)}"] == "3"


def test_the_same_list_again_adds_no_one_even_after_mends(room):
    page = a_class(teacher(room), "2a", "Ola", "Ola", "Jan", "Ewa")
    press(page, f"pupil-{pupil(room, 'Jan')}").press("name", "Janek")
    press(page, "rename", f"pupil-{pupil(room, 'Ewa')}", "remove")
    page.press("names-file", "2a.csv", ["Imię\nOla\nOla\nJan\nEwa\nŁucja".encode("cp1250")])
    press(page, "add")
    assert [one.pupil for one in room.pupils] == ["Janek", "Ola", "Ola", "Łucja"]
    page.press("names", "\n".join(f"Child {number}" for number in range(33)))
    assert "Free ones: 32" in press(page, "add").problem


def test_a_handed_in_pupil_is_the_same_pupil_on_a_tablet_and_in_a_notebook(room, home, galeon):
    joined(room)
    hand_in(teacher(room), "all.zip", zipped({"k.json": progress("k", "Crab", SOLVED[1:], picture="crab-round")}))
    assert [(one.pupil, one.picture) for one in room.pupils] == [
        ("Crab in a circle", "crab-round"),
        ("Crab in a square", "crab-square"),
    ]
    screen = press(seated(room, "Crab in a square", "two"), "open-lesson-1", "die-2", "sail")
    assert screen.part.doing[1].stars == {FIRST.id: 3, SECOND.id: 3}
    assert stars(galeon, home) == {"Crab in a circle": 0, "Crab in a square": 6}
    assert press(lesson(1), "pupil-2").part.stars == {FIRST.id: 3, SECOND.id: 3}


MENDS = {
    "rename": (["rename"], {"Aleksandra": 6, "Jan": 0}),
    "merge": (["merge", "to-JAN"], {"Jan": 6}),
    "move": (["run-2026-03-02-2", "move", "to-JAN"], {"Ola": 3, "Jan": 3}),
    "guest": (["guest"], {"Jan": 0}),
    "remove": (["remove"], {"Jan": 0}),
    "take back": (["leave", "take-back-1"], {"Jan": 0}),
}


@pytest.mark.parametrize("mend", MENDS)
def test_a_mend_changes_no_file_survives_a_second_upload_and_is_undone(room, home, galeon, mend):
    work, (keys, mended) = progress("o", "Ola", SOLVED), MENDS[mend]
    page = hand_in(a_class(teacher(room), "2a", "Jan"), "Ola.json", work)
    press(page, "pupil-o").press("name", "Aleksandra")
    press(page, *(key.replace("JAN", pupil(room, "Jan")) for key in keys))
    hand_in(page, "Ola (1).json", work)
    if mend != "take back":
        hand_in(page, "again.zip", zipped({"Ola.json": work}))
    assert stars(galeon, home) == stars(galeon, home / "progress") == mended
    assert {one.pupil for one in room.pupils} == set(mended)
    assert [path.read_text("utf-8") for path in home.glob("progress/handed-in/*.json")] == [work]
    press(page, "undo-" + offered(page, "undo-")[0])
    assert stars(galeon, home) == {"Ola": 6, "Jan": 0}


def test_mends_reach_a_child_at_work_and_are_never_written_into_her_file(room, home, galeon):
    page = a_class(teacher(room), "2a", "Ola", "Jan")
    ola, jan = pupil(room, "Ola"), pupil(room, "Jan")
    screen = press(seated(room, "Ola"), "open-lesson-1", "die-2", "sail")
    press(page, "tab-pupils", f"pupil-{ola}", "picture-crab-round")
    screen.host.wait(1)
    assert (screen.part.who.progress.picture, room.classes.work.roll.get(jan).picture) == ("crab-round", "fish-round")
    press(page, f"pupil-{ola}", "merge", f"to-{jan}")
    screen.host.wait(1)
    assert ("Jan" in text(screen), press(screen, "open-lesson-1").part.doing[1].stars) == (True, {FIRST.id: 3})
    press(screen, "die-2", "sail")
    press(page, "undo")
    screen.host.wait(1)
    assert screen.part.doing[1].stars == {SECOND.id: 0}
    assert stars(galeon, home) == {"Ola": 3, "Jan": 0}
    press(page, f"pupil-{jan}", "remove")
    assert offered(screen, "pupil-") == [ola]


def test_a_child_who_made_herself_again_is_offered_for_merging(room):
    page = a_class(teacher(room), "2a", "Ola Nowak", "Jan")
    hand_in(page, "a.json", progress("a", "OLA", SOLVED))
    hand_in(page, "b.json", progress("b", "Crab", SOLVED, picture="crab-round"))
    press(page, "twins-a", "twins-b")
    assert {one.pupil: len(one.attempts) for one in room.classes.work.roll.pupils} == {"Ola Nowak": 2, "Jan": 2}


def test_a_picture_in_use_asks_first_and_then_leaves_the_other_tablet(room):
    first = joined(room)
    second = press(tablet(room, "two"), f"pupil-{pupil(room, 'Crab')}")
    assert ("another tablet" in text(second), "yes" in second.page.actions) == (True, False)
    press(second, "take-over")
    assert (offered(first, "open-"), offered(second, "open-")) == ([], ["lesson-13", "lesson-1"])
    assert "chosen on another tablet" in text(first)
    press(second, "class-leave")
    assert "yes" in press(first, f"pupil-{pupil(room, 'Crab')}").page.actions


def test_a_guest_is_no_pupil_until_the_teacher_says_whose_the_answers_are(room, home, galeon):
    page = a_class(teacher(room), "2a", "Ola")
    guest = press(tablet(room), "guest", "yes", "open-lesson-1", "die-2", "sail").part.who.progress.id
    assert (stars(galeon, home), "Guests" in galeon("report", home)[1]) == ({"Ola": 0}, True)
    press(page, "tab-pupils", f"pupil-{guest}", "merge", f"to-{pupil(room, 'Ola')}")
    assert stars(galeon, home) == {"Ola": 3}


def test_the_teachers_own_notebook_answers_are_in_no_class(home, monkeypatch, tmp_path):
    monkeypatch.setenv("GALEON_TRIALS", str(tmp_path / "trials"))
    press(lesson(1), "picture-crab-round", "die-2", "sail")
    assert (len(ProgressFolder(tmp_path / "trials").pupils()), class_view().part.group.pupils) == (1, [])


def test_a_deleted_class_is_counted_rightly_and_comes_back_until_the_bin_is_emptied(home, galeon):
    page = a_class(class_view(), "2a", "Ola")
    hand_in(page, "all.zip", zipped({f"{n}.json": progress(f"p{n}", f"Kid {n}", SOLVED) for n in range(35)}))
    before = stars(galeon, home)
    assert "“2a” in the bin, with the work of 36 pupils?" in text(press(page, "tab-classes", "delete"))
    press(a_class(press(page, "delete-all"), "2a", "Ewa"), "tab-classes", "restore-1")
    assert (stars(galeon, home / "classes/2a-2"), stars(galeon, home)) == (before, {"Ewa": 0})
    assert "Classes: 1, pupils: 36" in text(press(page, "delete", "delete-all", "empty"))
    press(page, "empty-all")
    assert not any(b"Ola" in path.read_bytes() or path.suffix == ".zip" for path in home.rglob("*") if path.is_file())


def test_emptying_the_bin_forgets_a_name_but_keeps_the_answers_that_were_moved(room, home, galeon):
    work = progress("o", "Olga", SOLVED)
    page = hand_in(a_class(teacher(room), "2a", "Jan", "Ewa"), "o.json", work)
    press(page, "pupil-o", "run-2026-03-02-1", "move", f"to-{pupil(room, 'Jan')}", "pupil-o", "remove")
    room.open(["game"])
    press(seated(room, "Ewa"), "language-en", "open-game", "start", "buy-1", "class-leave")
    assert list(home.glob("games/class/Ewa-*/*.json"))
    press(page, f"pupil-{pupil(room, 'Ewa')}", "remove", "tab-classes", "empty", "empty-all")
    kept = b" ".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert (b"Olga" in kept, b"Ewa" in kept, stars(galeon, home)) == (False, False, {"Jan": 3})
    assert ("The bin is empty" in text(page), list(home.rglob("Ewa*"))) == (True, [])
    hand_in(page, "again.zip", zipped({"o.json": work}))
    assert stars(galeon, home) == {"Jan": 3}


def test_a_pause_keeps_the_dice_and_a_summons_reaches_latecomers_once(room):
    page, screen = teacher(room), press(joined(room), "open-lesson-1", "die-2")
    press(page, "pause")
    assert offered(screen, "") == []
    press(page, "pause")
    screen.host.wait(1)
    assert press(screen, "sail").part.doing[1].stars == {FIRST.id: 3}
    press(page, "tab-send", "from-lesson-2", "send-3")
    screen.host.wait(1)
    late = joined(room, "two", "sun-round")
    assert [one.part.doing[1].task.mission for one in (screen, late)] == [lesson_missions(2)[2]] * 2
    press(screen, "mission-4").host.wait(1)
    assert tablet(room).part.doing[1].place == 3


def test_a_lesson_on_paper_is_ticked_for_those_who_were_there():
    page = a_class(class_view(), "2a", "Ewa", "Jan")
    press(page, "tab-view", "paper-day", "paper-lesson-3", "present-1", "paper-save", "csv")
    rows = csv.DictReader(io.StringIO(downloads(page)[0][1].decode("utf-8-sig")))
    assert [(row["Pupil"], row["Done on paper"]) for row in rows] == [("Ewa", ""), ("Jan", "Lesson 1.5")]
    assert (page.page.text.count('"g-paper"'), press(page, "undo").page.text.count('"g-paper"')) == (1, 0)


def test_the_table_stays_on_its_lesson_and_a_stuck_child_with_no_idea_gets_a_sheet():
    page = hand_in(class_view(), "a.json", progress("a", "Ala", [(SECOND, "1")] * 3, ago(minutes=5)))
    later = lesson_missions(2)[0]
    press(hand_in(page, "b.json", progress("b", "Bo", [(later, later.solution)], ago(minutes=1))), "tab-view")
    assert offered(page, "mark-") == [f"1-{SECOND.id}"]
    assert "Ala" in pdf_text(downloads(press(page, "sheet-1"))[0][1])
