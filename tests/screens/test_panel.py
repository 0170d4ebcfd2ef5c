import errno
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from galeon_edu import lesson, mission, pl, practice
from galeon_edu.hosts.notebook import magics
from galeon_edu.missions import lesson_missions, lessons
from galeon_edu.screens.pupil.current import IDLE_SECONDS
from galeon_edu.storage.lesson_pages import has_page
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.screens import downloads, press, scene, tap, text
from tests.screens.answering import answer_keys

FISH, CRAB = "picture-fish-round", "picture-crab-round"
SOUTHWARD = 'format=1\nkind="reach"\nchart="square"\nstart={cell="D2",heading="S"}\ngoal="F3"'
PROGRAM = SOUTHWARD.replace("reach", "program") + '\nstarter="ahead()"\nsolution="order(2122)"'


@pytest.fixture
def own(tmp_path):
    def write(toml):
        (tmp_path / "own.toml").write_text(toml, "utf-8")
        return tmp_path / "own.toml"

    return write


@pytest.fixture
def shell():
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    magics.register()
    yield shell
    InteractiveShell.clear_instance()


def attempts():
    return {pupil.pupil: [attempt.answer for attempt in pupil.attempts] for pupil in ProgressFolder().pupils()}


@pytest.mark.parametrize("number", [number for number in lessons() if not has_page(number, "en")])
def test_a_lesson_without_python_is_finished_on_its_panel(number):
    screen = (lesson if number % 2 else pl.lekcja)(number)
    press(screen, FISH)
    for task in lesson_missions(number):
        if task.kind.input(screen.say).name == "number":
            assert task.voyage > 1, "the youngest do not type"
            screen.press("number", task.solution)
        press(screen, *answer_keys(task, screen.say))
        assert screen.part.task.verdict.stars == 3, task.id
        press(screen, "next")
    assert screen.say("panel-finished") in text(screen)
    assert screen.part.journey.coins == {number}


def test_a_wrong_turn_is_asked_about_and_both_voyages_are_shown(own):
    screen = mission(own(SOUTHWARD))
    press(screen, FISH, "die-2", "die-3", "die-2", "die-2", "sail")
    assert "Did you take the screen's left for the ship's?" in text(screen)
    press(screen, "compare")
    assert [scene(screen, side).ship.cell for side in (0, 1)] == ["B3", "F3"]
    press(screen, "leave", "slot-2", "die-1", "sail")
    assert attempts() == {"Fish": ["2 3 2 2", "2 1 2 2"]}


def test_the_next_pupil_sees_none_of_the_last_ones_work():
    first = lesson(1)
    first.press("nickname", "Łucja Żółć")
    press(first, FISH, "die-2", "sail")
    second = lesson(1)
    assert "sail" not in first.page.actions
    press(second, CRAB)
    assert (second.part.stars, second.part.task.entry.draft()) == ({}, "")
    press(second, "pupil", "switch", "pupil-2")
    assert (list(second.part.stars.values()), second.part.place) == ([3], 1)


def test_a_computer_left_idle_asks_again():
    screen = press(lesson(1), FISH)
    for _ in range(2):
        screen.host.wait(IDLE_SECONDS - 1)
        tap(screen, "die-2")
    screen.host.wait(IDLE_SECONDS)
    assert "Who is sailing?" in text(screen)


def test_the_attempt_is_saved_at_once_but_stars_wait_for_the_ship():
    screen = tap(lesson(1), FISH, "die-2", "sail")
    assert (attempts(), screen.part.stars, "next" in screen.page.actions) == ({"Fish": ["2"]}, {}, False)
    tap(press(screen), "reset")
    assert (list(screen.part.stars.values()), "next" in screen.page.actions) == ([3], True)


def test_the_opening_question_always_has_a_way_on(home):
    (home / "progress").mkdir(parents=True)
    (home / "progress/cut.json").write_text('{"format": 1, "id"', "utf-8")
    screen = lesson(1)
    screen.press("upload", "holiday.jpg", [b"\xff\xd8\0\0"])
    assert "holiday.jpg" in text(screen)
    press(screen, FISH, "die-2")


def test_work_on_an_own_map_is_carried_to_an_empty_home(own, tmp_path, monkeypatch):
    screen = mission(own(SOUTHWARD))
    files = downloads(screen)
    press(screen, FISH, "die-2", "die-1", "die-2", "die-2", "sail", "download")
    monkeypatch.setenv("GALEON_HOME", str(tmp_path / "empty"))
    screen = mission(own(SOUTHWARD))
    screen.press("upload", files[0][0], [files[0][1]])
    assert list(screen.part.stars.values()) == [3]
    assert screen.part.task.entry.draft() == "2 1 2 2"


def test_a_full_disk_is_told_and_the_work_can_still_be_downloaded(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "full")

    screen = lesson(1)
    files = downloads(screen)
    press(screen, FISH)
    monkeypatch.setattr(os, "fsync", full)
    press(screen, "die-2", "sail", "download")
    assert "The disk is full" in text(screen)
    assert len(json.loads(files[0][1])["attempts"]) == 1


def test_a_cell_is_saved_at_once_and_goes_to_whoever_is_chosen_next(shell, own):
    path = own(PROGRAM)
    shell.run_cell_magic("mission", str(path), "ahead()\n")
    assert attempts() == {}
    screen = shell.run_cell_magic("misja", str(path), "naprzód()\nw_lewo()\nnaprzod(2)")
    assert list(attempts()) == ["Gość"]
    press(screen, CRAB)
    assert attempts() == {"Krab": ["naprzód()\nw_lewo()\nnaprzod(2)"]}
    assert screen.part.task.verdict.stars == 3


def test_backticks_in_a_missions_text_are_code(own):
    screen = mission(own(PROGRAM + '\ntask="Use `a < b` and a lone `."\nhints=["Try `left()`."]'))
    press(screen, FISH, "hint")
    assert "Use <code>a &lt; b</code> and a lone `." in screen.page.text
    assert "Try <code>left()</code>." in screen.page.text


@pytest.mark.parametrize(("source", "told"), [("left(3)", False), ("while True:\n    left()", True)])
def test_the_verdict_waits_for_a_voyage_but_not_for_an_endless_one(shell, own, source, told):
    task = shell.run_cell_magic("mission", str(own(PROGRAM)), source).part.task
    assert ('data-id="verdict"' in task.view().text) == told


def test_a_free_program_lights_its_line_and_tells_its_slip(shell):
    screen = shell.run_cell_magic("voyage", "hex C4 E", "ahead()\nleft()\nprint('ahoy')")
    screen.press("place", "2")
    assert '<div class="g-line" aria-current="step"><span>2</span>left()' in screen.page.text
    assert "naprzod" in text(shell.run_cell_magic("rejs", "", "napszod()"))


def test_practice_never_ends():
    screen, seen = practice(2, seed=1), set()
    press(screen, FISH)
    for _ in range(4):
        seen.add(screen.part.task.mission.id)
        press(screen, *answer_keys(screen.part.task.mission, screen.say), "next")
    assert len(seen) == 4


@settings(max_examples=3)
@pytest.mark.parametrize("number", lessons())
@given(chance=st.randoms(use_true_random=True))
def test_no_run_of_taps_breaks_a_lesson(number, chance):
    screen = pl.lekcja(number)
    for _ in range(40):
        keys = [key for key in sorted(screen.page.actions) if not key.startswith("cell") or chance.random() < 0.1]
        screen.press(chance.choice(keys), chance.choice(["2", "1/2", "x("]))
        screen.host.wait(chance.choice([0, 1, 9]))
        ids = [part.partition('"')[0] for part in screen.page.text.split('data-id="')[1:]]
        assert len(ids) == len(set(ids))


def test_a_chosen_order_is_sailed_and_a_penalty_is_told_only_with_something_aboard():
    screen = mission("l1-same-dice", "l1-cast-off")
    press(screen, FISH, "option-a")
    assert screen.part.task.playback.story.dice == (2, 2, 3, 2)
    press(screen, "mission-2", *["die-2"] * 4, "sail")
    verdict = text(screen).partition("The ship starts")[0]
    assert ("off the chart" in verdict, "nothing to lose" in verdict) == (True, False)


def test_a_die_in_a_repeat_tile_is_told_by_the_place_that_the_cross_marks():
    screen = mission("l5-staircase")
    press(screen, FISH, "sail")
    assert screen.part.task.verdict.story(screen.say).last.slot == 5
    assert "The first die (repeat 2) is a mistake" in text(screen)
    assert 'aria-label="The first die: ahead, ' in screen.page.text
    assert "The fifth die" not in screen.page.text


def test_the_tiles_are_counted_against_the_room_for_them():
    screen = press(mission("l16-first-tile"), FISH, "die-2", "die-2", "die-2")
    assert "Tiles: 3 of 2" in text(screen)


def test_a_trade_shows_the_route_that_is_left_and_no_number_that_looks_like_a_stock():
    screen = mission("l4-ransom-run")
    press(screen, FISH, "deal-next")
    shown, route = scene(screen), screen.part.task.kind.route
    assert (shown.labels, shown.course) == ({}, tuple(shown.chart.islands[island] for island in route[1:]))
    assert f"The route ahead: {', '.join(shown.course[1:])}." in screen.page.text
    assert [port.startswith(" aria-current") for port in screen.page.text.split("<li")[1:]] == [
        False,
        True,
        False,
        False,
    ]
