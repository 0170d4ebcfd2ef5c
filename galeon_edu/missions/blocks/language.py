"""What a program of blocks is made of."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, RIGHT
from galeon_edu.pupil_python.helm import Helm

MOST_BLOCKS = 60
MOST_DEPTH = 4  # blocks that hold blocks, one in another
MOST_TIMES = 99
MOST_NUMBER = 9999  # that a load is compared with


class Action(NamedTuple):
    """A block that does one thing. Its words are `block-NAME`."""

    do: Callable[[Helm], object]
    python: str  # with English names


class Question(NamedTuple):
    """A condition. Its words are `block-test-NAME`. Its Python has `{}` for the pupil's number, and `{load}`."""

    ask: Callable[[Helm, int], bool]
    python: str
    sign: str = ""  # how one with a number is written: `load>10`
    opposite: str = ""  # in Python, where `not` would read badly


def _die(face: int, verb: str) -> Action:
    return Action(partial(Helm.sail, die=face), f"{verb}()")


def _compared(holds: Callable[[Fraction, int], bool], sign: str, python: str, opposite: str) -> Question:
    def ask(helm: Helm, number: int) -> bool:
        return holds(helm.load or Fraction(0), number)

    return Question(ask, f"{{load}}() {python}", sign, f"{{load}}() {opposite}")


ACTIONS: dict[str, Action] = {
    "1": _die(LEFT, "left"),
    "2": _die(AHEAD, "ahead"),
    "3": _die(RIGHT, "right"),
    "4": _die(ANCHOR, "anchor"),
}
QUESTIONS: dict[str, Question] = {
    "goal": Question(lambda helm, _: helm.pose.cell == helm.setting.goal, "at_goal()"),
    "island": Question(lambda helm, _: helm.island is not None, "on_island()"),
    "clear": Question(lambda helm, _: helm.is_clear(0), "clear_ahead()"),
    "blocked": Question(lambda helm, _: not helm.is_clear(0), "not clear_ahead()", opposite="clear_ahead()"),
    "clear-left": Question(lambda helm, _: helm.is_clear(-1), "clear_left()"),
    "clear-right": Question(lambda helm, _: helm.is_clear(1), "clear_right()"),
    "more": _compared(operator.gt, ">", "> {}", "<= {}"),
    "less": _compared(operator.lt, "<", "< {}", ">= {}"),
    "equal": _compared(operator.eq, "=", "== {}", "!= {}"),
    "least": _compared(operator.ge, ">=", ">= {}", "< {}"),
    "most": _compared(operator.le, "<=", "<= {}", "> {}"),
    "divisible": _compared(lambda load, number: load % number == 0, "%", "% {} == 0", "% {} != 0"),
}
WHENS = {"when-lamp": "lamp", "when-sign": "sign"}  # block: the helm's event
MANOEUVRES = ("A", "B", "C")  # the blocks that call them
DEFINITIONS = {f"def-{name}": name for name in MANOEUVRES}
HATS = (*DEFINITIONS, *WHENS)  # each heads a stack of its own
LOOPS, CHOICES = ("repeat", "until"), ("if", "if-else")
HOLDERS = (*LOOPS, *CHOICES, *HATS)


class Test(NamedTuple):
    name: str  # in `QUESTIONS`
    number: int = 0

    def holds(self, helm: Helm) -> bool:
        return QUESTIONS[self.name].ask(helm, self.number)

    @property
    def numbers(self) -> range:
        """Those that it may be given; none if it takes no number."""
        least = 2 if self.name == "divisible" else -MOST_NUMBER
        return range(least, MOST_NUMBER + 1) if QUESTIONS[self.name].sign else range(0)


@dataclass(eq=False)
class Block:
    """Two that look alike are still two blocks, so each can be lit or moved."""

    kind: str  # an action, a manoeuvre, or one of `HOLDERS`
    times: int = 2
    test: Test = field(default=Test("goal"))
    body: list["Block"] = field(default_factory=list)
    other: list["Block"] = field(default_factory=list)  # after `else`

    @property
    def asks(self) -> bool:
        return self.kind == "until" or self.kind in CHOICES

    @property
    def mouths(self) -> list[list["Block"]]:
        return [self.body, self.other] if self.kind == "if-else" else [self.body] if self.kind in HOLDERS else []


Blocks = list[Block]  # a whole program has its hats first, in the order of `HATS`


def walk(blocks: Blocks) -> Iterator[Block]:
    for block in blocks:
        yield block
        yield from walk(block.body + block.other)


def count_blocks(program: Blocks) -> int:
    """Each block is one, but an empty hat and a closing anchor are free."""
    closing = bool(program) and program[-1].kind == str(ANCHOR)
    return sum(bool(block.body) or block.kind not in HATS for block in walk(program)) - closing
