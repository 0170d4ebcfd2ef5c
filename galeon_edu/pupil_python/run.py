"""Running a pupil's program: a fresh ship and fresh names each time."""

import ast
import inspect
import re
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from galeon_edu.drawing.story import Story
from galeon_edu.engine.dice import FACES, Dice
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.record import Record
from galeon_edu.pupil_python import en, pl
from galeon_edu.pupil_python.budget import STEPS, Budget, Stop
from galeon_edu.pupil_python.errors.quiet import quiet_error
from galeon_edu.pupil_python.errors.running import cause, pupil_frames, running_error, running_line
from galeon_edu.pupil_python.errors.suspects import suspects
from galeon_edu.pupil_python.errors.syntax import syntax_error
from galeon_edu.pupil_python.guards import Guards
from galeon_edu.pupil_python.helm import Helm, Printed, Setting
from galeon_edu.pupil_python.output import BarChart, Output
from galeon_edu.pupil_python.rewrite import with_budget
from galeon_edu.pupil_python.runtime import Runtime
from galeon_edu.pupil_python.source import FILENAME, parse, tidy
from galeon_edu.pupil_python.telling import tell
from galeon_edu.pupil_python.vessel import Vessel, read_setting
from galeon_edu.pupil_python.watching.recorder import Recorder
from galeon_edu.words import Words
from galeon_edu.words.points import pointing
from galeon_edu.words.typed import plain

VERBS: dict[str, Any] = {name: getattr(module, name) for module in (en, pl) for name in module.__all__}

Names = dict[str, Any]
Change = Callable[[ast.Module], ast.Module]
_SHOW = "__show__"


@dataclass(frozen=True)
class Run:
    source: str
    helm: Helm
    problem: GaleonError | None = None  # why it did not reach its end: a slip, a fault or the budget
    lines: tuple[int, ...] = ()  # where: the pupil's own lines, from the outermost call to the one at fault
    printout: Output = field(default_factory=Output)
    bar_charts: tuple[BarChart, ...] = ()
    again: Callable[..., "Run"] | None = field(default=None, compare=False, repr=False)  # if it started; same dice
    regatta: Sequence[tuple[str, Sequence[Record]]] = field(default=(), repr=False)

    @property
    def line(self) -> int | None:
        return self.lines[-1] if self.lines else None

    @property
    def trace(self) -> str:
        """The pupil's lines that led to the problem, numbered."""
        typed = re.split(r"\r\n?|\n", self.source)
        return "\n".join(f"{line:>3} | {typed[line - 1].rstrip()}" for line in self.lines if line <= len(typed))

    @property
    def used_chart(self) -> bool:
        """False for a program that only computed, printed or drew bars: it needs no board."""
        return any(not isinstance(happening, Printed) for _, happening in self.helm.log)

    def error(self, say: Words) -> str:
        """The problem and a likely repair, after its line's number; empty if there was none."""
        if not self.problem:
            return ""
        sentence = pointing(say, self.helm.chart)(f"error-{self.problem.code}", **self.problem.details)
        return say("ship-at-line", number=str(self.line), sentence=sentence) if self.line else sentence

    def output(self, say: Words) -> str:
        return self.printout.text(say)

    def story(self, say: Words) -> Story:
        return tell(self.helm, say, self.source, self.error(say), self.line)


def unchanged(tree: ast.Module) -> ast.Module:
    return tree


def run_program(
    source: str,
    setting: Setting | None = None,
    *,
    seed: int | None = None,
    steps: int = STEPS,
    then: Callable[[Names], object] | None = None,
    change: Change = unchanged,
    faces: Dice = FACES,
    recorder: Recorder | None = None,
) -> Run:
    """It never raises. `then` gets the program's names when it ends, and may call its functions on the same budget.

    A mission may `change` the syntax tree first, or give the dice other `faces`.
    """
    seed = Random().getrandbits(64) if seed is None else seed
    budget, again, failure = Budget(steps), None, None
    helm = Helm(setting or read_setting(), running_line, budget.stop)
    runtime, problem, lines = Runtime(helm, budget, seed), None, list[int]()
    runtime.faces = faces
    tree = ast.Module([], [])
    try:
        tree = change(parse(source))
        names = _fresh_names(tree, runtime, budget)
        if slip := quiet_error(tree, [name for name in names["__builtins__"] if plain(name) in VERBS]):
            raise slip
        program = _showing_last(change(parse(source)))
        if recorder:
            recorder.attach(program, source, names, runtime)
        with budget.running(), runtime.in_command(), warnings.catch_warnings(action="ignore"):
            with suppress(SystemExit):
                code = compile(with_budget(program), FILENAME, "exec")
                again = partial(
                    run_program, source, setting, seed=seed, steps=steps, then=then, change=change, faces=faces
                )
                exec(code, names)
            if then:
                then(names)
            if budget.stopped:
                raise budget.stopped
    except BaseException as error:
        failure = budget.stopped or error if recorder else None
        problem = _problem(budget.stopped or error, source, tree)
        places = [int(str(name)) for place, name in problem.places if place == "line"]
        lines = [line for _, line in pupil_frames(budget.stopped or error)] + places
    if runtime.printout.open:
        runtime.write("\n")
    once = tuple(dict.fromkeys(reversed(lines)))[::-1]  # a recursion repeats its lines
    if recorder:
        recorder.finish(failure, once[-1] if once else None)
    return Run(source, helm, problem, once, runtime.printout, tuple(runtime.bar_charts), again, runtime.regatta)


def _problem(error: BaseException, source: str, tree: ast.Module) -> GaleonError:
    if isinstance(error, Stop):
        return error.why
    if pupil_frames(error):
        with suppress(RecursionError):
            if slip := cause(error, tree, suspects(tree, tidy(source), VERBS)):
                return slip
    if isinstance(error, GaleonError):
        return error
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return syntax_error(error, source, VERBS)
    if isinstance(error, RecursionError) and not pupil_frames(error):
        return GaleonError("ship-too-tangled")
    try:
        return running_error(error, tree, VERBS)
    except RecursionError:
        return GaleonError("ship-too-tangled")


def _fresh_names(tree: ast.Module, runtime: Runtime, budget: Budget) -> Names:
    """The verbs lie under the program's own names, so a pupil may use any of them for something else."""

    def show(value: object) -> None:
        parts = value if type(value) is tuple and value else [value]  # `ahead(), left()` has nothing to show
        if any(part is not None for part in parts) and not isinstance(value, BarChart | Vessel):
            runtime.print(value)

    typed = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and not node.id.isascii()}
    accented = {name: VERBS[plain(name)] for name in typed if name.islower() and plain(name) in VERBS}
    own = {"print": runtime.print, "display": show, "help": lambda verb=None: show(inspect.getdoc(verb)), _SHOW: show}
    return {"__name__": "__main__", "__builtins__": Guards(budget, runtime.random).builtins() | VERBS | accented | own}


def _showing_last(tree: ast.Module) -> ast.Module:
    """As in a notebook, the value of the last line is shown."""
    match tree.body:
        case [*_, ast.Expr(value) as last]:
            last.value = ast.copy_location(ast.Call(ast.Name(_SHOW, ast.Load()), [value], []), value)
    return tree
