import json

import pytest
import tomli_w

from tests.missions.conftest import sample_course  # noqa: F401
from tests.missions.samples import TABLES, chart

pytestmark = pytest.mark.usefixtures("sample_course")


def test_every_listed_solution_is_accepted(galeon):
    assert json.loads(galeon("missions", "--json")[1]) == [
        {"id": "l2-homeward", "kind": "reach", "lesson": 2, "voyage": 1}
    ]
    (listed,) = json.loads(galeon("missions", "--solutions", "--json")[1])
    code, out, _ = galeon("check", listed["id"], listed["solution"], "--json")
    assert (code, json.loads(out)) == (0, {"solved": True, "stars": 3, "fault": None, "diagnoses": []})


def test_for_people(galeon):
    assert galeon("missions", "--lesson", 2, "--solutions", "--lang", "pl")[1].split() == [
        *("Lekcja", "1.3", "l2-homeward", "Do", "domu", "(Dopłyń", "do", "flagi)", "2", "2", "1", "2", "2")
    ]
    code, out, _ = galeon("check", "l2-homeward", "22322")
    assert code == 0
    assert out.startswith("Not solved.\nThe fifth die is a mistake")
    assert "Did you take the screen's left for the ship's?" in out


def test_an_unsolvable_file_gives_an_unsolved_result(galeon, tmp_path):
    path = tmp_path / "wall.toml"
    path.write_text(tomli_w.dumps(TABLES["reach"] | {"chart": chart(6, 2, reefs=["D1", "D2"])}), "utf-8")
    code, out, _ = galeon("check", path, "2 2", "--json")
    assert (code, json.loads(out)) == (0, {"solved": False, "stars": 0, "fault": "reef", "diagnoses": []})
    assert "cannot be solved" in galeon("check", path, "2")[1]


@pytest.mark.parametrize(
    ("mission", "answer", "said"),
    [
        ("l2-homewart", "2", "Did you mean “l2-homeward”?"),
        ("atlantis", "2", "There is no mission"),
        ("gone.toml", "2", "gone.toml"),
        ("l2-homeward", "2 5", "“5” at place 3"),
    ],
)
def test_bad_input(galeon, mission, answer, said):
    code, out, err = galeon("check", mission, answer, "--json")
    assert (code, out) == (1, "")
    assert said in err
