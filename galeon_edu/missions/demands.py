"""What a mission asks of a program's text: a loop, a function, few statements. It is read, never run."""

import ast
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Table, list_of, whole
from galeon_edu.missions.setting import name_in
from galeon_edu.pupil_python.errors.spelling import english
from galeon_edu.pupil_python.flow import without_trials
from galeon_edu.pupil_python.source import parse
from galeon_edu.pupil_python.translation import VERBS
from galeon_edu.words.typed import plain

KEYS = ("needs", "uses", "forbids", "most")
EDITION = 2  # of the way a text is read. An attempt keeps its own, so that its stars stay; the first release kept none


class Outline:
    """A program's syntax tree. `called` names what the mission itself will call or read.

    With `apart`, the lines that only try that function out are left out.
    """

    def __init__(
        self, source: str, called: frozenset[str] = frozenset(), apart: bool = False, edition: int = EDITION
    ) -> None:
        try:
            self._whole = parse(source)
        except (SyntaxError, GaleonError):
            self._whole = ast.Module([], [])
        self.first_edition = edition == 1
        self.tree = self._whole
        if apart and not self.first_edition:
            self.tree = without_trials(self._whole, {plain(name) for name in called})
        self.has_trials = len(self.tree.body) < len(self._whole.body)
        self.nodes = list(ast.walk(self.tree))
        names = (node for node in self.nodes if isinstance(node, ast.Name))
        self.read = called | {name.id for name in names if isinstance(name.ctx, ast.Load)}
        functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        alike = () if self.first_edition else set(map(plain, called))
        self.functions = [node for node in functions if node.name in self.read or plain(node.name) in alike]

    def shape(self) -> list[object]:
        """Equal for programs that differ only in spaces and comments."""
        return [(type(node), getattr(node, "id", None), _constant(node)) for node in ast.walk(self._whole)]

    def says(self, phrase: str) -> bool:
        """Whether these words and signs stand together in it, in any language and with any spaces."""
        return _spelt(phrase) in self._spelt

    @cached_property
    def _spelt(self) -> str:
        working = (node for node in self.tree.body if _cost(node))
        try:
            return _spelt("\n".join(map(ast.unparse, working)))
        except (RecursionError, ValueError):
            return ""

    def has(self, *kinds: type) -> bool:
        return any(isinstance(node, kinds) for node in self.nodes)

    def has_variable(self) -> bool:
        """One that is given a value with `=`, and then used."""
        targets = (target for node in self.nodes if isinstance(node, ast.Assign) for target in node.targets)
        return any(getattr(name, "id", None) in self.read for target in targets for name in ast.walk(target))

    def has_parameter(self) -> bool:
        return any(parameter.arg in self.read for function in self.functions for parameter in function.args.args)

    def verbs(self) -> set[str]:
        """The names it calls, in English. Those of an imported module are not among them."""
        aliases = () if self.first_edition else (node for node in self.nodes if isinstance(node, ast.alias))
        modules = {alias.asname or alias.name for alias in aliases}
        callees = (node.func for node in self.nodes if isinstance(node, ast.Call))
        own = (callee for callee in callees if getattr(getattr(callee, "value", None), "id", "") not in modules)
        return {english(getattr(callee, "id", None) or getattr(callee, "attr", "")) for callee in own}

    def statements(self) -> int:
        """Printing, imports and `pass` are free. `ahead(), left()` is two, and so is `order("2 2 1")`."""
        return sum(map(_cost, self.nodes)) + (0 if self.first_edition else sum(map(_more_commands, self.nodes)))


NEEDS: dict[str, Callable[[Outline], bool]] = {
    "loop": lambda outline: outline.has(ast.For, ast.While, ast.comprehension),
    # Any loop, in a mission that asked for `for` in the first release: the attempts of that time are read as they were.
    "repetition": lambda outline: NEEDS["for" if outline.first_edition else "loop"](outline),
    "for": lambda outline: outline.has(ast.For, ast.comprehension),
    "while": lambda outline: outline.has(ast.While),
    "if": lambda outline: outline.has(ast.If, ast.IfExp),
    "list": lambda outline: outline.has(ast.List, ast.ListComp),
    "variable": Outline.has_variable,
    "function": lambda outline: bool(outline.functions),
    "reuse": lambda outline: bool(outline.functions),
    "parameter": Outline.has_parameter,
}


class Demands(NamedTuple):
    needs: tuple[str, ...]
    uses: tuple[str, ...]
    forbids: tuple[str, ...]
    most: int | None  # statements, for three stars

    def unmet(self, outline: Outline) -> Iterator[tuple[str, str]]:
        """Each as its key and what it names."""
        yield from (("needs", need) for need in self.needs if not NEEDS[need](outline))
        called = outline.verbs() if self.uses or self.forbids else set()
        yield from (("uses", verb) for verb in self.uses if verb not in called)
        yield from (("forbids", verb) for verb in self.forbids if verb in called)


def read_demands(table: Table) -> Demands:
    builtins = ("print", "range", "len", "sum", "min", "max", "abs", "sorted", "sort")
    verbs = list_of(name_in([*dict.fromkeys(name for names in VERBS.values() for name in names), *builtins]))
    return Demands(
        table.get("needs", list_of(name_in(NEEDS)), ()),
        table.get("uses", verbs, ()),
        table.get("forbids", verbs, ()),
        table.get("most", whole(1, 1000), None),
    )


def _constant(node: ast.AST) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def _cost(node: ast.AST) -> int:
    match node:
        case ast.Pass() | ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return 0
        case ast.Expr(ast.Tuple(parts) | ast.List(parts)):
            return len(parts)
    return isinstance(node, ast.stmt)


def _more_commands(node: ast.AST) -> int:
    """How many a typed code stands for, beyond one."""
    match node:
        case ast.Call(ast.Name(name), code) if english(name) == "order":
            typed = (_constant(part) for value in code for part in getattr(value, "elts", [value]))
            dice = re.findall(
                "[1-4]", " ".join(str(part) for part in typed if isinstance(part, str) or part in range(5))
            )
            return max(len(list(groupby(dice))) - 1, 0)
    return 0


def _spelt(text: str) -> str:
    return " " + " ".join(map(english, re.findall(r"\w+|[-+*/<>=!]+|\S", text))) + " "
