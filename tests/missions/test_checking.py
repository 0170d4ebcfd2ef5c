"""Stars and diagnoses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.engine.sailing import run_die, run_order
from galeon_edu.missions import DIAGNOSES, course_mission, diagnosis_advice, diagnosis_name, read_mission
from galeon_edu.navigation.routes import Route
from galeon_edu.words import LANGUAGES, words
from tests.cases import cases
from tests.missions.samples import chart, sample, start

EN = words("en")


@pytest.mark.parametrize("case", cases("answers"), ids=lambda case: case["answer"])
def test_worked_answers(case):
    verdict = read_mission(case["mission"]).check(case["answer"])
    assert verdict.summary() == case["expect"]
    for say in map(words, LANGUAGES):
        assert verdict.sentence(say)
        assert verdict.story(say).last.scene.fault == verdict.fault
        if verdict.diagnoses:
            assert verdict.meant(say).last.scene.ship.cell == case["mission"]["goal"]


def plainly(kind, dice):
    """The diagnoses as their table words them, with no thought of speed."""
    swap = {1: 3, 3: 1, 2: 2, 4: 4}
    pose, screen = kind.start, []
    for die in dice:
        screen.append(swap[die] if pose.heading.startswith("S") else die)
        pose = run_die(kind.chart, pose, screen[-1]).after
    readings = [
        [[2] * sum(dice)],
        [screen],
        [[swap[die] for die in dice]],
        [[face for die in dice for face in ([die, 2] if die % 2 else [die])]],
        [[*dice[:place], 2, *dice[place:]] for place in range(len(dice) + 1)],
        [dice[:place] + dice[place + 1 :] for place, die in enumerate(dice) if die == 2],
    ]

    def solves(code):
        passage = run_order(kind.chart, kind.start, code)
        return not passage.fault and passage.pose.cell == kind.scene.goal

    fitting = (name for name, codes in zip(DIAGNOSES, readings, strict=True) if any(map(solves, codes)))
    return () if solves(dice) else tuple(fitting)


@given(st.sampled_from(["square", "hex"]), st.lists(st.sampled_from([1, 2, 2, 3]), max_size=9), st.booleans())
def test_diagnoses_are_those_of_the_table_for_every_goal(grid, dice, anchor):
    dice, sea = dice + [4] * anchor, chart(4, 4, grid, reefs=["C3"])
    for goal in (f"{column}{row}" for column in "ABCD" for row in "1234"):
        mission = sample("reach", chart=sea, goal=goal)
        found, six = mission.check("".join(map(str, dice))).diagnoses, plainly(mission.kind, dice)
        assert found[: len(six)] == six
        assert not set(found[len(six) :]) & set(DIAGNOSES)


def test_a_long_answer_takes_steps_in_proportion(monkeypatch):
    steps, after = [], Route.after
    monkeypatch.setattr(Route, "after", lambda *move: steps.append(move) or after(*move))
    assert sample("reach", start=start("C3", "E"), goal="D3").check("23" * 500).diagnoses == ("one-short", "one-over")
    assert 1000 < len(steps) < 25_000


@pytest.mark.parametrize(
    ("answer", "stars"),
    [("2222", 3), ("22224", 3), ("22221", 2), ("222213", 2), ("2222134", 2), ("2222131", 1), ("222", 0), ("222244", 0)],
)
def test_stars(answer, stars):
    assert sample("reach").check(answer).stars == stars


def test_equally_short_answers_score_alike():
    mission = sample("reach", goal="A2")
    assert mission.check("1 1 2").stars == mission.check("3 3 2").stars == 3


def test_the_first_lessons_give_three_stars_for_any_solution(sample_course):
    mission = course_mission("l2-homeward")
    assert mission.check("1313 22122").stars == 3
    (sample_course / "05.toml").write_text(
        (sample_course / "02.toml").read_text("utf-8").replace("l2-", "l5-"), "utf-8"
    )
    assert course_mission("l5-homeward").check("1313 22122").stars == 1


def test_a_wrong_turn_is_put_as_a_question_with_both_voyages():
    verdict = sample("reach", start=start("B2", "S"), goal="C3").check("2 3 2")
    assert verdict.sentence(EN).startswith("Did you take the screen's left for the ship's?")
    assert verdict.story(EN).last.scene.ship.cell == "A3"
    assert verdict.meant(EN).dice == (2, 1, 2)


def test_a_foreseen_message_comes_first_however_the_answer_is_typed():
    verdict = sample("reach", wrong=[{"answer": "2 2 2", "message": "Count to {= shortest}."}]).check("(2,2,2)")
    assert (verdict.sentence(EN), verdict.diagnoses, verdict.meant(EN)) == ("Count to 4.", ("one-short",), None)


def test_a_foreseen_diagnosis_is_the_one_asked():
    mission = sample("reach", goal="D2", wrong=[{"answer": "2", "diagnosis": "one-short"}])
    assert mission.check("2").diagnoses == ("digit-as-count", "one-short")
    assert "missing" in mission.check("2").sentence(EN)


@pytest.mark.parametrize(
    ("changes", "answer", "said"),
    [
        ({}, "", "The order is empty"),
        ({}, "3 2", "ends on B3, but the flag is on F2"),
        ({}, "1 2 2", "The third die is a mistake"),
        ({}, "2222 1", "with just 4 dice"),
        ({"anchor": True}, "2222", "drop the anchor"),
        ({"heading": "N"}, "2222", "must point ↑ north"),
        ({"faces": "23"}, "2222 1", "an extra “left” die"),
        ({"most": 4}, "2222 1", "room for only 4 dice"),
        ({"praise": "Four!"}, "2222", "Four!"),
    ],
)
def test_what_happened(changes, answer, said):
    mission = sample("reach", **changes)
    assert said in mission.check(answer).sentence(EN)
    assert mission.check(answer).sentence(words("pl"))
    assert mission.check(mission.solution).stars == 3


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_diagnosis_has_its_own_name_and_advice(lang):
    for tell in (diagnosis_name, diagnosis_advice):
        assert len({tell(name, words(lang)) for name in DIAGNOSES}) == len(DIAGNOSES)
