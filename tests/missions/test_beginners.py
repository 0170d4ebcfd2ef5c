"""What beginners write in the course's missions, and what they hear."""

import json
import re
import sys
from pathlib import Path
from types import ModuleType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import course_mission, mission_data, read_mission
from galeon_edu.missions.course import course_missions
from galeon_edu.pupil_python import run
from galeon_edu.words import LANGUAGES, words

EN = words("en")
LINES = (Path(__file__).parent / "beginners.txt").read_text("utf-8").splitlines()
CASES = [line.split(" ¦ ") for line in LINES if line and not line.startswith("#")]
PYTHONS_OWN = re.compile(r"\w+Error|NoneType|object at|0x[0-9a-f]{6}|galeon_edu|__\w+__")


def saved(verdict):
    return verdict.mission.check(verdict.answer, json.loads(json.dumps(verdict.did)))


@pytest.mark.parametrize(("name", "lang", "program", "stars", "told"), CASES, ids=[case[2][-40:] for case in CASES])
def test_a_program_gets_its_stars_and_its_reason(name, lang, program, stars, told, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    verdict = course_mission(name).attempt(program.replace("|", "\n"))
    assert re.search(told, verdict.sentence(words(lang)))
    monkeypatch.setattr(run, "Budget", lambda *_: pytest.fail("a reader ran the source"))
    again = saved(verdict)
    assert verdict.stars == again.stars == int(stars)
    for say in map(words, LANGUAGES):
        assert again.sentence(say) == verdict.sentence(say)
        assert not PYTHONS_OWN.search(verdict.sentence(say))


def test_a_librarys_numbers_are_numbers(monkeypatch):
    class Array:
        def __init__(self, value):
            self.tolist = lambda: value

    arrays = ModuleType("arrays")
    arrays.wrap, arrays.sort = Array, lambda items: Array(sorted(items))
    monkeypatch.setitem(sys.modules, "arrays", arrays)
    formula = "import arrays\ndef length(a, b):\n    return arrays.wrap(2 * (a + b) + 4)"
    assert course_mission("l9-dice-formula").attempt(formula).stars == 3
    borrowed = course_mission("l12-sort-the-table").attempt("import arrays\ndef ranking(r):\n    return arrays.sort(r)")
    assert (borrowed.stars, "ready-made sort()" in borrowed.sentence(EN)) == (1, True)


def test_a_near_miss_is_never_shown_as_the_right_result():
    verdict = course_mission("l9-dice-formula").attempt("def length(a, b):\n    return 2 * (a + b) + 4.000001")
    assert "gives 14.000001, but it should give 14" in verdict.sentence(EN)


def test_a_trial_still_prints():
    mission = course_mission("l9-dice-formula")
    assert mission.attempt(mission.solution + "print(length(1, 2))\nlength(2, 2)").read.output(EN) == "10\n12"


@pytest.mark.parametrize(
    ("name", "program", "untrue"),
    [
        ("l6-coastline", "for i in range(2):|    ahead(5)|    left()|    ahead(4)|    left()", "needs two"),
        ("l6-coastline", "while on_island():|    ahead(5)", "Type them"),
        ("l6-triangle", "for i in range(0):|    ahead(3)", "Start with the loop"),
        ("l7-any-purse", "purse = coins()|buy(purse)|ahead(3)|if purse > 9:|    sell()", "Add `sell"),
        ("l7-lost-coins", "purse = 5", "Python adds"),
        (
            "l8-own-experiment",
            "stuck = 0|for i in range(6400):|    if 5 in roll(3):|        stuck += 1",
            "needs a test",
        ),
        ("l10-until-land", "while False:|    ahead()|anchor()", "NOT on the island"),
        (
            "l10-right-bends",
            "while not u_celu():|    if wolna_droga():|        naprzod()|    else:|        pass",
            "You need an",
        ),
        ("l10-and-or", "while clear_ahead():|    ahead()|ahead()", "one half"),
        ("l12-mean-and-range", "def summary(t):|    return [int(sum(t) / len(t)), max(t) - min(t)]", "single slash"),
    ],
)
def test_a_foreseen_message_goes_only_to_a_program_that_it_is_true_of(name, program, untrue):
    verdict = course_mission(name).attempt(program.replace("|", "\n"))
    assert not verdict.solved
    assert untrue not in verdict.sentence(EN)


def test_a_longer_way_to_the_hideout_is_not_praised_as_the_shortest():
    mission = course_mission("l11-hideout")
    verdict = mission.attempt("start = here()\nsail_to(neighbours(start)[0])\nsail_to(start)\n" + mission.solution)
    assert (verdict.stars, "take a shortest way" in verdict.sentence(EN)) == (1, True)


CODED = [mission for mission in course_missions() if mission.kind.takes == "python"]


@pytest.mark.parametrize("mission", CODED, ids=lambda mission: mission.id)
def test_a_solution_has_its_missions_idea_and_needs_no_excuse(mission):
    verdict = mission.attempt(mission.solution)
    assert list(mission.kind.lacks(verdict.read, verdict.did)) == []
    assert read_mission(json.loads(json.dumps(mission_data(mission)))).attempt(mission.solution).stars == 3


def test_no_pupil_is_asked_for_more_than_a_teachers_own_solution_has():
    table = {"format": 1, "kind": "function", "task": "How many?", "variable": "n", "expect": "12"}
    assert read_mission(table | {"solution": "n = 12"}).attempt("n = 12").stars == 3
    assert read_mission(table | {"solution": "n = 3 * 4"}).attempt("n = 12").stars == 0


@pytest.mark.parametrize(
    ("other", "code"),
    [
        ({"swap": {}}, "python-swap"),
        ({"swap": {"crate": 3}}, "key-misspelt"),
        ({"faces": [5]}, "not-a-number"),
        ({"chart": "mine.toml"}, "mission-chart-apart"),
        ({"others": []}, "key-unknown"),
    ],
)
def test_bad_other_inputs_are_refused(other, code):
    with pytest.raises(GaleonError) as refused:
        read_mission(mission_data(course_mission("l7-profit")) | {"others": [other]})
    assert refused.value.code == code


QUICK = [mission for mission in CODED if mission.lesson not in (8, 10) and mission.kind.name != "bot"]
STRAY = ["", *'()[]{},.:;="-*^! \n', "==", " not ", " in ", "None", "print", "1,5", '"2"', "x", "    "]


@settings(max_examples=250)
@given(st.sampled_from(QUICK), st.sampled_from(LANGUAGES), st.integers(0, 400), st.sampled_from(STRAY), st.booleans())
def test_one_slip_anywhere_in_a_solution_never_gets_pythons_own_words(mission, lang, place, stray, replace):
    say = words(lang)
    tokens = re.findall(r"\w+|\W", mission.kind.in_language(mission.solution, say))
    place %= len(tokens)
    tokens[place : place + replace] = [stray]
    verdict = mission.attempt("".join(tokens))
    assert not PYTHONS_OWN.search(verdict.sentence(say))
    assert saved(verdict).sentence(say) == verdict.sentence(say)
