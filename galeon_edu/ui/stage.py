"""A board's place on the page. The host paints it; the cells are real buttons laid over it."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from galeon_edu.drawing import layout
from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.svg import elements, svg_around
from galeon_edu.drawing.timeline import Timeline
from galeon_edu.engine.chart import Chart
from galeon_edu.ui.hearing import sound
from galeon_edu.ui.host import Staging
from galeon_edu.ui.load import load_board
from galeon_edu.ui.markup import Html, button, tag
from galeon_edu.words import Words
from galeon_edu.words.points import pointing


def stage(
    scene: Scene,
    say: Words,
    pick: Callable[[str], object] | None = None,
    *,
    focus: bool = False,
    timeline: Timeline | None = None,
    number: int = 0,
) -> Html:
    """With `pick`, every cell is a button. A second board on one screen needs another `number`.

    With `focus`, the ship's cell takes the focus when the focused control goes away.
    """
    scene = scene.worded(say)
    width, height = layout.size(scene.chart)
    layers = tag(".g-layers", data_board=number, role="img", aria_label=scene.describe(say))
    layers.boards = {number: Staging(scene, timeline)}
    cells = _cells(scene, say, pick, focus) if pick else None
    shape = f"--wide:{width:.1f};--high:{height:.1f};--side:{max(width, height):.1f}"
    board = tag(".g-stage", layers, cells, data_id=f"stage-{number}", style=shape)
    return board if scene.load is None else tag(".g-reckoned", board, load_board(scene, say, f"load-{number}"))


def with_backdrops(html: str, boards: Mapping[int, Staging]) -> str:
    """For a host that paints only the pieces: the page with the sea and its marks under each board, and its sound."""
    for number, (scene, timeline) in boards.items():
        if timeline and timeline.done < timeline.length and (name := timeline.act(timeline.done).sound):
            heard = sound(name, f"{timeline.serial}-{timeline.done}", timeline.rate)
            html = html.removesuffix("</div>") + heard.text + "</div>"
        holder = f'<div class="g-layers" data-board="{number}"'
        backdrop = svg_around(
            sea_elements(scene.chart, scene.lanes, scene.waters) + elements(scene.marks()), *layout.size(scene.chart)
        )
        html = html.replace(holder, backdrop + holder, 1)
    return html


@lru_cache(maxsize=32)
def sea_elements(chart: Chart, lanes: bool, waters: int) -> str:
    return elements(Scene(chart, lanes=lanes, waters=waters).sea())


def _cells(scene: Scene, say: Words, pick: Callable[[str], object], focus: bool) -> Html:
    chart, say = scene.chart, pointing(say, scene.chart)
    width, height = layout.size(chart)
    first = scene.picked or (scene.ship.cell if scene.ship else "A1")

    def cell_button(cell: str) -> Html:
        x, y = layout.centre(chart, cell)
        label = say("stage-reef", cell=cell) if cell in chart.reefs and not scene.fog else say("stage-cell", cell=cell)
        if cell in chart.island_at:
            label = say("scene-island", island=chart.island_at[cell], cell=cell)
        place = f"left:{x / width:.2%};top:{y / height:.2%}"
        return button(
            f"cell-{cell}",
            partial(pick, cell),
            label=label,
            kind="g-cell",
            style=place,
            tabindex=0 if cell == first else -1,
            data_focus=focus and cell == first,
        )

    buttons = map(cell_button, chart.cells)
    return tag(
        f".g-cells.g-{chart.grid}", buttons, role="group", aria_label=say("stage-cells"), data_columns=chart.columns
    )
