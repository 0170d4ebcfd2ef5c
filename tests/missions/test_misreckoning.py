from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.engine.reckoning import read_sign
from galeon_edu.missions import lesson_missions, mission_data, read_mission
from galeon_edu.missions import misreckoning as sums
from galeon_edu.missions.learner import believe, next_practice, suggested
from galeon_edu.missions.learner.tested import tested as put_to_the_test
from galeon_edu.missions.topics import IDEAS, STEERING, TOPIC_OF, TOPICS, practised, topic_practice
from galeon_edu.paper.sheets import deal_practice
from galeon_edu.words import LANGUAGES, words

EN = words("en")
OF_MATHEMATICS = [idea for idea in IDEAS if TOPIC_OF[idea] != STEERING]


def in_a_row(load, signs, **keys):
    signs = signs.split()
    chart = {"grid": "square", "columns": len(signs) + 2, "rows": 2}
    laid = {"signs": {f"{'BCDE'[place]}1": sign for place, sign in enumerate(signs)}, "numbers": "rational"}
    start = {"cell": "A1", "heading": "E"}
    return read_mission({"format": 1, "chart": chart, "start": start, "load": load, **laid, **keys})


def aimed(idea, count, right=False, seed=""):
    missions = (topic_practice(TOPIC_OF[idea], f"{seed}{number}", 2, idea) for number in range(count))
    return [one.check(one.solution if right else one.wrong[0].answer) for one in missions]


@pytest.mark.parametrize(
    ("idea", "load", "signs", "expected", "theirs", "true"),
    [
        ("adds-denominators", "1/2", "+1/3", "2/5", "1/2 + 1/3 = 2/5", "1/2 + 1/3 = 5/6"),
        ("adds-denominators", "1/4", "+1/4 +1/2", "3/10", "1/4 + 1/4 = 2/8", "1/4 + 1/4 = 1/2"),
        ("decimals-misaligned", "0.7", "+0.5", "0.12", "0.7 + 0.5 = 0.12", "0.7 + 0.5 = 1.2"),
        ("decimals-misaligned", "3", "+0.5", "0.8", "3 + 0.5 = 0.8", "3 + 0.5 = 3.5"),
        ("smaller-from-larger", "3", "-5", "2", "3 − 5 = 2", "3 − 5 = −2"),
        ("minus-set-aside", "-6", "+2", "-8", "−6 + 2 = −8", "−6 + 2 = −4"),
        ("minus-a-negative", "5", "-(-2)", "3", "5 − (−2) = 3", "5 − (−2) = 7"),
        ("percent-wrong-whole", "80", "+50% -25%", "100", "120 − 25% × 80 = 100", "120 − 25% × 120 = 90"),
        ("percent-as-number", "80", "-25%", "55", "80 − 25 = 55", "80 − 25% × 80 = 60"),
        ("signs-out-of-order", "3", "+2 *4", "11", "3 + 2 × 4 = 11", "(3 + 2) × 4 = 20"),
        ("signs-out-of-order", "3", "+2 *4", "14", "3 × 4 + 2 = 14", "(3 + 2) × 4 = 20"),
    ],
)
def test_an_idea_shows_however_the_sums_are_asked(idea, load, signs, expected, theirs, true):
    steps = len(signs.split()) + 1
    aim = {"goal": f"{'ABCDE'[steps]}1", "target": expected}
    verdicts = [
        in_a_row(load, signs, kind="predict", ask="load", order="2" * steps).check(expected),
        in_a_row(load, signs, kind="reckon", **aim).check("2" * steps),
        in_a_row(load, signs, kind="repeat", **aim).check(f"{steps}x(2)"),
        in_a_row(load, signs, kind="blocks", solution="2", **aim).check(f"{steps}x(2)"),
        in_a_row(load, signs, kind="program", solution="ahead()", **aim).attempt(f"ahead({steps})"),
    ]
    for verdict in verdicts:
        assert verdict.diagnoses == (idea,)
        assert theirs in verdict.sentence(EN)
        assert true in verdict.sentence(EN)


def test_an_order_that_misses_the_flag_shows_nothing_about_sums():
    assert in_a_row("1/2", "+1/3", kind="reckon", goal="C1", target="2/5").check("2 3").reckoned is None


AMOUNTS = st.sampled_from(["1", "7", "(-3)", "0.05", "1.5", "(-0.5)", "1/3", "5/4", "(-1/2)", "20%", "150%"])


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.fractions(-9, 9, max_denominator=20), st.lists(st.tuples(st.sampled_from("+-*:"), AMOUNTS), max_size=4))
def test_no_idea_explains_the_true_load_and_each_slip_is_known_again(start, written):
    signs, notation = tuple(read_sign("".join(sign)) for sign in written), sums.Notation()
    assert not sums.misreckoned(sums.Reckoned(start, signs, sums.true_end(start, signs)))
    for idea in sums.IDEAS:
        for slip in sums.slips(idea, start, signs):
            assert idea in sums.misreckoned(sums.Reckoned(start, signs, Fraction(slip.end)))
            assert slip.theirs(notation) != slip.true(notation)


@pytest.mark.parametrize("idea", OF_MATHEMATICS)
def test_an_idea_is_named_after_two_missions_worked_on_and_cured(idea):
    wrong, topic = aimed(idea, 3), TOPIC_OF[idea]
    assert believe(wrong[:1] * 3).ideas == []
    belief = believe(wrong)
    assert (belief.idea, suggested(belief, wrong)) == (idea, topic)
    offered = next_practice(belief, "next", 3, topic)
    assert practised(read_mission(mission_data(offered))) == (topic, 3)
    assert idea in offered.check(offered.wrong[0].answer).ideas
    right = aimed(idea, 6, right=True, seed="later")
    assert all(verdict.stars == 3 and idea in put_to_the_test(verdict) for verdict in right)
    assert believe([*wrong, *right]).ideas == []


def test_steering_is_named_first_and_other_topics_cure_nothing():
    steered = [topic_practice(STEERING, seed, 2, "mirrored") for seed in range(3)]
    verdicts = [*aimed("adds-denominators", 2), *aimed("percent-as-number", 4, right=True)]
    verdicts += [one.check(one.wrong[0].answer) for one in steered]
    assert believe(verdicts).ideas == ["mirrored", "adds-denominators"]


def test_every_idea_has_its_words():
    keys = ("diagnosis-{}-name", "diagnosis-{}-advice", "report-next-{}", "paper-tip-{}")
    assert all(key.format(idea) in words(lang) for key in keys for idea in IDEAS for lang in LANGUAGES)


@pytest.mark.parametrize("idea", ["digit-as-count", "adds-denominators", "scale-adds", "one-layer"])
def test_no_sheet_has_one_answer_for_all_its_tasks(idea):
    for sheet in deal_practice(idea, 2, EN).dealt:
        assert len({one.id for one in sheet}) == len(sheet)
        assert len({one.solution for one in sheet}) > 1


@pytest.mark.parametrize("topic", ["fractions", "decimals", "negatives", "percentages"])
def test_a_topics_lesson_can_show_its_ideas(topic):
    missions = [one for lesson in TOPICS[topic].lessons for one in lesson_missions(lesson) if one.kind.scene]
    shown = {idea for one in missions for wrong in one.wrong for idea in one.attempt(wrong.answer).ideas}
    met = {idea for one in missions for idea in put_to_the_test(one.attempt(one.solution))}
    assert met >= set(TOPICS[topic].ideas)
    assert shown >= set(TOPICS[topic].ideas)
