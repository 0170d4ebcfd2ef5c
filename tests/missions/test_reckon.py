import json

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.learner.evidence import evidence
from galeon_edu.missions.reading import read_mission
from galeon_edu.paper.keys import answer
from galeon_edu.paper.variants import variants
from galeon_edu.screens.mission.task import Task
from galeon_edu.words import words
from tests.cases import cases
from tests.missions.samples import chart, start
from tests.screens import opened, press, text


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


def mission(**keys):
    return read_mission({"format": 1, "chart": chart(5, 2), "start": start("A1", "E"), "load": 3} | keys)


def reckon(kind="reckon", **keys):
    return mission(**{"kind": kind, "goal": "D1", "target": 10, "signs": {"B1": "+2", "C1": "*2"}} | keys)


@pytest.mark.parametrize(
    ("lang", "keys", "told"),
    [
        ("pl", {"target": 12}, "Ładunek to 10, a ma być 12. To o 2 za mało."),
        ("pl", {"target": "9.75", "numbers": "rational"}, "a ma być 9,75. To o 0,25 za dużo."),
        ("en", {"target": "17/2", "numbers": "rational"}, "the target is 8 1/2. That is 1 1/2 too much."),
        ("pl", {"signs": {"B1": ":2"}}, "3 : 2? To nie dzieli się bez reszty."),
        ("en", {"signs": {"B1": "-5"}}, "3 − 5? There is not enough aboard."),
        ("en", {"signs": {"B1": ":0"}}, "3 ÷ 0? Nothing can be divided by zero."),
    ],
)
def test_a_verdict_says_what_is_wrong_with_the_load(lang, keys, told):
    assert reckon(**keys).attempt("2 2 2").sentence(words(lang)).endswith(told)


def test_the_working_follows_the_ship_forwards_and_back():
    screen = press(opened(lambda screen: Task(screen, reckon(), answer="2 2 2"), "pl"), "sail")
    assert "Ładunek 10 Cel 10 3 + 2 = 5 5 · 2 = 10" in text(screen)
    assert "5 razy 2 równa się 10" in screen.host.html
    assert "Ładunek 5 Cel 10 3 + 2 = 5" in text(press(screen, "back", "back"))
    assert "= 10" not in text(screen)


def test_a_key_has_the_working_as_text():
    steps, whole = answer(reckon(), words("pl"))["written"]
    assert " ".join(steps["ask"].split()) == "3 + 2 = 5; 5 · 2 = 10"
    assert whole["answer"] == "(3 + 2) · 2 = 10"


def test_tiles_and_programs_reckon_too():
    assert reckon("repeat").attempt("3x(2)").solved
    program = reckon("program", solution="ahead(3)")
    assert program.attempt("while load() < 10:\n    ahead()\nahead()").solved
    assert program.attempt("while ładunek() != 10:\n    naprzod()\nnaprzod()").solved
    tenth = reckon("program", solution="ahead(3)", signs={"B1": ":30"}, numbers="rational", target="0.1")
    assert tenth.attempt("ahead()\nif load() == 0.1:\n    ahead(2)").solved


def test_a_load_is_predicted_with_one_tap():
    asked = mission(kind="predict", ask="load", order="2 2", signs={"B1": "+8", "C1": "+2", "C2": "+1"})
    screen = opened(lambda screen: Task(screen, asked))
    assert "another sign comes after" in text(press(screen, "option-11"))
    assert "Yes! The load is 13." in text(press(screen, "option-13"))
    assert evidence(asked.attempt("12")) is None


@pytest.mark.parametrize("keys", [{"choices": [4, 6]}, {"choices": [5, 5]}, {"ask": "cell", "choices": [5]}])
def test_choices_that_cannot_serve_are_refused(keys):
    with pytest.raises(GaleonError):
        mission(**{"kind": "predict", "ask": "load", "order": "2", "signs": {"B1": "+2"}} | keys)


def test_a_sheet_s_variants_take_their_signs_along():
    asked = mission(kind="predict", ask="load", order="2 3 2", signs={"B1": "+8", "B2": "+2", "A2": "+1"})
    found = variants(asked, 4, words("en"))
    assert len(found) == 4
    assert {variant.solution for variant in found} == {"13"}


def test_a_wrong_sum_is_not_taken_for_a_wrong_turn():
    either_way = reckon(chart=chart(2, 3), start=start("A2", "E"), goal="B2", signs={"A1": "+7", "A3": "+6"})
    assert either_way.attempt("1 2 3 2 3 2").solved
    assert either_way.attempt("3 2 1 2 1 2").diagnoses == ()
