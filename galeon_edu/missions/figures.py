"""Exact arithmetic for a mission's answer and texts: Python's way of writing sums, and nothing else of Python."""

import ast
import math
import operator
import warnings
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from galeon_edu.engine import trade
from galeon_edu.engine.dice import FACES, read_code
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import ISLANDS
from galeon_edu.engine.state import DECK, SLOTS, Rules
from galeon_edu.navigation.effort import Effort
from galeon_edu.navigation.odds import duel_odds, order_odds, rolls

Figures = Mapping[str, Callable[..., object]]  # a name alone is a call with no arguments

MOST_CHARACTERS = 300
MOST_BITS = 256
MOST_STEPS = 100_000
_DIE_NAMES = "abcde"


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or abs(exponent) > MOST_BITS:
        raise ValueError
    return base ** int(exponent)


def _whole(number: Fraction, most: int) -> int:
    if number.denominator != 1 or not 0 <= number <= most:
        raise ValueError
    return int(number)


def _constant(value: object) -> Callable[[], object]:
    return lambda: value


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_EVERYWHERE: Figures = {
    "min": min,
    "max": max,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
    "sum": lambda *numbers: sum(numbers),
    "mean": lambda *numbers: sum(numbers) / len(numbers),
    "median": lambda *numbers: (sorted(numbers)[len(numbers) // 2] + sorted(numbers)[(len(numbers) - 1) // 2]) / 2,
    "cards": lambda start="": sum(card.startswith(start) for card in DECK),
    "duel_win": lambda dice=1: duel_odds(_whole(dice, 2)).win,
    "duel_tie": lambda dice=1: duel_odds(_whole(dice, 2)).tie,
    "duel_loss": lambda dice=1: duel_odds(_whole(dice, 2)).lose,
    "order_chance": lambda order, dice=3: order_odds(read_code(order), _whole(dice, SLOTS)),
    "length": lambda order: len(read_code(order)),
    **{name: _constant(value) for name, value in Rules()._asdict().items()},
    "cost": _constant(trade.COST),
    "price": _constant(trade.PRICE),
    "faces": _constant(len(FACES)),
    "slots": _constant(SLOTS),
    "islands": _constant(len(ISLANDS)),
}


def read_expression(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise GaleonError("not-text", typed=shown(value))
    return value.strip() if isinstance(value, str) else shown(value, MOST_CHARACTERS)


def evaluate(expression: str, figures: Figures) -> Fraction | str:
    """A number, or a text such as a cell's name."""
    try:
        if len(expression) > MOST_CHARACTERS:
            raise ValueError
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(expression.strip(), mode="eval")
        return _Reckoning({**_EVERYWHERE, **figures}).value(tree.body)
    except GaleonError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, SyntaxError, RecursionError):
        raise GaleonError("figure-bad", typed=shown(expression)) from None


def number(expression: str, figures: Figures) -> Fraction:
    value = evaluate(expression, figures)
    if isinstance(value, str):
        raise GaleonError("figure-bad", typed=shown(expression))
    return value


class _Reckoning:
    def __init__(self, figures: dict[str, Callable[..., object]]) -> None:
        self.figures = figures
        self.steps, self.effort = 0, Effort()

    def value(self, node: ast.expr) -> Fraction | str:
        self.steps += 1
        self.effort.spend()
        found = self._value(node)
        if isinstance(found, str):
            return found
        exact = Fraction(str(found) if isinstance(found, float) else found)
        if self.steps > MOST_STEPS or max(abs(exact.numerator), exact.denominator).bit_length() > MOST_BITS:
            raise ValueError
        return exact

    def number(self, node: ast.expr) -> Fraction:
        found = self.value(node)
        if isinstance(found, str):
            raise TypeError
        return found

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(int() | float() | str() as constant):
                return constant
            case ast.UnaryOp(op, operand):
                return _OPERATORS[type(op)](self.number(operand))
            case ast.BinOp(left, op, right):
                return _OPERATORS[type(op)](self.number(left), self.number(right))
            case ast.BoolOp(op, values):
                return (all if isinstance(op, ast.And) else any)(self.number(value) for value in values)
            case ast.Compare(left, ops, others):
                sides = [self.value(side) for side in (left, *others)]
                return all(_OPERATORS[type(op)](*sides[place : place + 2]) for place, op in enumerate(ops))
            case ast.Call(ast.Name("ways" | "chance" | "average" as name), [dice, rule], []):
                found = self._over_rolls(_whole(self.number(dice), len(_DIE_NAMES)), rule)
                total = sum(found if name == "average" else map(bool, found))
                return total if name == "ways" else Fraction(total) / len(found)
            case ast.Call(ast.Name(name), arguments, []):
                return self._figure(name)(*map(self.value, arguments))
            case ast.Name(name):
                return self._figure(name)()
        raise SyntaxError

    def _figure(self, name: str) -> Callable[..., object]:
        if name not in self.figures:
            raise GaleonError("figure-unknown", typed=shown(name), choices=", ".join(sorted(self.figures)))
        return self.figures[name]

    def _over_rolls(self, dice: int, rule: ast.expr) -> list[Fraction]:
        outside, found = self.figures, []
        for roll in rolls(dice):
            faces = {name: _constant(die) for name, die in zip(_DIE_NAMES, roll, strict=False)}
            self.figures = {**outside, **faces, "total": _constant(sum(roll)), "count": roll.count}
            found.append(self.number(rule))
        self.figures = outside
        return found
