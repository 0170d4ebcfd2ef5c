"""Writes the budget into a program's syntax tree."""

import ast

TICK, TICK_ENDLESS, CHECKED, OPERATE = "__tick__", "__tick_endless__", "__checked__", "__operate__"
WEIGHED, SEARCHED = "__weighed__", "__searched__"

_GROWING = (ast.Add, ast.Mult, ast.Pow, ast.LShift)  # one of these can outlast the budget by itself
# One call of these goes through a whole list or text: the one that it is given, or the one that it is a method of.
_BULK_CALLS = {"all", "any", "dict", "list", "max", "min", "repr", "set", "sorted", "str", "sum", "tuple", "Counter"}
_BULK_METHODS = {"copy", "count", "find", "index", "insert", "lower", "remove", "replace", "reverse", "sort", "split"}


def with_budget(tree: ast.Module) -> ast.Module:
    """Changes the tree in place."""
    _Rewriter(fractions=any(_imports_fractions(node) for node in ast.walk(tree))).visit(tree)
    return ast.fix_missing_locations(tree)


def _imports_fractions(node: ast.AST) -> bool:
    return "fractions" in (getattr(node, "module", None), getattr(node, "name", None))


def _call(name: str, where: ast.AST, *args: ast.expr) -> ast.Call:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(args), []), where)


def _step(where: ast.AST, name: str = TICK) -> ast.stmt:
    return ast.copy_location(ast.Expr(_call(name, where)), where)


def _has_no_way_out(loop: ast.While) -> bool:
    exits = (ast.Break, ast.Return, ast.Yield, ast.Raise)
    always = isinstance(loop.test, ast.Constant) and bool(loop.test.value)
    return always and not any(isinstance(node, exits) for node in ast.walk(loop))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, fractions: bool) -> None:
        self.growing = (*_GROWING, ast.Sub, ast.Div) if fractions else _GROWING  # halving makes a fraction longer

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.While() if _has_no_way_out(node):
                node.body.insert(0, _step(node, TICK_ENDLESS))
            case ast.While() | ast.For() | ast.ExceptHandler():
                node.body.insert(0, _step(node))
            case ast.FunctionDef():
                node.body.insert(ast.get_docstring(node) is not None, _step(node))
            case ast.Try(finalbody=[_, *_]):
                node.finalbody.insert(0, _step(node))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [_call(TICK, node), node.body])
            case ast.comprehension():
                node.ifs.insert(0, _call(TICK, node.iter))
            case ast.BinOp() if isinstance(node.op, self.growing):
                return _call(OPERATE, node, ast.Constant(type(node.op).__name__), node.left, node.right)
            case ast.AugAssign() if isinstance(node.op, self.growing):
                # Reading any other target a second time could roll a die twice: `counts[roll()] += 1`.
                target = node.target
                left = ast.Name(target.id, ast.Load()) if isinstance(target, ast.Name) else ast.Constant(2)
                node.value = _call(CHECKED, node, ast.Constant(type(node.op).__name__), left, node.value)
            case ast.Call(func=ast.Attribute(attr="extend"), args=[items]):
                node.args = [_call(CHECKED, node, ast.Constant("Add"), ast.Constant(""), items)]
            case ast.Call(ast.Name(name) | ast.Attribute(attr="join" as name), [items]) if name in (
                *_BULK_CALLS,
                "join",
            ):
                node.args = [items if isinstance(items, ast.Starred) else _call(WEIGHED, items, items)]
            case ast.Call(ast.Attribute(attr=name) as method) if name in _BULK_METHODS:
                method.value = _call(WEIGHED, node, method.value)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
                node.comparators = [_call(SEARCHED, items, items)]
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()) | ast.JoinedStr():
                return _call(WEIGHED, node, node)
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.FormattedValue):  # its format must stay an f-string
            node.value = self.visit(node.value)  # type: ignore[assignment]
            return node
        return node if isinstance(node, ast.pattern) else super().generic_visit(node)  # `case 1+2j` must stay literal
