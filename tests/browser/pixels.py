"""Reading the board from its canvases' pixels, and pressing its controls."""

from playwright.sync_api import expect

from galeon_edu.drawing import colours, layout
from galeon_edu.hosts.notebook.canvas import PIXELS
from tests.browser.harness import PATIENCE

expect.set_options(timeout=PATIENCE)

_FIND = """(canvas, [red, green, blue]) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = [];
    for (let at = 0; at < data.length; at += 12) {
        const same = data[at] === red && data[at + 1] === green && data[at + 2] === blue && data[at + 3] === 255;
        if (same) found.push([(at / 4) % width, Math.floor(at / 4 / width)]);
    }
    return found.filter((_, place) => place % Math.ceil(found.length / 300) === 0);
}"""


_RECORD = """(canvas) => {
    const small = new OffscreenCanvas(200, 200).getContext("2d", { willReadFrequently: true }), edges = [];
    const timer = setInterval(() => {
        small.clearRect(0, 0, 200, 200);
        small.drawImage(canvas, 0, 0, 200, 200);
        const { data } = small.getImageData(0, 0, 200, 200);
        const at = data.findIndex((red, at) => at % 4 === 0 && red > 180 && data[at + 1] < 70 && data[at + 3] > 200);
        edges.push((at / 4) % 200);
    }, 100);
    canvas.stopRecording = () => (clearInterval(timer), edges);
}"""


def points(board, chart, colour):
    """Where the canvas has exactly this colour, in the chart's own units."""
    scale = PIXELS / max(layout.size(chart))
    found = board.locator(".g-layers canvas").evaluate(_FIND, list(bytes.fromhex(colour[1:])))
    return [(x / scale, y / scale) for x, y in found]


def cells_with(board, chart, colour):
    def nearest(x, y):
        return min(chart.cells, key=lambda cell: abs(complex(*layout.centre(chart, cell)) - complex(x, y)))

    return {nearest(*point) for point in points(board, chart, colour)}


def trail(board, act):
    """How far across the canvas the ship's red bow was, ten times a second during `act`."""
    canvas = board.locator(".g-layers canvas")
    canvas.evaluate(_RECORD)
    act()
    return set(canvas.evaluate("(canvas) => canvas.stopRecording()"))


def wait_until(page, probe, wanted):
    for _ in range(PATIENCE // 100):
        if (found := probe()) == wanted:
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"{found} is not {wanted}")


def wait_for_ship(board, chart, cell):
    """One ship, on this cell: its deck is nowhere else."""
    wait_until(board.page, lambda: cells_with(board, chart, colours.WOOD_LIGHT), {cell})


def control(board, key):
    return board.locator(f'[data-id="{key}"]')


def press(board, *keys):
    for key in keys:
        control(board, key).click()


def small_targets(board):
    """The controls that are under 44 px either way."""
    return board.evaluate(
        """(root) => [...root.querySelectorAll("button, label, input:not([type=file]), textarea")]
            .filter((control) => control.offsetWidth && Math.min(control.offsetWidth, control.offsetHeight) < 44)
            .map((control) => control.dataset.id)"""
    )


def fits(board):
    box, window = board.bounding_box(), board.page.viewport_size
    return box["y"] >= 0 and box["y"] + box["height"] <= window["height"] and box["x"] + box["width"] <= window["width"]
