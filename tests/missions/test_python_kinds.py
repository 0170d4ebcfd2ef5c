"""Missions answered in Python: the manual's examples and the course's, in every language."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import course, course_mission, lessons, mission_data, read_mission
from galeon_edu.pupil_python import en, pl, run, translation
from galeon_edu.words import LANGUAGES, words

EN, PL = words("en"), words("pl")
MANUAL, AUTHORS_MANUAL = (
    (Path(__file__).parents[2] / "docs" / f"{name}.md").read_text("utf-8")
    for name in ("pupil-python", "python-missions")
)
EXAMPLES = dict(
    zip(
        ["fog", "square", "trade", "search", "spread", "share", "bot"],
        re.findall(r"```toml\n(.*?)```", AUTHORS_MANUAL, re.DOTALL),
        strict=True,
    )
)
IN_COURSE = [
    re.search(r'^id *= *"(.*?)"', table, re.MULTILINE)[1]
    for lesson in lessons()
    for table in (course.FOLDER / f"{lesson:02}.toml").read_text("utf-8").split("[[missions]]")
    if re.search(r'^kind *= *"(program|function|bot)"', table, re.MULTILINE)
]


def example(name, **changes):
    return read_mission(tomllib.loads(EXAMPLES[name]) | changes)


def saved(verdict):
    """The verdict that a reader of the progress file reaches."""
    return verdict.mission.check(verdict.answer, json.loads(json.dumps(verdict.did)))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", [*EXAMPLES, *IN_COURSE])
def test_a_missions_programs_work_in_each_language(name, lang):
    mission, say = example(name) if name in EXAMPLES else course_mission(name), words(lang)
    solved = mission.attempt(mission.kind.in_language(mission.solution, say))
    assert solved.stars == saved(solved).stars == 3, solved.sentence(say)
    assert mission.check(mission.solution, solved.did).spelt(say) == solved.answer
    assert not mission.attempt(mission.kind.in_language(mission.starter, say)).solved
    for wrong in mission.wrong:
        verdict = mission.attempt(mission.kind.in_language(wrong.answer, say))
        assert verdict.foreseen == saved(verdict).foreseen == wrong, verdict.sentence(say)


def test_a_reader_never_runs_source_not_even_the_missions_own(monkeypatch):
    verdicts = []
    for name in EXAMPLES:
        mission = example(name)
        verdicts += map(mission.attempt, [mission.solution, "ahead(\n", *(wrong.answer for wrong in mission.wrong)])
    monkeypatch.setattr(run, "Budget", lambda *_: pytest.fail("source was run"))
    for verdict in verdicts:
        carried = read_mission(json.loads(json.dumps(mission_data(verdict.mission))))
        again = carried.check(verdict.answer, json.loads(json.dumps(verdict.did)))
        assert (again.summary(), again.sentence(PL)) == (verdict.summary(), verdict.sentence(PL))
        assert getattr(again.story(PL), "dice", None) == getattr(verdict.story(PL), "dice", None)
    with pytest.raises(pytest.fail.Exception):
        carried.attempt("ahead()")


def test_the_verdict_shows_the_first_chart_that_fails():
    verdict = example("fog", wrong=[]).attempt("print('ahoy')\nahead(3)\nright()\nahead(2)")
    assert verdict.sentence(EN).startswith("Chart 2 of 3. Line 2: There is a reef ahead of B1.")
    assert (verdict.fault, verdict.story(EN).last.line, verdict.read.output(EN)) == ("reef", 2, "ahoy")
    assert [story.last.scene.ship.cell for story in verdict.read.stories(EN)] == ["D3", "B1", "C1"]


@pytest.mark.parametrize(
    ("source", "stars", "said"),
    [
        ("ahead(4)", 0, "use|a loop"),
        ("for i in range(4): ahead()", 3, "works"),
        ("# go\nfor i in range(4):\n    print(i)\n    naprzód()", 3, "works"),
        ("for i in range(2):\n    ahead()\n    ahead()", 2, "3. Can you do it with 2"),
        ("for i in [1, 2]: ahead(), ahead(), left(), right()", 1, "5. Can you"),
        ("for i in [1]: rozkaz('2222')", 0, r"without order\(\)"),
        ("for i in range(4): ahead()\nahed()", 0, "Line 2"),
        ("for i in [1]: ahead(4)", 0, "one round of your loop"),
        ("for i in range(3): ahead()", 0, "ends on E2"),
        ("def go():\n    for i in range(4): ahead()", 0, r"Write go\(\) below"),
    ],
)
def test_stars_follow_what_the_mission_asks_of_the_text(source, stars, said):
    table = {"format": 1, "kind": "program", "chart": "square", "start": {"cell": "B2", "heading": "E"}, "goal": "F2"}
    verdict = read_mission(table | {"needs": ["loop"], "most": 2, "forbids": ["order"]}).attempt(source)
    assert verdict.stars == stars
    assert re.search(said, verdict.sentence(EN))


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("square", "def kwadrat(): pass", "Funkcja kwadrat musi mieć 1 parametr"),
        ("square", "def kwadart(bok): pass", "funkcja o nazwie kwadrat"),
        ("square", "def kwadrat(bok):\n    for i in range(4): naprzod(2); w_prawo()", "Mapa 2 z 2. kwadrat(4): "),
        ("trade", "x = 1\nkup(x)\nnaprzod(4)\nsprzedaj()", "Monety na koniec rejsu: 3"),
        ("trade", "x = 1\nkup(2)\nnaprzod(4)\nsprzedaj()", "Teraz użyj zmiennej"),
        ("search", "zaznacz('A1', 0)", "nie ma jeszcze liczby"),
        ("search", "zaznacz('A1', 1)", "Na polu A1 jest 1"),
        ("spread", "def rozstęp(k): print(max(k) - min(k))", "rozstep([18, 25, 21]) nie zwraca wyniku"),
        ("spread", "def rozstep(k): return 7", "rozstep([30, 12]) zwraca 7, a dobry wynik to 18"),
        ("spread", "def rozstep(k): return float('nan')", "zwraca nan"),
        ("spread", "def rozstep(k): return k[5]", "Wiersz 1: Na liście"),
        ("share", "częstość = 27 / 64", "Teraz użyj pętli"),
        ("share", "czestosc = 0.5", "za daleko"),
        ("share", "print(0.42)", "w zmiennej czestosc"),
        ("bot", "def kapitan(widok, kostki): return []", "wygrał 0 z 10 gier"),
        ("bot", "def kapitan(widok, kostki): return [2, 2, 2, 2]", "która nie wypadła"),
    ],
)
def test_a_wrong_answer_hears_why(name, source, said):
    verdict = example(name).attempt(source)
    assert not verdict.solved
    assert said in verdict.sentence(PL)
    assert saved(verdict).sentence(PL) == verdict.sentence(PL)


def test_trying_a_function_out_does_not_spoil_the_voyage():
    mission = example("square")
    assert mission.attempt(mission.solution + "square(1)\nahead(2)").stars == 3
    assert mission.attempt(mission.solution + "square(40)").stars == 3
    assert not mission.attempt(mission.starter + "square(2)").solved


def test_a_bots_stars_follow_its_mean():
    solution = example("bot").solution
    mean = en.simulate(
        lambda view, dice: min(view.orders(), key=lambda code: view.distance(view.target, code)), 10, seed=1
    ).mean
    changes = [{"par": mean}, {"par": mean - 1}, {"par": mean - 3}, {"turns": mean - 1}]
    assert [example("bot", **change).attempt(solution).stars for change in changes] == [3, 2, 1, 0]


@pytest.mark.parametrize(
    ("expect", "case", "expected"),
    [
        ("[column(a), row(a)]", ["C4", 0], [3, 4]),
        ("sorted(a)", [[3, 1, 2], 0], [1, 2, 3]),
        ("neighbours(a)", ["A1", 0], ["B1", "A2"]),
        ("distance(a, b)", ["A1", "C4"], 5),
        ("'left' if a < b else 'right'", [-1, 2], "left"),
        ("tally(b, a) / len(a)", [[2, 2, 1, 4], 2], 0.5),
        ("a == b", [1, 2], False),
    ],
)
def test_expected_values_are_worked_out(expect, case, expected):
    mission = example("spread", chart="square", parameters=["a", "b"], cases=[case], expect=expect)
    assert mission.kind.expected == [expected]


def test_an_endless_loop_costs_one_chart_and_hangs_no_marking():
    verdict = example("fog", wrong=[]).attempt("ahead()\nwhile True: pass")
    assert (len(verdict.did["deeds"]), verdict.story(EN).dice) == (1, (2,))
    assert "ran too long" in saved(verdict).sentence(EN)


def test_a_function_that_was_removed_no_longer_works():
    mission = example("spread")
    assert mission.attempt("def big(t): return max(t)\ndef spread(t): return big(t) - min(t)").solved
    assert "no command big" in mission.attempt("def spread(t): return big(t) - min(t)").sentence(EN)


@pytest.mark.parametrize("name", ["fog", "square", "bot"])
def test_the_starter_and_an_edited_mark_are_not_solved(name):
    mission = example(name)
    failed, solved = mission.attempt(mission.starter), mission.attempt(mission.solution)
    assert not mission.check(mission.starter, {**failed.did, "solved": True, "stars": 3}).solved
    assert not mission.check(mission.kind.in_language(mission.starter, PL), dict(solved.did)).solved
    assert not mission.check(mission.solution, {"deeds": solved.did["deeds"][:-1]}).solved


KEYS = st.sampled_from(["deeds", "stopped", "like", "moves", "marks", "run", "why", "details", "line", "a1"])
LEAVES = st.none() | st.integers(-1, 3) | st.floats() | st.sampled_from(["", "2 2", "b1", "2,2", "ship-colon"])
JSON = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4))
MISSIONS = st.sampled_from(list(EXAMPLES)).map(example)


@given(MISSIONS, JSON | st.fixed_dictionaries({"deeds": st.lists(JSON, max_size=3)}, optional={"stopped": JSON}))
def test_damaged_deeds_are_refused_or_unsolved(mission, did):
    try:
        verdict = mission.check("ahead()", did)
    except GaleonError as error:
        assert error.code == "ship-bad-deeds"
    else:
        assert not verdict.solved
        assert verdict.sentence(PL)


def test_check_runs_the_source_of_a_teachers_mission(galeon, tmp_path):
    (tmp_path / "fog.toml").write_text(EXAMPLES["fog"], "utf-8")
    code, out, _ = galeon("check", tmp_path / "fog.toml", example("fog").solution, "--json")
    assert (code, json.loads(out)) == (0, {"solved": True, "stars": 3, "fault": None, "diagnoses": []})


def test_the_manual_and_the_translation_have_every_verb():
    assert (
        dict(re.findall(r"^\| `(\w+)\(.*?` \| `(\w+)\(", MANUAL.partition("## Bots")[0], re.M))
        == translation.VERBS["pl"]
    )
    assert set(translation.VERBS["pl"]) == set(en.__all__)
    assert set(translation.VERBS["pl"].values()) == set(filter(str.isascii, pl.__all__))


@pytest.mark.parametrize("source", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_programs_run_in_both_sets_of_names(source):
    english, polish = (run.run_program(text, seed=1) for text in (source, translation.translate(source, "pl", {})))
    assert (english.error(EN), polish.error(EN)) == ("", "")
    assert english.helm.deeds == polish.helm.deeds
    assert english.source != polish.source
