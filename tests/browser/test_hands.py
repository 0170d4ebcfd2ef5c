"""Dragging, double taps, reading aloud and sounds, in the page's own scripts."""

import pytest
from playwright.sync_api import expect

from galeon_edu import sail
from galeon_edu.missions.course import course_mission
from galeon_edu.screens.board.board import FreeBoard
from galeon_edu.screens.mission.task import Task
from galeon_edu.ui.markup import button, tag
from tests.browser.harness import chromium, find_chromium, need
from tests.browser.wire import Wire

LOCAL = [["Far", "pl-PL", False], ["Far", "en-GB", False], ["Zosia", "pl_PL", True], ["Daniel", "en-GB", True]]
_SPEECH = """window.said = []; window.voices = %s; window.speaking = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => voices.map(([name, lang, localService]) => ({ name, lang, localService })),
    speak: (one) => { if (one.text) { said.push([one.voice.name, one.text]); speaking.push(one); } },
    cancel: () => speaking.splice(0),
}) });"""
# Counts the notes that are started.
_NOTES = """window.notes = 0; const start = AudioScheduledSourceNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""
_FROZEN = "window.now = 0; performance.now = () => now;"
_MEASURE = """async (name) => {
    const audio = new OfflineAudioContext(1, 44100 * 5, 44100);
    makeSound(audio, name);
    const levels = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    return [peak, levels.findLastIndex((level) => level > 0.001) / 44100];
}"""


def speech(voices):
    return _SPEECH % str(voices).lower()


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "Chromium")
    with chromium() as browser:
        yield browser


def task(browser, name, lang="en", first="", **window):
    page = browser.new_page(**window)
    return Wire(page, lambda screen: Task(screen, course_mission(name), onward=lambda: None), lang, first)


def board(browser, code, first="", **window):
    wire = Wire(browser.new_page(**window), lambda screen: FreeBoard(screen, sail(code)._story), first=first)
    wire.screen.press("reset")
    wire.exchange()
    return wire


def spot(wire, key, across=0.5):
    box = wire.control(key).bounding_box()
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


def drag(wire, key, to, finger=False):
    wire.control(key).hover()
    (x, y), page = spot(wire, key), wire.page
    if finger:
        touch = page.context.new_cdp_session(page)
        for kind, share in (("Start", 0), ("Move", 0.3), ("Move", 0.7), ("Move", 1)):
            point = {"x": x + (to[0] - x) * share, "y": y + (to[1] - y) * share}
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.down()
        page.mouse.move(*to, steps=3)
        page.mouse.up()
    expect(page.locator(".galeon-held")).to_have_count(0)
    wire.exchange()


@pytest.mark.parametrize("finger", [False, True])
def test_dice_are_dragged_in_along_and_out(browser, finger):
    wire = board(browser, "2 2 3", has_touch=finger)
    tray = wire.screen.part.tray
    drag(wire, "die-1", spot(wire, "slot-2", 0.1), finger)
    assert tray.dice == [2, 1, 2, 3]
    drag(wire, "slot-4", spot(wire, "slot-1", 0.1), finger)
    assert tray.dice == [3, 2, 1, 2]
    drag(wire, "slot-1", spot(wire, "slot-3", 0.9), finger)
    assert tray.dice == [2, 1, 3, 2]
    drag(wire, "slot-2", spot(wire, "stage-0"), finger)
    drag(wire, "die-4", spot(wire, "stage-0"), finger)
    assert (tray.dice, tray.chosen) == ([2, 3, 2], None)
    drag(wire, "die-4", spot(wire, "die-4", 0.8), finger)  # a tap that slid
    wire.press("die-1")
    assert tray.dice == [2, 3, 2, 4, 1]


def test_dice_are_dragged_into_a_repeat_tile_and_out_of_it(browser):
    wire = task(browser, "l5-staircase")
    drag(wire, "die-3", spot(wire, "slot-4", 0.9))
    assert wire.screen.part.entry.draft() == "4x(2 1 2 1 3)"
    drag(wire, "slot-4", spot(wire, "order", 0.8))
    assert wire.screen.part.entry.draft() == "4x(2 1 2 3) 1"


class Counter:
    """Selling puts Buy in its place, and Count stays."""

    def __init__(self, screen):
        self.done = []

    def view(self):
        keys = ["buy" if "sell" in self.done else "sell", "count"]
        return tag(".g-row", (button(key, lambda key=key: self.done.append(key), "x") for key in keys))


def test_only_a_control_that_came_under_the_finger_waits(browser):
    wire = Wire(browser.new_page(has_touch=True), Counter, first=_FROZEN)
    for at in [spot(wire, "sell")] * 2 + [spot(wire, "count")] * 3:
        wire.page.touchscreen.tap(*at)
        wire.exchange()
    assert wire.screen.part.done == ["sell", "count", "count", "count"]
    wire.control("buy").press("Enter")
    wire.page.evaluate("now = 600")
    wire.exchange()
    wire.press("buy")
    assert wire.screen.part.done[4:] == ["buy", "buy"]


def test_a_control_that_replaces_another_by_itself_waits_too(browser):
    wire = Wire(browser.new_page(), Counter, first=_FROZEN)
    wire.screen.press("sell")
    wire.exchange()
    wire.page.mouse.click(*spot(wire, "buy"))
    wire.exchange()
    assert wire.screen.part.done == ["sell"]


def test_a_chosen_faulty_die_looks_chosen(browser):
    wire = board(browser, "4 2")
    wire.screen.press("place", 9)
    wire.exchange()
    look = "(die) => getComputedStyle(die).boxShadow"
    before = wire.page.locator(".g-faulty").evaluate(look)
    wire.press("slot-2")
    assert wire.page.locator(".g-faulty").evaluate(look) != before


def test_only_a_voice_on_the_device_reads(browser):
    wire = task(browser, "l1-round-the-reef", "pl", speech([*LOCAL[:2], LOCAL[3]]))
    expect(wire.control("read-task")).to_be_hidden()
    wire.page.evaluate(
        "voices.push(['zosia', 'pl_PL', true]); speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    )
    wire.page.get_by_role("button", name="Przeczytaj na głos").click()
    assert wire.page.evaluate("said") == [["zosia", wire.control("read-task").get_attribute("data-speak")]]
    wire.press("read-task")
    assert wire.page.evaluate("speaking") == []


def test_a_question_is_read_with_its_answers(browser):
    wire = task(browser, "l1-same-dice", first=speech(LOCAL))
    wire.page.get_by_role("button", name="Read aloud").click()
    wire.page.evaluate("while (speaking.length) speaking.pop().onend()")
    question, *answers = (text for _, text in wire.page.evaluate("said"))
    assert question.endswith("Which order reaches the flag?")
    assert (len(answers), answers[0]) == (3, "ahead, ahead, right, ahead")


class WithSwitches(Task):
    def view(self):
        return tag("div", self.screen.comforts(), super().view())


def test_everything_new_is_read_once_and_that_is_remembered(browser):
    page, mission = browser.new_page(reduced_motion="reduce"), course_mission("l1-round-the-reef")
    wire = Wire(page, lambda screen: WithSwitches(screen, mission), first=speech(LOCAL))
    wire.exchange()
    wire.press("die-2", "aloud", "die-2", "hint", "sail")
    say = wire.screen.say
    heard = [text for _, text in page.evaluate("said")]
    assert heard[:2] == [mission.task(say), mission.hints(say)[0]]
    assert heard[2:] == [wire.control("read-verdict").get_attribute("data-speak")]
    wire = Wire(page, lambda screen: WithSwitches(screen, mission), first=speech(LOCAL))
    wire.exchange()
    assert page.evaluate("said") == []
    wire.press("die-2")
    assert page.evaluate("said") == [["daniel", mission.task(say)]]
    page.evaluate("galeon.close(); galeon = openWebScreen(document.body, (message) => outbox.push(message))")
    wire.screen.host.resend()  # as when the map leads to a lesson
    wire.exchange()
    assert page.evaluate("said") == [["daniel", mission.task(say)]] * 2


@pytest.mark.parametrize(
    "name",
    [
        "die",
        "dice",
        "waves",
        "turn",
        "anchor",
        "bump",
        "splash",
        "coins",
        "fanfare",
        "duel-tie",
        "duel-crew",
        "duel-pirates",
    ],
)
def test_a_sound_is_heard_but_quiet_and_short(quiet_page, name):
    peak, seconds = quiet_page.evaluate(_MEASURE, name)
    assert 0.01 < peak < 0.25
    assert 0.03 < seconds < (4.2 if "duel" in name else 1.4)


@pytest.fixture(scope="module")
def quiet_page(browser):
    return board(browser, "2").page


def test_a_voyage_is_heard_unless_the_pupil_or_the_teacher_says_no(browser):
    def notes_of_a_voyage(wire):
        wire.page.evaluate("notes = 0")
        wire.press("sail")
        wire.rest()
        return wire.page.evaluate("notes")

    wire = board(browser, "4", _NOTES)
    wire.press("slot-1")
    wire.page.wait_for_function("galeonAudio.state === 'running'")
    assert notes_of_a_voyage(wire) > 0
    wire.screen.muted = True
    wire.press("slot-1")
    assert notes_of_a_voyage(wire) == 0
    expect(wire.control("sound")).to_be_hidden()
    wire.screen.muted = False
    wire.press("slot-1", "sound")
    wire = Wire(wire.page, lambda screen: FreeBoard(screen, sail("4")._story), first=_NOTES)
    assert notes_of_a_voyage(wire) == 0
    expect(wire.control("sound")).to_have_attribute("aria-pressed", "false")
