"""Dealing the load out among islets."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.sailing import run_order
from galeon_edu.missions import mission_data, read_mission
from galeon_edu.missions.kinds.share import IDEAS
from galeon_edu.missions.makers.sharing import sharing_practice
from galeon_edu.words import LANGUAGES, words


def strait(load, count=3, **more):
    chart = {"grid": "square", "columns": count + 2, "rows": 2}
    islets = [f"{chr(66 + place)}1" for place in range(count)]
    start = {"cell": "A2", "heading": "E"}
    return read_mission(
        {"format": 1, "kind": "share", "chart": chart, "start": start, "islets": islets, "load": load} | more
    )


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 9), st.lists(st.sampled_from([1, 2, 2, 3, 4, 4, 4]), max_size=20))
def test_no_coconut_is_made_or_lost(load, dice):
    kind = strait(load).kind
    tally = run_order(kind.chart, kind.start, dice).tally
    assert tally.load >= 0
    assert tally.load + sum(tally.shares) == load


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(5, 40), st.integers(2, 5), st.booleans())
def test_the_solver_divides(load, by, portions):
    mission = strait(load, 6, each=by) if portions else strait(load, by)
    verdict = mission.attempt(mission.solution)
    shares = [share for share in verdict.summary()["shares"] if share]
    assert verdict.stars == 3
    assert shares == ([by] * min(load // by, 6) if portions else [load // by] * by)


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("2 4 4 2", None),
        ("4 2", "after-anchor"),
        ("4 4", "second-anchor"),
        ("2 4 4 4", "nothing-left"),
        ("2 1 2", "reef"),
    ],
)
def test_only_at_a_jetty_does_an_order_go_on_after_an_anchor(answer, fault):
    assert strait(2).attempt(answer).fault == fault


def test_dealing_one_at_a_time_is_fair_too():
    verdict = strait(5, 2).attempt("2 2x(4 2 4 1 1 2 1 1)")
    assert verdict.stars == 3
    assert verdict.sentence(words("pl")) == "Sprawiedliwie! 5 : 2 = 2, reszta 1."


def test_the_solver_picks_up_what_leaves_no_remainder():
    mission = strait(7, signs={"E2": "+2"}, target=0)
    assert mission.attempt(mission.solution).summary()["shares"] == [3, 3, 3]


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("idea", [None, *IDEAS])
def test_practice_is_solvable_and_brings_its_idea_to_light(level, idea):
    mission = sharing_practice(7, level, idea)
    mission.vet(words("en"))
    assert read_mission(mission_data(mission)).id == mission.id == sharing_practice(7, level, idea).id
    for wrong in mission.wrong:
        verdict = mission.attempt(wrong.answer)
        assert verdict.summary()["idea"] == idea
        assert len({verdict.sentence(words(lang)) for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    "more",
    [
        {"islets": []},
        {"islets": ["A2"]},
        {"islets": ["Z9"]},
        {"load": -1},
        {"load": "1/2"},
        {"each": 0},
        {"numbers": "rational"},
        {"islets": ["E1", "D1", "E2"]},
    ],
)
def test_a_bad_mission_gets_a_sentence(more):
    with pytest.raises(GaleonError) as refused:
        strait(**{"load": 6} | more)
    assert "{" not in words("pl").explain(refused.value)
