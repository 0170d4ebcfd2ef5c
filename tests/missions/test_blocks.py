"""The block language: its text, its stars, and that its Python does the same."""

import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import read_mission
from galeon_edu.missions.blocks.interpreter import Passage
from galeon_edu.missions.blocks.language import ACTIONS, QUESTIONS
from galeon_edu.missions.blocks.python import in_python
from galeon_edu.missions.blocks.text import read_blocks, write_blocks
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.pupil_python.helm import Printed
from galeon_edu.pupil_python.run import run_program
from galeon_edu.words import LANGUAGES, words
from tests.missions.samples import BLOCKS_MANUAL, chart, sample, start

EN = words("en")
TESTS = st.sampled_from(
    [name for name, each in QUESTIONS.items() if not each.sign]
    + [f"load{each.sign}{number}" for each in QUESTIONS.values() if each.sign for number in (2, 6)]
)


def stacks(depth, calls=""):
    one = st.sampled_from([*ACTIONS, *"222133", *calls])
    if depth:
        inner = stacks(depth - 1, calls)
        one |= st.builds("{}x({})".format, st.integers(1, 3), inner)
        one |= st.builds("{} {} ({})".format, st.sampled_from(["if", "until"]), TESTS, inner)
        one |= st.builds("if {} ({}) else ({})".format, TESTS, inner, inner)
    return st.lists(one, max_size=2).map(" ".join)


PROGRAMS = st.builds(
    "def A ({}) when lamp ({}) when sign ({}) 2 {} {}".format,
    stacks(1),
    stacks(1, "A"),
    stacks(0),
    *[stacks(2, "AB")] * 2,
)
OPEN_SEA = {"chart": chart(9, 9, reefs=["A1", "H5"]), "start": start("D5", "E"), "goal": "F5", "more": None}


def mission(solution, **keys):
    return sample("blocks", **{**OPEN_SEA, "needs": None, "wrong": None, "solution": solution, **keys})


BUSY = mission("2 2", lighthouse="A1", flashes=2, load=3, signs={"E5": "*2", "F5": "+1", "E4": ":2", "E6": "-4"})


@settings(max_examples=80, derandomize=True, deadline=None)
@given(PROGRAMS, st.sampled_from(LANGUAGES))
def test_the_python_does_the_same_on_the_same_lines(text, lang):
    program, setting = read_blocks(text), BUSY.kind.voyages[0].setting
    assert write_blocks(read_blocks(write_blocks(program))) == write_blocks(program)
    wording = Wording(words(lang), {"A": "sieć 1", "B": "left"})
    listing = in_python(program, wording)
    passage = Passage(program, setting, listing.lines, wording)
    run = run_program(listing.source, setting, steps=20_000)
    told = [each for each in passage.helm.log if not isinstance(each[1], Printed)]
    if passage.problem and passage.problem.code in ("blocks-endless", "ship-too-many-moves"):
        assert told[:20] == run.helm.log[:20]
        assert run.problem
    else:
        assert told == run.helm.log
        assert (passage.problem and passage.problem.code) == (run.problem and run.problem.code)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"12()xA%²-", "if ", "else ", "until ", "goal ", "load", ">", "0", "def ", "when "])))
def test_any_text_is_judged_or_refused_in_words(pieces):
    try:
        said = [BUSY.check("".join(pieces)).sentence(words(lang)) for lang in LANGUAGES]
    except GaleonError as error:
        said = [words(lang).explain(error) for lang in LANGUAGES]
    assert all(said)


@pytest.mark.parametrize("example", re.findall(r"```toml\n(.*?)```", BLOCKS_MANUAL, re.DOTALL))
def test_the_manuals_examples(example):
    made = read_mission(tomllib.loads(example))
    made.vet(EN)
    assert made.check(made.solution).story(EN).last.scene.ship.cell == made.kind.scene.goal


@pytest.mark.parametrize(
    ("need", "idle", "working"),
    [
        ("repeat", "1x(2 2) 5x()", "2x(2)"),
        ("until", "2 2 until goal (2)", "until goal (2)"),
        ("if", "2x(if clear (2))", "3x(if goal () else (2))"),
        ("else", "3x(if goal () else (2))", "3x(if goal (1) else (2))"),
        ("manoeuvre", "def A (2 2) A", "def A (2) A A"),
        ("nesting", "2x(1x(2))", "2x(2 4x(1))"),
        ("when", "when sign (1) 2 2", "when lamp (1) 2 2"),
    ],
)
def test_an_idea_must_do_work(need, idle, working):
    made = mission(working, needs=[need], palette="2 if repeat when-sign", tests=["clear"], lighthouse="A1", flashes=2)
    assert (made.check(idle).stars, made.check(idle).read.lack, made.check(working).stars) == (0, need, 3)


def test_stars_count_blocks_and_keep_to_the_palette():
    made = mission("2x(2)", palette="1 3 4")
    answers = ["2 2 4", "1 3 2 2", "4x(1) 2 2 1", "until goal (2)"]
    assert [made.check(answer).stars for answer in answers] == [3, 2, 1, 0]


@pytest.mark.parametrize("answer", ["until island ()", "until island (1)", "99x(99x(99x(99x())))", "def A (A) A"])
def test_a_program_that_never_ends_is_stopped_and_told_briefly(answer):
    verdict = BUSY.check(answer)
    assert "end" in verdict.sentence(EN)
    assert len(verdict.story(EN).beats) < 50


def test_the_first_chart_that_fails_is_shown():
    verdict = sample("blocks", wrong=None).check("2 2 2 3 2 2")
    assert (verdict.fault, verdict.story(EN).last.scene.ship.cell) == ("reef", "B1")
    assert verdict.sentence(EN).startswith("Chart 2 of 2.")
