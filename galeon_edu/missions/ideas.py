"""Whether a program that does its task has the mission's idea. It is changed a little, and run again.

A loop does no work if the task is still done when the loop is cut to one round; and so for the rest.
"""

import ast
from collections.abc import Callable, Collection, Iterator
from functools import partial

from galeon_edu.pupil_python.errors.spelling import english
from galeon_edu.pupil_python.flow import feeding, names_bound, names_changed
from galeon_edu.pupil_python.run import Change
from galeon_edu.words.typed import plain

_MOST_SWAPS = 4


def _everywhere(alter: Callable[[ast.AST], None]) -> Change:
    def change(tree: ast.Module) -> ast.Module:
        for node in list(ast.walk(tree)):
            alter(node)
        return ast.fix_missing_locations(tree)

    return change


def _one_round(kinds: tuple[type, ...], node: ast.AST) -> None:
    if isinstance(node, ast.For | ast.While) and isinstance(node, kinds):
        node.body = [ast.Try(node.body, [], [], [ast.Break()])]
    elif isinstance(node, ast.comprehension) and ast.For in kinds:
        items = ast.List([ast.Starred(node.iter, ast.Load())], ast.Load())
        node.iter = ast.Subscript(items, ast.Slice(None, ast.Constant(1), None), ast.Load())


def _always(answer: bool, node: ast.AST) -> None:
    if isinstance(node, ast.If | ast.IfExp):
        node.test = ast.Constant(answer)


def _emptied(node: ast.AST) -> None:
    if isinstance(node, ast.FunctionDef):
        node.body = [ast.Pass()]


def _remembering(opening: str, node: ast.AST) -> None:
    """Each function lists its calls' values in `__calls__`, and begins with `opening`."""
    if isinstance(node, ast.FunctionDef):
        values = "[" + ", ".join(parameter.arg for parameter in node.args.args) + "]"
        node.args.kwonlyargs.append(ast.arg("__calls__"))
        node.args.kw_defaults.append(ast.List([], ast.Load()))
        node.body[:0] = ast.parse(f"__calls__.append({values})\n{opening.format(values)}").body


def _refused(verb: str, node: ast.AST) -> None:
    if isinstance(node, ast.Call) and english(getattr(node.func, "id", None) or getattr(node.func, "attr", "")) == verb:
        node.func = ast.Constant(None)


# For each need, the changes that take its work away.
DISABLED: dict[str, list[Change]] = {
    **{need: [_everywhere(partial(_one_round, (ast.For, ast.While)))] for need in ("loop", "repetition")},
    "for": [_everywhere(partial(_one_round, (ast.For,)))],
    "while": [_everywhere(partial(_one_round, (ast.While,)))],
    "if": [_everywhere(partial(_always, answer)) for answer in (False, True)],
    "function": [_everywhere(_emptied)],
    "reuse": [_everywhere(partial(_remembering, "if __calls__[1:]: return"))],
    "parameter": [_everywhere(partial(_remembering, "{} = __calls__[0]"))],
}


def without_verb(verb: str) -> Change:
    return _everywhere(partial(_refused, verb))


def swaps(tree: ast.Module, old: object, new: int, named: bool) -> Iterator[Change]:
    """A number is replaced everywhere; then in one place at a time, as it may mean something else elsewhere.

    One that must be `named` is replaced only where it is first given a name.
    """

    def numbers(tree: ast.Module) -> list[ast.Constant]:
        places = (line.value for line in tree.body if isinstance(line, ast.Assign)) if named else ast.walk(tree)
        found = [node for node in places if isinstance(node, ast.Constant) and node.value == old]
        return found[:1] if named else found

    def swap(places: slice, tree: ast.Module) -> ast.Module:
        for number in numbers(tree)[places]:
            number.value = new
        return tree

    yield partial(swap, slice(None))
    if (count := len(numbers(tree))) > 1:
        yield from (partial(swap, slice(place, place + 1)) for place in range(min(count, _MOST_SWAPS)))


def is_typed(tree: ast.Module, wanted: Collection[str], result: object) -> bool:
    """The variable's value is written in the program, and not worked out."""
    names = {name for name in names_bound(tree) if plain(name) in wanted}
    parts = [part for value in feeding(tree, names) for part in ast.walk(value)]
    telling = isinstance(result, int | float) and abs(result) > 9  # a small one may be there for another reason
    if telling and any(isinstance(part, ast.Constant) and part.value == result for part in parts):
        return True
    names |= {part.id for part in parts if isinstance(part, ast.Name)}
    grows = any(isinstance(node, ast.AugAssign | ast.For) and names_changed(node) & names for node in ast.walk(tree))
    return not grows and all(isinstance(part, ast.Constant | ast.Name | ast.expr_context) for part in parts)


def borrowed(tree: ast.Module, names: Collection[str]) -> str | None:
    """A ready-made function of one of these names that does the program's work for it."""
    own = names_bound(tree)
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(_, name) | ast.alias(name) if english(name) in names:
                return name
            case ast.Name(name) if name not in own and english(name) in names:
                return name
    return None
