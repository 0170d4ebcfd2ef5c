"""Writes calls to the recorder into a program's syntax tree. They cost no steps."""

import ast
from typing import NamedTuple

from galeon_edu.engine.errors import shown

NOTE = "__note__"  # `__note__(site)`, or `__note__(site, value)`, which gives the value back


class Hook(NamedTuple):
    """A place in the program."""

    kind: str  # line, def, if, loop, round, while, loop-end, break, continue, call or return
    line: int
    loops: tuple[int, ...]  # the lines of the loops that it is in, within its function; a loop's head is in the loop
    text: str = ""  # a condition, or a function's name
    names: tuple[str, ...] = ()  # the variables that it sets


def with_hooks(tree: ast.Module, source: str) -> list[Hook]:
    """Changes the tree in place. A hook names its site by its place in the list."""
    writer = _Writer(source)
    tree.body = writer.block(tree.body, ())
    return writer.sites


def _names(*targets: ast.AST) -> tuple[str, ...]:
    nodes = (node for target in targets for node in ast.walk(target))
    return tuple(node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))


class _Writer:
    def __init__(self, source: str) -> None:
        self.source, self.sites = source, list[Hook]()

    def block(self, body: list[ast.stmt], loops: tuple[int, ...]) -> list[ast.stmt]:
        return [written for node in body for written in self._statement(node, loops)]

    def _hook(self, site: Hook, where: ast.stmt | ast.expr, *value: ast.expr) -> ast.expr:
        self.sites.append(site)
        call = ast.Call(ast.Name(NOTE, ast.Load()), [ast.Constant(len(self.sites) - 1), *value], [])
        return ast.copy_location(call, where)

    def _note(self, site: Hook, where: ast.stmt) -> ast.stmt:
        return ast.copy_location(ast.Expr(self._hook(site, where)), where)

    def _asking(self, kind: str, node: ast.If | ast.While, loops: tuple[int, ...]) -> ast.expr:
        typed = " ".join((ast.get_source_segment(self.source, node.test) or "").split())
        return self._hook(Hook(kind, node.lineno, loops, shown(typed, 80)), node.test, node.test)

    def _statement(self, node: ast.stmt, loops: tuple[int, ...]) -> list[ast.stmt]:
        line = node.lineno
        match node:
            case ast.Expr(ast.Constant()) | ast.ImportFrom("__future__") | ast.Global() | ast.Nonlocal():
                return [node]
            case ast.For() | ast.While():
                return self._loop(node, loops)
            case ast.If():
                node.test = self._asking("if", node, loops)
            case ast.FunctionDef():
                parameters = tuple(part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg))
                entering = self._note(Hook("call", line, (), node.name, parameters), node)
                node.body = self.block(node.body, ())
                node.body.insert(ast.get_docstring(node) is not None, entering)
                return [node, self._note(Hook("def", line, loops, node.name), node)]
            case ast.Return(value):
                node.value = self._hook(Hook("return", line, loops), node, value or ast.Constant(None))
                return [node]
            case ast.Break() | ast.Continue():
                return [
                    self._note(Hook("break" if isinstance(node, ast.Break) else "continue", line, loops), node),
                    node,
                ]
            case ast.ClassDef():
                for method in node.body:
                    if isinstance(method, ast.FunctionDef):
                        self._statement(method, ())
                return [node]
            case ast.AsyncFunctionDef():
                return [node]
            case ast.Try() | ast.With() | ast.Match():
                pass
            case _:
                return [node, self._note(Hook("line", line, loops, names=_names(node)), node)]
        for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            for name in ("body", "orelse", "finalbody"):
                if hasattr(part, name):
                    setattr(part, name, self.block(getattr(part, name), loops))
        return [node]

    def _loop(self, node: ast.For | ast.While, around: tuple[int, ...]) -> list[ast.stmt]:
        line, loops = node.lineno, (*around, node.lineno)
        node.body, node.orelse = self.block(node.body, loops), self.block(node.orelse, around)
        beginning = Hook("loop", line, loops)
        if isinstance(node, ast.For):
            node.iter = self._hook(beginning, node.iter, node.iter)
            node.body.insert(0, self._note(Hook("round", line, loops, names=_names(node.target)), node))
            node.orelse.insert(0, self._note(Hook("loop-end", line, around), node))
            return [node]
        if isinstance(node.test, ast.Constant):  # the budget must still know `while True`
            node.body.insert(0, self._note(Hook("round", line, loops), node))
        else:
            node.test = self._asking("while", node, loops)
        return [self._note(beginning, node), node]
