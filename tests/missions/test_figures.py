from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.figures import evaluate
from galeon_edu.words import words
from tests.missions.samples import sample


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2", "3/10"),
        ("(3/4) ** 3", "27/64"),
        ("chance(3, count(2) == 0)", "27/64"),
        ("duel_win(1)", "4/64"),
        ("duel_win(2)", "106/256"),
        ("duel_win + duel_tie + duel_loss", "1"),
        ("ways(2, 4 < total <= 5 and a != b)", "4"),
        ("average(2, max(a, b))", "25/8"),
        ("order_chance('2')", "37/64"),
        ("cards('wind') / cards", "1/5"),
        ("ceil((ransom - start_coins) / (price - cost))", "11"),
        ("round(5/2) + 7 // 2 + 7 % 4", "9"),
        ("median(1, 9, 2, 4) + mean(1, 2)", "9/2"),
    ],
)
def test_figures_are_exact(expression, value):
    assert evaluate(expression, {}) == Fraction(value)


@pytest.mark.parametrize(
    "expression",
    [
        "1/0",
        "9**9**9",
        "2**0.5",
        "'a' * 9",
        "(1).real",
        "open('x')",
        "[1]",
        "ways(9, 1)",
        "ways(5, ways(5, 1))",
        "1e999",
        "",
    ],
)
def test_anything_else_is_refused(expression):
    with pytest.raises(GaleonError, match="figure-"):
        evaluate(expression, {})


@given(
    st.lists(st.sampled_from([*"0129+-*/%(),<' \0", "**", "min", "ways", "a", "not ", "round", "cards"])).map("".join)
)
def test_any_expression_gives_a_value_or_a_sentence(expression):
    try:
        assert isinstance(evaluate(expression, {}), Fraction | str)
    except GaleonError as error:
        assert words("pl").explain(error)


def test_figures_in_texts_speak_the_language():
    task = "{= dice(more)}, {= coins(2)}, {= percent(1/8, 1)}, {= decimal(-2/3)}, {= end} {= heading(end_heading)} {x}"
    mission = sample("predict", task=task, figures={"all": "length(order)", "more": "all + 1"})
    assert mission.task(words("pl")) == "5 kostek, 2 monety, 12,5%, -0,67, D3 ↓ południe {x}"


def test_figures_of_a_chart():
    task = (
        "{= shortest} {= shortest('B3')} {= distance(start, 'division')} {= within('D4', 1)} {= turn} {= sailed('232')}"
    )
    assert sample("reach", task=task).task(words("en")) == "4 2 8 5 90 2"
