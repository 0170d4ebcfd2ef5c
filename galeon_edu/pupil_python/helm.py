"""The ship that a program commands: where it is, what it carries, and all that it has done."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple, NoReturn

from galeon_edu.engine import trade
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.dice import AHEAD, FACES, LEFT, MOST_DICE, RIGHT
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.events import Bought, Sold
from galeon_edu.engine.lamp import Lamp
from galeon_edu.engine.sailing import Step, first_tally, penalise, run_die
from galeon_edu.engine.state import Rules

MOST_MARKS = 3000


class Setting(NamedTuple):
    """Where a program starts. The coins, the holds and the islands' stocks come from `rules`."""

    chart: Chart
    start: Pose
    goal: str | None = None
    visit: tuple[str, ...] = ()
    hold: tuple[str, ...] = ()
    skills: frozenset[str] = frozenset()
    extras: tuple[str, ...] = ()
    rules: Rules = Rules()
    fog: bool = False
    trading: bool = False  # show the coins and the stocks from the start
    target: Fraction | None = None  # the load to end with
    lamp: Lamp | None = None


class Marked(NamedTuple):
    cell: str
    label: str


class Printed(NamedTuple):
    text: str


class Flashed(NamedTuple):
    cell: str


Happening = Flashed | Step | Bought | Sold | Marked | Printed


def _refuse(error: GaleonError) -> NoReturn:
    raise error


class Helm:
    """`line` tells which line is running; `stop` ends the program, after a fault or too many moves."""

    def __init__(
        self,
        setting: Setting,
        line: Callable[[], int | None] = lambda: None,
        stop: Callable[[GaleonError], NoReturn] = _refuse,
    ) -> None:
        self.setting = setting
        self.chart = setting.chart
        self._line, self._stop = line, stop
        self.handlers: dict[str, Callable[[], object]] = {}  # what to do on a `sign`, and when the `lamp` flashes
        self._handling = False
        self.restart()

    def restart(self) -> None:
        setting = self.setting
        self.pose = setting.start
        self.anchored = False
        self.tally = first_tally(self.chart)
        self.fault: str | None = None
        self.coins = setting.rules.start_coins
        self.hold = setting.hold
        self.stock = dict.fromkeys(self.chart.islands, setting.rules.goods_per_island)
        self.visited = {self.pose.cell}
        self.log: list[tuple[int | None, Happening]] = []  # each with the line that caused it
        self.deeds: list[str] = []  # what `retrace` needs: a die, `b` and a count bought, `s` and a count sold
        self.marks: dict[str, str] = {}
        self._marks = self._sailed = 0

    @property
    def island(self) -> str | None:
        return self.chart.island_at.get(self.pose.cell)

    @property
    def load(self) -> Fraction | None:
        return self.tally.load if self.tally else None

    def note(self, happening: Happening) -> None:
        self.log.append((self._line(), happening))

    def sail(self, die: int) -> None:
        self._begin()
        step = run_die(self.chart, self.pose, die, self.anchored, self.tally)
        self.deeds.append(str(die))
        self.note(step)
        if step.fault:
            self.fault = step.fault
            self.hold = penalise("captain", self.hold, self.setting.skills, self.setting.rules.penalties).hold
            self._founder()
        self.pose, self.anchored, self.tally = step.after, step.anchors, step.tally
        self.visited.add(self.pose.cell)
        if step.after.cell != step.before.cell:
            self._arrive(step)

    def _arrive(self, step: Step) -> None:
        """An event interrupts the program, but never the answer to another event."""
        self._sailed += 1
        events = ["sign"] if step.sign else []
        if (lamp := self.setting.lamp) and lamp.flashes(step.after.cell, self._sailed):
            self.note(Flashed(step.after.cell))
            events.append("lamp")
        for event in events:
            if event in self.handlers and not self._handling:
                self._handling = True
                try:
                    self.handlers[event]()
                finally:
                    self._handling = False

    def is_clear(self, clockwise: int) -> bool:
        """Whether the turn, if any, and a step ahead would be no fault. The pirates sail on with both."""
        pose, tally = self.pose, self.tally
        for die in (*{-1: [LEFT], 0: [], 1: [RIGHT]}[clockwise], AHEAD):
            step = run_die(self.chart, pose, die, tally=tally)
            if step.fault:
                return False
            pose, tally = step.after, step.tally
        return True

    def market(self) -> str:
        if not self.island:
            raise GaleonError("ship-at-sea", cell=self.pose.cell)
        return self.island

    def price(self) -> int:
        return trade.sale_price(self.market(), self.setting.skills, self.setting.extras)

    def buy(self, count: int) -> None:
        self._begin()
        island = self.market()
        trade.check_purchase(count, self.coins, self.setting.rules.hold_size - len(self.hold), self.stock[island])
        self.coins -= trade.COST * count
        self.hold += (island,) * count
        self.stock[island] -= count
        self.deeds.append(f"b{count}")
        self.note(Bought(island, count))

    def sell(self, count: int | None) -> None:
        """The goods that this island takes, earliest first; all of them with no count."""
        self._begin()
        island = self.market()
        goods = trade.saleable(self.hold, island)
        if count is not None and count > len(goods):
            raise GaleonError("ship-sell-too-many", count=count, most=len(goods))
        goods = goods[:count]
        self.hold = trade.unload(self.hold, goods, island)
        self.coins += self.price() * len(goods)
        self.deeds.append(f"s{len(goods)}")
        self.note(Sold(island, goods, self.price()))

    def mark(self, cell: str, label: str) -> None:
        self._marks += 1
        if self._marks > MOST_MARKS:
            self._stop(GaleonError("ship-too-many-marks", most=MOST_MARKS))
        self.marks[cell] = label
        self.note(Marked(cell, label))

    def _begin(self) -> None:
        if self.fault:
            self._founder()
        if len(self.deeds) >= MOST_DICE:
            self._stop(GaleonError("ship-too-many-moves", most=MOST_DICE))

    def _founder(self) -> NoReturn:
        self._stop(GaleonError(f"ship-fault-{self.fault}", cell=self.pose.cell))


def retrace(setting: Setting, deeds: str) -> Helm:
    """Do again what a program did, with no program. It ends at a fault; a trade that the rules refuse is an error."""
    helm = Helm(setting)
    try:
        for kind, number in _read(deeds):
            {"": helm.sail, "b": helm.buy, "s": helm.sell}[kind](number)
    except GaleonError:
        if not helm.fault:
            raise GaleonError("ship-bad-deeds") from None
    return helm


def _read(deeds: str) -> Iterator[tuple[str, int]]:
    for deed in deeds.split(maxsplit=MOST_DICE):
        kind, number = (deed[0], deed[1:]) if deed[0] in "bs" else ("", deed)
        if not (number.isdecimal() and len(number) < 10 and (kind or int(number) in FACES)):
            raise GaleonError("ship-bad-deeds")
        yield kind, int(number)
