"""How soon the board shows and how smoothly it moves, in JupyterLab and Chromium: `python -m benchmarks.board`."""

import tempfile
from statistics import median
from time import process_time

from galeon_edu import sail
from galeon_edu.drawing import motion
from galeon_edu.drawing.timeline import Act
from galeon_edu.hosts.notebook.host import NotebookScreen
from galeon_edu.hosts.notebook.painter import batch
from galeon_edu.screens.board.board import FreeBoard
from tests.browser.harness import Lab

RUNS = 15
BARE = "canvas = Canvas(width=500, height=500)\ncanvas.fill_rect(0, 0, 500, 500)\ncanvas"
CONTENDERS = {
    "bare ipycanvas": BARE,
    "jupyturtle": "jupyturtle.make_turtle(animate=False)\njupyturtle.forward(50)",
    "galeon, on another chart than the last board's": "sail('', chart=(chart := next(charts)))",
    "galeon, on the same chart": "sail('', chart=chart)",
}
SET_UP = """import itertools, jupyturtle
from ipycanvas import Canvas
from galeon_edu import sail
charts = itertools.cycle(["square", "hex"])"""
CIRCLING = "2 3 2 3 2 3 2 3" * 125

# From Run to the first animation frame on which the cell's new output has a picture with paint on it.
_FIRST_PICTURE = """async (source) => {
    const notebook = jupyterapp.shell.currentWidget.content, cell = notebook.widgets[1];
    const frame = () => new Promise(requestAnimationFrame);
    notebook.activeCellIndex = 1;
    cell.model.sharedModel.setSource(source);
    cell.model.outputs.clear();
    await new Promise((done) => setTimeout(done, 600));
    const probe = new OffscreenCanvas(1, 1).getContext("2d");
    const painted = () => {
        const canvas = [...cell.outputArea.node.querySelectorAll("canvas")].pop();
        if (!canvas) return !source.includes("sail") && cell.outputArea.node.querySelector("svg line, svg path");
        probe.drawImage(canvas, 250, 250, 1, 1, 0, 0, 1, 1); // on a board, the ship; the sea comes with the page
        return probe.getImageData(0, 0, 1, 1).data[3];
    };
    const start = performance.now();
    jupyterapp.commands.execute("notebook:run-cell");
    while (!painted()) await frame();
    return performance.now() - start;
}"""

# Frames that reach the screen: animation frames in which the moving layer was painted anew.
_FRAMES = """async (seconds) => {
    const context = [...document.querySelectorAll(".g-layers canvas")].pop().getContext("2d");
    let fresh = false, frames = 0;
    const draw = context.drawImage.bind(context);
    context.drawImage = (...picture) => { fresh = true; draw(...picture); };
    const start = performance.now();
    while (performance.now() - start < seconds * 1000) {
        await new Promise(requestAnimationFrame);
        frames += fresh;
        fresh = false;
    }
    return frames / seconds;
}"""


def kernel_milliseconds(die: int) -> tuple[float, float]:
    """The kernel's time for one frame, and for the page after one die, at this die of a long order."""
    screen = NotebookScreen("en", lambda screen: FreeBoard(screen, sail(CIRCLING)._story))
    playback = screen.part.playback
    screen.press("place", die - 1)
    gliding = Act(playback.beat.scene, motion.running(playback.beat.scene, playback.story.beats[die].step), 1)
    start = process_time()
    for frame in range(300):
        with batch():
            screen.host.boards[0].frame(gliding, frame / 300, 0)
    middle = process_time()
    for turn in range(100):
        screen.press("place", die - turn % 2)
    return (middle - start) / 300 * 1000, (process_time() - middle) / 100 * 1000


def kilobytes_for_five_dice(page) -> float:
    """All that the kernel's websocket brings, from the tap on Sail until the voyage's last sentence."""
    sizes, network = [], page.context.new_cdp_session(page)
    page.evaluate(_FIRST_PICTURE, "sail('')")
    for face in "22322":
        page.click(f"[data-id=die-{face}]")
    page.wait_for_timeout(1000)
    network.send("Network.enable")
    network.on("Network.webSocketFrameReceived", lambda frame: sizes.append(len(frame["response"]["payloadData"])))
    page.click("[data-id=sail]")
    page.locator("[data-id=says]", has_text="The ship ends").wait_for()
    page.wait_for_timeout(500)
    network.detach()
    return sum(sizes) * 3 / 4 / 1000  # the frames are binary, and reported in base64


def main() -> None:
    rounds = [{die: kernel_milliseconds(die) for die in (10, 1000)} for _ in range(7)]
    for die in (10, 1000):
        frame, page = map(median, zip(*(taken[die] for taken in rounds), strict=True))
        print(f"die {die:>4}: a frame costs the kernel {frame:.2f} ms, the page after a die {page:.2f} ms")
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab:
        page = lab.notebook(SET_UP, "", code=True)
        times = {name: [] for name in CONTENDERS}
        for _ in range(RUNS + 1):
            for name, source in CONTENDERS.items():
                times[name].append(page.evaluate(_FIRST_PICTURE, source))
        for name, taken in times.items():
            print(f"run to first picture, {name}: median {median(taken[1:]):.0f} ms of {RUNS} warm runs")

        for voyage in ("the kernel's first voyage", "a later one"):
            print(f"five dice, {voyage}: {kilobytes_for_five_dice(page):.0f} kB")
        page.evaluate(_FIRST_PICTURE, "sail('2 3 2 3 2 3 2 3' * 3)")
        print(f"frames a second at normal speed: {page.evaluate(_FRAMES, 8):.1f}")
        page.evaluate(_FIRST_PICTURE, f"sail({CIRCLING!r})")
        for _ in range(3):
            page.click("[data-id=speed]")
        page.evaluate(
            "window.messages = 0; jupyterapp.shell.currentWidget.sessionContext.iopubMessage.connect(() => messages++)"
        )
        print(f"frames a second at top speed: {page.evaluate(_FRAMES, 2):.1f}")  # the order is soon over
        print(f"messages a second at top speed: {page.evaluate('messages') / 2:.0f} (Jupyter's limit is 1,000)")
        page.locator("[data-id=says]", has_text="The ship ends on B2").wait_for(timeout=180_000)
        print("warnings about message limits:", page.get_by_text("rate exceeded").count())


if __name__ == "__main__":
    main()
