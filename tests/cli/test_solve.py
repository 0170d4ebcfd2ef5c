import json

import pytest

from galeon_edu.engine.chart import Pose
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.charts import load_chart
from tests.cases import cases


@pytest.mark.parametrize("case", cases("routes"))
def test_routes(galeon, case):
    code, out, _ = galeon("solve", case["chart"], case["cell"], case["heading"], case["goal"], "--expected", "--json")
    answer = json.loads(out)
    passage = run_order(load_chart(case["chart"]), Pose(case["cell"], case["heading"]), answer["dice"])
    assert (code, passage.pose.cell, passage.fault) == (0, case["goal"], None)
    assert answer["length"] == len(answer["dice"]) == case["expect"]["length"]
    assert answer["expected_turns"] == pytest.approx(case["expect"]["expected_turns"], abs=1e-4)


def test_on_the_goal_already(galeon):
    ask = ("solve", "square", "b2", "e", "Addition")
    assert json.loads(galeon(*ask, "--json")[1]) == {"dice": [], "length": 0}
    assert json.loads(galeon(*ask, "--json", "--expected")[1])["expected_turns"] == 0
    assert "on B2 already" in galeon(*ask)[1]


@pytest.mark.parametrize("goal", ["B1", "C1"])
def test_no_route_is_a_result(galeon, tmp_path, goal):
    chart = tmp_path / "walled.toml"
    chart.write_text('format = 1\ngrid = "square"\ncolumns = 3\nrows = 1\nreefs = ["B1"]', "utf-8")
    code, out, _ = galeon("solve", chart, "A1", "E", goal, "--expected", "--json")
    assert (code, json.loads(out)) == (0, {"dice": None, "length": None, "expected_turns": None})
    assert galeon("solve", chart, "A1", "E", goal)[1] == f"There is no route from A1 to {goal}.\n"


def test_in_polish(galeon):
    out = galeon("solve", "kwadraty", "B2", "wschód", "bryły", "--expected", "--lang", "pl")[1]
    assert "3 2 2 2 2 (5 kostek)" in out
    assert "6,61" in out


def test_a_goal_off_the_chart_is_bad_input(galeon):
    code, out, err = galeon("solve", "hex", "A1", "E", "H9", "--json")
    assert (code, out) == (1, "")
    assert "H9 is not on this chart" in err
