"""The learner model, and the practice that follows it."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.learner import FIRST, LATER, measure, work
from benchmarks.pupils import GUESSERS, KINDS, Child
from galeon_edu.missions import DIAGNOSES, DIFFICULTIES, course_mission, course_missions, diagnosis_name
from galeon_edu.missions.learner import believe, next_practice
from galeon_edu.missions.learner.choosing import telling
from galeon_edu.missions.learner.evidence import KINDS as WEIGHED
from galeon_edu.missions.practice import practice_level
from galeon_edu.words import LANGUAGES, words


def steady(idea, **how):
    return Child(idea, Random(1), slips=0, **how)


def right(missions):
    return [mission.check(mission.solution) for mission in missions]


def test_simulated_pupils_are_named_rightly_and_cured_ones_are_cleared():
    tally = sum((measure(how, 4, "test") for how in KINDS.values()), Counter())
    assert tally["right"] >= 0.9 * tally["holding"]
    assert tally["alarms"] <= 0.05 * tally["free"]
    assert tally["still"] <= 0.1 * tally["holding"]


@pytest.mark.parametrize("how", GUESSERS.values(), ids=GUESSERS)
def test_a_guesser_is_seldom_given_an_idea(how):
    assert sum(believe(work(Child(None, Random(seed), **how), FIRST)).idea is not None for seed in range(40)) <= 4


@pytest.mark.parametrize("every_leg", [False, True])
@pytest.mark.parametrize("idea", DIAGNOSES)
def test_an_idea_is_named_then_cleared_and_named_again_if_it_returns(idea, every_leg):
    child = steady(idea, every_leg=every_leg)
    verdicts = work(child, FIRST)
    assert believe(verdicts).idea == idea
    verdicts += right(LATER[:6])
    assert believe(verdicts).idea is None
    for seed in "abcd":
        verdicts += work(child, [next_practice(believe(verdicts), seed, 2)])
    assert believe(verdicts).idea == idea


def test_being_right_by_elimination_is_no_cure():
    assert believe(work(steady("mirrored", tries=20), FIRST)).idea == "mirrored"


def test_one_answer_given_again_and_again_names_nothing():
    assert believe([course_mission("l1-round-the-reef").check("2 2 3 2 2")] * 9).idea is None


def test_a_right_answer_counts_only_against_the_ideas_that_would_spoil_it():
    before, after = believe([]).odds, believe(right([course_mission("l2-bend-up")])).odds
    assert after["mirrored"] / after[None] < 0.4 * before["mirrored"] / before[None]
    assert after["screen-directions"] / after[None] == pytest.approx(before["screen-directions"] / before[None])


@pytest.mark.parametrize(
    ("answer", "reading"), [("2 1 2", "count-per-leg"), ("2 1 2", "short-each-leg"), ("2 2 2 1 2 2 2", "over-each-leg")]
)
def test_readings_on_every_leg(answer, reading):
    verdict = course_mission("l1-round-the-reef").check(answer)
    assert verdict.mission.kind.diagnose(verdict.read)[reading] == (2, 2, 1, 2, 2)
    for say in map(words, LANGUAGES):
        assert diagnosis_name(reading, say)
        assert say(f"diagnosis-{reading}-question", work="laying").count("?") == 1


@settings(max_examples=40)
@given(st.data())
def test_any_answers_leave_odds_that_sum_to_one(data):
    missions = st.sampled_from([one for one in course_missions() if one.kind.name in WEIGHED])
    verdicts = []
    for mission in data.draw(st.lists(missions, max_size=10)):
        own = st.sampled_from(["", mission.solution, *(wrong.answer for wrong in mission.wrong)])
        laid = st.text("1234", max_size=45) if mission.kind.takes in ("dice", "tiles") else st.nothing()
        verdicts.append(mission.check(data.draw(own | laid)))
    assert sum(believe(verdicts).odds.values()) == pytest.approx(1)


@pytest.mark.parametrize("idea", DIAGNOSES)
def test_practice_works_on_the_idea_found_at_the_level_asked(idea):
    belief = believe(work(steady(idea), FIRST))
    for level, grade in DIFFICULTIES.items():
        mission = next_practice(belief, "seed", level)
        assert practice_level(mission) == level
        assert len(mission.solution.split()) in grade.dice
        assert not work(steady(idea), [mission])[0].solved


def test_practice_tells_two_remaining_ideas_apart():
    belief = believe([course_mission("l2-bend-down").check("2 3 2 2")])
    assert telling(belief, course_mission("l2-bend-up")) > telling(belief, course_mission("l2-bend-down"))
    mission = next_practice(belief, "seed", 1)
    assert steady("mirrored").answers(mission) != steady("screen-directions").answers(mission)
