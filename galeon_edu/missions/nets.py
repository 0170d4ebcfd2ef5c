"""A mission's axes and the figure that its wake must make: their keys, their sentences, and the wrong ideas."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from galeon_edu.drawing.nets import wake_of
from galeon_edu.engine.chart import Chart, Pose, cell_at, column_and_row
from galeon_edu.engine.dice import Dice, read_code
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.nets import Mirror, Net, Point, Wake, count_nets, enclosed, joined, rim, shape_of, side_lengths
from galeon_edu.engine.reckoning import read_amount
from galeon_edu.engine.sailing import Step, run_order
from galeon_edu.files.table import Table, flag, list_of, whole
from galeon_edu.words import Words
from galeon_edu.words.typed import canonical

KEYS = ("wake", "origin", "buried")
IDEAS = ("area-for-perimeter", "scale-adds", "slid-not-mirrored", "swapped-xy")
MOST_POINTS = 60  # fish, or corners of a model


def read_ruling(table: Table, chart: Chart) -> Chart:
    """The chart with the mission's `origin`, `buried` and `wake`."""
    if not any(key in table for key in KEYS):
        return chart
    for key in ("wake", "origin"):
        if key in table and chart.grid != "square":
            raise GaleonError("net-squares").at("key", key)
    origin = table.get("origin", lambda typed: chart.read_place(canonical(typed)), None)
    chart = replace(chart, origin=origin, buried=table.get("buried", flag, False))
    return replace(chart, net=table.get("wake", lambda value: _read_net(value, chart), None))


def _read_net(value: object, chart: Chart) -> Net:
    def points(listed: object) -> tuple[Point, ...]:
        if isinstance(listed, list | tuple) and len(listed) > MOST_POINTS:
            raise GaleonError("mission-too-many", most=MOST_POINTS)
        return list_of(lambda typed: column_and_row(chart.read_place(canonical(typed))))(listed)

    def read_model(listed: object) -> tuple[Point, ...]:
        corners = points(listed)
        if len(corners) < 2 or any((x == u) == (y == v) for (x, y), (u, v) in pairwise(corners)):
            raise GaleonError("net-model")
        return corners

    def read_fish(listed: object) -> frozenset[Point]:
        for x, y in (squares := points(listed)):
            if x == chart.columns or y == chart.rows:
                raise GaleonError("net-fish", cell=cell_at(x, y))
        return frozenset(squares)

    def read_scale(typed: object) -> Fraction:
        scale = read_amount(typed)
        legs = (abs(x - u) + abs(y - v) for (x, y), (u, v) in pairwise(model))
        if not 0 < scale < max(chart.columns, chart.rows) or any(leg * scale % 1 for leg in legs):
            raise GaleonError("net-scale", typed=shown(typed))
        return scale

    table = Table(value, Net._fields)
    if "mirror" in table and "scale" in table:
        raise GaleonError("net-mirror-or-scale")
    copies = "mirror" in table or "scale" in table
    model = table.get("model", read_model) if copies or "model" in table else ()
    return Net(
        table.get("area", whole(1, 625), None),
        table.get("perimeter", whole(4, 676), None),
        table.get("fish", read_fish, frozenset[Point]()),
        table.get("nets", whole(1, 12), 1),
        model,
        table.get("mirror", lambda typed: _read_mirror(typed, chart), None),
        table.get("scale", read_scale, None),
    )


def _read_mirror(typed: object, chart: Chart) -> Mirror:
    name = str(typed).strip().upper()
    if chart.origin and name in ("X", "Y"):
        column, row = column_and_row(chart.origin)
        return Mirror(row=row) if name == "X" else Mirror(column=column)
    if name.isdecimal():
        return Mirror(row=whole(1, chart.rows)(name))
    if len(name) == 1:
        return Mirror(column=column_and_row(chart.read_place(f"{name}1"))[0])
    return Mirror(*column_and_row(chart.read_place(canonical(typed))))


def asks_figure(chart: Chart) -> bool:
    return bool(chart.net and chart.net.asks)


def sailed(steps: Iterable[object]) -> Wake:
    """The wake of these dice. Whatever is no step is passed over."""
    return wake_of((step.before.cell, step.after.cell) for step in steps if isinstance(step, Step))


def net_figures(chart: Chart, start: Pose, given: Dice | None) -> dict[str, Callable[..., object]]:
    """`area` and `perimeter`: of an order, else those asked for, else the given order's."""
    if (net := chart.net) is None:
        return {}

    def squares(order: str | None) -> frozenset[Point]:
        return enclosed(sailed(run_order(chart, start, read_code(given if order is None else order)).steps))

    return {
        "area": lambda order=None: (order is None and net.area) or len(squares(order)),
        "perimeter": lambda order=None: (order is None and net.perimeter) or len(rim(squares(order))),
    }


def aim(net: Net, say: Words) -> str:
    """The task, as the beginning of a sentence."""
    if net.copies and net.mirror:
        return say("net-aim-mirror" if None in net.mirror else "net-aim-half-turn")
    if net.copies and net.scale:
        return say("net-aim-scale", scale=f"{net.scale.numerator} : {net.scale.denominator}")
    sizes = {(True, True): "both", (True, False): "area", (False, True): "perimeter", (False, False): "any"}
    size = sizes[bool(net.area), bool(net.perimeter)]
    fish = "yes" if net.fish else "no"
    return say("net-aim", size=size, area=net.area or 0, perimeter=net.perimeter or 0, fish=fish)


def net_shortfall(chart: Chart, wake: Wake) -> Callable[[Words], str] | None:
    """What is wrong with the figure, if the chart asks for one."""
    if not (net := chart.net) or not (flaw := net.flaw(wake)):
        return None
    squares = enclosed(wake)
    has, wanted = {
        "area": (len(squares), net.area or 0),
        "perimeter": (len(rim(squares)), net.perimeter or 0),
        "nets": (count_nets(squares), net.nets),
        "fish": (len(net.fish & squares), len(net.fish)),
    }.get(flaw, (0, 0))
    return lambda say: say(f"net-wrong-{flaw}", has=has, wanted=wanted, nets=net.nets)


def elsewhere(chart: Chart, cell: str, goal: str | None, say: Words) -> str:
    """A buried goal is not given away."""
    return (
        say("mission-nothing-buried", cell=cell)
        if chart.buried
        else say("mission-ends-elsewhere", cell=cell, goal=goal)
    )


def wrong_ideas(chart: Chart, wake: Wake, end: str, goal: str | None, stops: Collection[str]) -> dict[str, Dice]:
    """As `Kind.diagnose` gives them. None has dice that the pupil meant: those would be the answer."""
    found = list(_of_figure(chart.net, wake)) if chart.net and chart.net.flaw(wake) else []
    if chart.origin:
        seen = {chart.point_of(cell) for cell in (end, *(cell_at(*point) for ends in wake for point in ends))}
        missed = [point for point in map(chart.point_of, stops) if point not in seen]
        if goal not in (None, end):
            missed, seen = [chart.point_of(goal or end)], {chart.point_of(end)}
        if missed and all((y, x) in seen for x, y in missed):
            found.append("swapped-xy")
    return dict.fromkeys(found, ())


def _of_figure(net: Net, wake: Wake) -> Iterator[str]:
    flaw, squares, model = net.flaw(wake), enclosed(wake), joined(net.model)
    swapped = net.area in (None, len(rim(squares))) and net.perimeter in (None, len(squares))
    if flaw in ("area", "perimeter") and swapped:
        yield "area-for-perimeter"
    if flaw == "scale" and net.scale and net.scale > 1:
        old, new = side_lengths(model), side_lengths(wake)
        added = {longer - side for side, longer in zip(old, new, strict=False)}
        # The scale itself is added, or what one side rightly grows by.
        if len(old) == len(new) and len(added) == 1 and added <= {net.scale, *(n * (net.scale - 1) for n in old)}:
            yield "scale-adds"
    image = joined(map(net.mirror.image, net.model)) if net.mirror else model
    if wake != model and shape_of(wake) == shape_of(model) != shape_of(image):
        yield "slid-not-mirrored"
