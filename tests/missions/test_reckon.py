import json

import pytest

from galeon_edu.missions.reading import read_mission
from tests.cases import cases


@pytest.mark.parametrize("case", cases("reckon"))
def test_the_separate_model_agrees(case):
    told = json.loads(json.dumps(read_mission(case["mission"]).attempt(case["answer"]).summary()))
    assert {key: told[key] for key in case["expect"]} == case["expect"]
