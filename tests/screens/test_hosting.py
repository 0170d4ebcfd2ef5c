"""What every host relies on: pure views, patches, and timelines."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu import class_view, editor, game, lesson, practice, printables, sail
from galeon_edu.screens.board.board import FreeBoard
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.screens.teacher.class_page import TeacherPage
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.ui.patches import patch
from galeon_edu.ui.web import ACTS_AHEAD
from tests.screens import opened, press, scene, tap, text
from tests.screens.host import patched

CIRCLING = "2 3" * 500


def board(code):
    return opened(lambda screen: FreeBoard(screen, sail(code)._story))


def sent(screen, key):
    return [message for message in screen.host.messages if key in message]


def state(screen, home):
    """All that the screen, its parts and its host hold, and the files."""

    seen = set()

    def copy(thing):
        if isinstance(thing, dict):
            return [(key, copy(value)) for key, value in thing.items()]
        if isinstance(thing, list | tuple):
            return [copy(item) for item in thing]
        ours = re.match(r"tests|galeon_edu\.(screens|ui|hosts|storage)", type(thing).__module__)
        if not (ours and hasattr(thing, "__dict__")) or id(thing) in seen:
            return thing
        seen.add(id(thing))
        return copy(vars(thing))

    return copy(screen), {path: path.stat().st_mtime_ns for path in home.rglob("*")}


SCREENS = {
    "lesson": lambda home: lesson(3),
    "python": lambda home: lesson(10),
    "practice": lambda home: practice(),
    "editor": lambda home: editor(),
    "game": lambda home: game(),
    "class view": lambda home: class_view(),
    "tablet": lambda home: opened(lambda screen: PupilPage(screen, ClassFolder(home), "one")),
    "teacher": lambda home: opened(lambda screen: TeacherPage(screen, ClassFolder(home), "http://a/b", "", print)),
}


@settings(max_examples=2)
@pytest.mark.parametrize("name", SCREENS)
@given(chance=st.randoms(use_true_random=True))
def test_a_view_changes_nothing(name, chance, home):
    screen = SCREENS[name](home)
    for _ in range(25):
        keys = [key for key in sorted(screen.page.actions) if not key.startswith("cell") or chance.random() < 0.1]
        tap(
            screen, chance.choice([key for key in keys if not key.startswith(("slips", "cards", "sheet", "practice-"))])
        )
        screen.host.wait(chance.choice([0, 0.6, 5]))
        before = state(screen, home)
        assert screen.part.view().text in screen.host.html
        assert state(screen, home) == before


def test_that_check_notices_a_view_that_changes_something(home):
    screen = printables()
    before = state(screen, home)
    screen.part.chosen.append("a mission")
    assert state(screen, home) != before


@given(*[st.text(st.sampled_from("<<>ab🦜"))] * 2)
def test_a_patch_makes_the_new_page_from_the_old(old, new):
    assert patched(old, patch(old, new)) == new


def test_five_dice_are_one_small_message_and_each_is_lit_in_turn():
    screen = board("2 2 3 2 4")
    (voyage,) = sent(screen, "acts")
    assert (len(voyage["acts"]), len(json.dumps(voyage | {"sea": ""})) < 10_000) == (5, True)
    for slot in range(1, 6):
        assert screen.part.playback.beat.slot == slot
        screen.host.wait(0.551)
    assert "The ship ends on D3" in text(screen)
    assert max(len(json.dumps(message)) for message in sent(screen, "patch")) < 2500


def test_a_long_voyage_is_sent_a_little_ahead_and_ends():
    screen = board(CIRCLING)
    assert len(sent(screen, "acts")[0]["acts"]) == ACTS_AHEAD
    press(tap(screen, "speed", "speed", "speed"))
    assert sum(len(message["acts"]) for message in sent(screen, "acts")) == 1000
    assert "The ship ends on B2" in text(screen)


def test_a_change_of_speed_does_not_start_the_die_again():
    screen = tap(board("2 2"), "speed")
    assert screen.host.messages[-2] == {"board": 0, "rate": 2}


def test_no_motion_ends_a_voyage_at_once_and_starts_no_other():
    screen = tap(board("2 2 3 2"), "calm")
    assert (scene(screen).ship.cell, screen.host.voyages) == ("D3", {})
    tap(screen, "reset", "step")
    assert (scene(screen).ship.cell, screen.host.voyages) == ("C2", {})


def test_a_page_that_comes_back_goes_on_from_the_same_die():
    screen = board("2 2 3 2")
    screen.host.wait(1.2)
    screen.host.html, screen.host.messages = "", []
    screen.host.receive({"resend": 0})
    (voyage,) = sent(screen, "acts")
    assert ("sea" in voyage, voyage["done"], len(voyage["acts"])) == (True, 2, 2)
    assert "The ship ends on D3" in text(press(screen))


@pytest.mark.parametrize("done", [0, -1, 5, 1.0, "1", True, None, [1]])
def test_a_cue_that_makes_no_sense_moves_nothing(done):
    screen = board("2 2 3 2")
    serial = screen.part.playback.timeline.serial
    screen.host.receive({"timeline": serial, "done": done})
    screen.host.receive({"timeline": serial - 1, "done": 1})
    assert screen.part.playback.place == 0
