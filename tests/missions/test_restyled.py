"""A right program stays right, however it is written."""

import ast
import builtins
from itertools import count

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from galeon_edu.missions.course import course_missions
from galeon_edu.missions.kinds.bases.coding import as_python
from galeon_edu.words import LANGUAGES, words

CODED = [mission for mission in course_missions() if mission.kind.takes == "python"]


def renamed(tree, wanted, _):
    """The first of the program's own names becomes a look-alike of the wanted one."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    others = [node for node in ast.walk(tree) if isinstance(node, ast.arg | ast.FunctionDef)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    own |= {node.arg if isinstance(node, ast.arg) else node.name for node in others}
    new = {
        name: f"żagiel_{place}" if place else wanted.title() or "X" for place, name in enumerate(sorted(own - {wanted}))
    }
    for node in [*names, *others]:
        field = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name"}[type(node)]
        setattr(node, field, new.get(getattr(node, field), getattr(node, field)))


def printing(tree, *_):
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Module | ast.FunctionDef):
            node.body[:0] = ast.parse("print('ahoy', 21, [1, 2])").body
    tree.body += ast.parse("print('done')").body


def trying(tree, wanted, mission):
    """Calls before and after, good and bad."""
    if "function" in mission.table:
        values = mission.table.get("args") or mission.table.get("cases", [[0, 0]])[-1]
        call = f"{wanted}({', '.join(map(as_python, values))})"
        tree.body[:0] = ast.parse(f"{call}\nahead(40)").body
        tree.body += ast.parse(f"print({call})\nfor n in range(2):\n    kept = {call}\n{wanted}(40, 40)").body


def documented(tree, *_):
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Module | ast.FunctionDef):
            node.body[:0] = ast.parse("'Sails, as Delta asked.'").body


def shortened(tree, *_):
    """`x = x + 1` becomes `x += 1`."""

    class Shorten(ast.NodeTransformer):
        def visit_Assign(self, node):
            match node:
                case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(same), sign, value)) if name == same:
                    return ast.AugAssign(node.targets[0], sign, value)
            return node

    Shorten().visit(tree)


def counted_from_one(tree, *_):
    for node in ast.walk(tree):
        match node:
            case ast.For(_, ast.Call(ast.Name("range"), [stop]) as rounds):
                rounds.args = [ast.Constant(1), ast.BinOp(stop, ast.Add(), ast.Constant(1))]


def other_loops(tree, *_):
    """`for` becomes `while` with a counter, and `while` becomes `while True` with a `break`."""
    numbers = count()

    class Loops(ast.NodeTransformer):
        def visit_For(self, node):
            self.generic_visit(node)
            items, at = (f"{name}{next(numbers)}" for name in ("items", "at"))
            opening = f"{items} = {ast.unparse(node.iter)}\n{at} = 0\nwhile {at} < len({items}):\n"
            lines = ast.parse(f"{opening} {ast.unparse(node.target)} = {items}[{at}]\n {at} += 1").body
            lines[-1].body += node.body
            return lines

        def visit_While(self, node):
            self.generic_visit(node)
            leave = ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Break()], [])
            return ast.While(ast.Constant(True), [leave, *node.body], [])

    Loops().visit(tree)


def floating(tree, *_):
    """`ahead(3)` becomes `ahead(3.0)`."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), [*_, ast.Constant(int()) as number]) if not hasattr(builtins, name):
                number.value = float(number.value)


STYLES = [renamed, printing, documented, shortened, counted_from_one, other_loops, floating, trying]


@pytest.mark.parametrize("mission", CODED, ids=lambda mission: mission.id)
@settings(max_examples=4)
@given(st.sets(st.sampled_from(STYLES), min_size=1), st.sampled_from(LANGUAGES), st.sampled_from(["\t", "  ", "    "]))
@example(set(STYLES), "pl", "  ")
@example(set(STYLES) - {other_loops}, "en", "\t")
def test_a_restyled_solution_keeps_its_stars(mission, styles, lang, indent):
    say = words(lang)
    tree = ast.parse(mission.kind.in_language(mission.solution, say))
    for style in filter(styles.__contains__, STYLES):
        style(tree, mission.kind.in_language(mission.kind.wanted, say), mission)
    lines = ast.unparse(ast.fix_missing_locations(tree)).replace("    ", indent).split("\n")
    source = "# Ola, 5b\n\n" + "\n".join(f"{line}  # 1,5 ^ ahead" for line in lines)
    verdict = mission.attempt(source)
    longer = other_loops in styles and mission.kind.demands.most  # such a mission counts the counter's lines
    assert verdict.solved, verdict.sentence(say)
    assert verdict.read.lack is None, verdict.sentence(say)
    assert verdict.stars == 3 or longer, verdict.sentence(say)
