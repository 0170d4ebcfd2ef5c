import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.drawing.art.loads import things
from galeon_edu.drawing.shapes import Text, extent
from galeon_edu.engine.reckoning import THINGS, Sign, read_sign
from galeon_edu.missions.figures import evaluate
from galeon_edu.missions.kinds.number import read_number
from galeon_edu.words import words
from galeon_edu.words.sums import Notation, Work, notation

NUMBERS = st.fractions(-50, 50, max_denominator=20)
QUICK = settings(max_examples=60, derandomize=True, deadline=None)


def worked(load, signs):
    steps = []
    for sign in signs:
        steps.append(Work(load, sign, load := sign.applied(load)))
    return steps


@pytest.mark.parametrize(
    ("lang", "signs", "written"),
    [
        ("pl", "+2 *4", "(3 + 2) · 4 = 20"),
        ("pl", "*4 +2", "3 · 4 + 2 = 14"),
        ("en", "+5 :2 -1 *(-2)", "((3 + 5) ÷ 2 − 1) × (−2) = −6"),
        ("pl", "*0.5 +1/4", "3 · 0,5 + 1/4 = 1 3/4"),
        ("en", "+1 -25%", ""),
    ],
)
def test_the_working_has_only_the_brackets_that_it_needs(lang, signs, written):
    assert notation(words(lang), None).expression(worked(Fraction(3), map(read_sign, signs.split()))) == written


@QUICK
@given(NUMBERS, st.lists(st.builds(Sign, st.sampled_from("+-*:"), NUMBERS.filter(bool)), min_size=2, max_size=5))
def test_the_expression_is_true_by_the_order_of_operations(load, signs):
    steps = worked(load, signs)
    left = Notation().expression(steps).partition(" = ")[0]
    left = re.sub(r"\d+/\d+", r"(\g<0>)", re.sub(r"(\d+) (\d+/\d+)", r"(\1 + \2)", left))
    assert evaluate(left.translate(str.maketrans("×÷−", "*/-")), {}) == steps[-1].result


@QUICK
@given(NUMBERS, st.booleans())
def test_a_written_number_reads_back_exactly(number, decimal):
    assert read_number(Notation(point=",", decimal=decimal).number(number)) == number


LOADS = NUMBERS | st.integers(0, 130).map(Fraction) | st.integers(-(10**400), 10**400).map(Fraction)


@QUICK
@given(st.sampled_from(THINGS), LOADS, LOADS, st.none() | LOADS)
def test_any_load_fits_its_picture(name, load, start, target):
    width, height, shapes = things(name, load, start, target)
    left, top, right, bottom = extent(shape for shape in shapes if not isinstance(shape, Text))
    assert -8 <= left < right <= width + 8
    assert -8 <= top < bottom <= height + 8


@QUICK
@given(st.integers(-12, 6).map(Fraction), st.integers(-12, 6).map(Fraction))
def test_the_gauge_keeps_still_and_only_its_pin_moves(load, start):
    *scale, pin = things("gauge", load, start, None).shapes
    *first_scale, first_pin = things("gauge", start, start, None).shapes
    assert scale == first_scale
    assert (pin.x < first_pin.x) == (load < start)
