"""What a mission asks of a program's text: a loop, a function, few statements. It is read, never run."""

import ast
from collections.abc import Callable, Iterator
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Table, list_of, whole
from galeon_edu.missions.setting import name_in
from galeon_edu.pupil_python.source import parse
from galeon_edu.pupil_python.translation import VERBS
from galeon_edu.words.typed import plain

KEYS = ("needs", "uses", "forbids", "most")

_ENGLISH = {other: name for names in VERBS.values() for name, other in names.items()}


class Outline:
    """A program's syntax tree. `called` names the functions that the mission itself will call."""

    def __init__(self, source: str, called: frozenset[str] = frozenset()) -> None:
        try:
            self.tree: ast.Module | None = parse(source)
        except (SyntaxError, GaleonError):
            self.tree = None
        self.nodes = list(ast.walk(self.tree)) if self.tree else []
        names = (node for node in self.nodes if isinstance(node, ast.Name))
        self.read = called | {name.id for name in names if isinstance(name.ctx, ast.Load)}
        self.functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef) and node.name in self.read]

    def shape(self) -> list[object]:
        """Equal for programs that differ only in spaces and comments."""
        return [(type(node), getattr(node, "id", None), _constant(node)) for node in self.nodes]

    def has(self, *kinds: type) -> bool:
        return any(isinstance(node, kinds) for node in self.nodes)

    def has_variable(self) -> bool:
        """One that is given a value with `=`, and then used."""
        targets = (target for node in self.nodes if isinstance(node, ast.Assign) for target in node.targets)
        return any(getattr(name, "id", None) in self.read for target in targets for name in ast.walk(target))

    def has_parameter(self) -> bool:
        return any(parameter.arg in self.read for function in self.functions for parameter in function.args.args)

    def verbs(self) -> set[str]:
        """The names it calls, in English."""
        callees = (node.func for node in self.nodes if isinstance(node, ast.Call))
        names = (plain(getattr(callee, "id", None) or getattr(callee, "attr", "")) for callee in callees)
        return {_ENGLISH.get(name, name) for name in names}

    def statements(self) -> int:
        """Printing, imports and `pass` are free. `ahead(), left()` is two."""
        return sum(map(_cost, self.nodes))


NEEDS: dict[str, Callable[[Outline], bool]] = {
    "loop": lambda outline: outline.has(ast.For, ast.While, ast.comprehension),
    "for": lambda outline: outline.has(ast.For, ast.comprehension),
    "while": lambda outline: outline.has(ast.While),
    "if": lambda outline: outline.has(ast.If, ast.IfExp),
    "list": lambda outline: outline.has(ast.List, ast.ListComp),
    "variable": Outline.has_variable,
    "function": lambda outline: bool(outline.functions),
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
    verbs = list_of(name_in([*dict.fromkeys(_ENGLISH.values()), *builtins]))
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
