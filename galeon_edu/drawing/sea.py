"""The chart itself: cells, waves, lanes, islands and reefs."""

from functools import lru_cache
from math import atan2, degrees

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import layout
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.art.tokens import wave
from galeon_edu.drawing.shapes import Group, Poly, Shape, Text, box, line
from galeon_edu.engine.chart import Chart, cell_at, column_and_row

# Each pawn keeps to its own side of a cell, so that crossing lanes and pawns on one cell stay apart.
PAWN_SIDES = {"black": (-12, -12), "yellow": (12, 12), "red": (-12, 12), "green": (12, -12)}


@lru_cache(maxsize=32)
def sea(chart: Chart, paper: bool = False) -> list[Shape]:
    """On `paper` the water is white, to save ink and leave room for a pencil."""
    shapes: list[Shape] = [] if paper else [Poly(box(0, 0, *layout.size(chart), 14), c.PAPER)]
    waves: list[Shape] = []
    for cell in chart.cells:
        column, row = column_and_row(cell)
        water = c.WHITE if paper else c.SEA_LIGHT if (column + row) % 2 and chart.grid == "square" else c.SEA
        shapes.append(Poly(layout.outline(chart, cell), water, c.ROCK if paper else c.SEA_LINE, 2))
        scatter = column * 7 + row * 11
        if scatter % 3 == 0 and cell not in chart.reefs and cell not in chart.island_at:
            x, y = layout.centre(chart, cell)
            waves.append(wave(x - 18 + scatter % 5 * 9, y + (24 if scatter % 2 else -28), 14, c.SEA_LINE, 2.5))
    shapes += waves + _coordinates(chart)
    for colour in chart.lanes:
        shapes += _lane(chart, colour)
    shapes += [Group(pieces.reef(), *layout.centre(chart, cell)) for cell in sorted(chart.reefs)]
    shapes += [Group(pieces.island(name), *layout.centre(chart, cell)) for name, cell in chart.islands.items()]
    return shapes


def pawn_point(chart: Chart, colour: str, cell: str) -> tuple[float, float]:
    (x, y), (across, down) = layout.centre(chart, cell), PAWN_SIDES[colour]
    return x + across, y + down


def _coordinates(chart: Chart) -> list[Shape]:
    middle = layout.MARGIN / 2
    tops = [cell_at(column, 1) for column in range(1, chart.columns + 1)]
    letters: list[Shape] = [Text(layout.centre(chart, cell)[0], middle + 1, cell[0], 27, c.INK) for cell in tops]
    rows = range(1, chart.rows + 1)
    return letters + [Text(middle, layout.centre(chart, cell_at(1, row))[1], str(row), 26, c.INK) for row in rows]


def _lane(chart: Chart, colour: str) -> list[Shape]:
    points = [pawn_point(chart, colour, cell) for cell in chart.lanes[colour]]
    ink = c.GOLD_DARK if colour == "yellow" else c.PIRATES[colour]
    (x, y), (last_x, last_y) = points[-2:]
    head = Poly([(0, -14), (11, 6), (-11, 6)], ink)
    shapes: list[Shape] = [
        line(points, ink, 6 if colour == "red" else 4, pieces.LANE_DASHES[colour]),
        Group([head], last_x, last_y, degrees(atan2(last_x - x, y - last_y))),
        Group(pieces.pawn(colour), *points[0], scale=0.5),
    ]
    return [Group(shapes, alpha=0.7)]
