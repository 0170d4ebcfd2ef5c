from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.sailing import run_order
from galeon_edu.navigation.odds import odds_by
from galeon_edu.navigation.routes import Route, shortest_code
from galeon_edu.navigation.turns import expected_turns
from galeon_edu.navigation.waters import waters
from tests.engine.strategies import charts


def every_passage(chart, pose, roll):
    return [run_order(chart, pose, order) for size in range(len(roll) + 1) for order in set(permutations(roll, size))]


@given(charts(), st.data())
def test_a_shortest_code_sails_there_and_agrees_with_the_distances(chart, data):
    sea = waters(chart)
    start, goal = data.draw(st.sampled_from(sea.poses)), data.draw(st.sampled_from(chart.cells))
    code, distance = shortest_code(chart, start, goal), sea.distances(goal).get(sea.number[start])
    assert (code is None) == (distance is None) == (expected_turns(chart, start, goal) is None)
    if code is not None:
        passage = run_order(chart, start, code)
        assert (passage.pose.cell, passage.fault, len(code)) == (goal, None, distance)


def test_a_code_can_visit_cells_on_the_way():
    assert Route(Chart("square", 3, 1), Pose("B1", "E"), "A1", visit=frozenset({"C1"})).shortest == (2, 1, 1, 2, 2)


@given(charts(), st.lists(st.integers(1, 4), min_size=3, max_size=5), st.data())
def test_the_choices_are_all_that_the_engine_allows(chart, roll, data):
    sea = waters(chart)
    start = data.draw(st.sampled_from(sea.poses))
    choices = sea.choices(sea.number[start], tuple(roll))
    passages = {passage.dice: passage for passage in every_passage(chart, start, roll) if not passage.fault}
    ends = {order: 2 * sea.number[passage.pose] + passage.anchored for order, passage in passages.items()}
    assert set(choices) == set(ends.values())
    assert all(ends[order] == end for end, order in choices.items())


@settings(max_examples=15)
@given(charts(most=4))
def test_expected_turns_are_one_more_than_after_the_best_order(chart):
    goal = next(iter(chart.islands.values()))
    turns = {pose: expected_turns(chart, pose, goal) for pose in waters(chart).poses}
    rolls = odds_by(lambda roll: tuple(sorted(roll)))
    for pose in [pose for pose in turns if turns[pose]]:
        best = {roll: min(turns[passage.pose] for passage in every_passage(chart, pose, roll)) for roll in rolls}
        assert turns[pose] == pytest.approx(1 + sum(rolls[roll] * best[roll] for roll in rolls), abs=1e-7)


def test_the_longest_maze_takes_about_as_many_turns_as_its_twos_need():
    sea = Chart("square", 26, 26)
    gaps = {f"{'Z' if row % 4 else 'A'}{row}" for row in range(2, 27, 2)}
    maze = Chart("square", 26, 26, frozenset(cell for cell in sea.cells if int(cell[1:]) % 2 == 0) - gaps)
    twos = shortest_code(maze, Pose("A1", "E"), "Z26").count(2)
    assert twos == 350
    assert twos / 0.75 < expected_turns(maze, Pose("A1", "E"), "Z26") < 1.1 * twos / 0.75
