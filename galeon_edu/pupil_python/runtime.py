"""What the verbs of both languages do, and which ship they command."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from inspect import isfunction
from numbers import Real
from random import Random

from galeon_edu.engine.chart import cell_at, column_and_row, read_cell
from galeon_edu.engine.dice import AHEAD, FACES, LEFT, MOST_DICE, RIGHT, Dice, read_code
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.record import Record
from galeon_edu.pupil_python.budget import ITEMS_A_STEP, VERB_STEPS, Budget
from galeon_edu.pupil_python.helm import Helm, Printed
from galeon_edu.pupil_python.output import BarChart, Output, read_bars
from galeon_edu.words import speaking, words
from galeon_edu.words.typed import canonical

MOST_CHARTS = 6
MOST_ROLLED = 100_000
_LEAST_DEGREES = 45

Place = str | tuple[int, int]  # a cell's name, or its x and y on a chart with axes

_current: ContextVar["Runtime"] = ContextVar("runtime")


class Runtime:
    """One run of a program, or one `Ship`. In a plain cell there is a runtime with no ship and no budget."""

    def __init__(self, helm: Helm | None = None, budget: Budget | None = None, seed: int | None = None) -> None:
        self._helm, self.budget = helm, budget
        self.random = Random(seed)
        self.faces: Dice = FACES
        self.printout = Output()
        self.bar_charts: list[BarChart] = []
        self.regatta: list[tuple[str, list[Record]]] = []  # of the last tournament: each bot's name and first games
        self.in_bot = False

    @contextmanager
    def in_command(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def spend(self, steps: int) -> None:
        if self.budget:
            self.budget.tick(steps)

    @property
    def helm(self) -> Helm:
        self.spend(VERB_STEPS)
        if self.in_bot or not self._helm:
            raise GaleonError("ship-in-bot" if self.in_bot else "ship-no-ship")
        return self._helm

    def sail(self, die: int, times: object = 1) -> None:
        count = read_count(times)
        if die != AHEAD and count >= _LEAST_DEGREES and count % 15 == 0:
            raise GaleonError("ship-degrees")
        for _ in range(min(count, MOST_DICE + 1)):
            self.helm.sail(die)

    def order(self, code: tuple[object, ...]) -> None:
        for die in read_code(_whole(code[0]) if len(code) == 1 else tuple(map(_whole, code))):
            self.helm.sail(die)

    def sail_to(self, place: object, y: object = None) -> None:
        """To a neighbour; on a chart with axes to any point, first along x and then along y."""
        helm = self.helm
        if y is not None and not helm.chart.origin:
            raise GaleonError("ship-no-axes")
        cell = self.place(place if y is None else (place, y))
        while helm.chart.origin and helm.pose.cell != cell:
            (column, row), (to_column, to_row) = column_and_row(helm.pose.cell), column_and_row(cell)
            across, down = (to_column > column) - (to_column < column), (to_row > row) - (to_row < row)
            self._step_to(cell_at(column + across, row + (0 if across else down)))
        self._step_to(cell)

    def _step_to(self, cell: str) -> None:
        """With the fewest turns."""
        helm = self.helm
        if cell == helm.pose.cell:
            return
        for turns in sorted(range(-2, 4), key=abs):
            if helm.chart.ahead(helm.pose.cell, helm.chart.turned(helm.pose.heading, turns)) == cell:
                self.sail(LEFT if turns < 0 else RIGHT, abs(turns))
                self.sail(AHEAD)
                return
        raise GaleonError("ship-not-a-neighbour", cell=helm.pose.cell, typed=cell)

    def goal(self) -> str:
        if not self.helm.setting.goal:
            raise GaleonError("ship-no-goal")
        if self.helm.chart.buried:
            raise GaleonError("ship-goal-buried")
        return self.helm.setting.goal

    def named(self, cell: str) -> Place:
        """A cell as a program gets it."""
        return self._helm.chart.point_of(cell) if self._helm and self._helm.chart.origin else cell

    def at_goal(self) -> bool:
        return self.helm.pose.cell == self.goal()

    def load(self) -> int | float:
        """As a program's own numbers are, so that it can equal `0.1` or `1 / 3`."""
        load = self.helm.load or 0
        return int(load) if load.denominator == 1 else float(load)

    def when(self, event: str, function: object) -> None:
        if not callable(function):
            raise GaleonError("ship-when")
        self.helm.handlers[event] = function

    def buy(self, count: object) -> None:
        self.helm.buy(read_count(count))

    def sell(self, count: object) -> None:
        self.helm.sell(None if count is None else read_count(count))

    def stock(self) -> int:
        return self.helm.stock[self.helm.market()]

    def place(self, place: object) -> str:
        return self.helm.chart.read_place(canonical(place))

    def neighbours(self, place: object) -> list[Place]:
        return list(map(self.named, self.helm.chart.neighbours(self.place(place))))

    def mark(self, place: object, label: object) -> None:
        self.helm.mark(self.place(place), shown(_whole(label), 4))

    def roll(self, dice: object, lang: str) -> int | list[int]:
        """Experiments call this most, so one die takes the shortest way."""
        if dice is None:
            self.spend(1)
            return self.random.choice(self.faces)
        with speaking(lang):
            if (count := read_count(dice)) > MOST_ROLLED:
                raise GaleonError("ship-too-big")
        self.spend(VERB_STEPS // 2 + count // 4)
        return self.random.choices(self.faces, k=count)

    def print(self, *values: object, sep: str | None = " ", end: str | None = "\n", flush: bool = False) -> None:
        text = (" " if sep is None else sep).join(map(str, values)) + ("\n" if end is None else end)
        self.spend(VERB_STEPS + 2 * len(text) // ITEMS_A_STEP)
        self.write(text)

    def write(self, text: str) -> None:
        for line in self.printout.write(text):
            if self._helm and line.strip():
                self._helm.note(Printed(line))

    def bar_chart(self, values: object, title: object, lang: str) -> BarChart:
        chart = BarChart(read_bars(values), shown(title, 80), words(lang))
        self.spend(VERB_STEPS * len(chart.bars) + (len(values) if isinstance(values, list) else 0))
        self.bar_charts = [*self.bar_charts[1 - MOST_CHARTS :], chart]
        return chart


def runtime() -> Runtime:
    return _current.get(None) or Runtime()


def coordinates(cell: object) -> tuple[int, int]:
    runtime().spend(VERB_STEPS // 2)
    return column_and_row(read_cell(cell))


def _whole(value: object) -> object:
    """`12 / 4` is 3, and so is any other kind of three."""
    if isinstance(value, Real | Decimal) and not isinstance(value, int) and float(value).is_integer():
        return int(float(value))
    return value


def read_count(count: object) -> int:
    """A whole number, 0 or more; `12 / 4` is one."""
    if isfunction(count):
        raise GaleonError("ship-not-called", name=count.__name__)
    if isinstance(count, bool) or not isinstance(count, Real | Decimal) or count % 1 != 0 or count < 0:
        raise GaleonError("ship-count", typed=shown(f'"{count}"' if isinstance(count, str) else count))
    return int(float(count))
