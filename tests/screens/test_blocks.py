"""The block editor, without a browser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.missions import course_missions, lesson_missions
from galeon_edu.missions.blocks.text import read_blocks, write_blocks
from galeon_edu.screens.mission.blocks.in_python import python_mission
from galeon_edu.screens.mission.task import Task
from galeon_edu.words import words
from tests.missions.samples import sample
from tests.screens import opened, press, tap, text
from tests.screens.answering import answer_keys

MISSION = sample("blocks", palette="1 repeat if A when-sign", tests=["load>10"], wrong=None)


def task(answer=None, mission=MISSION, lang="en", **more):
    return opened(lambda screen: Task(screen, mission, answer=answer, **more), lang)


def laid(screen):
    return screen.part.entry.draft()


def test_taps_alone_build_the_solution_and_the_running_block_is_lit():
    screen = press(task(), *answer_keys(MISSION, words("en")))
    assert screen.part.verdict.stars == 3
    press(screen, "reset", "step", "step", "step")
    assert [
        tag for tag in screen.page.text.split("<") if 'aria-current="step"' in tag and 'aria-label="2 ahead"' in tag
    ]
    assert "while not at_goal():" in text(screen)


def test_a_chosen_die_is_replaced_wrapped_or_moved():
    screen = task("2 1 2")
    assert laid(tap(screen, "block-4", "add-3")) == "2 3 2"
    assert laid(tap(screen, "block-4", "add-repeat", "plus-4")) == "2 3x(3) 2"
    assert laid(tap(screen, "block-3", "nudge-next")) == "3x(2 3) 2"
    assert laid(tap(screen, "insert", "add-1")) == "3x(1 2 3) 2"
    assert laid(tap(screen, "clear", "undo", "undo")) == "3x(2 3) 2"


def test_a_program_too_deep_is_refused_in_words():
    screen = tap(task(), *["add-repeat"] * 5)
    assert laid(screen) == "2x(2x(2x(2x())))"
    assert "at most 4 deep" in text(screen)


FALLS = st.builds(
    "{} {}".format,
    st.sampled_from(["add-2", "add-if-else", "add-4", "block-1", "block-3", "block-4", "block-5", "block-99", ""]),
    st.just("out") | st.builds("{} {}".format, st.integers(0, 6), st.integers(0, 3)),
)


@settings(max_examples=5, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(0, 99), FALLS | st.sampled_from(["", "-7", "0", "x", "12"])), min_size=15, max_size=25
    )
)
def test_any_fumbling_leaves_a_program_and_can_be_undone(deeds):
    screen = task(MISSION.solution)
    for place, value in deeds:
        keys = [key for key in screen.part.entry.editor.view(None, False).actions if key != "undo"]
        screen.press("blocks" if " " in value and place % 2 else keys[place % len(keys)], value)
        assert write_blocks(read_blocks(laid(screen))) == laid(screen)
    while "undo" in screen.page.actions:
        tap(screen, "undo")
    assert laid(screen) == MISSION.solution


def test_python_is_carried_on_only_where_it_may_run_and_is_not_handed_in():
    kept = []
    screen = task(MISSION.solution, lang="pl", keep=kept.append)
    assert "to-python" not in screen.page.actions
    screen.host.runs_python = True
    screen.part = Task(screen, MISSION, kept.append, answer=MISSION.solution)
    screen.refresh()
    press(screen, "to-python", "sail")
    assert screen.part.typing.verdict.answer.startswith("while not u_celu():")
    assert (screen.part.typing.verdict.stars, kept) == (3, [])
    assert laid(press(screen, "to-blocks")) == MISSION.solution


@pytest.mark.parametrize("mission", [it for it in course_missions() if it.kind.name == "blocks"], ids=lambda it: it.id)
def test_each_solution_of_the_course_does_the_task_in_python_too(mission):
    twin = python_mission(mission, words("pl"))
    assert twin.attempt(twin.solution).stars == 3


def test_tiles_show_their_python():
    mission = next(it for it in lesson_missions(5) if it.kind.takes == "tiles")
    assert "1 ahead() 2 for i in range(3): 3 right()" in text(task("2 3x(3)", mission))


@pytest.mark.parametrize(("lang", "name", "other"), [("en", "diver", "load"), ("pl", "nurek", "adunek")])
def test_a_diver_is_never_called_a_load(lang, name, other):
    for mission in lesson_missions(24):
        shown = text(press(task(None, mission, lang), *answer_keys(mission, words(lang)))).lower()
        assert other not in shown
        assert (f"{name}() " in shown) == (mission.kind.name in ("blocks", "follow"))
