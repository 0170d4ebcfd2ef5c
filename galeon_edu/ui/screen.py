"""A screen: it shows a part's HTML on a host, and brings back the taps."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol
from weakref import WeakMethod

from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.errors import GaleonError
from galeon_edu.navigation.long_work import showing_steps
from galeon_edu.ui.hearing import speaker
from galeon_edu.ui.host import Host, Message
from galeon_edu.ui.markup import Html, button, sign, tag
from galeon_edu.words import words

# The way to a place such as `lesson-3`, `game` or `map`: an address, a call, or none if it is shut.
Routes = Callable[[str], str | Callable[[], object] | None]


class Part(Protocol):
    def view(self) -> Html:
        """The HTML for its present state. It changes nothing, since the screen may ask at any time."""

    def still(self) -> tuple[str, str]:
        """An SVG picture and a text, for where widgets cannot run."""


class _Gone:
    def view(self) -> Html:
        return Html("")

    def still(self) -> tuple[str, str]:
        return "", ""


class Screen:
    """`Screen(host, "pl", lambda screen: Board(screen, …))`. Give `part` another value to show something else."""

    def __init__(self, host: Host, lang: str, make: Callable[["Screen"], Part]) -> None:
        self.host, self.say = host, words(lang)
        self.large = self.calm = False  # large text; no motion
        self.sound, self.aloud = True, False  # the game's sounds; reading all that comes without being asked
        self.muted = False  # by the teacher, whatever the switch says
        self.site = ""  # the address that links lead to, where the host has one
        self.routes: Routes = lambda _: None
        self.waters: int | None = None  # the voyage whose sea the boards show, if not their own
        self.outfit: tuple[str, ...] = ()  # what the ship wears on them
        self.problem = ""  # what the last tap could not do
        self.closed = self._busy = False
        self._after_taps: list[WeakMethod[Callable[[], object]]] = []
        self.part: Part = make(self)
        host.listen(self._receive)
        self.refresh()

    @property
    def moves(self) -> bool:
        """Whether to animate. If not, a part goes straight to the end."""
        return self.host.live and not self.calm

    def dressed(self, scene: Scene) -> Scene:
        """With the pupil's own ship, in the lesson's sea."""
        waters = self.waters or scene.waters
        same = (scene.waters, scene.outfit) == (waters, self.outfit)
        return scene if same else replace(scene, waters=waters, outfit=self.outfit)

    def refresh(self) -> None:
        if not self.closed:
            self.page, self._busy = self._page(), False
            self.host.show(self.page.text, self.page.boards)

    def watch(self, seconds: float, changed: Callable[[], bool]) -> None:
        """Call a part's method this often for as long as the part lives, and refresh when it says so."""
        method = WeakMethod(changed)

        def look() -> None:
            if not self.closed and (ask := method()):
                self.host.later(seconds, look)
                self.attempt(ask, always_refresh=False)

        self.host.later(seconds, look)

    def after_taps(self, note: Callable[[], object]) -> None:
        """Call a part's method after every tap, for as long as the part lives."""
        self._after_taps = [*(method for method in self._after_taps if method()), WeakMethod(note)]

    def close(self) -> None:
        self.part = _Gone()
        self.page, self.closed = self.part.view(), True

    def download(self, name: str, content: bytes) -> None:
        self.host.send({"download": name}, content)

    def press(self, key: str, value: object = None, files: Sequence[bytes] = ()) -> None:
        """Do what a control offers. A tap on a control that has just gone does nothing."""
        if action := self.page.actions.get(key):
            self.problem = ""
            self.attempt(partial(self._tap, partial(action, value, files)))

    def note_tap(self) -> None:
        """The pupil has done something that came by another way than a control."""
        self.attempt(partial(self._tap, lambda: None))

    def attempt(self, work: Callable[[], object], always_refresh: bool = True) -> None:
        """Do some work and refresh. What it could not do is told on the screen."""
        try:
            with showing_steps(self._show_steps):
                if not work() and not always_refresh and not self._busy:
                    return
        except GaleonError as error:
            self.problem = self.say.explain(error)
        except Exception as error:
            self.host.failed(error)
            self.problem = self.say("screen-failed")
        self.refresh()

    def _show_steps(self, done: int, total: int) -> None:
        """Over the page as it was, since the part is in the middle of its work."""
        if not hasattr(self, "page"):  # the first part is still being made
            return
        self._busy, told = True, self.say("long-work", done=done, total=total)
        bar = tag(".g-says.g-working", tag("progress", value=done, max=total, aria_label=told), told, role="status")
        self.host.show(self.page.text.removesuffix("</div>") + bar.text + "</div>", self.page.boards)

    def comforts(self) -> Html:
        """The switches for large text, no motion, sound and reading aloud. The browser remembers them."""

        def switch(name: str, picture: str) -> Html:
            on = getattr(self, name)
            label = self.say(f"screen-{name}")
            html = button(name, lambda: None, sign(picture), label=label, aria_pressed=on, data_remember=True)
            return Html(html.text, {name: lambda wanted, _: self._comfort(name, not on if wanted is None else wanted)})

        heard = [switch("sound", "sound" if self.sound else "silent"), switch("aloud", "aloud")]
        return tag(".g-row.g-comforts", switch("large", "large"), switch("calm", "still"), heard)

    def _comfort(self, name: str, wanted: object) -> None:
        setattr(self, name, bool(wanted))
        for _, timeline in self.page.boards.values():
            if timeline and self.calm:
                timeline.cue(timeline.length)

    def _tap(self, action: Callable[[], object]) -> None:
        action()
        for method in self._after_taps:
            if note := method():
                note()

    def _page(self) -> Html:
        modes = " ".join(f"g-{name}" for name in ("large", "calm", "aloud", "muted") if getattr(self, name))
        modes += "" if self.sound else " g-silent"
        problem = None
        if self.problem:
            told = [tag("span.g-grow", self.problem), speaker(self.say, self.problem, "problem")]
            problem = tag("p.g-says.g-wrong", told, role="alert", data_id="problem")
        return tag(".g-screen", problem, self.part.view(), class_=modes, lang=self.say.lang)

    def _receive(self, message: Message, files: Sequence[bytes]) -> None:
        if "key" in message:
            self.press(str(message["key"]), message.get("value"), files)
        elif type(done := message.get("done")) is int:
            for _, timeline in self.page.boards.values():
                if timeline and timeline.serial == message.get("timeline"):
                    self.attempt(partial(timeline.cue, done), always_refresh=False)
