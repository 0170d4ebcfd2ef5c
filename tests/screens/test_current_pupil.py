"""One pupil at a computer. Each `CurrentPupil` here stands for one lesson's kernel."""

import errno
import json
import os
import time

import pytest

from galeon_edu.missions import lesson_missions
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import IDLE_SECONDS, LOOK_SECONDS, RETRY_SECONDS, CurrentPupil
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.storage.seat import Seat
from tests.screens import downloads, opened, press, tap, text

FISH, CRAB = "picture-fish-round", "picture-crab-round"


def kernel():
    return CurrentPupil(ProgressFolder(), seat=Seat(ProgressFolder().path))


def lesson(number, current=None):
    current = current or kernel()
    current.arrive(number)
    return opened(lambda screen: Panel(screen, lesson_missions(number), current, number))


def seated(screen):
    screen.host.wait(LOOK_SECONDS)
    return screen.part.file and screen.part.file.progress.pupil


def attempts():
    return {pupil.pupil: len(pupil.attempts) for pupil in ProgressFolder().pupils()}


def test_whoever_is_chosen_in_one_lesson_is_in_them_all():
    first = press(lesson(1), FISH, "die-2", "sail")
    third = lesson(3)
    assert (seated(first), seated(third)) == (None, None)
    press(third, CRAB)
    assert (seated(first), first.part.stars) == ("Crab", {})
    press(first, "die-2", "sail")
    assert attempts() == {"Crab": 1, "Fish": 1}
    assert seated(lesson(1, first.part.current)) == "Crab"  # opened again just after he has said who he is
    assert seated(lesson(1, first.part.current)) is None


def test_an_answer_is_never_saved_for_a_pupil_who_has_just_left():
    first = tap(lesson(1), FISH, "die-2")
    press(lesson(3), CRAB)
    tap(first, "sail")
    assert attempts() == {"Crab": 1, "Fish": 0}


def test_work_in_one_lesson_keeps_the_seat_in_another_and_a_computers_sleep_does_not(monkeypatch):
    first, third, now = lesson(1), lesson(3), time.time()
    press(first, FISH)
    for _ in range(2):
        now += IDLE_SECONDS - 60
        monkeypatch.setattr(time, "time", lambda now=now: now)
        tap(first, "die-2")
        third.host.wait(IDLE_SECONDS - 60)
        assert seated(third) == "Fish"
    monkeypatch.setattr(time, "time", lambda: now + IDLE_SECONDS + 1)
    assert (seated(first), seated(third)) == (None, None)


@pytest.mark.parametrize("content", [b"", b"\xff", b"nan x", b"NOW gone"])
def test_a_damaged_seat_means_asking(content):
    screen = press(lesson(1), FISH)
    screen.part.current.seat.path.write_bytes(content.replace(b"NOW", b"%d" % (time.time() * 1000)))
    assert seated(screen) is None


@pytest.mark.parametrize("saved_once", [True, False])
def test_a_refused_save_is_told_and_tried_again_even_after_the_pupil_has_gone(monkeypatch, saved_once):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    screen = press(lesson(1), *[FISH] * saved_once)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        press(screen, *[FISH] * (not saved_once), "die-2", "sail", "pupil", "switch", "pupil-1", "pupil", "switch")
        press(screen, CRAB, "rescue-2")
        screen.host.wait(3 * RETRY_SECONDS)
        assert "Fish: this work is not saved yet. The disk is full" in text(screen)
        assert len(json.loads(downloads(screen)[0][1])["attempts"]) == 1
    screen.host.wait(RETRY_SECONDS)
    assert (attempts(), "saved" in text(screen), seated(screen)) == ({"Crab": 0, "Fish": 1}, False, "Crab")
