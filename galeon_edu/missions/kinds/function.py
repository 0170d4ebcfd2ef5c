"""Write a function that is right on every case, or work out a value in a variable."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from decimal import Decimal
from functools import cached_property, partial
from itertools import islice
from math import isclose
from numbers import Real
from typing import Any, cast

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.table import Reader, Table, flag, list_of
from galeon_edu.missions import figures, ideas
from galeon_edu.missions.demands import Outline
from galeon_edu.missions.figures import Figures, evaluate, read_expression
from galeon_edu.missions.kinds.bases.coding import CODING, Coded, as_python, read_name
from galeon_edu.missions.kinds.bases.programs import Did, Finding, Program
from galeon_edu.missions.setting import Charted, few, place_on
from galeon_edu.pupil_python.helm import Setting
from galeon_edu.pupil_python.run import Names, Run
from galeon_edu.words import Words
from galeon_edu.words.typed import canonical

MOST_CASES = 40
MOST_ITEMS = 700
_EXACT = 1e-9
_HUGE = 10**30
_OF_LISTS: Figures = {
    "len": lambda *items: len(items),
    "min": lambda *items: min(items),
    "max": lambda *items: max(items),
    "tally": lambda item, *items: items.count(item),
}


class Function(Coded, Charted[Program]):
    keys = (
        *("function", "parameters", "cases", "variable", "expect", "results", "tolerance", "any_order", "out_of"),
        *("chart", "start", "goal", "visit", "labels", "pirates", "origin", "wake", *CODING),
    )
    asks_in_words = True

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.calls = "variable" not in table
        self.cases: tuple[tuple[object, ...], ...] = ((),)
        self.parameters: tuple[str, ...] = ()
        if self.calls:
            table.get("function", read_name)
            self.parameters = table.get("parameters", few(read_name, 8), ())
            self.cases = table.get("cases", few(self._read_case, MOST_CASES), () if self.parameters else self.cases)
            if not self.cases:
                raise GaleonError("key-missing", key="cases")
        self.tolerance = table.get(
            "tolerance", lambda value: float(figures.number(read_expression(value), self.figures)), 0.0
        )
        self.any_order = table.get("any_order", flag, False)
        self._out_of = table.get(
            "out_of", lambda value: float(figures.number(read_expression(value), self.figures)), 0.0
        )
        if "results" in table:
            self.expected = table.get("results", self._read_results)
        else:
            self.expected = table.get("expect", lambda value: [self._expect(value, case) for case in self.cases])

    def _read_results(self, value: object) -> list[object]:
        results = list(few(_kept, MOST_CASES)(value))
        if len(results) != len(self.cases):
            raise GaleonError("python-results", count=len(self.cases))
        return results

    def _read_case(self, value: object) -> tuple[object, ...]:
        case = list_of(lambda argument: argument)(value)
        if len(case) != len(self.parameters):
            raise GaleonError("python-case", count=len(self.parameters))
        return case

    def _expect(self, written: object, case: tuple[object, ...]) -> object:
        expression = read_expression(written)
        try:
            if len(expression) > figures.MOST_CHARACTERS:
                raise ValueError
            tree = ast.parse(expression, mode="eval").body
            return _kept(self._value(tree, dict(zip(self.parameters, case, strict=True))))
        except GaleonError:
            raise
        except (SyntaxError, ValueError, TypeError, RecursionError):
            raise GaleonError("figure-bad", typed=shown(expression)) from None

    def _value(self, node: ast.expr, given: Mapping[str, Any]) -> Any:
        """A figure, with lists and `if` added."""
        match node:
            case ast.Name(name) if name in given:
                return given[name]
            case ast.List(items):
                return [self._value(item, given) for item in items]
            case ast.IfExp(test, then, otherwise):
                return self._value(then if self._value(test, given) else otherwise, given)
            case ast.Call(ast.Name("sorted"), [items]):
                return sorted(self._value(items, given))
            case ast.Call(ast.Name("neighbours"), [cell]) if self.scene:
                return self.scene.chart.neighbours(place_on(self.scene.chart)(self._value(cell, given)))
        value = evaluate(ast.unparse(_Filled(given).visit(deepcopy(node))), {**self.figures, **_OF_LISTS})
        return bool(value) if isinstance(node, ast.Compare | ast.BoolOp) else value

    @cached_property
    def setting(self) -> Setting | None:
        if not (scene := self.scene):
            return None
        anywhere = next((cell for cell in scene.chart.cells if cell not in scene.chart.reefs), "A1")
        return Setting(scene.chart, scene.ship or scene.chart.read_pose(anywhere, "E"), scene.goal, scene.stops)

    def perform(self, run: Callable[..., Run]) -> tuple[list[Run], object]:
        results: list[object] = []

        def ask(names: Names) -> None:
            found = self.fetch(names, len(self.parameters) if self.calls else None)
            for case in self.cases:
                results.append(_kept(found(*deepcopy(case)) if self.calls else found))

        return [run(self.setting, then=ask)], list(results)  # watching asks again

    def lacks(self, answer: Program, did: Did) -> Iterator[GaleonError]:
        result = did["deeds"][0]
        if not self.calls and ideas.is_typed(answer.outline.tree, self._spellings, result):
            yield GaleonError("python-typed", name=self.wanted)
        if self._out_of and answer.bar_charts and isinstance(result, int | float):
            parts = sorted([result, self._out_of - result])
            if not any(
                _in_proportion(sorted(height for _, height in chart.bars), parts) for chart in answer.bar_charts
            ):
                yield GaleonError("python-bars", name=self.wanted, total=f"{self._out_of:g}")
        yield from super().lacks(answer, did)

    def unseen(self, say: Words) -> str:
        if not self.calls:
            return super().unseen(say)
        return say("python-other-case", call=self.call_text(self.cases[0], say), expected=as_python(self.expected[0]))

    def judge(self, source: str, deeds: object) -> Finding:
        results = few(_kept, len(self.cases))(deeds)
        for place, expected in enumerate(self.expected):
            result = results[place] if place < len(results) else None
            if not self._agrees(result, expected):
                point = self.scene and self.scene.chart.origin and isinstance(expected, list) and len(expected) == 2
                swapped = ("swapped-xy",) if point and self._agrees(result, cast(list[object], expected)[::-1]) else ()
                differs = partial(self._differs, source, place, result)
                return Finding(0, differs, shown=place, blank=result is None, ideas=swapped)
        return Finding(3, lambda say: say("python-right", count=len(self.cases)))

    def _agrees(self, result: Any, expected: Any) -> bool:
        if isinstance(expected, list):
            if not isinstance(result, list) or len(result) != len(expected):
                return False
            if self.any_order:
                result, expected = sorted(result, key=str), sorted(expected, key=str)
            return all(map(self._agrees, result, expected))
        if isinstance(expected, str):
            return isinstance(result, str) and canonical(result).casefold() == canonical(expected).casefold()
        numbers = isinstance(result, int | float) and isinstance(expected, int | float)
        return numbers and abs(result - expected) <= self.tolerance + _EXACT

    def _differs(self, source: str, place: int, result: object, say: Words) -> str:
        call, got = self.call_text(self.cases[place], say), as_python(result)
        if not self.calls:  # the value is the whole answer, so it is not given away
            simulated = self.tolerance and "roll" in Outline(self._solution).verbs()
            return say("python-value-off" if simulated else "python-value", name=call.removesuffix("()"), got=got)
        if result is None:
            returns = any(isinstance(node, ast.Return) and node.value for node in Outline(source).nodes)
            return say("python-no-result-here" if returns else "python-no-result", call=call)
        if got == as_python(self.expected[place]):
            got = as_python(result, 15)
        key = "python-case-off" if self.tolerance else "python-case-differs"
        return say(key, call=call, got=got, expected=as_python(self.expected[place]))


class _Filled(ast.NodeTransformer):
    """Puts a case's values in place of the parameters. A list spreads into a call: `max(turns)` is `max(3, 5)`."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.given = given

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return _literal(self.given[node.id]) if node.id in self.given else node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        node.args = [item for argument in node.args for item in self._spread(argument)]
        return node

    def _spread(self, argument: ast.expr) -> Iterator[ast.expr]:
        value = self.given.get(argument.id) if isinstance(argument, ast.Name) else None
        yield from map(_literal, value) if isinstance(value, list) else [self.visit(argument)]


def _literal(value: object) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


def _in_proportion(heights: list[float], parts: list[float]) -> bool:
    """A chart may show counts, shares or per cent."""
    if len(heights) != len(parts) or not sum(heights):
        return False
    return isclose(heights[0] / sum(heights), parts[0] / sum(parts), abs_tol=0.006)


def _kept(value: Any, depth: int = 3) -> object:
    """A result as JSON data of a bounded size. What has no such form is kept as a table with its text."""
    if hasattr(value, "tolist") and not isinstance(value, type):  # NumPy's numbers and arrays
        value = value.tolist()
    if isinstance(value, Decimal) or (isinstance(value, complex) and not value.imag):
        value = float(value.real)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return shown(value, 200)
    if isinstance(value, Real) and abs(value) < _HUGE:  # type: ignore[operator]
        return round(value) if value % 1 == 0 else float(value)
    if isinstance(value, Iterable) and not isinstance(value, Mapping | bytes) and depth:
        items = [_kept(item, depth - 1) for item in islice(value, MOST_ITEMS)]
        return sorted(items, key=str) if isinstance(value, set | frozenset) else items
    if callable(value):  # not its address in memory
        return {"text": shown(getattr(value, "__name__", "…"))}
    return {"text": shown(value.get("text", value) if isinstance(value, dict) else value)}
