"""Code that Python runs without complaint, but that is seldom meant. It is looked for once a program has failed."""

import ast
import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.pupil_python.errors.spelling import english, nearest, sibling
from galeon_edu.pupil_python.flow import names_bound, names_changed, names_read, sources
from galeon_edu.words.typed import plain

MOST_NODES = 1500  # some 150 lines; the search compares each part with the others

_QUESTIONS = {"ahead": "clear_ahead", "left": "clear_left", "right": "clear_right"}
_COMMANDS = (*_QUESTIONS, "anchor", "order", "sail_to", "buy", "sell", "mark", "print")
_ANSWERING = ("sorted", "sum", "len", "min", "max", "abs", "round", "int", "str", "reversed", "roll", "neighbours")
_BUILT_IN = ("sorted", "sum", "len", "min", "max", "abs", "print")
_ASKING = (*_QUESTIONS.values(), "at_goal", "on_island", "here", "coins")
_TAKING_FUNCTIONS = ("simulate", "tournament", "map", "filter", "help", "isinstance", "defaultdict", "partial")
_IN_PLACE = ("sort", "reverse", "append", "remove", "extend", "insert", "clear", "add", "update", "shuffle")
_METHODS = (*_IN_PLACE, "pop", "copy", "keys", "values", "items", "orders")
# These may well be innocent, so the pupil also hears what happened.
_DOUBTFUL = (
    *("never-called", "never-read", "result-unused", "unreached", "defined-twice", "command-replaced"),
    *("loop-left", "loop-else", "loop-idle", "reset", "shrinking", "rolled-once"),
)

Found = Iterator[tuple[str, ast.AST, dict[str, object]]]


class Suspect(NamedTuple):
    code: str
    node: ast.AST
    details: dict[str, object]

    @property
    def line(self) -> int:
        return int(getattr(self.node, "lineno", 1))

    @property
    def doubtful(self) -> bool:
        return self.code in _DOUBTFUL

    def error(self) -> GaleonError:
        return GaleonError(f"ship-{self.code}", **self.details).at("line", self.line)


def suspects(tree: ast.Module, source: str, verbs: Collection[str], wanted: Collection[str] = ()) -> list[Suspect]:
    """The surest first. `source` is tidy; `wanted` has the plain names that a mission itself reads or calls."""
    if sum(1 for _ in ast.walk(tree)) > MOST_NODES:
        return []
    program = _Program(tree, source, verbs, wanted)
    finders = (
        program.values,
        program.numbers,
        program.collections,
        program.texts,
        program.conditions,
        program.statements,
        program.loops,
    )
    try:
        found = [Suspect(*each) for node in program.nodes for finder in finders for each in finder(node)]
    except RecursionError:
        return []
    return sorted(found, key=lambda suspect: (suspect.doubtful, suspect.line))


def _typed(node: ast.AST) -> str:
    return shown(ast.unparse(node), 60)


def _is_digits(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isdecimal()


def _is_number(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def _leaves(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.If):
        return bool(statement.orelse) and _leaves(statement.body[-1]) and _leaves(statement.orelse[-1])
    return isinstance(statement, ast.Return | ast.Break)


class _Program:
    def __init__(self, tree: ast.Module, source: str, verbs: Collection[str], wanted: Collection[str]) -> None:
        self.tree, self.wanted = tree, wanted
        self.lines = [line.encode() for line in source.split("\n")]  # a node's columns count bytes
        self.nodes = list(ast.walk(tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.functions = {node.name: node for node in self.nodes if isinstance(node, ast.FunctionDef)}
        self.bound, self.read = names_bound(tree), names_read(tree)
        self.called = {getattr(node.func, "id", "") for node in self.nodes if isinstance(node, ast.Call)}
        self.verbs = {name for name in self.read if plain(name) in verbs} - self.bound
        self.known = verbs

    def text(self, node: ast.expr) -> str:
        """As it was typed, to the end of its first line."""
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return self.lines[node.lineno - 1][node.col_offset : end].decode(errors="replace")

    def verb(self, node: ast.AST) -> str:
        """The English name of what it calls, unless that is the pupil's own."""
        match node:
            case ast.Call(ast.Name(name)) if name not in self.bound:
                return english(name)
        return ""

    def held(self, node: ast.expr) -> ast.expr:
        """What a variable that is given a value only once stands for."""
        values = sources(self.tree, node.id) if isinstance(node, ast.Name) else []
        return values[0] if len(values) == 1 and not isinstance(self.parents[values[0]], ast.For) else node

    def is_text(self, node: ast.expr) -> bool:
        """Surely meant as text: made by `str`, or at some time given a text that is no number."""
        values = sources(self.tree, node.id) if isinstance(node, ast.Name) else [node]
        return any(
            self.verb(value) == "str"
            or (isinstance(value, ast.Constant) and isinstance(value.value, str) and not _is_digits(value))
            for value in values
        )

    def values(self, node: ast.AST) -> Found:
        """None, or a function, where a result was meant."""
        parent = self.parents.get(node)
        shows = parent is not None and self.verb(parent) == "print"
        used = not (shows or isinstance(parent, ast.Expr | ast.Lambda | ast.Tuple | ast.ListComp))
        asked = isinstance(parent, ast.If | ast.While | ast.BoolOp | ast.UnaryOp | ast.Compare)
        is_callee = isinstance(parent, ast.Call) and parent.func is node
        match node:
            case ast.Call(ast.Attribute(_, name)) if name in _IN_PLACE and used:
                yield "in-place", node, {"typed": _typed(node)}
            case ast.Call(ast.Name(name)) if self.verb(node) in _QUESTIONS and asked:
                yield "command-asked", node, {"name": name, "near": sibling(_QUESTIONS[self.verb(node)], name)}
            case ast.Call(ast.Name("print")) if used:
                yield "print-used", node, {}
            case ast.Call(ast.Name(name)) if used and not isinstance(parent, ast.Return):
                if self.verb(node) in _COMMANDS:
                    yield "command-used", node, {"name": name}
                elif (function := self.functions.get(name)) and not any(
                    isinstance(part, ast.Return | ast.Yield) and part.value for part in ast.walk(function)
                ):
                    yield "no-return", node, {"name": name, "above": str(function.lineno)}
            case ast.Attribute(_, name, ast.Load()) if name in _METHODS and not is_callee:
                if not isinstance(parent, ast.keyword | ast.Subscript):
                    yield "not-called", node, {"name": _typed(node)}
            case ast.Return(ast.Name(name)) if name in self.functions and not any(
                isinstance(part, ast.Name) and part.id == name and isinstance(part.ctx, ast.Store)
                for part in self.nodes
            ):
                yield "function-returned", node, {"name": name}
            case ast.Name(name, ast.Load()) if (
                name in {*self.verbs, *_BUILT_IN} - self.bound and parent and not is_callee
            ):
                passed = isinstance(parent, ast.Call) and self.verb(parent) in ("", *_TAKING_FUNCTIONS)
                renamed = isinstance(parent, ast.Assign) and names_bound(parent) & self.called
                listed = isinstance(parent, ast.List | ast.Tuple | ast.Dict) and english(name) in _COMMANDS
                if not (passed or renamed or listed or isinstance(parent, ast.keyword | ast.Attribute)):
                    yield "not-called", node, {"name": name}

    def numbers(self, node: ast.AST) -> Found:
        """Numbers and signs written as at school."""
        parent = self.parents.get(node)
        match node:
            case ast.Tuple(parts, ast.Load()) if parts and isinstance(
                parent, ast.Assign | ast.Return | ast.BinOp | ast.AugAssign
            ):
                if isinstance(parent, ast.Assign) and isinstance(parent.targets[0], ast.Tuple):
                    return
                if len(parts) == 1 and self.text(node).endswith(","):
                    yield "last-comma", node, {}
                elif len(parts) == 2 or not all(map(_is_number, parts)):
                    yield from self._commas(node, parts)
            case ast.Call(_, [first, second]) if self.verb(node) == "range" and _is_number(first):
                if re.search(r"\([1-9]\d?,\d00\)", self.text(node)):
                    yield from self._commas(node, [first, second])
            case ast.Call(_, [ast.Constant(float()) as number]) if self.verb(node) == "range":
                if re.fullmatch(r"\d+\.\d{3}", typed := self.text(number)):
                    yield "thousands", node, {"typed": typed, "near": typed.replace(".", "")}
            case ast.BinOp(_, ast.BitXor()):
                yield "power", node, {}
            case ast.BinOp(left, ast.Add() | ast.Mult() | ast.Sub() | ast.Div(), right):
                coded = "order" in map(english, self.called)  # order("2" * 3)
                joined = isinstance(node.op, ast.Add) and (self.is_text(left) or self.is_text(right))  # "1" + bits
                for text in () if coded or joined else filter(_is_digits, map(self.held, (left, right))):
                    yield "number-quoted", text, {"near": ast.literal_eval(text)}
            case ast.Assign([ast.Name(name)], ast.UnaryOp(ast.UAdd() | ast.USub()) as value):
                if match := re.search(rb"\s=([+-])\s|=(\+)", self.lines[node.lineno - 1]):
                    sign = (match[1] or match[2]).decode()
                    yield "sign-turned", node, {"typed": f"={sign}", "near": f"{name} {sign}= {_typed(value.operand)}"}
            case ast.List([ast.BinOp()]) | ast.Set([ast.BinOp()]) if isinstance(parent, ast.BinOp):
                yield "school-brackets", node, {}

    def texts(self, node: ast.AST) -> Found:
        """Code that quotes or a # have made into text."""
        parent, commanding = self.parents.get(node), bool(self.verbs)
        match node:
            case ast.Constant(str(text)) if parent:
                call = re.fullmatch(r"(?:not )?(\w+)\(\w*\)", text[:80])
                sums = re.fullmatch(r"\d+|[\w() ]+(?:[-+*/][\w() ]+)+", text[:80])
                result = isinstance(parent, ast.Return) or (
                    isinstance(parent, ast.Assign) and any(plain(name) in self.wanted for name in names_bound(parent))
                )
                given = self.verb(parent) in (*_COMMANDS[:-1], "range", *_ANSWERING)
                if call and english(call[1]) in (*_COMMANDS, *_ASKING) and self.verb(parent) == "print":
                    if not commanding:
                        yield "command-printed", node, {"near": text}
                elif (
                    (call and not self.verb(parent)) or (result and sums) or ((result or given) and text in self.bound)
                ):
                    yield "code-quoted", node, {"near": shown(text)}
            case ast.Module() if not commanding:
                for number, line in enumerate(self.lines, 1):
                    hidden = re.fullmatch(r"\s*#\s*(\w+)\(\w*\)\s*", line.decode())
                    if hidden and english(hidden[1]) in _COMMANDS[:-1]:
                        yield "commented-out", ast.Pass(lineno=number, col_offset=0), {}

    def collections(self, node: ast.AST) -> Found:
        """One thing where many are needed, or the other way round."""
        match node:
            case ast.Assign([ast.Name(name)], ast.Set() as braces):
                if any(isinstance(part, ast.Subscript) and name in names_read(part.value) for part in self.nodes):
                    yield "set-for-dictionary", braces, {}
            case ast.For(_, items):
                made = next(iter(sources(self.tree, items.id)), items) if isinstance(items, ast.Name) else items
                if self.verb(made) in ("here", "goal"):
                    yield "cell-looped", made, {"typed": _typed(made)}
            case ast.Call(_, [cell, *_]) if self.verb(node) in ("mark", "neighbours", "sail_to", "column", "row"):
                if self.verb(self.held(cell)) == "neighbours":
                    yield "cells-as-cell", cell, {"typed": _typed(cell)}

    def _commas(self, node: ast.expr, parts: list[ast.expr]) -> Found:
        for before, after in pairwise(parts):
            whole, rest = re.search(r"(?<![\w.])\d+$", self.text(before)), re.match(r"\d+", self.text(after))
            if whole and rest and after.col_offset - 1 == before.end_col_offset:
                code, mark = ("thousands", "") if len(rest[0]) == 3 and whole[0] != "0" else ("decimal-comma", ".")
                yield code, node, {"typed": f"{whole[0]},{rest[0]}", "near": whole[0] + mark + rest[0]}

    def conditions(self, node: ast.AST) -> Found:
        match node:
            case ast.BoolOp(_, [ast.Compare(left, [sign], [_]), ast.Constant(int() | str() as value) as other, *_]):
                if not isinstance(value, bool) and isinstance(sign, ast.Eq | ast.NotEq):
                    yield "half-condition", node, {"near": _typed(ast.Compare(left, [sign], [other]))}
            case ast.Compare(left, [sign], [right]):
                sides = [self.held(left), self.held(right)]
                rolls = [side for side in sides if isinstance(side, ast.Call) and self.verb(side) == "roll"]
                if rolls and (text := next(filter(_is_digits, sides), None)):
                    yield "number-quoted", text, {"near": ast.literal_eval(text)}
                elif (
                    rolls and rolls[0].args and any(map(_is_number, sides)) and not isinstance(sign, ast.In | ast.NotIn)
                ):
                    yield "list-compared", node, {"typed": _typed(rolls[0])}
                elif any(self.verb(side) in _ASKING[:5] for side in sides):
                    for side in sides:
                        if isinstance(side, ast.Constant) and isinstance(side.value, str):
                            yield "answer-quoted", node, {"typed": _typed(side)}

    def statements(self, node: ast.AST) -> Found:
        """Work that goes nowhere."""
        match node:
            case ast.Expr(ast.Compare(_, [ast.Eq()])):
                yield "compare-alone", node, {}
            case ast.Expr(value) if isinstance(value, ast.BinOp) or self.verb(value) in (*_ANSWERING, *_ASKING):
                if node is not self.tree.body[-1] and not any(self.verb(part) in _COMMANDS for part in ast.walk(value)):
                    code = "answer-unused" if self.verb(value) in _ASKING[:5] else "result-unused"
                    yield code, node, {"typed": _typed(value)}
            case ast.AnnAssign(ast.Name(name), value, None):
                yield "colon-assigns", node, {"near": f"{name} = {_typed(value)}"}
            case ast.Assign([ast.Name(name)]) if name not in self.read and plain(name) not in self.wanted:
                if english(name) in _COMMANDS and isinstance(node.value, ast.Name | ast.Constant):
                    yield "call-brackets", node, {"name": name, "inside": _typed(node.value)}
                elif near := nearest(name, sorted(self.bound & self.read), 0.8):
                    yield "never-read", node, {"name": name, "near": near}
            case ast.Assign([ast.Name(name)]) if name not in self.read and name.lower() in self.read & self.bound:
                yield "never-read", node, {"name": name, "near": name.lower()}
            case ast.FunctionDef(name):
                if name in self.known and english(name) in _COMMANDS:
                    yield "command-replaced", node, {"name": name}
                if (last := self.functions[name]) is not node:
                    yield "defined-twice", last, {"name": name, "above": str(node.lineno)}
                elif node in self.tree.body and not set(map(plain, self.bound)) & set(self.wanted):
                    others = (names_read(other) for other in self.tree.body if other is not node)
                    near = f"{name}({'…' if node.args.args else ''})"
                    if not any(name in read for read in others):
                        yield "never-called", node, {"near": near}
                for parameter in node.args.args:
                    for statement in node.body:
                        if parameter.arg in names_read(statement):
                            break
                        if isinstance(statement, ast.Assign) and parameter.arg in names_bound(statement):
                            yield "parameter-lost", statement, {"name": parameter.arg}
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            yield from self._overwritten(block if isinstance(block, list) else [])
            for before, after in pairwise(block) if isinstance(block, list) else ():
                if isinstance(before, ast.Return | ast.Break | ast.Continue):
                    yield "unreached", after, {"word": type(before).__name__.lower()}

    def _overwritten(self, block: list[ast.stmt]) -> Found:
        worked = dict[str, int]()  # values that have been worked out and not used yet, with their lines
        for statement in block:
            for name in names_read(statement):
                worked.pop(name, None)
            match statement:
                case ast.Assign([ast.Name(name)], ast.Constant()) if name in worked:
                    yield "overwritten", statement, {"name": name, "above": str(worked.pop(name))}
                case ast.Assign([ast.Name(name)], ast.BinOp() | ast.Call()):
                    worked[name] = statement.lineno

    def loops(self, node: ast.AST) -> Found:
        if not isinstance(node, ast.For | ast.While):
            return
        inside = [part for statement in node.body for part in ast.walk(statement)]
        ends = [part for part in inside if isinstance(part, ast.Return | ast.Break)]
        if _leaves(node.body[-1]) and not any(isinstance(part, ast.Continue) for part in inside):
            last = max(ends, key=lambda end: end.lineno)
            yield "loop-left", last, {"word": type(last).__name__.lower()}
        if node.orelse and not ends:
            above = range(node.orelse[0].lineno, 0, -1)
            line = next((number for number in above if self.lines[number - 1].lstrip().startswith(b"else")), above[0])
            yield "loop-else", ast.Pass(lineno=line, col_offset=0), {}
        if all(isinstance(statement, ast.Assign) for statement in node.body) and isinstance(node, ast.For):
            made = set[str]().union(*(names_bound(statement) for statement in node.body))
            plain_names = all(isinstance(part, ast.Name) for each in node.body for part in getattr(each, "targets", ()))
            later = [each for each in self.tree.body if each.lineno > node.lineno and isinstance(each, ast.If)]
            if plain_names and later and not made & names_read(node) and made & names_read(later[0]):
                yield "loop-idle", later[0], {}
        yield from self._resets(node, inside)
        match node:
            case ast.While(test) if not ends and not any(isinstance(part, ast.Call) for part in ast.walk(test)):
                names, own_calls = names_read(test), names_read(node) & set(self.functions)
                if names and not own_calls and not names & names_changed(node):
                    yield "condition-fixed", node, {"name": ", ".join(sorted(names))}
            case ast.For(_, ast.List([ast.Constant(int(times))])):
                yield "one-item", node, {"times": shown(times)}
            case ast.For(_, ast.Constant(str(times))) if times.isdecimal() and len(times) == 1:
                yield "one-item", node, {"times": times}
            case ast.For(_, ast.Call(ast.Name("range"), [ast.Constant(int(start)), ast.Constant(int(stop))])) if (
                start >= stop
            ):
                yield "range-empty", node, {"typed": _typed(node.iter)}
            case ast.For(_, ast.Name(name)):
                for part in inside:
                    match part:
                        case ast.Call(ast.Attribute(ast.Name(owner), "remove" | "pop")) if owner == name:
                            yield "shrinking", part, {"name": name}

    def _resets(self, loop: ast.For | ast.While, inside: list[ast.AST]) -> Found:
        """What belongs before the loop but is in it, and the other way round."""
        nested = {deep for part in inside if isinstance(part, ast.For | ast.While) for deep in ast.walk(part)}
        grown = set[str]()
        for part in set(inside) - nested:
            match part:
                case ast.AugAssign(ast.Name(name)) | ast.Call(ast.Attribute(ast.Name(name), "append")):
                    grown.add(name)
                case ast.Assign([ast.Name(name)], value) if name in names_read(value):
                    grown.add(name)
                case ast.If(test, body):
                    grown |= names_read(test) & set[str]().union(*map(names_bound, body))
        for statement in loop.body:
            match statement:
                case ast.Assign([ast.Name(name)], ast.Constant() | ast.List([])) if name in grown:
                    yield "reset", statement, {"name": name}
        tested = [part.test for part in inside if isinstance(part, ast.If)]
        for name in sorted(set[str]().union(*map(names_read, tested)) - names_changed(loop)):
            rolled = self.held(ast.Name(name))
            if any(self.verb(part) == "roll" for part in ast.walk(rolled)):
                yield "rolled-once", rolled, {"name": name}
