"""The chart itself: cells, waves, lanes, islands and reefs."""

from functools import lru_cache
from math import atan2, degrees

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import islets, layout, nets, patrols
from galeon_edu.drawing.art import pieces, pirates, waters
from galeon_edu.drawing.shapes import Group, Path, Poly, Shape, Text, box, line, placed, through
from galeon_edu.engine.chart import Chart, cell_at, column_and_row

# Each pawn keeps to its own side of a cell, so that crossing lanes and pawns on one cell stay apart.
PAWN_SIDES = {"black": (-12, -12), "yellow": (12, 12), "red": (-12, 12), "green": (12, -12)}
_LAND = {"square": 0.96, "hex": 0.88}


@lru_cache(maxsize=32)
def sea(chart: Chart, paper: bool = False, voyage: int = 1) -> list[Shape]:
    """On `paper` the water is white, to save ink and leave room for a pencil."""
    tints = c.WATERS[voyage]
    outlines = {cell: through(layout.outline(chart, cell)) for cell in chart.cells}
    grid = "".join(outlines.values())
    shapes: list[Shape] = [Path(grid, c.WHITE, c.ROCK)]
    if not paper:
        shapes = [
            Poly(box(0, 0, *layout.size(chart), 14), tints.shore),
            Group(waters.sky(voyage), layout.MARGIN / 2, layout.MARGIN / 2),
            Path(grid, None, c.WHITE, 10),
            Path(grid, tints.deep),
            Path("".join(outline for cell, outline in outlines.items() if _light(chart, cell)), tints.light),
            Path(grid, None, tints.line),
        ]
    shapes = nets.ruling(chart, paper, voyage) if chart.ruled else shapes + _life(chart, voyage, paper)
    shapes += (nets.axes(chart) if chart.origin else _coordinates(chart)) + nets.asked(chart)
    shapes += islets.land(chart, paper)
    for colour in chart.lanes:
        shapes += _lane(chart, colour)
    tracks, beads = patrols.tracks(chart)
    shapes += tracks
    land = [(pieces.reef(), cell) for cell in sorted(chart.reefs - set(chart.jetties.values()))]
    land += [(pieces.island(name), cell) for name, cell in chart.islands.items()]
    # Nothing may reach out of its cell, or it would show through the fog.
    return shapes + [Group(art, *layout.centre(chart, cell), scale=_LAND[chart.grid]) for art, cell in land] + beads


def _light(chart: Chart, cell: str) -> bool:
    """No two light cells share a side, which helps in counting them."""
    column, row = column_and_row(cell)
    return (column + row) % 2 == 1 if chart.grid == "square" else (column + row % 2) % 3 == 0


def _life(chart: Chart, voyage: int, paper: bool) -> list[Shape]:
    """Waves, and the shadows of what lives below: faint, so that nobody steers round them."""
    crests, troughs, creatures = "", "", ""
    for cell in chart.cells:
        if cell in chart.reefs or cell in chart.island_at:
            continue
        (column, row), (x, y) = column_and_row(cell), layout.centre(chart, cell)
        scatter = (column * column * 3 + column * 2 + row * row + row * 5) % 11
        at = round(x) - 12 + scatter % 4 * 8, round(y) + (24 if scatter % 2 else -24)
        if scatter in (0, 3, 7):
            crests += placed(waters.WAVES[voyage], *at)
        elif scatter in (1, 4, 8):
            troughs += placed(waters.WAVES[voyage], *at)
        elif scatter == 5:
            creatures += placed(waters.CREATURES[voyage], *at, 1 if column % 2 else -1)
    tints = c.WATERS[voyage]
    if paper:
        return [Path(crests, None, c.SEA_LINE)] if crests else []
    life = [
        Path(crests, None, c.WHITE, 3.5, "wave"),
        Path(troughs, None, tints.shadow, 3, "swell"),
        Path(creatures, tints.shadow, stir="wave"),
    ]
    return [path for path in life if path.data]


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
        line(points, ink, 6 if colour == "red" else 4, pirates.LANE_DASHES[colour]),
        Group([head], last_x, last_y, degrees(atan2(last_x - x, y - last_y))),
        Group(pirates.harbour(colour), *points[0]),
    ]
    return [Group(shapes, alpha=0.85)]
