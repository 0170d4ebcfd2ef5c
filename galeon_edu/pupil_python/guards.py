"""Python's own names, as a pupil's program gets them: none can run on for ever or wait for a keyboard."""

import builtins
import math
import operator
from collections import deque
from collections.abc import Callable, Iterator
from numbers import Rational
from random import Random
from types import ModuleType
from typing import Any, NoReturn, TypeVar

from galeon_edu.engine.errors import GaleonError
from galeon_edu.pupil_python import rewrite
from galeon_edu.pupil_python.budget import ITEMS_A_STEP, Budget

T = TypeVar("T")

MOST_ITEMS = 2_000_000
MOST_BITS = 200_000
MOST_FACTORS = 10_000

_SEQUENCES = (str, list, tuple, bytes)
_SEARCHED: frozenset[type] = frozenset({*_SEQUENCES, deque})  # `in` goes through these item by item
_WEIGHED = _SEARCHED | {range, set, frozenset, dict, type({}.keys()), type({}.values()), type({}.items())}
_COPIED_A_STEP = 2048  # letters, when texts are joined
_HUGE = 50_000  # items; longer lists and texts cost more, or a loop that kept them would fill the memory
_SMALL = 1 << 64
_BROWSER = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")  # through these a program would reach the page
_OPERATORS = {"Add": operator.add, "Mult": operator.mul, "Pow": operator.pow, "LShift": operator.lshift}
_OPERATORS |= {"Sub": operator.sub, "Div": operator.truediv}
_UNENDING = ("count", "cycle", "repeat", "product", "permutations", "combinations", "combinations_with_replacement")


def _bits(number: object) -> int:
    if isinstance(number, int):
        return number.bit_length()
    return max(_bits(number.numerator), _bits(number.denominator)) if isinstance(number, Rational) else 0


def _plain_sum(operation: str, left: object, right: object) -> bool:
    """Most sums are of small whole numbers, and need no further look."""
    small = type(left) is int and type(right) is int and -_SMALL < left < _SMALL and -_SMALL < right < _SMALL
    return small and operation in ("Add", "Mult")


def _too_big(operation: str, left: Any, right: Any) -> bool:
    if operation == "Add":
        return isinstance(left, _SEQUENCES) and isinstance(right, _SEQUENCES) and len(left) + len(right) > MOST_ITEMS
    if operation == "Mult":
        items, times = (left, right) if isinstance(left, _SEQUENCES) else (right, left)
        if isinstance(items, _SEQUENCES):
            return isinstance(times, int) and len(items) * times > MOST_ITEMS
        return _bits(left) + _bits(right) > MOST_BITS
    if operation in ("Sub", "Div") or not isinstance(right, int):
        return False
    return right > MOST_BITS if operation == "LShift" else (_bits(left) - 1) * abs(right) > MOST_BITS


def _steps_through(items: Any, items_a_step: int) -> int:
    if isinstance(items, range):  # each of its numbers has to be made
        return len(items)
    huge = 4 * ITEMS_A_STEP if isinstance(items, str) else 4
    return len(items) // (items_a_step if len(items) < _HUGE else min(items_a_step, huge))


class Guards:
    def __init__(self, budget: Budget, random: Random) -> None:
        self.budget = budget
        self.random = random

    def builtins(self) -> dict[str, Any]:
        return vars(builtins) | {
            rewrite.TICK: self.budget.tick,
            rewrite.TICK_ENDLESS: self.budget.tick_endless,
            rewrite.CHECKED: self._checked,
            rewrite.OPERATE: self._operate,
            rewrite.WEIGHED: self._weighed,
            rewrite.SEARCHED: self._searched,
            "__import__": self._import,
            "range": self._range,
            "iter": lambda *args: self.budget.each(iter(*args)) if len(args) == 2 else iter(*args),
            "pow": lambda base, exp, mod=None: pow(base, exp, mod) if mod else self._operate("Pow", base, exp),
            "input": self._input,
            "breakpoint": self._input,
            "exit": self._exit,
            "quit": self._exit,
        }

    def _refuse_if(self, too_big: bool) -> None:
        if too_big:
            self.budget.stop(GaleonError("ship-too-big"))

    def _weighed(self, value: T, items_a_step: int = ITEMS_A_STEP) -> T:
        """Pay for going through the whole of it."""
        if type(value) in _WEIGHED:
            self.budget.tick(_steps_through(value, items_a_step))
        elif bits := _bits(value) // 64:
            self.budget.tick(bits // ITEMS_A_STEP + (bits // ITEMS_A_STEP) ** 2 // 8)
        return value

    def _searched(self, value: T) -> T:
        return self._weighed(value) if type(value) in _SEARCHED else value

    def _checked(self, operation: str, left: Any, right: Any) -> object:
        """The right side of `+=` and its kin."""
        self.budget.tick()
        if not _plain_sum(operation, left, right):
            self._refuse_if(_too_big(operation, left, right))
            self._weighed(right)
            if type(left) is not list or operation != "Add":  # a list grows in place
                self._weighed(left, _COPIED_A_STEP)
        return right

    def _operate(self, operation: str, left: Any, right: Any) -> object:
        self.budget.tick()
        if _plain_sum(operation, left, right):
            return left + right if operation == "Add" else left * right
        self._refuse_if(_too_big(operation, left, right))
        self.budget.tick(2)
        result = _OPERATORS[operation](left, right)
        return self._weighed(result, _COPIED_A_STEP if isinstance(result, str) else 4 * ITEMS_A_STEP)

    def _range(self, *args: int) -> range | Iterator[int]:
        numbers = range(*args)
        return self.budget.each(numbers) if numbers[MOST_ITEMS:] else numbers

    def _input(self, *_: object) -> NoReturn:
        self.budget.stop(GaleonError("ship-input"))

    def _exit(self, *_: object) -> NoReturn:
        raise SystemExit

    def _import(self, name: str, *args: Any, **named: Any) -> ModuleType:
        """It comes as a copy, so that neither our guards nor a pupil's assignments reach the next program."""
        if name.partition(".")[0] in _BROWSER:
            raise GaleonError("ship-import-browser", name=name)
        module = __import__(name, *args, **named)
        changes: dict[str, object] = {}
        if name == "itertools":
            changes = {name: self._stepping(getattr(module, name)) for name in _UNENDING}
        elif name == "math":
            changes = {call.__name__: self._bounded(call) for call in (math.factorial, math.comb, math.perm)}
        elif name == "random":
            changes = {name: getattr(self.random, name) for name in module.__all__ if hasattr(self.random, name)}
            changes["shuffle"] = lambda items: self.random.shuffle(self._weighed(items, 1))
        elif name == "time":
            changes = {"sleep": lambda seconds: None}  # the board sets the pace
        copy = ModuleType(module.__name__)
        vars(copy).update(vars(module) | changes)
        return copy

    def _stepping(self, call: Callable[..., Iterator[object]]) -> Callable[..., Iterator[object]]:
        return lambda *args, **named: self.budget.each(call(*args, **named))

    def _bounded(self, call: Callable[..., int]) -> Callable[..., int]:
        def bounded(*args: int) -> int:
            self._refuse_if(min(args, default=0) > MOST_FACTORS)
            return self._weighed(call(*args))

        return bounded
