"""The life of a screen's widgets. Making and closing them keeps the browser busy, so both wait for a quiet moment."""

from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from ipywidgets import Widget

from galeon_edu.hosts.notebook.canvas import PiecesCanvas
from galeon_edu.ui.assets import bundle, styles
from galeon_edu.words import LANGUAGES, words

SPARE_SECONDS = 0.25  # after a screen is shown


class Pane(anywidget.AnyWidget):
    _esm = bundle(Path(__file__).with_name("pane.js"))
    _css = styles()
    html = traitlets.Unicode().tag(sync=True)  # the first page; later ones are sent as patches
    canvases: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)
    asleep = traitlets.Dict({lang: words(lang)("board-asleep") for lang in LANGUAGES}).tag(sync=True)

    def hold(self, boards: dict[int, PiecesCanvas]) -> None:
        self.canvases = {str(number): canvas.widget.model_id for number, canvas in boards.items()}


_spare: list[tuple[Pane, dict[int, PiecesCanvas]]] = []
_retired: list[Widget] = []
_in_cells: dict[str, list[tuple[str, Callable[[], None]]]] = {}


def take() -> tuple[Pane, dict[int, PiecesCanvas]]:
    return _spare.pop() if _spare else (Pane(), {})


def retire(*widgets: Widget) -> None:
    _retired.extend(widgets)


def tidy() -> None:
    """Close what is no longer shown, and get the next screen ready."""
    while _retired:
        _retired.pop().close()
    if not _spare:
        pane, boards = Pane(), {0: PiecesCanvas()}
        pane.hold(boards)
        _spare.append((pane, boards))


def replace_in_cell(close: Callable[[], None]) -> None:
    """Close the screens of this cell's earlier runs, whose canvases would pile up in the browser."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    if cell := request.get("metadata", {}).get("cellId"):
        run, earlier = request["header"]["msg_id"], _in_cells.get(cell, [])
        for its_run, close_other in earlier:
            if its_run != run:
                close_other()
        _in_cells[cell] = [*(pair for pair in earlier if pair[0] == run), (run, close)]
