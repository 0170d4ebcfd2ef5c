"""What went wrong while a program ran, and a likely repair."""

import ast
import re
import sys
from collections.abc import Collection, Iterator, Mapping
from itertools import chain
from traceback import walk_tb
from types import FrameType

from galeon_edu.engine.chart import HEADINGS
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import ISLANDS
from galeon_edu.pupil_python.errors.spelling import habit, nearest
from galeon_edu.pupil_python.source import FILENAME
from galeon_edu.words.typed import canonical, plain

_COMMON = ("print", "range", "len", "sum", "min", "max", "abs", "round", "sorted", "str", "int", "list", "set", "dict")
_COMMON_WORDS = ("True", "False", "None", "break", "continue", "return", "pass")
_MODULES = {"randint": "random", "choice": "random", "sqrt": "math", "Fraction": "fractions", "deque": "collections"}
_NAME = r"(?:[\w<>]+\.)*(?P<name>[\w<>]+)"

# Python's own message, after the error's type: our code. The first that matches wins.
_BY_MESSAGE = {
    r"ZeroDivisionError": "zero",
    r"RecursionError": "recursion",
    r"MemoryError|OverflowError|ValueError: Exceeds the limit": "too-big",
    r"KeyboardInterrupt": "interrupted",
    r"UnboundLocalError: .*?'(?P<name>\w+)'": "local",
    r"IndexError: pop from|ValueError: (?:max|min)\(\).* empty|StatisticsError": "empty",
    r"IndexError": "index",
    r"KeyError: (?P<typed>.*)": "key",
    r"ModuleNotFoundError: .*?'(?P<name>[\w.]+)'|ImportError: .*?'(?P<part>\w+)'": "import",
    r"AssertionError": "assert",
    r"RuntimeError: .* changed size": "changed",
    r"ValueError: (?:invalid literal|could not convert).*?: (?P<typed>.*)": "not-digits",
    r"ValueError: .* values to unpack|TypeError: cannot unpack": "unpack",
    r"ValueError: .*not in list": "not-in-list",
    rf"TypeError: {_NAME}\(\) missing .*?: (?P<typed>.*)": "argument-missing",
    rf"TypeError: {_NAME}\(\) takes (?:0 positional|no) arg": "argument-none",
    rf"TypeError: {_NAME}\(\) takes (?:from \d+ to )?(?P<most>\d+) positional": "argument-extra",
    rf"TypeError: {_NAME}\(\) got an unexpected keyword argument '(?P<typed>\w+)'": "argument-name",
    r"TypeError: 'NoneType' object is not callable": "not-callable",
    r"(?:TypeError|AttributeError): .*NoneType": "none",
    r"TypeError: '(?:int|float)' object is not iterable": "not-iterable",
    r"TypeError: '(?:function|method|builtin_function_or_method)' object is not subscriptable": "square-call",
    r"TypeError: .*'(?:function|method|builtin_function_or_method)'": "function-value",
    r"TypeError: .* is not callable": "not-callable",
    r"TypeError: .* is not subscriptable": "not-a-list",
    r"TypeError: .*(?:'float' object cannot be interpreted|not float|non-int of type 'float')": "whole",
    r"TypeError: .*(?:concatenate str|'str' and '(?:int|float)'|'(?:int|float)' and 'str'|'str' object cannot)": "text",
    r"TypeError: (?:unsupported operand|can only concatenate|can't multiply|.* not supported between)": "mixed",
}


def pupil_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    """The frames and lines of the pupil's own code, outermost first."""
    return [(frame, line) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]


def running_line() -> int | None:
    """The pupil's line that is running now."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != FILENAME:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def running_error(error: BaseException, tree: ast.Module, verbs: Collection[str]) -> GaleonError:
    frames = pupil_frames(error)
    names = {**frames[-1][0].f_globals, **frames[-1][0].f_locals} if frames else {}
    line = frames[-1][1] if frames else 0
    if isinstance(error, NameError) and error.name and not isinstance(error, UnboundLocalError):
        return _unknown_name(error.name, tree, names, verbs)
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        if near := nearest(error.name, dir(error.obj)) or _list_habit(error):
            return GaleonError("ship-misspelt", name=error.name, near=near)
        code = "ship-function-value" if callable(error.obj) else "ship-attribute"
        return GaleonError(code, name=error.name)
    message = f"{type(error).__name__}: {shown(error, 200)}"
    for pattern, code in _BY_MESSAGE.items():
        if match := re.match(pattern, message):
            if code == "not-callable" and (name := next(_variables_called(tree, line, names), None)):
                return GaleonError(
                    "ship-name-taken" if name in (*verbs, *_COMMON) else "ship-not-a-function", name=name
                )
            details: dict[str, object] = {
                "name" if key == "part" else key: text for key, text in match.groupdict().items() if text
            }
            if code == "argument-extra":
                details["most"] = int(match["most"])
            if code == "argument-missing":
                details["typed"] = ", ".join(re.findall(r"'(\w+)'", match["typed"]))
            return GaleonError(f"ship-{code}", **details)
    return GaleonError("ship-other", typed=message)


def _list_habit(error: AttributeError) -> str | None:
    adding = error.name in ("add", "append", "push")
    return next((name for name in ("append", "add") if adding and hasattr(error.obj, name)), None)


def _variables_called(tree: ast.Module, line: int, names: Mapping[str, object]) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name)) if node.lineno == line and not callable(names.get(name, callable)):
                yield name


def _unknown_name(name: str, tree: ast.Module, names: Collection[str], verbs: Collection[str]) -> GaleonError:
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.FunctionDef) and node.name == name for node in nodes):
        return GaleonError("ship-defined-later", name=name)
    if any(isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store) for node in nodes):
        return GaleonError("ship-no-value-yet", name=name)
    called = any(isinstance(node, ast.Call) and getattr(node.func, "id", "") == name for node in nodes)
    if name in _MODULES or (name in _MODULES.values()):
        repair = f"from {_MODULES[name]} import {name}" if name in _MODULES else f"import {name}"
        return GaleonError("ship-import-missing", name=name, near=repair)
    if not called and (re.fullmatch(r"[A-Z]\d\d?", name) or _is_game_word(name)):
        return GaleonError("ship-quotes-missing", name=name)
    if near := nearest(name, names, 0.8) or habit(name) or nearest(name, [*names, *verbs, *_COMMON, *_COMMON_WORDS]):
        return GaleonError(
            "ship-capital" if plain(near) == plain(name) and near.islower() != name.islower() else "ship-misspelt",
            name=name,
            near=near,
        )
    if called and canonical(name).upper() in chain(*HEADINGS.values()):
        return GaleonError("ship-compass", name=name)
    return GaleonError("ship-unknown-function" if called else "ship-unknown-variable", name=name)


def _is_game_word(name: str) -> bool:
    meant = canonical(name)
    return meant in (*ISLANDS, "greedy") or (len(name) > 2 and meant.upper() in chain(*HEADINGS.values()))
