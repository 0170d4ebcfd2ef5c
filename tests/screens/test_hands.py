"""What a child's hands expect of a mission, and what it offers to her ears."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu import editor, lesson
from galeon_edu.engine.dice import FACES
from galeon_edu.missions.course import course_mission
from galeon_edu.missions.tiles import read_tiles, write_tiles
from galeon_edu.screens.board.tray import Tray
from galeon_edu.screens.mission.task import Task
from galeon_edu.screens.mission.tile_tray import TileTray
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.screens.teacher.class_page import TeacherPage
from galeon_edu.storage.class_folder import LOOK_SECONDS, ClassFolder
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.ui.assets import STATIC
from galeon_edu.ui.stage import with_backdrops
from tests.screens import opened, press, tap, text
from tests.screens.crew import keys_for
from tests.screens.test_table import session, sit

FALLS = st.lists(
    st.builds(
        "{} {}".format,
        st.sampled_from(["die-1", "die-2", "die-2-2", "die-9", *(f"slot-{place}" for place in range(8))]),
        st.just("out") | st.builds("{} {}".format, st.integers(0, 9), st.integers(0, 4)),
    )
    | st.text(max_size=5),
    max_size=25,
)


def task(name, keep=lambda _: None):
    return opened(lambda screen: Task(screen, course_mission(name), keep, lambda: None))


def bubbles(screen):
    return re.findall(r'class="g-says[^>]*data-id="([^"]+)"', screen.page.text)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(FALLS)
def test_no_dragging_lays_a_die_that_was_not_rolled(falls):
    tray = Tray(None, roll=(2, 1, 2))
    for fall in falls:
        tray.drop(fall)
        assert Counter(tray.dice) <= Counter(tray.roll)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(FALLS)
def test_no_dragging_splits_a_repeat_tile(falls):
    tray = TileTray(None, "2 3x(2 1) 2x(3 3)", lambda: None, FACES)
    for fall in falls:
        tray.drop(fall)
        times = [tile.times for tile in tray.tiles() if tile.times > 1]
        assert len(times) == len(set(times))
        assert read_tiles(write_tiles(tray.tiles())) == tray.tiles()


def test_a_closed_repeat_tile_opens_again():
    screen = press(task("l5-staircase"), "die-4", "open-1", "remove", "die-3")
    assert screen.part.entry.draft() == "4x(2 1 2 3) 4"
    assert press(screen, "open-1", "die-2").part.entry.draft() == "4x(2 1 2 3) 4 2"


def test_the_wrong_die_is_tapped_where_it_lies():
    kept = []
    screen = press(task("l3-overboard", kept.append), "option-2", "option-none", "option-3")
    assert [(verdict.answer, verdict.stars) for verdict in kept] == [("2", 0), ("none", 0), ("3", 3)]
    assert re.findall(r'<button class="g-button g-slot[^>]*data-id="([^"]+)"', screen.page.text) == [
        f"option-{place}" for place in (1, 2, 3)
    ]


def test_after_a_mistake_there_is_one_thing_to_read():
    screen = press(task("l3-edge-of-the-chart"), "hint", "sail")
    sentence, fault = screen.part.verdict.sentence(screen.say), "would sail off the chart"

    def bubble():
        return screen.page.text.partition('data-id="outcome"')[2].partition('role="log"')[0]

    assert (bubbles(screen), "g-folded" in screen.page.text) == (["verdict"], True)
    assert (sentence in bubble(), fault in bubble()) == (True, False)
    press(screen, "why")
    assert (sentence in bubble(), fault in bubble()) == (False, True)
    assert bubbles(press(screen, "hint")) == ["hint-text"]
    assert "g-folded" not in press(screen, "unfold").page.text


def test_a_hint_is_on_offer_until_three_stars():
    screen = task("l5-three-stars")
    best = [f"die-{face}" for face in screen.part.mission.solution.split()]
    press(screen, "die-2", "clear", "die-1", "die-3", *best, "sail")
    assert 0 < screen.part.verdict.stars < 3
    assert bubbles(press(screen, "hint")) == ["hint-text"]
    assert "next" in screen.page.actions
    assert "hint" not in press(screen, "clear", *best, "sail").page.actions


def test_a_tap_on_the_chart_begins_a_new_prediction():
    screen = press(task("l1-where-to"), "cell-A1", "sail")
    assert not screen.part.verdict.solved
    press(screen, f"cell-{screen.part.mission.solution.split()[0]}", "sail")
    assert screen.part.verdict.solved


def test_enter_after_a_nickname_starts_and_the_same_nickname_returns():
    screen = lesson(1)
    assert 'data-enter="named"' in screen.page.text
    for typed in ("Ola", " ola"):
        screen.press("nickname", typed)
        press(screen, "named", "pupil", "switch")
    assert [pupil.pupil for pupil in ProgressFolder().pupils()] == ["Ola"]


@pytest.mark.parametrize("content", [b"{}", b'{"format": 1, "moves": []}', b"[1]", b"hello", b"\x89PNG\0\xff\xfe"])
def test_the_wrong_file_is_called_that(content):
    screen = lesson(1)
    screen.press("upload", "cat.json", [content])
    assert "“cat.json” is not your saved work." in text(screen)


@pytest.mark.parametrize("content", [b"", b"format = 1", b'{"pupil": "Ola"}'])
def test_the_wrong_file_is_called_that_in_the_editor(content):
    screen = press(editor(), "shelf")
    screen.press("add", "cat.toml", [content])
    assert "This is not a mission." in text(screen)


def test_each_act_brings_its_sound_to_a_web_page_and_to_a_notebook():
    screen, in_notebook = tap(task("l3-overboard"), "option-3"), []
    timeline = screen.page.boards[0].timeline
    for done in range(1, timeline.length + 1):
        page = with_backdrops(screen.page.text, screen.page.boards)
        in_notebook += re.findall(r'data-sound="(\w+)', page)
        screen.host.receive({"timeline": timeline.serial, "done": done})
    on_web = [act["sound"] for message in screen.host.messages for act in message.get("acts", ()) if "sound" in act]
    assert on_web == ["waves", "anchor", "bump", "splash"]
    assert in_notebook == [*on_web, "fanfare"]


def test_the_teacher_mutes_the_class_and_a_restart_keeps_that(tmp_path):
    room = ClassFolder(tmp_path)
    tablet = opened(lambda screen: PupilPage(screen, room, "one"))
    teacher = opened(lambda screen: TeacherPage(screen, room, "http://school/abc", "", print))
    assert "To add a voice" in text(teacher)
    for muted in (True, False):
        press(teacher, "mute")
        tablet.host.wait(LOOK_SECONDS)
        assert ("g-muted" in tablet.host.html) == muted
        assert opened(lambda screen: PupilPage(screen, ClassFolder(tmp_path), "two")).muted == muted


def test_the_game_has_sounds_that_the_page_can_make():
    screen, marked = sit(""), set()
    for _ in range(12):
        for key in keys_for(session(screen).state):
            marked.update(re.findall(r'data-sound="(\S+)', press(screen, key).page.text))
    played = {act.get("sound") for message in screen.host.messages for act in message.get("acts", ())} - {None}
    known = set(re.findall(r'(?m)^(?:  |SOUNDS\[")([\w-]+)(?::|"\] =)', (STATIC / "sound.js").read_text("utf-8")))
    assert {"coins", "dice", "turn"} <= played | marked <= known
    assert "read-ask" in screen.page.text
