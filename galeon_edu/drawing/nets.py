"""A chart ruled like squared paper: its axes, the figure to copy, the fish, and the net that a wake has closed."""

from collections.abc import Iterable

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.shapes import Circle, Group, Path, Point, Poly, Shape, Text, between, box, line, polar, written
from galeon_edu.engine import nets
from galeon_edu.engine.chart import Chart, cell_at, column_and_row
from galeon_edu.words import Words

_FISH: list[Shape] = [
    Path("M-24 0C-14 -16 6 -16 15 -3L27 -12L27 12L15 3C6 16 -14 16 -24 0Z", c.CORAL, c.INK, 2.5),
    Circle(-13, -2, 2.5, c.INK),
]
_GAUGE = 136  # how wide each of the two is
_MESH: list[Shape] = [
    Poly(box(0, 0, 100, 100), c.SAND),
    Path("M0 50L50 0M0 100L100 0M50 100L100 50M50 0L100 50M0 0L100 100M0 50L50 100", None, c.GOLD, 2),
    Poly(box(0, 0, 100, 100), None, c.SAND_DARK, 3),
]
NET_ICON: list[Shape] = [Group(_MESH, -38, -38, scale=0.76), Poly(box(-38, -38, 76, 76), None, c.WOOD_DARK, 7), *_FISH]
_ARROW: list[Shape] = [line([(0, 42), (0, -30)], c.INK, 7), Poly([(0, -48), (13, -24), (-13, -24)], c.INK)]
AXES_ICON: list[Shape] = [*_ARROW, Group(_ARROW, angle=90), Circle(24, -26, 9, c.RED)]


def _at(point: tuple[float, float]) -> Point:
    return layout.MARGIN + (point[0] - 0.5) * layout.CELL, layout.MARGIN + (point[1] - 0.5) * layout.CELL


def _lines(stretches: Iterable[tuple[tuple[float, float], tuple[float, float]]]) -> str:
    return written(part for start, end in stretches for part in (("M", [_at(start)]), ("L", [_at(end)])))


def ruling(chart: Chart, paper: bool, voyage: int) -> list[Shape]:
    """The ship sails along the lines, so the squares between them are the ones that it can enclose."""
    tints, right, bottom = c.WATERS[voyage], chart.columns + 0.5, chart.rows + 0.5
    water = box(layout.MARGIN, layout.MARGIN, chart.columns * layout.CELL, chart.rows * layout.CELL, 8)
    down = [((column, 0.5), (column, bottom)) for column in range(1, chart.columns + 1)]
    lines = _lines([*down, *(((0.5, row), (right, row)) for row in range(1, chart.rows + 1))])
    if paper:
        return [Poly(water, c.WHITE), Path(lines, None, c.ROCK_LIGHT, 2.5)]
    shore = Poly(box(0, 0, *layout.size(chart), 14), tints.shore)
    return [shore, Poly(water, tints.light, c.WHITE, 8), Path(lines, None, tints.line, 2.5)]


def axes(chart: Chart) -> list[Shape]:
    assert chart.origin
    (column, row), (x, y) = column_and_row(chart.origin), layout.centre(chart, chart.origin)
    right, top, bottom = _at((chart.columns + 0.5, 0))[0], layout.MARGIN, _at((0, chart.rows + 0.5))[1]
    head = [Poly([(0, -8), (11, 18), (-11, 18)], c.INK)]
    shapes: list[Shape] = [
        line([(layout.MARGIN, y), (right, y)], c.INK, 4),
        line([(x, top), (x, bottom)], c.INK, 4),
        Group(head, right, y, 90),
        Group(head, x, top),
        Text(right - 10, y - 30, "x", 32, c.INK),
        Text(x + 28, top + 16, "y", 32, c.INK),
    ]
    # The numbers stand in the margin too, since the ship or a reef may hide one on an axis.
    for step in range(1, chart.columns + 1):
        across, number = _at((step, row))[0], _signed(step - column)
        shapes += [Text(across - 7, y + 25, number, 33, c.INK, "end"), Text(across, top / 2 - 2, number, 26, c.ROCK)]
    for step in range(1, chart.rows + 1):
        down, number = _at((column, step))[1], _signed(row - step)
        shapes += [Text(x - 7, down + 25, number, 33, c.INK, "end")] * (step != row)
        shapes.append(Text(layout.MARGIN / 2 - 1, down, number, 24 if len(number) < 3 else 17, c.ROCK))
    return shapes


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def asked(chart: Chart) -> list[Shape]:
    """What is there before the ship moves."""
    if (net := chart.net) is None:
        return []
    shapes: list[Shape] = []
    if net.model:
        corners = [_at(corner) for corner in net.model]
        if net.model[0] == net.model[-1]:
            shapes.append(Group([Poly(corners, c.PURPLE)], alpha=0.25))
        shapes += [line(corners, c.PURPLE, 9), *(Circle(*corner, 9, c.PURPLE) for corner in corners)]
    match net.mirror:
        case (int(column), int(row)):
            shapes += [Circle(*_at((column, row)), 17, c.WHITE, c.RED, 6), Circle(*_at((column, row)), 6, c.RED)]
        case (int(column), None):
            shapes += _mirror(_at((column, 0.55)), _at((column, chart.rows + 0.45)))
        case (None, int(row)):
            shapes += _mirror(_at((0.55, row)), _at((chart.columns + 0.45, row)))
    shapes += [Group(_FISH, *_at((x + 0.5, y + 0.5))) for x, y in sorted(net.fish)]
    if net.measured:
        square = box(-46, -15, 30, 30)
        floats = [Circle(*polar(15, angle, -31), 4, c.WHITE, c.RED, 2.5) for angle in range(0, 360, 90)]
        icons = [Group(_MESH, -46, -15, scale=0.3), Group([Poly(square, None, c.WOOD_DARK, 4), *floats])]
        frame = Poly(box(-_GAUGE / 2 + 4, -24, _GAUGE - 8, 48, 14), c.WHITE, c.INK, 2.5)
        shapes += [_gauge(chart, side, [frame, icon]) for side, icon in enumerate(icons)]
    return shapes


def _mirror(start: Point, end: Point) -> list[Shape]:
    return [line([start, end], c.WHITE, 13), line([start, end], c.RED, 6, (24, 12, 1, 12))]


def _gauge(chart: Chart, side: int, shapes: list[Shape]) -> Group:
    """Below the chart: the area's is 0, and the perimeter's is 1."""
    width, height = layout.size(chart)
    scale = min(1.4, width / (2 * _GAUGE))
    return Group(shapes, width / 2 + (side - 0.5) * _GAUGE * scale, height - 42, scale=scale)


def netted(chart: Chart, stretches: Iterable[tuple[str, str]]) -> list[Shape]:
    """The wake as a rope. Each enclosed square is numbered and each stretch of its edge has a float, to count both."""
    if not chart.net or not (wake := wake_of(stretches)):
        return []
    shapes: list[Shape] = [Path(_lines(sorted(wake)), None, c.WOOD, 7)]
    if not chart.net.measured or not (squares := nets.enclosed(wake)):
        return shapes
    rim = sorted(nets.rim(squares))
    in_rows = [sorted(net, key=lambda square: square[::-1]) for net in nets.each_net(squares)]
    for number, (x, y) in (numbered for net in in_rows for numbered in enumerate(net, 1)):
        fish = [Group(_FISH, 50, 67)] * ((x, y) in chart.net.fish)
        count = Text(50, 32 if fish else 50, str(number), 30 if fish else 36, c.WOOD_DARK)
        shapes.append(Group([*_MESH, *fish, count], *_at((x, y))))
    if chart.net.model:
        shapes.append(line([_at(corner) for corner in chart.net.model], c.PURPLE, 9))
    shapes.append(Path(_lines(rim), None, c.WOOD_DARK, 8))
    shapes += [Circle(*between(_at(start), _at(end), 0.5), 10, c.WHITE, c.RED, 5) for start, end in rim]
    sizes = enumerate((len(squares), len(rim)))
    return shapes + [_gauge(chart, side, [Text(22, 0, str(size), 30, c.INK)]) for side, size in sizes]


def wake_of(stretches: Iterable[tuple[str, str]]) -> nets.Wake:
    return frozenset(nets.edge(column_and_row(one), column_and_row(other)) for one, other in stretches if one != other)


def measures(wake: nets.Wake, say: Words) -> str:
    """Empty if it encloses nothing."""
    squares = nets.enclosed(wake)
    return say("net-measures", area=len(squares), perimeter=len(nets.rim(squares))) if squares else ""


def describe(chart: Chart, stretches: Iterable[tuple[str, str]], say: Words) -> list[str]:
    parts = [say("scene-axes", cell=cell_at(1, chart.rows), goal=cell_at(chart.columns, 1))] if chart.origin else []
    if (net := chart.net) is None:
        return parts
    if net.model:
        parts.append(say("scene-model", cells=", ".join(cell_at(*corner) for corner in net.model)))
    if net.mirror:
        column, row = net.mirror
        one, other = cell_at(column or 1, row or 1), cell_at(column or chart.columns, row or chart.rows)
        parts.append(say("scene-centre", cell=one) if one == other else say("scene-mirror", cell=one, goal=other))
    if net.fish:
        parts.append(say("scene-fish", cells=", ".join(cell_at(*square) for square in sorted(net.fish))))
    return parts + list(filter(None, [measures(wake_of(stretches), say)] * net.measured))
