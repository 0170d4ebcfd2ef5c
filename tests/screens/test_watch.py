"""Watching a program line by line, on a lesson's page and under a notebook's cell."""

import re
from html import unescape

import pytest

from galeon_edu.missions import course_mission, lesson_missions
from galeon_edu.pupil_python.run import run_program
from galeon_edu.screens.board.program_board import ProgramBoard
from galeon_edu.screens.mission.task import Task
from galeon_edu.words import LANGUAGES
from tests.screens import opened, press, scene, tap, text
from tests.screens.test_python_lesson import example, lit, page, write  # noqa: F401

pytestmark = pytest.mark.filterwarnings("error")
SQUARE = "def side(n):\n    ahead(n)\n    right()\nfor i in range(2):\n    side(i + 1)"


def voyage(source, lang="en"):
    return press(opened(lambda screen: ProgramBoard(screen, run_program(source)), lang), "watch")


def mission(name, source=None, lang="en"):
    screen = opened(lambda screen: Task(screen, course_mission(name)), lang)
    task = screen.part
    return press(write(screen, source or task.kind.in_language(task.mission.solution, screen.say)), "sail", "watch")


def thought(screen):
    said = re.search(r'data-id="thought".*?<div class="g-grow">(.*?)</div>', screen.host.html)[1]
    return unescape(re.sub("<[^>]*>", "", said))


def boxes(screen, kind=""):
    items = re.findall(r'<li([^>]*)><span class="g-key">.*?"g-value">&quot;(\w+)', screen.host.html)
    return [item for marks, item in items if kind in marks]


def go_to(screen, at):
    screen.host.receive({"key": "watch-place", "value": str(at)})
    return screen


def test_it_steps_both_ways_in_step_with_the_ship():
    screen, seen = voyage(SQUARE), []
    while True:
        seen.append((thought(screen), " ".join(scene(screen).ship)))
        if "watch-on" not in screen.page.actions:
            break
        press(screen, "watch-on")
    assert seen[1:9] == [
        ("Line 1: Python learns the function side. It will run when it is called.", "B2 E"),
        ("Line 4: Round 1 of the loop. i is now 0.", "B2 E"),
        ("Line 5: The call side(1) begins.", "B2 E"),
        ("Line 2: The first die: ahead to C2.", "C2 E"),
        (seen[5][0], "C2 S"),
        ("Line 5: Back from side(1).", "C2 S"),
        ("Line 4: Round 2 of the loop. i is now 1.", "C2 S"),
        ("Line 5: The call side(2) begins.", "C2 S"),
    ]
    assert seen[-1] == ("The program has ended.", "C4 W")
    for earlier in reversed(seen[:-1]):
        assert (thought(press(screen, "watch-back")), " ".join(scene(screen).ship)) == earlier


def test_a_program_with_no_ship_shows_what_changed_and_what_it_has_printed_so_far():
    screen = press(voyage("coins = 3\nprint(coins * 11)\ncoins = coins + 4\nprint(coins * 11)"), *["watch-on"] * 3)
    assert not screen.page.boards
    assert "coins 3 → 7 has just changed 33" in text(screen)
    assert "77" not in text(screen)
    assert "has just changed" not in text(press(screen, "watch-on"))


def test_the_queue_of_lesson_11_is_seen_to_grow(page):  # noqa: F811
    screen = press(page(11, example(11, "queue")), "calm", "sail")
    assert "g-memory" not in screen.host.html
    press(screen, "watch", *["watch-on"] * 4)
    assert (thought(screen), lit(screen)) == (
        "Line 4: other not in queue? True, so the lines under it run.",
        (4, False),
    )
    assert (boxes(screen), scene(screen).labels) == (["D4"], {})
    press(screen, "watch-on", "watch-on")
    first = next(iter(scene(screen).labels))
    assert (boxes(screen), boxes(screen, "g-new"), boxes(screen, "g-in-hand")) == (["D4", first], [first], ["D4"])
    press(screen, *["watch-leap"] * 5)
    assert (len(boxes(screen)), boxes(screen, "g-served"), boxes(screen, "g-in-hand")) == (5, ["D4"], [first])
    assert "g-memory" not in write(screen, "ahead()").host.html
    assert "watch" not in screen.page.actions


def test_taking_from_the_front_of_a_list_makes_nothing_new():
    screen = press(voyage("q = ['a', 'b', 'c']\nq.pop(0)\nq.insert(0, 'z')"), "watch-on", "watch-on")
    assert (boxes(screen), boxes(screen, "g-new")) == (["b", "c"], [])
    assert boxes(press(screen, "watch-on"), "g-new") == ["z"]


def test_a_mistake_in_a_function_shows_its_calls_and_the_watch_opens_there():
    screen = voyage("def far(n):\n    ahead(n)\nfar(1)\nfar(20)")
    assert "far(20) called from line 4" in text(screen)
    assert scene(screen).fault
    assert not scene(press(screen, "watch-back")).fault
    assert "These lines led to the mistake: 4 | far(20) 2 | ahead(n)" in text(press(screen, "watch"))


def test_a_function_mission_opens_on_the_case_that_failed():
    wanted = next(
        each
        for each in lesson_missions(12) + lesson_missions(9) + lesson_missions(11)
        if len(getattr(each.kind, "cases", ())) > 2
    )
    kind = wanted.kind
    case = next(case for case, value in zip(kind.cases, kind.expected, strict=True) if value != kind.expected[0])
    screen = mission(wanted.id, f"def {kind.wanted}({', '.join(kind.parameters)}):\n    return {kind.expected[0]!r}")
    press(screen, "watch-on", "watch-on")
    assert f"{kind.call_text(case, screen.say)} called by the mission" in text(screen)


def test_each_chart_of_a_mission_has_its_own_recording():
    wanted = next(each for each in lesson_missions(10) if len(getattr(each.kind, "scenes", ())) > 1)
    screen = press(mission(wanted.id), "chart-2")
    assert scene(screen).chart == wanted.kind.scenes[1].chart
    assert scene(go_to(screen, 9999)).ship.cell == wanted.kind.scenes[1].goal


def test_it_plays_by_itself_until_any_other_tap():
    screen = tap(voyage(SQUARE), "watch-play", "watch-speed")
    watch = screen.part.watch
    screen.host.wait(2)
    assert 2 < watch.at < watch.end
    at = tap(screen, "watch-back").part.watch.at
    screen.host.wait(5)
    assert watch.at == at
    tap(screen, "watch-play").host.wait(60)
    assert (thought(screen), scene(screen).ship.cell) == ("The program has ended.", "C4")


def test_a_bot_is_watched_beside_the_game_that_it_sees():
    screen = voyage("def bot(view, dice):\n    at = view.cell\n    return view.orders()[-1]\nsimulate(bot, 1, seed=3)")
    places = [at for at, moment in enumerate(screen.part.watch.moments) if moment.line == 2]
    cells = [(scene(go_to(screen, at)).ship.cell, thought(screen)) for at in places[:8]]
    assert len(set(cells)) > 1
    assert all(f'"{cell}"' in said for cell, said in cells)


def test_a_pupils_text_stays_text():
    screen = press(voyage("a = {'<i>': '<i>`'}\nb = '<i>'\nif b != '<i>': pass\nprint(b)"))
    for _ in range(5):
        assert "<i>" not in press(screen, "watch-on").host.html


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_kind_of_moment_has_its_sentence(lang):
    source = "def f(n):\n    return n\nt, s, d = (1,), {1}, {}\nn = 0\nwhile n < 150:\n    n += 1\n"
    source += (
        "for i in [1, 2]:\n    if f(i) == 1:\n        continue\n    break\nfor i in []:\n    pass\nd[1] = 2\nprint(d)"
    )
    screen = voyage(source, lang)
    kinds = {(moment.kind, moment.answer, moment.line): at for at, moment in enumerate(screen.part.watch.moments)}
    said = [thought(go_to(screen, at)) for at in kinds.values()]
    assert len(set(said)) == len(said) > 15
    assert not re.search(r"watch-|\$|`", " ".join(said))
