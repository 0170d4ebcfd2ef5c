"""What every kind of mission declares. The panel, the editor and the worksheet know a kind by this alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.shapes import Picture
from galeon_edu.drawing.story import Story, tell_order
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import FACES, Dice
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.state import Rules
from galeon_edu.files.charts import chart_data
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.figures import Figures, evaluate, read_expression
from galeon_edu.missions.misreckoning import Reckoned
from galeon_edu.missions.texts import MOST_FIGURES, Text, worded
from galeon_edu.words import Words

A = TypeVar("A")  # an answer, once read

InputName = Literal["dice", "tiles", "blocks", "pose", "path", "choice", "trade", "number", "python"]


class Option(NamedTuple):
    """Something to tap. `dice` may be drawn beside the label."""

    answer: str
    label: str
    dice: Dice = ()


class Input(NamedTuple):
    """How a pupil gives an answer, which is always text.

    dice `2 2 3`; tiles `2 3x(2 3)`; blocks `until goal (2)`; pose `D3` or `D3 S`;
    path `C2 E, C2 S, C3 S`; choice: an option's answer;
    trade: the options' answers, joined by commas; number `1/2`; python: source.
    """

    name: InputName
    faces: Dice = FACES  # dice, tiles: those on offer
    roll: Dice | None = None  # dice: each of these may be laid once, and no other
    most: int | None = None  # dice, tiles: the most that a solution may have
    heading: bool = False  # pose: whether the bow's direction is asked too
    options: tuple[Option, ...] = ()  # choice, trade


class Mark(NamedTuple):
    stars: int  # 0 if unsolved
    fault: str | None = None


class Kind(ABC, Generic[A]):
    """One mission's task. A subclass in `kinds/NAME.py` is the kind NAME.

    Its words are `mission-NAME-name`, `mission-NAME-task` and `mission-NAME-hint`.
    Only `attempt` may run a pupil's or a file's source.
    """

    takes: ClassVar[InputName]
    keys: ClassVar[tuple[str, ...]]  # its own keys in a mission's table
    asks_in_words: ClassVar[bool] = False  # `task` is the question itself: it is needed, and is part of the id
    blank_is_answer: ClassVar[bool] = False

    # What a pupil is shown before answering.
    scene: Scene | None = None
    order: Dice | None = None
    hold: tuple[str, ...] = ()
    skills: frozenset[str] = frozenset()
    coins: int | None = None
    hold_size: int = Rules().hold_size
    starter: str = ""

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        """`charts` reads a chart's name, path or table."""
        self._named: dict[str, str] = table.get("figures", _read_figures, {})

    @classmethod
    def from_table(cls, table: Table, charts: Reader[Chart]) -> "Kind[Any]":
        """A kind whose keys change what its answer is may give another class of its module."""
        return cls(table, charts)

    @property
    def name(self) -> str:
        return type(self).__module__.rpartition(".")[2]

    def sail_in(self, waters: int) -> None:
        """Draw the chart as this voyage's sea."""
        self.scene = self.scene and replace(self.scene, waters=waters)

    def inlined(self) -> dict[str, object]:
        """The keys that may point outside the mission's table, spelt out."""
        return {"chart": chart_data(self.scene.chart)} if self.scene else {}

    # Checking

    def attempt(self, typed: str) -> object:
        """Run an answer that is a program. What it did (JSON data) is kept beside it and given to `read`."""
        return None

    @abstractmethod
    def read(self, text: str, did: object = None) -> A:
        """Raises GaleonError for a text that is no answer of this kind."""

    @abstractmethod
    def mark(self, answer: A) -> Mark: ...

    @abstractmethod
    def solution(self) -> str | None:
        """An answer worth three stars; None if there is none, or only the mission's `solution` can say."""

    def diagnose(self, answer: A) -> dict[str, Dice]:
        """For an unsolved answer: each diagnosis that fits, with the dice that the pupil had in mind."""
        return {}

    def reckoned(self, answer: A) -> Reckoned | None:
        """For an answer that nothing but its sums could spoil: those sums, and what the pupil expected of them."""
        return None

    def idea(self, answer: A) -> str | None:
        """A wrong idea that the kind's own `comment` puts to the pupil."""
        return None

    def matches(self, answer: A, foreseen: str) -> bool:
        return self.read(foreseen) == answer

    def facts(self, answer: A) -> dict[str, object]:
        """What `galeon check --json` adds for this kind."""
        return {}

    # Showing

    def input(self, say: Words, so_far: str = "") -> Input:
        """Only a trade's options depend on the answer `so_far`."""
        return Input(self.takes)

    def picture(self, say: Words, paper: bool = False) -> Picture | None:
        return self.scene.worded(say).picture(paper) if self.scene else None

    def opening(self, say: Words) -> Story | None:
        """What the board shows first, where that is not a ship on a chart."""
        return None

    def describe(self, say: Words) -> str:
        """The picture in words."""
        return self.scene.describe(say) if self.scene else ""

    def task(self, say: Words) -> str:
        return say(f"mission-{self.name}-task")

    def hints(self, say: Words) -> list[str]:
        return [say(f"mission-{self.name}-hint")]

    def comment(self, answer: A, mark: Mark, say: Words) -> str:
        """What happened, for a child."""
        return say("mission-right" if mark.stars else "mission-not-yet")

    def remark(self, answer: A, say: Words) -> str:
        """Something worth knowing that has no bearing on the stars."""
        return ""

    def story(self, answer: A, say: Words) -> Story | None:
        """What the ship really did."""
        return None if self.order is None else self.tell(self.order, say)

    def spell(self, answer: A, say: Words) -> str:
        """The answer in words, for an answer key or the class view."""
        return str(answer)

    def in_language(self, answer: str, say: Words) -> str:
        """One of the mission's own answers, as a pupil of this language would write it."""
        return answer

    def tell(self, dice: Dice, say: Words) -> Story | None:
        return tell_order(self.scene, dice, say, self.hold, self.skills) if self.scene and self.scene.ship else None

    # Figures

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return {}

    @cached_property
    def figures(self) -> Figures:
        """The kind's figures, then the mission's, each of which may use those before it."""
        figures = self.own_figures()
        for name, expression in self._named.items():
            figures[name] = cache(partial(evaluate, expression, dict(figures)))
        return figures

    def words(self, text: Text, say: Words) -> str:
        return worded(text, say, self.figures)


def _read_figures(value: object) -> dict[str, str]:
    table = Table(value, None)
    if len(table.data) > MOST_FIGURES:
        raise GaleonError("mission-too-many", most=MOST_FIGURES)
    return {name: table.get(name, read_expression) for name in table.data}
