import json

import pytest

from galeon_edu.missions.reading import read_mission
from galeon_edu.words import words
from tests.cases import cases
from tests.missions.samples import chart, start


@pytest.mark.parametrize("case", cases("reckon"))
def test_the_separate_model_agrees(case):
    told = json.loads(json.dumps(read_mission(case["mission"]).attempt(case["answer"]).summary()))
    assert {key: told[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize(("kind", "best"), [("reckon", "2 2 2"), ("repeat", "3x(2)")])
def test_with_no_flag_the_load_alone_says_where_to_stop(kind, best):
    signs = dict.fromkeys(("B1", "C1", "D1", "E1"), "+2")
    lane = {"format": 1, "kind": kind, "chart": chart(5, 2), "start": start("A1", "E"), "signs": signs}
    mission = read_mission(lane | {"load": 3, "target": 9})
    assert mission.solution == best
    assert [mission.attempt("2" * cells).solved for cells in range(5)] == [False, False, False, True, False]
    assert mission.task(words("en")).startswith("Sail through the signs and stop")
