import os
import re

import pytest
import tomli_w

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import course_missions, lesson_missions, mission_data, practice
from galeon_edu.screens.pupil.activities import activities
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.screens.teacher.class_page import TeacherPage
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.course import taught
from galeon_edu.words import LANGUAGES, words
from tests.screens import opened, press

ALL = [*(f"lesson-{each.number}" for each in taught("en")), "own", "own-python", "practice", "game"]


@pytest.fixture
def room(tmp_path):
    return ClassFolder(tmp_path / "class")


def tablet(room, name="one", lang="en"):
    return opened(lambda screen: PupilPage(screen, room, name), lang)


def teacher(room, lang="en", ask=print):
    return opened(lambda screen: TeacherPage(screen, room, "http://127.0.0.1:8800/abcdefgh", "", ask), lang)


def joined(room, name="one", picture="crab-round", lang="en"):
    return press(tablet(room, name, lang), f"picture-{picture}", "yes")


def offered(screen, start):
    screen.host.wait(1)
    return [key.removeprefix(start) for key in screen.page.actions if key.startswith(start)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_activity_opens_and_no_control_hides_another(room, lang):
    assert [activity.name for activity in activities(words(lang))] == ALL
    room.open(ALL)
    screen = joined(room, lang=lang)
    for name in ALL:
        press(screen, f"open-{name}", *["start"] * (name == "game"))
        keys = re.findall(r'<button[^>]* data-id="([^"]+)"', screen.page.text)
        assert (screen.problem, len(keys)) == ("", len(set(keys)))
        press(screen, "class-menu")


def test_the_teachers_switches_reach_a_pupil_at_work_and_are_kept(room):
    screen = joined(room)
    assert offered(screen, "open-") == ["lesson-13", "lesson-1"]
    press(screen, "open-lesson-1")
    press(teacher(room), "switch-lesson-13", "switch-lesson-1", "switch-game")
    assert offered(screen, "open-") == ["game"]
    assert "has closed that task" in screen.page.text
    screen.press("open-lesson-2")
    assert screen.part.doing is None
    press(teacher(ClassFolder(room.folder)), "switch-game")
    room.look()
    assert offered(screen, "open-") == []
    assert "Wait a moment" in screen.page.text


@pytest.mark.parametrize(
    ("keys", "mark"),
    [
        (["open-lesson-2", "mission-4"], "task-l2"),
        (["open-practice", "level-2", "level-3"], "task-"),
        (["open-game", "start", "buy-1"], "ask-"),
    ],
)
def test_a_restarted_server_shows_the_same_place_in_the_same_language(room, keys, mark):
    room.open(ALL)
    before, after = press(joined(room), "language-pl", *keys), tablet(room)
    places = [re.findall(rf'data-id="({mark}[^"]*)"', screen.page.text)[0] for screen in (before, after)]
    assert (places[0], after.say.lang) == (places[1], "pl")


def test_the_next_pupil_sees_nothing_of_the_last_who_finds_it_all_on_another_tablet(room):
    screen = press(joined(room), "open-lesson-1", "die-2", "sail", "next", "class-leave")
    assert offered(tablet(room), "picture-")
    press(screen, "picture-fish-round", "yes", "open-lesson-1")
    assert screen.part.doing[1].stars == {}
    crab = room.progress.pupils()[0]
    other = press(tablet(room, "two"), "language-pl", f"pupil-{crab.id}", "yes")
    assert (other.part.doing[1].place, other.say.lang) == (1, "pl")
    assert other.part.doing[1].stars == {lesson_missions(1)[0].id: 3}


def test_a_tablet_left_for_long_asks_who_is_there(room):
    joined(room)
    os.utime(room.folder / ".class/tablets/one.json", (0, 0))
    assert offered(tablet(room), "pupil-")


def test_two_tablets_cannot_take_one_picture(room):
    slow = press(tablet(room, "slow"), "picture-crab-round")
    joined(room)
    assert "just taken" in press(slow, "yes").problem
    assert offered(slow, "picture-") == [picture for picture in PORTRAITS if picture != "crab-round"]
    assert len(room.progress.pupils()) == 1


def test_a_nickname_stays_text(room):
    screen = press(tablet(room), "picture-sun-round")
    screen.press("nickname", "<i>Олена</i>/..")
    for shown in (press(screen, "yes"), tablet(room, "two"), press(teacher(room), "tab-view")):
        assert "&lt;i&gt;Олена" in shown.page.text
        assert "<i>" not in shown.page.text


def test_the_teachers_missions_come_without_those_in_python(room):
    coded = next(mission for mission in course_missions() if mission.kind.takes == "python")
    (folder := room.folder / "missions").mkdir(parents=True)
    for name, mission in {"dice": practice("1", 1, None), "coded": coded}.items():
        (folder / f"{name}.toml").write_text(tomli_w.dumps(mission_data(mission)), "utf-8")
    (folder / "broken.toml").write_text("kind = ", "utf-8")
    room.look()
    told = press(teacher(room), "switch-own").page.text
    assert "broken.toml" in told
    assert "answered in Python (1) have a switch of their own" in told
    assert [mission.kind.takes for mission in press(joined(room), "open-own").part.doing[1].missions] == ["dice"]


def test_work_that_the_disk_refused_is_saved_as_soon_as_it_can_be_even_after_its_pupil_has_left(room, monkeypatch):
    def full(*_):
        raise GaleonError("disk-full")

    screen = press(joined(room), "open-lesson-1", "die-2")
    with monkeypatch.context() as disk:
        disk.setattr("galeon_edu.storage.progress.folder.write_atomically", full)
        assert "not saved yet" in press(screen, "sail").page.text
        press(screen, "class-leave")
        screen.close()
        room.look()
    room.look()
    assert len(room.progress.pupils()[0].attempts) == 1


@pytest.mark.parametrize("damage", ["", "[]", '{"activity": "practice", "level": [], "step": "x", "open": 3}'])
def test_damaged_notes_stop_no_one(room, damage):
    room.open(ALL)
    press(joined(room), "open-practice")
    for note in (room.folder / ".class").glob("places/*.json"):
        note.write_text(damage, "utf-8")
    assert "class-leave" in tablet(room).page.actions
    (room.folder / ".class/open.json").write_text(damage, "utf-8")
    room.look()
    assert offered(tablet(room), "open-") == ["lesson-13", "lesson-1"]


def test_deleting_asks_first_and_leaves_only_the_teachers_own(room):
    room.open(ALL)
    press(joined(room), "open-game", "start", "buy-1")
    assert list(room.folder.glob("games/class/*/*.json"))
    kept = [room.folder / name for name in ("missions/mine.toml", "games/mine.json")]
    for path in (*kept, room.folder / "progress/handed-in/ola.zip"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("x", "utf-8")
    key, asked = room.key(), []
    screen = press(teacher(room, "pl", asked.append), "tab-classes", "delete", "keep", "delete")
    assert (asked, "1 ucznia" in screen.page.text) == ([], True)
    press(screen, "delete-all")
    assert asked == ["delete"]
    room.delete()
    room.classes.empty_bin()
    assert {path for path in room.folder.rglob("*") if path.is_file() and path.stat().st_size} == set(kept)
    assert room.key() != key


def test_the_teacher_sets_the_turns_of_every_new_game(room):
    room.open(["game"])
    pupil = press(joined(room), "open-game")
    press(teacher(room), "turns-8")
    assert "turns-5" not in press(pupil, "page-match").page.actions
    assert "Turn 1/8" in press(pupil, "start", "buy-1").page.text
    assert ClassFolder(room.folder).game_turns == 8
