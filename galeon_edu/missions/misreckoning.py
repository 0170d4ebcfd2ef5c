"""Wrong ideas about sums. Each is an arithmetic of its own, in which the signs sailed give what the pupil expected."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.reckoning import Sign
from galeon_edu.engine.sailing import Step
from galeon_edu.words.sums import Notation, Work

Load = Fraction | str  # text where the way of writing it is part of the idea: 2/8, 0.10
Signs = tuple[Sign, ...]
Rule = Callable[[Load, Sign, Fraction], Load | None]  # from the load, the sign and the first load; None: done rightly

OUT_OF_ORDER = "signs-out-of-order"
_MOST_SIGNS, _MOST_SHUFFLED, _MOST_PLACES = 12, 3, 4


class Reckoned(NamedTuple):
    """The signs that an answer sails, and the load that the pupil expected of them."""

    start: Fraction
    signs: Signs
    expected: Fraction


class Slip(NamedTuple):
    """One way in which an idea changes a voyage's sums."""

    end: Load
    theirs: Callable[[Notation], str]  # the first sum that goes wrong
    true: Callable[[Notation], str]


def sums_of(chart: Chart, steps: Iterable[object], expected: Fraction | None) -> Reckoned | None:
    """Whatever is no step is passed over."""
    signs = tuple(step.sign for step in steps if isinstance(step, Step) and step.sign and not step.fault)
    fit = signs and not chart.jetties
    return Reckoned(chart.reckoning.load, signs, expected) if fit and chart.reckoning and expected is not None else None


def worked(start: Fraction, signs: Iterable[Sign]) -> list[Work]:
    """The true working. No sign may divide by zero."""
    works = []
    for sign in signs:
        works.append(Work(start, sign, result := sign.applied(start)))
        start = result or Fraction(0)
    return works


def true_end(start: Fraction, signs: Signs) -> Fraction:
    return (worked(start, signs)[-1].result or Fraction(0)) if signs else start


def _way(sign: Sign) -> int:
    return {"+": 1, "-": -1}.get(sign.operation, 0)


def _adds_denominators(load: Load, sign: Sign, _: Fraction) -> Load | None:
    top, _line, bottom = str(load).partition("/")
    if not (bottom and _way(sign) and sign.form == "fraction" and sign.amount.denominator > 1):
        return None
    over, under = int(top) + _way(sign) * sign.amount.numerator, int(bottom) + _way(sign) * sign.amount.denominator
    return f"{over}/{under}" if over > 0 < under else None


def _cancelling(load: Load, sign: Sign, first: Fraction) -> Load | None:
    """The same, by a pupil who cancels after every step."""
    return _adds_denominators(Fraction(load), sign, first)


def _digits(number: Load) -> tuple[str, str] | None:
    """Those before the point and those after it."""
    if isinstance(number, str):
        whole, _, tail = number.partition(".")
        return whole, tail
    whole, _, tail = Notation(decimal=True).number(number).partition(".")
    return (whole, tail) if whole.isdecimal() and len(tail) <= _MOST_PLACES else None


def _decimals(load: Load, sign: Sign) -> tuple[tuple[str, str], tuple[str, str]] | None:
    mine, other = _digits(load), _digits(sign.amount)
    fit = _way(sign) and sign.form in ("decimal", "whole") and Fraction(load)
    return (mine, other) if fit and mine and other and (mine[1] or other[1]) else None


def _right_aligned(load: Load, sign: Sign, _: Fraction) -> Load | None:
    """0.4 + 0.35 = 0.39"""
    if not (both := _decimals(load, sign)):
        return None
    total = int("".join(both[0])) + _way(sign) * int("".join(both[1]))
    return Fraction(total, 10 ** max(len(tail) for _, tail in both)) if total >= 0 else None


def _two_numbers(load: Load, sign: Sign, _: Fraction) -> Load | None:
    """0.7 + 0.5 = 0.12"""
    if not (both := _decimals(load, sign)):
        return None
    whole, tail = (int(mine or 0) + _way(sign) * int(other or 0) for mine, other in zip(*both, strict=True))
    places = max(len(tail) for _, tail in both)
    return f"{whole}.{tail:0{places}}" if whole >= 0 <= tail else None


def _of_the_first(load: Load, sign: Sign, first: Fraction) -> Load | None:
    return (
        Fraction(load) + _way(sign) * sign.amount * first if sign.form == "percent" and _way(sign) and first else None
    )


def _as_a_number(load: Load, sign: Sign, _: Fraction) -> Load | None:
    return Fraction(load) + _way(sign) * sign.amount * 100 if sign.form == "percent" and _way(sign) else None


def _one_minus(load: Load, sign: Sign, _: Fraction) -> Load | None:
    return Fraction(load) + sign.amount if sign.operation == "-" and sign.amount < 0 else None


def _smaller_from_larger(load: Load, sign: Sign, _: Fraction) -> Load | None:
    crosses = sign.operation == "-" and sign.form != "percent" and 0 < Fraction(load) < sign.amount
    return sign.amount - Fraction(load) if crosses else None


def _minus_set_aside(load: Load, sign: Sign, _: Fraction) -> Load | None:
    below = _way(sign) and sign.form != "percent" and Fraction(load) < 0 < sign.amount
    return Fraction(load) - _way(sign) * sign.amount if below else None


def _only_adding(load: Load, sign: Sign, first: Fraction) -> Load | None:
    return _minus_set_aside(load, sign, first) if sign.operation == "+" else None


_RULES: dict[str, tuple[Rule, ...]] = {
    "adds-denominators": (_adds_denominators, _cancelling),
    "decimals-misaligned": (_two_numbers, _right_aligned),
    "smaller-from-larger": (_smaller_from_larger,),
    "minus-set-aside": (_minus_set_aside, _only_adding),
    "minus-a-negative": (_one_minus,),
    "percent-wrong-whole": (_of_the_first,),
    "percent-as-number": (_as_a_number,),
}
IDEAS = (*_RULES, OUT_OF_ORDER)


def _by_rule(rule: Rule, start: Fraction, signs: Signs) -> Iterator[Slip]:
    load: Load = start
    first: tuple[Work, Load] | None = None
    for sign in signs:
        true, theirs = sign.applied(Fraction(load)) or Fraction(0), rule(load, sign, start)
        if not first and theirs is not None and Fraction(theirs) != true:
            first = Work(Fraction(load), sign, true), theirs
        load = true if theirs is None else theirs
    if first:
        work, result = first

        def told(written: Notation) -> str:
            number = result.replace(".", written.point) if isinstance(result, str) else written.number(result)
            whole = f" {written.times} {written.number(start)}" if rule is _of_the_first else ""
            sign = (
                work.sign._replace(amount=work.sign.amount * 100, form="decimal") if rule is _as_a_number else work.sign
            )
            return f"{written.number(work.load)} {written.sign(sign)}{whole} = {number}"

        yield Slip(load, told, lambda written: written.step(work))


def _out_of_order(start: Fraction, signs: Signs) -> Iterator[Slip]:
    """The signs in another order; or as a row with no brackets, where multiplying goes first."""
    if len({bool(_way(sign)) for sign in signs}) < 2 or any(sign.form == "percent" for sign in signs):
        return

    def whole(order: Signs) -> Callable[[Notation], str]:
        return lambda written: written.expression(worked(start, order))

    for order in permutations(signs) if len(signs) <= _MOST_SHUFFLED else ():
        yield Slip(true_end(start, order), whole(order), whole(signs))
    terms = [start]
    for sign in signs:
        terms += [_way(sign) * sign.amount if _way(sign) else sign.applied(terms.pop()) or Fraction(0)]
    end = sum(terms, Fraction(0))

    def bare(written: Notation) -> str:
        return " ".join([written.number(start), *map(written.sign, signs), "=", written.number(end)])

    yield Slip(end, bare, whole(signs))


def slips(idea: str, start: Fraction, signs: Signs) -> list[Slip]:
    """Each way in which the idea ends these sums wrongly, the commonest first."""
    if len(signs) > _MOST_SIGNS:
        return []
    found = (
        _out_of_order(start, signs)
        if idea == OUT_OF_ORDER
        else (slip for rule in _RULES[idea] for slip in _by_rule(rule, start, signs))
    )
    return [slip for slip in found if Fraction(slip.end) != true_end(start, signs)]


def misreckoned(reckoned: Reckoned) -> dict[str, Slip]:
    """Each idea under which the signs give what was expected."""
    start, signs, expected = reckoned
    fitting = ((idea, slip) for idea in IDEAS for slip in slips(idea, start, signs)[::-1])
    return {idea: slip for idea, slip in fitting if Fraction(slip.end) == expected}
