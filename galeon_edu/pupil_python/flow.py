"""Where a program's values come from, read from its text. The order of its lines is not followed."""

import ast
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache

from galeon_edu.words.typed import plain


def names_read(node: ast.AST) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Load)}


def names_bound(node: ast.AST) -> set[str]:
    """Those that get a value anywhere inside it, parameters too."""
    bound = set()
    for part in ast.walk(node):
        match part:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                bound.add(name)
            case ast.alias(name, other):
                bound.add(other or name.partition(".")[0])
    return bound


def names_changed(node: ast.AST) -> set[str]:
    """Those that it binds, or may change in place."""
    changed = names_bound(node)
    for part in ast.walk(node):
        match part:
            case ast.Subscript(owner, _, ast.Store() | ast.Del()) | ast.Attribute(owner, _, ast.Store()):
                changed |= names_read(owner)
            case ast.Call(ast.Attribute(owner)):
                changed |= names_read(owner)
    return changed


def own_names(function: ast.FunctionDef) -> set[str]:
    shared = {name for node in ast.walk(function) if isinstance(node, ast.Global) for name in node.names}
    return names_bound(function) - shared - {function.name}


def sources(tree: ast.Module, name: str) -> list[ast.expr]:
    """What is assigned to a variable, passed for a parameter, or returned by a function of this name."""
    return _sources(tree).get(name, [])


@lru_cache(maxsize=2)
def _sources(tree: ast.Module) -> dict[str, list[ast.expr]]:
    nodes, found = list(ast.walk(tree)), defaultdict[str, list[ast.expr]](list)
    functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.Assign(targets, value):
                for name in set[str]().union(*map(names_changed, targets)):
                    found[name].append(value)
            case (
                ast.AugAssign(target, _, value) | ast.For(target, value) | ast.AnnAssign(target, _, ast.expr() as value)
            ):
                for name in names_changed(target):
                    found[name].append(value)
            case ast.Call(ast.Attribute(ast.Name(name), "append" | "add"), [value]):
                found[name].append(value)
            case ast.Call(ast.Name(name), values) if name in functions:
                for parameter, value in zip(functions[name].args.args, values, strict=False):
                    found[parameter.arg].append(value)
            case ast.FunctionDef(name):
                found[name] += [part.value for part in ast.walk(node) if isinstance(part, ast.Return) and part.value]
    return found


def feeding(tree: ast.Module, names: Collection[str], most: int = 30) -> list[ast.expr]:
    """The expressions that these names' values were made from, the nearest first."""
    queue, found = sorted(names), list[ast.expr]()
    for name in queue:
        for value in sources(tree, name):
            found.append(value)
            queue += sorted(names_read(value) - set(queue))[: max(most - len(queue), 0)]
    return found


def without_trials(tree: ast.Module, wanted: Collection[str]) -> ast.Module:
    """Of the unindented statements, only those that a function depends on. `wanted` has its plain spellings."""
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    outer = {name: names_read(function) - own_names(function) for name, function in functions.items()}
    shared = {name: names_changed(function) - own_names(function) - {name} for name, function in functions.items()}
    asked = {name for name in names_bound(tree) if plain(name) in wanted}

    def reached(names: set[str]) -> set[str]:
        more = names
        while more := set[str]().union(*(outer.get(name, ()) for name in more)) - names:
            names |= more
        return names

    reads, changes = {}, {}
    for place, node in enumerate(tree.body):
        if not isinstance(node, ast.FunctionDef | ast.Import | ast.ImportFrom | ast.Return):  # a stray return is a slip
            reads[place] = reached(names_read(node))
            changes[place] = names_changed(node).union(*(shared.get(name, ()) for name in reads[place]))
            if reads[place] & asked and (asked & set(functions) or not changes[place] & asked):
                changes[place] = set()  # it only tries the function out
    needed = reached(set(asked))
    while kept := [place for place in reads if changes[place] & needed]:
        needed = needed.union(*(reads.pop(place) for place in kept))
    return ast.Module([node for place, node in enumerate(tree.body) if place not in reads], [])
