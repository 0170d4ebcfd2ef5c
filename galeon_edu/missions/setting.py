"""The keys that kinds share: a chart with a ship on it, and what the ship carries."""

from collections.abc import Callable, Collection
from dataclasses import replace
from fractions import Fraction
from functools import partial

from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.chart import Chart, Pose, column_and_row
from galeon_edu.engine.dice import AHEAD, Dice, read_code, write_code
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import COLOURS, ISLANDS, SKILLS, one_of
from galeon_edu.engine.patrols import common_period, patrol_cell
from galeon_edu.engine.reckoning import NUMBERS, THINGS, Reckoning, read_amount, read_sign
from galeon_edu.engine.sailing import first_tally, run_order
from galeon_edu.engine.sharing import with_islets
from galeon_edu.files.table import Reader, T, Table, flag, list_of, whole
from galeon_edu.missions import nets
from galeon_edu.missions.figures import read_expression
from galeon_edu.missions.kind import A, Kind
from galeon_edu.missions.stars import counted
from galeon_edu.navigation.effort import Effort, remembered
from galeon_edu.navigation.routes import Route
from galeon_edu.words import Words
from galeon_edu.words.typed import canonical

CHANGES = ("signs", "load", "numbers", "things", "patrols", "islets", *nets.KEYS)
SETTING = ("chart", "start", "hold", "skills", "labels", "pirates", *CHANGES)
MOST_SIGNS = 40
MOST_PATROLLED = 40  # cells in a patrol's path
MOST_STOPS = 8
MOST_ISLETS, MOST_DEALT = 9, 100
MOST_GIVEN = 100  # dice in a mission's own order


def few(read: Reader[T], most: int) -> Reader[tuple[T, ...]]:
    def read_all(value: object) -> tuple[T, ...]:
        if isinstance(value, list | tuple) and len(value) > most:
            raise GaleonError("mission-too-many", most=most)
        return list_of(read)(value)

    return read_all


def name_in(names: Collection[str], what: str = "value") -> Reader[str]:
    return lambda typed: one_of(canonical(typed), names, what)


def place_on(chart: Chart) -> Reader[str]:
    return lambda typed: chart.read_place(canonical(typed))


def pose_on(chart: Chart) -> Reader[Pose]:
    def read(value: object) -> Pose:
        table = Table(value, Pose._fields)
        return chart.read_pose(
            table.get("cell", place_on(chart)), table.get("heading", name_in(chart.headings, "heading"))
        )

    return read


def read_order(value: object, most: int = MOST_GIVEN) -> Dice:
    dice = read_code(value)
    if len(dice) > most:
        raise GaleonError("code-too-long", most=most)
    return dice


def read_cargo(table: Table) -> tuple[tuple[str, ...], frozenset[str]]:
    hold = table.get("hold", few(name_in(ISLANDS, "island"), 12), tuple[str, ...]())
    return hold, frozenset(table.get("skills", list_of(name_in(SKILLS, "skill")), tuple[str, ...]()))


def read_chart(table: Table, charts: Reader[Chart]) -> Chart:
    """The mission's chart, with its signs and patrols."""
    chart = nets.read_ruling(table, table.get("chart", charts))
    on_chart = place_on(chart)

    def read_signs(value: object) -> Reckoning:
        signs = Table(value, None)
        if len(signs.data) > MOST_SIGNS:
            raise GaleonError("mission-too-many", most=MOST_SIGNS)
        return Reckoning({on_chart(cell): signs.get(cell, read_sign) for cell in signs.data})

    def read_patrols(value: object) -> dict[str, tuple[str, ...]]:
        paths = Table(value, None)
        return {name_in(COLOURS)(colour): paths.get(colour, few(on_chart, MOST_PATROLLED)) for colour in paths.data}

    if not any(key in table for key in (*CHANGES, "target")):
        return chart
    reckoning = None
    if "islets" in table:  # what is dealt out is counted in whole coconuts
        chart = table.get("islets", lambda value: with_islets(chart, few(on_chart, MOST_ISLETS)(value)))
        table.get("numbers", name_in(["natural"]), None)
        load = Fraction(table.get("load", whole(0, MOST_DEALT)))
        reckoning = table.get("signs", read_signs, Reckoning({}))._replace(load=load, things="coconuts")
    elif any(key in table for key in ("signs", "load", "numbers", "things", "target")):
        reckoning = table.get("signs", read_signs)._replace(numbers=table.get("numbers", name_in(NUMBERS), "natural"))
        reckoning = reckoning._replace(
            load=table.get("load", load_in(reckoning), Fraction(0)),
            things=table.get("things", name_in(THINGS), ""),
            decimal=_in_decimals(table, reckoning),
        )
    return replace(chart, reckoning=reckoning, patrols=table.get("patrols", read_patrols, {}))


def _in_decimals(table: Table, reckoning: Reckoning) -> bool:
    """The load and the target say how loads are written. If both are whole, the signs do."""
    ends = "".join(shown(table.data.get(key, "")) for key in ("load", "target"))
    if "/" in ends or "." in ends or "," in ends:
        return "/" not in ends
    forms = {sign.form for sign in reckoning.signs.values()}
    return "fraction" not in forms and bool(forms & {"decimal", "percent"})


def check_start(chart: Chart, start: Pose) -> Pose:
    for colour, path in chart.patrols.items():
        if path[0] == start.cell:
            raise GaleonError("patrol-on-ship", colour=colour, cell=start.cell)
    return start


def load_in(reckoning: Reckoning | None) -> Reader[Fraction]:
    def read(value: object) -> Fraction:
        load = read_amount(value)
        if reckoning and not reckoning.allows(load):
            raise GaleonError("load-outside", typed=shown(value), numbers=reckoning.numbers)
        return load

    return read


class Charted(Kind[A]):
    """A kind that shows a chart, or may: a question in words needs none."""

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.hold, self.skills = read_cargo(table)
        if self.asks_in_words and not any(
            key in table for key in ("chart", "start", "goal", "visit", "labels", "pirates", *CHANGES)
        ):
            return
        chart = read_chart(table, charts)
        on_chart = place_on(chart)

        def read_labels(value: object) -> dict[str, str]:
            labels = Table(value, None)
            return {on_chart(cell): labels.get(cell, read_expression)[:6] for cell in labels.data}

        self.scene = Scene(
            chart,
            None if self.asks_in_words and "start" not in table else table.get("start", pose_on(chart)),
            goal=table.get("goal", on_chart, None),
            stops=table.get("visit", few(on_chart, MOST_STOPS), ()),
            labels=table.get("labels", read_labels, {}),
            tally=first_tally(chart),
            target=table.get("target", load_in(chart.reckoning), None),
        )
        if self.scene.ship:
            check_start(chart, self.scene.ship)
        if table.get("pirates", flag, False):
            self.scene = replace(
                self.scene, lanes=True, pawns={colour: lane[0] for colour, lane in chart.lanes.items()}
            )

    def hints(self, say: Words) -> list[str]:
        return [say("patrol-hint")] if self.scene and self.scene.chart.patrols else super().hints(say)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        figures: dict[str, Callable[..., object]] = {}
        if self.order is not None:
            figures["order"] = partial(write_code, self.order)
        if scene := self.scene:
            chart, on_chart = scene.chart, place_on(scene.chart)
            figures |= {
                "columns": lambda: chart.columns,
                "rows": lambda: chart.rows,
                "reefs": lambda: len(chart.reefs),
                "cell": on_chart,
                "column": lambda place: column_and_row(on_chart(place))[0],
                "row": lambda place: column_and_row(on_chart(place))[1],
                "headings": lambda: len(chart.headings),
                "turn": lambda: 360 // len(chart.headings),
                "distance": lambda one, other: _distance(chart, on_chart(one), on_chart(other)),
                "within": lambda place, steps: sum(
                    far <= steps for far in _steps_from(chart, on_chart(place)).values()
                ),
            }
            if paths := chart.patrols:
                figures |= {
                    "lap": lambda colour=None: common_period([paths[colour]] if colour else paths.values()),
                    "pirate": lambda colour, dice: patrol_cell(paths[colour], int(dice)),
                }
            if ship := scene.ship:

                def shortest(place: str | None = None) -> int | None:
                    goal, stops = (on_chart(place), ()) if place else (scene.goal, scene.stops)
                    dice = Route(
                        chart, ship, goal, visit=frozenset(stops), target=None if place else scene.target
                    ).shortest
                    return None if dice is None else counted(dice)

                def end(order: str | None = None) -> Pose:
                    return run_order(chart, ship, read_code(self.order if order is None else order)).pose

                def end_load(order: str | None = None) -> Fraction | None:
                    tally = run_order(chart, ship, read_code(self.order if order is None else order)).tally
                    return tally.load if tally else None

                def sailed(order: str | None = None) -> int:
                    steps = run_order(chart, ship, read_code(self.order if order is None else order)).steps
                    return sum(step.die == AHEAD and not step.fault for step in steps)

                figures |= {
                    "start": lambda: ship.cell,
                    "goal": lambda: scene.goal,
                    "shortest": shortest,
                    "end": lambda *order: end(*order).cell,
                    "end_heading": lambda *order: end(*order).heading,
                    "sailed": sailed,
                }
                figures |= nets.net_figures(chart, ship, self.order)
                if reckoning := chart.reckoning:
                    figures |= {"load": lambda: reckoning.load, "target": lambda: scene.target, "end_load": end_load}
        return figures


class Aboard(Charted[A]):
    """A kind that always has a chart and a ship."""

    scene: Scene

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        assert self.scene.ship
        self.chart, self.start = self.scene.chart, self.scene.ship


def _steps_from(chart: Chart, cell: str) -> dict[str, int]:
    def search(effort: Effort) -> dict[str, int]:
        effort.spend(len(chart.cells) * len(chart.headings))
        steps, queue = {cell: 0}, [cell]
        for here in queue:
            for there in chart.neighbours(here):
                if there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps

    return remembered((chart, cell), search)


def _distance(chart: Chart, one: str, other: str) -> int:
    return _steps_from(chart, one)[other]
