"""Where a chart's cells lie in its picture. A cell is 100 wide."""

from math import sqrt

from galeon_edu.drawing.shapes import Point, arc, box
from galeon_edu.engine.chart import Chart, column_and_row

CELL = 100
MARGIN = 42  # above and to the left, for the letters and numbers
EDGE = 14
GAUGES = 72  # below a chart whose wake is measured
_HEX_RADIUS = CELL / sqrt(3)


def centre(chart: Chart, cell: str) -> Point:
    column, row = column_and_row(cell)
    if chart.grid == "square":
        return MARGIN + (column - 0.5) * CELL, MARGIN + (row - 0.5) * CELL
    return MARGIN + (column - 0.5 * (row % 2)) * CELL, MARGIN + _HEX_RADIUS * (1.5 * row - 0.5)


def size(chart: Chart) -> Point:
    if chart.grid == "square":
        below = GAUGES if chart.net and chart.net.measured else 0
        return MARGIN + chart.columns * CELL + EDGE, MARGIN + chart.rows * CELL + EDGE + below
    shift = CELL / 2 if chart.rows > 1 else 0
    return MARGIN + chart.columns * CELL + shift + EDGE, MARGIN + _HEX_RADIUS * (1.5 * chart.rows + 0.5) + EDGE


def outline(chart: Chart, cell: str, share: float = 1) -> list[Point]:
    x, y = centre(chart, cell)
    if chart.grid == "hex":
        return arc(_HEX_RADIUS * share, 0, 300, x, y, 5)
    return box(x - CELL * share / 2, y - CELL * share / 2, CELL * share, CELL * share)


def turn_angle(chart: Chart) -> float:
    return 360 / len(chart.headings)


def angle(chart: Chart, heading: str) -> float:
    return (chart.headings.index(heading) + (0.5 if chart.grid == "hex" else 0)) * turn_angle(chart)
