"""A pupil's Python, with English names."""

from collections.abc import Callable, Iterable
from typing import overload

from galeon_edu.engine.dice import AHEAD, ANCHOR, LEFT, RIGHT
from galeon_edu.files.charts import ChartSource
from galeon_edu.pupil_python.games import Bot, Score, Standings, contest
from galeon_edu.pupil_python.names import Name, islands
from galeon_edu.pupil_python.output import BarChart, Values
from galeon_edu.pupil_python.runtime import Place, coordinates, runtime
from galeon_edu.pupil_python.vessel import Vessel, method, read_setting
from galeon_edu.words import speaking

__all__ = [
    "Ship", "ahead", "anchor", "at_goal", "bar_chart", "buy", "clear_ahead", "clear_left", "clear_right", "coins",
    "column", "diver", "goal", "heading", "here", "hold", "island", "left", "load", "mark", "neighbours", "on_island",
    "order", "price", "right", "roll", "row", "sail_to", "sell", "simulate", "stock", "tournament", "when_lamp",
    "when_sign",
]  # fmt: skip


@speaking("en")
def ahead(cells: int = 1) -> None:
    """Sail ahead one cell, or this many."""
    runtime().sail(AHEAD, cells)


@speaking("en")
def left(times: int = 1) -> None:
    """Turn to the ship's left, on the spot."""
    runtime().sail(LEFT, times)


@speaking("en")
def right(times: int = 1) -> None:
    """Turn to the ship's right, on the spot."""
    runtime().sail(RIGHT, times)


@speaking("en")
def anchor() -> None:
    """Drop anchor. After that the ship cannot move."""
    runtime().sail(ANCHOR)


@speaking("en")
def order(*code: object) -> None:
    """Run a code of dice: order("2 2 3")."""
    runtime().order(code)


@speaking("en")
def sail_to(cell: Place | float, y: float | None = None) -> None:
    """Turn to a cell next to the ship, and sail into it. With axes, sail to any point: sail_to(3, -2)."""
    runtime().sail_to(cell, y)


@speaking("en")
def clear_ahead() -> bool:
    """Is the next cell free to sail into: on the chart, with no reef and no pirate to meet?"""
    return runtime().helm.is_clear(0)


@speaking("en")
def clear_left() -> bool:
    """Would the way be clear after one turn left?"""
    return runtime().helm.is_clear(-1)


@speaking("en")
def clear_right() -> bool:
    """Would the way be clear after one turn right?"""
    return runtime().helm.is_clear(1)


@speaking("en")
def at_goal() -> bool:
    """Is the ship on the goal?"""
    return runtime().at_goal()


@speaking("en")
def on_island() -> bool:
    """Is the ship on an island?"""
    return runtime().helm.island is not None


@speaking("en")
def load() -> int | float:
    """The number aboard, which the signs on the chart change."""
    return runtime().load()


@speaking("en")
def diver() -> int | float:
    """The same number as load(), on a chart where it is a diver's height above the water."""
    return runtime().load()


@speaking("en")
def when_lamp(function: Callable[[], object]) -> None:
    """From now on, call this function whenever the lighthouse's lamp flashes."""
    runtime().when("lamp", function)


@speaking("en")
def when_sign(function: Callable[[], object]) -> None:
    """From now on, call this function whenever the ship takes a sign."""
    runtime().when("sign", function)


@speaking("en")
def here() -> Place:
    """The ship's cell, such as "C4"; with axes, its x and y."""
    return runtime().named(runtime().helm.pose.cell)


@speaking("en")
def heading() -> str:
    """Where the bow points, such as "east"."""
    return Name.of("heading", runtime().helm.pose.heading, "en")


@speaking("en")
def goal() -> Place:
    """The goal's cell."""
    return runtime().named(runtime().goal())


@speaking("en")
def island() -> str | None:
    """The island that the ship is on, such as "shapes"; None at sea."""
    name = runtime().helm.island
    return name and Name.of("island", name, "en")


@speaking("en")
def buy(crates: int = 1) -> None:
    """Buy one crate of this island's goods, or this many."""
    runtime().buy(crates)


@speaking("en")
def sell(crates: int | None = None) -> None:
    """Sell every crate that this island will buy, or this many."""
    runtime().sell(crates)


@speaking("en")
def coins() -> int:
    """How many coins the ship has."""
    return runtime().helm.coins


@speaking("en")
def hold() -> list[str]:
    """The crates aboard, each named for its island."""
    return islands(runtime().helm.hold, "en")


@speaking("en")
def price() -> int:
    """What this island pays for one crate."""
    return runtime().helm.price()


@speaking("en")
def stock() -> int:
    """How many crates this island has left."""
    return runtime().stock()


@overload
def roll() -> int: ...
@overload
def roll(dice: int) -> list[int]: ...
def roll(dice: int | None = None) -> int | list[int]:
    """Roll one die: 1, 2, 3 or 4. With a number, a list of that many dice."""
    return runtime().roll(dice, "en")


@speaking("en")
def neighbours(cell: Place) -> list[Place]:
    """The cells next to this one that a ship can enter, clockwise."""
    return runtime().neighbours(cell)


@speaking("en")
def column(cell: str) -> int:
    """A cell's column as a number: 3 for "C4"."""
    return coordinates(cell)[0]


@speaking("en")
def row(cell: str) -> int:
    """A cell's row: 4 for "C4"."""
    return coordinates(cell)[1]


@speaking("en")
def mark(cell: Place, number: object) -> None:
    """Write a number on a cell of the chart."""
    runtime().mark(cell, number)


@speaking("en")
def bar_chart(values: Values, title: str = "") -> BarChart:
    """Draw how often each item occurs in a list, or a bar for each key of a dictionary."""
    return runtime().bar_chart(values, title, "en")


@speaking("en")
def simulate(
    bot: Bot = "greedy",
    games: int = 100,
    *,
    seed: int | None = None,
    chart: ChartSource = "square",
    rules: str = "rulebook",
) -> Score:
    """Let a bot play whole games. The score has won, lost, unfinished, turns and mean."""
    return contest([bot], games, seed, chart, rules, "en")[0]


@speaking("en")
def tournament(
    bots: Iterable[Bot],
    games: int = 100,
    *,
    seed: int | None = None,
    chart: ChartSource = "square",
    rules: str = "rulebook",
) -> Standings:
    """Let each bot in a list play the same games. The list of scores prints as a table."""
    return contest(bots, games, seed, chart, rules, "en")


class Ship(Vessel):
    """A ship of your own, with the same verbs: ship.ahead(2)."""

    @speaking("en")
    def __init__(
        self,
        chart: ChartSource = "square",
        start: str = "B2",
        heading: str = "E",
        *,
        goal: str | None = None,
        coins: int = 1,
    ) -> None:
        super().__init__(read_setting(chart, start, heading, goal, coins), "en")

    ahead = method(ahead)
    left = method(left)
    right = method(right)
    anchor = method(anchor)
    order = method(order)
    sail_to = method(sail_to)
    clear_ahead = method(clear_ahead)
    clear_left = method(clear_left)
    clear_right = method(clear_right)
    at_goal = method(at_goal)
    on_island = method(on_island)
    load = method(load)
    diver = method(diver)
    when_lamp = method(when_lamp)
    when_sign = method(when_sign)
    here = method(here)
    heading = method(heading)
    goal = method(goal)
    island = method(island)
    buy = method(buy)
    sell = method(sell)
    coins = method(coins)
    hold = method(hold)
    price = method(price)
    stock = method(stock)
    neighbours = method(neighbours)
    mark = method(mark)
