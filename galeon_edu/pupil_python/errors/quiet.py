"""Lines that Python would accept, though they cannot do what was meant: `ahead` alone, or `while clear_ahead:`."""

import ast
from collections.abc import Collection

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.pupil_python.errors.spelling import habit
from galeon_edu.words.typed import plain

_COUNTED = ("ahead", "naprzod", "w_lewo", "w_prawo", "buy", "kup")  # `left` and `right` make honest variables
_WINDOWED = ("turtle", "tkinter", "pygame", "pgzrun")


def quiet_error(tree: ast.Module, verbs: Collection[str]) -> GaleonError | None:
    """The first in the program."""
    nodes = list(ast.walk(tree))
    variables = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    variables |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    read = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    imported = {(node.asname or node.name).partition(".")[0] for node in nodes if isinstance(node, ast.alias)}
    functions = {*verbs, "print", *(node.name for node in nodes if isinstance(node, ast.FunctionDef))} - variables
    slips = [
        GaleonError("ship-not-called", name=value.id).at("line", value.lineno)
        for node in nodes
        for value in _values_used(node)
        if isinstance(value, ast.Name) and value.id in functions
    ]
    for node in nodes:
        match node:
            case ast.Import([ast.alias(name), *_]) | ast.ImportFrom(str(name)) if name.partition(".")[0] in _WINDOWED:
                slips.append(GaleonError("ship-import-window", name=name).at("line", node.lineno))
            case ast.Expr(ast.UnaryOp(ast.USub(), ast.Call(ast.Name(name)))) if name in verbs:
                slips.append(GaleonError("ship-copied", typed="-").at("line", node.lineno))
            case ast.Call(ast.Attribute(ast.Name(owner), name), inside) if owner not in variables | imported:
                verb = name if plain(name) in verbs else habit(name)
                if verb and verb in verbs and not any(getattr(other, "name", "") == owner for other in nodes):
                    near = f"{verb}({', '.join(map(ast.unparse, inside))})"
                    slips.append(GaleonError("ship-no-dot", near=shown(near)).at("line", node.lineno))
            case ast.Expr(ast.Compare(ast.Name(), [ast.Eq()])) if node is not tree.body[-1]:
                slips.append(GaleonError("ship-compare-alone").at("line", node.lineno))
            case ast.Expr(ast.Constant(int(code))) if 0 < code < 10**20 and set(str(code)) <= set("1234"):
                slips.append(GaleonError("ship-dice-typed", code=" ".join(str(code))).at("line", node.lineno))
            case ast.Expr(ast.BinOp(ast.Call(ast.Name(name), []), ast.Mult(), ast.Constant(int(times)))) | ast.Expr(
                ast.BinOp(ast.Constant(int(times)), ast.Mult(), ast.Call(ast.Name(name), []))
            ) if plain(name) in _COUNTED:
                slips.append(GaleonError("ship-count-outside", name=name, times=shown(times)).at("line", node.lineno))
            case ast.Assign([ast.Name(name)], ast.Constant(int(times))) if plain(name) in _COUNTED and name not in read:
                slips.append(GaleonError("ship-count-outside", name=name, times=shown(times)).at("line", node.lineno))
            case ast.Expr(ast.BinOp(ast.Name(start), ast.Sub(), ast.Call(ast.Name(end)))) if f"{start}_{end}" in verbs:
                slip = GaleonError("ship-verb-space", name=f"{start}-{end}", near=f"{start}_{end}")
                slips.append(slip.at("line", node.lineno))
            case ast.Expr(ast.Attribute(_, name)) if name in verbs and node is not tree.body[-1]:
                slips.append(GaleonError("ship-not-called", name=name).at("line", node.lineno))
            case ast.AnnAssign(ast.Name(name), inside, None) | ast.Expr(ast.Subscript(ast.Name(name), inside)):
                if name in verbs:
                    slip = GaleonError("ship-call-brackets", name=name, inside=ast.unparse(inside))
                    slips.append(slip.at("line", node.lineno))
    return min(slips, key=lambda slip: int(str(slip.places[0][1])), default=None)


def _values_used(node: ast.AST) -> list[ast.expr]:
    """The places in this node where a function itself, uncalled, makes no sense."""
    match node:
        case ast.Expr(value) | ast.UnaryOp(_, value) | ast.FormattedValue(value) | ast.AugAssign(_, _, value):
            return [value]
        case ast.If(value) | ast.While(value) | ast.IfExp(value) | ast.For(_, value) | ast.comprehension(_, value):
            return [value]
        case ast.BoolOp(_, values) | ast.Call(ast.Name("print" | "range" | "len"), values):
            return values
        case ast.BinOp(left, _, right) | ast.Compare(left, _, [right]):
            return [left, right]
    return []
