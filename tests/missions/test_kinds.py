from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.kinds import KINDS, kind_named
from galeon_edu.missions.kinds.number import read_number
from galeon_edu.missions.tiles import Tile, read_tiles, write_tiles
from galeon_edu.words import LANGUAGES, words
from tests.missions.samples import BLOCKS_MANUAL, MANUAL, TABLES, chart, sample, start

EN = words("en")
TAPPED = [name for name in KINDS if kind_named(name).takes != "python"]


def refusal(work, *arguments, **changes):
    with pytest.raises(GaleonError) as caught:
        work(*arguments, **changes)
    assert all(words(lang).explain(caught.value) for lang in LANGUAGES)
    return caught.value.code


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", TAPPED)
def test_the_manuals_example_of_each_kind(name, lang):
    mission, say = sample(name), words(lang)
    mission.vet(say)
    assert all([mission.title(say), mission.task(say), *mission.hints(say), mission.kind.describe(say)])
    assert mission.kind.picture(say, paper=True).shapes
    assert mission.check(mission.solution).spelt(say)
    for wrong in mission.wrong:
        verdict = mission.check(wrong.answer)
        assert (verdict.foreseen, verdict.diagnosis) == (wrong, wrong.diagnosis)
    given = mission.kind.input(say)
    if given.name == "choice":
        assert [mission.check(option.answer).solved for option in given.options].count(True) == 1
    assert [key for key in mission.kind.keys if f"`{key}" not in MANUAL + BLOCKS_MANUAL] == []


PIECES = [*"1234 0x()/,.%-abdD²٣½", "buy ", "sell ", "next ", "addition ", "C3 ", "S ", "good", "none"]


@pytest.mark.parametrize("name", TAPPED)
def test_any_text_gets_a_verdict_or_a_sentence(name):
    mission = sample(name)

    @given(st.lists(st.sampled_from(PIECES), max_size=5).map("".join) | st.text(max_size=8))
    def check(text):
        for say in map(words, LANGUAGES):
            try:
                verdict = mission.check(text)
            except GaleonError as error:
                assert say.explain(error)
            else:
                assert verdict.sentence(say)
                verdict.story(say), verdict.meant(say), verdict.spelt(say)

    check()


def test_visit_needs_every_stop_in_any_order():
    mission = sample("visit", chart=chart(5, 1), start=start("B1", "E"), visit=["E1", "A1"], goal=None, anchor=None)
    assert len(mission.solution.split()) == 9
    assert mission.check("222 11 2222").stars == mission.check("11 2 11 2222").stars == 3
    assert "A1" in mission.check("222").sentence(EN)
    assert mission.check("222 11 222").diagnoses == ("one-short",)


def test_mend_counts_changes():
    mission = sample("mend", most=None)
    assert mission.starter == "2 2 1 2"
    assert [mission.check(answer).stars for answer in ("2232", "22324", "32122", "1313 2232 11", "2212")] == [
        3,
        3,
        2,
        1,
        0,
    ]
    assert not sample("mend").check("32122").solved
    assert "only 1 change" in sample("mend").check("32122").sentence(EN)
    assert sample("mend", order="2 4 2", goal="D2").solution == "2 2"
    assert sample("mend", order="2 4", goal="D2", anchor=True).solution == "2 2 4"


def test_roll_is_scored_against_the_best_that_the_roll_allows():
    mission = sample("roll")
    assert (mission.solution, mission.check("1 1 1 2 4").stars) == ("1 1 1 2", 3)
    unlaid = mission.check("3 2")
    assert (unlaid.solved, unlaid.fault, unlaid.diagnoses, unlaid.story(EN).dice) == (False, None, (), ())
    assert mission.kind.input(EN).roll == (1, 2, 1, 4, 1)
    assert sample("roll", roll="1 2").solution is None
    assert "one-short" not in sample("roll", roll="3 2", goal="B4").check("3 2").diagnoses


@pytest.mark.parametrize("typed", ["2 3x(2 3) 4", "23×(23)4", "2, 3 X [2,3], 4", "２3*(2-3)4"])
def test_tiles_as_typed(typed):
    assert write_tiles(read_tiles(typed)) == "2 3x(2 3) 4"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("2x(2x(2))", "answer-not-tiles"),
        ("3x(2", "answer-not-tiles"),
        ("1x(2)", "answer-repeat"),
        ("2x()", "answer-repeat"),
        ("2x(5)", "code-character"),
        ("9x(13131313)" * 14, "code-too-long"),
    ],
)
def test_bad_tiles(typed, code):
    assert refusal(read_tiles, typed) == code


def rows_of(size):
    """Every row of this many tiles."""
    if not size:
        yield ()
    for inside in range(size):
        bodies = product((1, 2, 3), repeat=inside)
        firsts = [Tile(times, body) for body in bodies for times in range(2, 6)] if inside else read_tiles("123")
        yield from ((first, *rest) for first in firsts for rest in rows_of(size - inside - 1))


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_repeat_finds_the_true_fewest_tiles(grid):
    sea = chart(5, 5, grid, reefs=["C2", "B4"])
    missions = {
        cell: sample("repeat", chart=sea, start=start("A1", "E"), goal=cell, visit=None, most=None)
        for cell in (f"{column}{row}" for column in "ABCDE" for row in "12345")
    }
    way, fewest = missions["A1"].kind.route, {}
    for size in range(6):
        for tiles in rows_of(size):
            if end := way.follow(way.first, missions["A1"].kind.dice(tiles)):
                fewest.setdefault(end.pose.cell, size)
    found = {cell: mission.kind.fewest for cell, mission in missions.items() if mission.solution is not None}
    assert {cell: size for cell, size in found.items() if size < 6} == fewest
    assert all(missions[cell].check(missions[cell].solution).stars == 3 for cell in found)


def test_a_tile_limit_forces_the_repeat():
    mission = sample("repeat")
    assert not mission.check("223 223 223 22").solved
    assert sample("repeat", most=None).check("223 223 223 22").stars == 1
    assert mission.check("4x(2 2 3) 4").stars == 3
    assert mission.check("4x(2 2 1)").diagnoses == ("mirrored",)
    assert sample("repeat", most=3).solution is None


@pytest.mark.parametrize("typed", ["D3 S", "d3,s", "D3S", "D3 ↓ południe", "(D 3; south)", "C2 E, D2 E, D2 S, D3 S"])
def test_a_pose_as_typed(typed):
    assert sample("predict").check(typed).solved


def test_predict():
    assert sample("predict", ask=None).check("d3").solved
    assert refusal(sample("predict").check, "D3") == "answer-needs-heading"
    assert "cell is right" in sample("predict").check("D3 W").sentence(EN)
    verdict = sample("predict", ask=None).check("D4")
    assert verdict.story(EN).last.scene.picked == verdict.meant(EN).last.scene.ship.cell == "D4"
    assert sample("predict", ask=None, order="1 2 2 3 2", wrong=None).solution == "B1"


def test_a_helmsman_who_strays_pays_the_helmsmans_penalty():
    assert sample("steer").check("C2 E, C2 N, C1 N").story(EN).last.penalty.lost == "helmsman"
    assert sample("steer").check("C3 S").story(EN).last.skills == {"helmsman"}


@pytest.mark.parametrize(
    ("changes", "right"),
    [
        ({}, "good"),
        ({"skills": ["captain"]}, "skill"),
        ({"hold": []}, "nothing"),
        ({"order": "2 4"}, "nothing"),
        ({"order": "2", "steered": start("C2", "S")}, "skill"),
        ({"order": "2", "steered": start("C2", "E")}, "nothing"),
        ({"steered": start("A1", "E")}, "good"),
        ({"ask": "crate", "hold": ["shapes", "solids"]}, "solids"),
        ({"ask": "die"}, "3"),
        ({"ask": "die", "order": "2"}, "none"),
        ({"ask": "fault", "order": "4 4"}, "second-anchor"),
    ],
)
def test_penalty(changes, right):
    mission = sample("penalty", wrong=None, **changes)
    for say in map(words, LANGUAGES):
        assert [one.answer for one in mission.kind.input(say).options if mission.check(one.answer).solved] == [right]
        assert mission.task(say)
        assert len(mission.hints(say)) >= 2
    if "ask" not in changes:
        paid = mission.check(right).story(EN).last.penalty
        assert (paid.kind if paid else "nothing") == right


def test_trade_follows_the_rules():
    mission = sample("trade")
    assert mission.kind.target == 6
    assert mission.check("kup, dalej, sprzedaj, kup 2, dalej, sprzedaj 2").story(EN).last.coins == 6
    for answer, said in [
        ("buy 2", "cannot buy"),
        ("buy sell", "own island"),
        ("next 3", "last island"),
        ("sell", "nothing"),
    ]:
        assert said in mission.check(answer).sentence(EN)
    assert not mission.check(f"{mission.solution}, next").solved
    assert [option.answer for option in mission.kind.input(EN, "buy, next").options] == ["sell addition", "next"]
    assert sample("trade", skills=["merchant"]).kind.target == 9
    assert not sample("trade", target=5, exact=True).check(mission.solution).solved
    assert sample("trade", target=7).solution is None


def test_two_islands_cannot_pay_the_ransom():
    assert sample("trade", route=["addition", "subtraction"] * 6, extras=None, wrong=None).kind.target == 9


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((half, "1/2") for half in ("0,5", "0.50", ",5", "1/2", " 2 / 4 ", "1:2", "50%", "50 %", "½", "١/٢")),
        *(("60 stopni", "60"), ("22 miles.", "22")),
        *(("1 1/2", "3/2"), ("1½", "3/2"), ("−3", "-3"), ("1 000", "1000"), ("90°", "90"), ("12,5%", "1/8")),
    ],
)
def test_numbers_as_typed(typed, value):
    assert read_number(typed) == Fraction(value)


@pytest.mark.parametrize("typed", ["1/0", "1e9", "2+2", "1 2", "pół", "9" * 5000])
def test_not_numbers(typed):
    assert refusal(read_number, typed) == "answer-not-number"


def test_number():
    assert sample("number").kind.input(EN).name == "choice"
    typed = sample("number", choices=None, show="percent")
    assert typed.kind.input(EN).name == "number"
    assert typed.check("27/64").spelt(words("pl")) == "42,19%"
    assert "exact" in typed.check("0,42").sentence(EN)
    assert sample("number", choices=None, within=0.01).check("42%").solved
    assert sample("number", choices=None, answer="0,25").check("1/4").solved
    assert refusal(sample, "number", choices=[1, 2]) == "mission-choices"
    assert refusal(sample, "number", task=None) == "key-missing"


def test_choice_has_exactly_one_right_option():
    assert sample("choice").check(" B) ").solved
    assert refusal(sample, "choice", options=[{"text": "x"}, {"text": "y"}]) == "mission-one-right"


VALUES = st.recursive(
    st.sampled_from(
        [None, True, -1, 0, 2, 0.5, float("nan"), 10**400, "", "B2", "Z9", "hex", "addition", "{= 1/0}", "2 2"]
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["en", "cell", "answer", "B2"]), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("name", TAPPED)
def test_any_value_of_any_key_gives_a_mission_or_a_sentence(name):
    keys = sorted({*kind_named(name).keys, *TABLES[name], "title", "hints", "wrong", "solution", "starter", "figures"})

    @settings(max_examples=25)
    @given(VALUES)
    def check(value):
        for key in keys:
            try:
                mission = sample(name, **{key: value})
            except GaleonError as error:
                assert EN.explain(error)
                continue
            mission.task(EN), mission.hints(EN), mission.kind.input(EN), mission.kind.describe(EN)
            with suppress(GaleonError):
                mission.vet(EN)

    check()
