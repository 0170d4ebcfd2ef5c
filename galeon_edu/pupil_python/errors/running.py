"""What went wrong while a program ran, and a likely repair."""

import ast
import re
import sys
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, islice
from traceback import walk_tb
from types import FrameType

from galeon_edu.engine.chart import HEADINGS
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import ISLANDS
from galeon_edu.pupil_python.errors.spelling import english, habit, nearest
from galeon_edu.pupil_python.errors.suspects import Suspect
from galeon_edu.pupil_python.flow import feeding, names_bound, names_read, own_names, sources
from galeon_edu.pupil_python.source import FILENAME
from galeon_edu.words.typed import canonical, plain

_COMMON = ("print", "range", "len", "sum", "min", "max", "abs", "round", "sorted", "str", "int", "list", "set", "dict")
_COMMON_WORDS = ("True", "False", "None", "break", "continue", "return", "pass")
_MODULES = {"randint": "random", "choice": "random", "sqrt": "math", "Fraction": "fractions", "deque": "collections"}
_BLOCK_ENDS = ("end", "endif", "endfor", "endwhile", "done", "begin", "koniec")
_NEED_LISTS = ("sum", "len", "min", "max", "sorted", "list", "set", "enumerate", "reversed")
_LIST_METHODS = ("append", "remove", "sort", "pop", "insert", "reverse", "count", "index")
_KINDS = {bool: "answer", int: "number", float: "number", str: "text", list: "list", tuple: "list", dict: "dictionary"}
# Suspects that make a bad value, which may stop the program many lines later.
_SPOILING = (
    *("in-place", "command-used", "command-asked", "print-used", "no-return", "not-called"),
    *("school-brackets", "set-for-dictionary", "cell-looped", "cells-as-cell"),
    *("decimal-comma", "thousands", "last-comma", "number-quoted", "code-quoted", "power", "list-compared"),
)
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
    r"ModuleNotFoundError: .*?'matplotlib": "import-charts",
    r"ModuleNotFoundError: .*?'(?P<name>[\w.]+)'|ImportError: .*?'(?P<part>\w+)'": "import",
    r"SystemExit": "exit",
    r"TypeError: list indices must be .*not str": "list-key",
    r"TypeError: .*unhashable": "list-as-key",
    r"AttributeError: .* attribute '(?P<name>\w+)' is read-only": "method-assigned",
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


def cause(error: BaseException, tree: ast.Module, suspects: list[Suspect]) -> GaleonError | None:
    """Follows the values that it stopped at back to a slip that made one of them."""
    if not isinstance(error, TypeError | AttributeError | LookupError | ValueError):
        return None
    failed = _failed(error, tree)
    for value in [failed, *feeding(tree, names_read(failed))] if failed else ():
        parts = set(ast.walk(value))
        if suspect := next((each for each in suspects if each.node in parts and each.code in _SPOILING), None):
            return suspect.error()
    line = getattr(failed, "lineno", 0)
    return next((each.error() for each in suspects if each.line == line and each.code in _SPOILING), None)


def _failed(error: BaseException, tree: ast.Module) -> ast.AST | None:
    """The part of the program that was being worked out."""
    place, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILENAME:
            place = next(islice(trace.tb_frame.f_code.co_positions(), trace.tb_lasti // 2, None), None)
        trace = trace.tb_next
    if not place:
        return None
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.expr | ast.stmt)]
    ending = [node for node in nodes if (node.end_lineno, node.end_col_offset) == (place[1], place[3])]
    exact = [node for node in ending if (node.lineno, node.col_offset) == (place[0], place[2])]
    found = exact[-1] if exact else next((node for node in nodes if node.lineno == place[0]), None)
    return getattr(found, "iter", None) or getattr(found, "test", found)


def running_error(error: BaseException, tree: ast.Module, verbs: Collection[str]) -> GaleonError:
    frames = pupil_frames(error)
    names = {**frames[-1][0].f_globals, **frames[-1][0].f_locals} if frames else {}
    line, failed = frames[-1][1] if frames else 0, _failed(error, tree)
    if isinstance(error, NameError) and error.name and not isinstance(error, UnboundLocalError):
        return _unknown_name(error.name, tree, names, verbs, line)
    if slip := next(_by_place(error, failed, tree, names, verbs), None):
        return slip
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        if isinstance(failed, ast.Attribute) and error.name in ("length", "size", *_NEED_LISTS):
            call = f"{'len' if error.name in ('length', 'size') else error.name}({ast.unparse(failed.value)})"
            return GaleonError("ship-no-dot", near=shown(call))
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
    if failed is None or (isinstance(failed, ast.Raise) and "must derive" not in message):
        return GaleonError("ship-other", typed=message)
    return _unfit(failed, names)


def _by_place(
    error: BaseException, failed: ast.AST | None, tree: ast.Module, names: Mapping[str, object], verbs: Collection[str]
) -> Iterator[GaleonError]:
    """Python has one message for many slips. What was being worked out tells them apart."""
    message, commands = shown(error, 200), (*verbs, *_COMMON)
    if isinstance(error, RecursionError) and (frames := pupil_frames(error)):
        running = [frame.f_code.co_name for frame, _ in frames]
        name = max(running, key=running.count)
        slip = GaleonError("ship-command-redefined", name=name) if name in commands else GaleonError("ship-recursion")
        lines = [line for frame, line in frames if frame.f_code.co_name == name]
        yield slip.at("line", max(lines, key=lines.count))
    callees = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    if isinstance(error, UnboundLocalError) and failed in callees and getattr(failed, "id", "") in commands:
        yield GaleonError("ship-name-taken", name=getattr(failed, "id", ""))
    if isinstance(error, AttributeError) and error.name in _LIST_METHODS and not _list_habit(error):
        for node in ast.walk(failed) if failed and error.obj is not None else ():
            if isinstance(node, ast.Name) and names.get(node.id) is error.obj and not callable(error.obj):
                made = next(iter(sources(tree, node.id)), node)
                yield GaleonError("ship-no-list", name=node.id, near=error.name).at("line", made.lineno)
    if not isinstance(error, TypeError):
        return
    ranges = [failed, *feeding(tree, names_read(failed))] if failed and "'generator'" in message else []
    if any("range" in names_read(part) and not _has_generator(part) for part in ranges):
        yield GaleonError("ship-too-big")  # a huge range is only counted through, a step at a time
    one_number = re.search(r"'(?:int|float)'.* (?:iterable|len\(\)|reversible)", message)
    match failed:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name), []) if re.search(
            r"got 0|\(0 given|required arg", message
        ):
            yield GaleonError("ship-brackets-empty", name=name)
        case ast.Call(ast.Constant(int() | float() as number)):
            yield GaleonError("ship-times-missing", number=shown(number))
        case ast.Call(ast.Attribute() as value) if "not callable" in message:
            yield GaleonError("ship-not-a-function", name=shown(ast.unparse(value)))
        case ast.AugAssign(ast.Name(name), ast.Add(), value) | ast.BinOp(ast.Name(name), ast.Add(), value) if (
            one_number or "concatenate list" in message
        ):
            yield GaleonError("ship-append", near=shown(f"{name}.append({ast.unparse(value)})", 60))
        case ast.Call(ast.Name(name), [_, _, *_]) if name in ("sum", "len", "sorted") and name not in names:
            yield GaleonError("ship-list-brackets", name=name)
        case ast.Call(ast.Name(name), [value]) if one_number and name in _NEED_LISTS:
            yield GaleonError("ship-needs-list", name=name, typed=shown(ast.unparse(value)))
        case ast.Compare(_, [ast.In() | ast.NotIn()], [value]) if one_number:
            held = next(iter(sources(tree, value.id)), value) if isinstance(value, ast.Name) else value
            if isinstance(held, ast.Call) and english(name := getattr(held.func, "id", "")) == "roll":
                yield GaleonError("ship-one-die", name=name).at("line", held.lineno)
            yield GaleonError("ship-needs-list", name="in", typed=shown(ast.unparse(value)))
        case ast.Call(ast.Name("range"), [*_, value]) if re.match("'(?:list|tuple|dict|set)' object cannot", message):
            yield GaleonError("ship-range-list", typed=shown(ast.unparse(value)))
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if "exactly one" in message:
            yield GaleonError("ship-one-value", name=name)
        case ast.Call(ast.Name(name)) if "'module' object" in message:
            example = next((call for call, module in _MODULES.items() if module == name), "…")
            yield GaleonError("ship-module-called", name=name, near=f"{name}.{example}(…)")
        case ast.Subscript(_, ast.Tuple()) if "not tuple" in message:
            yield GaleonError("ship-one-place")
        case ast.BinOp() | ast.AugAssign() if re.search("'(?:str|Name)' and '(?:str|Name)'", message):
            yield GaleonError("ship-texts", typed=shown(ast.unparse(failed)))
        case ast.Name() | ast.Call(ast.Name("len")) if (
            one_number and "not iterable" in message and "unpack" not in message
        ):
            yield GaleonError("ship-repeat", times=shown(ast.unparse(failed)))
    if failed and "float" in message and re.search("integer|non-int", message):
        for part in [failed, *feeding(tree, names_read(failed))]:
            for node in ast.walk(part):
                if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
                    yield GaleonError("ship-whole").at("line", node.lineno)
        yield GaleonError("ship-not-whole")


def _has_generator(node: ast.AST) -> bool:
    return any(isinstance(part, ast.GeneratorExp) for part in ast.walk(node))


def _unfit(failed: ast.AST, names: Mapping[str, object]) -> GaleonError:
    """With no better reading: what could not be worked out, and what a variable in it holds."""
    typed = shown(ast.unparse(failed).partition("\n")[0], 60)
    for node in ast.walk(failed):
        if isinstance(node, ast.Name) and (kind := _KINDS.get(type(names.get(node.id)))):
            return GaleonError("ship-unfit-variable", typed=typed, name=node.id, kind=kind, got=shown(names[node.id]))
    return GaleonError("ship-unfit", typed=typed)


def _list_habit(error: AttributeError) -> str | None:
    adding = error.name in ("add", "append", "push")
    return next((name for name in ("append", "add") if adding and hasattr(error.obj, name)), None)


def _variables_called(tree: ast.Module, line: int, names: Mapping[str, object]) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name)) if node.lineno == line and not callable(names.get(name, callable)):
                yield name


def _unknown_name(
    name: str, tree: ast.Module, names: Collection[str], verbs: Collection[str], line: int
) -> GaleonError:
    nodes = list(ast.walk(tree))
    for node in nodes:
        match node:
            case ast.Expr(ast.Compare(ast.Name(left), [ast.Eq()])) if left == name:
                return GaleonError("ship-compare-alone").at("line", node.lineno)
            case ast.AnnAssign(ast.Name(left), value, None) if left == name:
                return GaleonError("ship-colon-assigns", near=shown(f"{name} = {ast.unparse(value)}")).at(
                    "line", node.lineno
                )
            case ast.AnnAssign(ast.Subscript(ast.Name("In")) as prompt):
                return GaleonError("ship-copied", typed=f"{ast.unparse(prompt)}:").at("line", node.lineno)
            case ast.Expr(ast.Name(word)) if word == name and plain(name) in _BLOCK_ENDS:
                return GaleonError("ship-block-end", name=name)
    if not any(name in names_bound(node) for node in tree.body if not isinstance(node, ast.FunctionDef)):
        for node in tree.body:
            outside = not node.lineno <= line <= (node.end_lineno or line)
            if outside and isinstance(node, ast.FunctionDef) and name in own_names(node):
                if any(parameter.arg == name for parameter in node.args.args):
                    return GaleonError("ship-parameter-outside", name=name, near=node.name)
                return GaleonError("ship-lives-inside", name=name, near=node.name)
    for node in tree.body:
        if isinstance(node, ast.Assign) and node.lineno > line and name in names_bound(node) - names_read(node):
            return GaleonError("ship-value-later", name=name, below=str(node.lineno))
    if any(isinstance(node, ast.FunctionDef) and node.name == name for node in nodes):
        return GaleonError("ship-defined-later", name=name)
    if any(isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store) for node in nodes):
        return GaleonError("ship-no-value-yet", name=name)
    called = any(isinstance(node, ast.Call) and getattr(node.func, "id", "") == name for node in nodes)
    if called and name in _LIST_METHODS:
        return GaleonError("ship-method-alone", name=name)
    if not called and len(name) == 2 and all(letter in names for letter in name):
        return GaleonError("ship-letters-joined", name=name, near=" * ".join(name))
    if (glued := re.fullmatch(r"(\D+)(\d+)", name)) and glued[1] in verbs:  # 9 and 0 are the brackets' keys
        return GaleonError("ship-call-brackets", name=glued[1], inside=re.sub(r"^9(\d*)0$", r"\1", glued[2]))
    if name in _MODULES or (name in _MODULES.values()):
        repair = f"from {_MODULES[name]} import {name}" if name in _MODULES else f"import {name}"
        return GaleonError("ship-import-missing", name=name, near=repair)
    if not called and (re.fullmatch(r"[A-Z]\d\d?", name) or _is_game_word(name)):
        return GaleonError("ship-quotes-missing", name=name)
    alone = any(isinstance(node, ast.Expr) and getattr(node.value, "id", "") == name for node in nodes)
    known = [*names, *_COMMON_WORDS, *([*verbs, *_COMMON] if called or alone else [])]  # a value is no misspelt command
    if near := nearest(name, names, 0.8) or habit(name) or nearest(name, known) or nearest(name, verbs, 0.85):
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
