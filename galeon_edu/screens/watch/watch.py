"""Going through a program that has run, a line at a time and both ways. Nothing is recorded until it is opened."""

from collections.abc import Callable
from functools import partial

from galeon_edu.drawing.scene import game_scene
from galeon_edu.pupil_python.run import Run
from galeon_edu.pupil_python.watching.moments import Snapshot
from galeon_edu.pupil_python.watching.recording import ENDLESS, record
from galeon_edu.screens.watch.memory import memory
from galeon_edu.screens.watch.telling import tell_moment
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, slider, tag
from galeon_edu.ui.playback import SPEEDS, Playback
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.stage import stage
from galeon_edu.words import Words

_SECONDS = 1.0  # a moment, at the usual speed
_SPEEDS = ("1×", "2×", "4×")
_PRINTED_LINES = 6


def watch_button(say: Words, run: Run | None, watching: bool, toggle: Callable[[], object]) -> Html | None:
    """There is none for a program that never started."""
    if not (run and run.again):
        return None
    return button(
        "watch", toggle, sign("lens"), say("watch-open"), kind="g-lens", aria_pressed=watching, data_wary=True
    )


def trail(run: Run | None, say: Words) -> Html | None:
    """For a mistake inside a function: the calls that led there."""
    if not (run and run.problem and len(run.lines) > 1):
        return None
    return tag(".g-trail", tag("p", say("watch-trail")), tag("pre", run.trace, tabindex=0), data_id="trail")


class Watch:
    """It opens at the mistake, if there was one. With `charted` it shows the chart even if no ship moves.

    The first `passed_calls` that a mission made are left out.
    """

    def __init__(self, screen: Screen, run: Run, charted: bool = False, passed_calls: int = 0) -> None:
        self.screen, self.say = screen, screen.say
        self.recording = record(run, passed_calls)
        self.moments = self.recording.moments
        self.playback = Playback(screen, self.recording.run.story(self.say))
        self._table = next((moment.table for moment in self.moments if moment.table), None)
        self.charted = charted or self.recording.run.used_chart or bool(self._table)
        self._ticket: object = None  # of the timer that is playing it
        self._own_tap = False
        self.go_to(self.end if self.moments[-1].line and not _endless(run) else 0)
        screen.after_taps(self._tapped)

    @property
    def end(self) -> int:
        return len(self.moments) - 1

    @property
    def moment(self) -> Snapshot:
        return self.moments[self.at]

    @property
    def lit(self) -> tuple[int | None, bool]:
        """The line to light, and whether it is the one at fault."""
        return self.moment.line, self.mistaken

    @property
    def mistaken(self) -> bool:
        return self.moment.kind == "mistake"

    @property
    def _place(self) -> int:
        return self.playback.end if self.at == self.end else self.moment.happened

    def go_to(self, at: int) -> None:
        self.at = max(0, min(at, self.end))
        self.playback.go_to(self._place)

    def _step(self) -> None:
        """The ship sails what the next line ordered."""
        self.go_to(self.at)
        self.at = min(self.at + 1, self.end)
        beats = self.playback.story.beats[self.playback.place + 1 : self._place + 1]
        if any(beat.step for beat in beats) and not (self.moment.after_gap or self._table):
            self.playback.advance(self._place)
        else:
            self.playback.go_to(self._place)

    def _leap(self) -> None:
        """To the next round of the innermost loop, or out of the loop or the function."""
        start = self.moment
        call = start.calls[-1]

        def within(moment: Snapshot) -> bool:
            same = next((each for each in moment.calls if each.serial == call.serial), None)
            return same.rounds[: len(call.rounds)] == call.rounds if same else moment.hidden_calls > start.hidden_calls

        self.go_to(next((at for at in range(self.at, self.end) if not within(self.moments[at])), self.end))

    def _play(self) -> None:
        self.go_to(0 if self.at == self.end else self.at)
        self._ticket = ticket = object()
        self._own_tap = True
        self._tick(ticket)

    def _tick(self, ticket: object) -> bool:
        if ticket is not self._ticket or self.screen.closed:
            return False
        sailing = self.playback.playing
        if not sailing:
            self._step()
        if self.at == self.end:
            self._ticket = None
        else:
            tick = partial(self.screen.attempt, partial(self._tick, ticket), always_refresh=False)
            self.screen.host.later(_SECONDS / SPEEDS[self.playback.speed] / (4 if sailing else 1), tick)
        return not sailing

    def _faster(self) -> None:
        self._own_tap = True
        self.playback.set_speed(_SPEEDS[(_SPEEDS.index(self.playback.speed) + 1) % len(_SPEEDS)])

    def _tapped(self) -> None:
        """Any other tap or key pauses it."""
        self._ticket, self._own_tap = self._ticket if self._own_tap else None, False

    def view(self) -> Html:
        """The board, the controls and what has just happened; with no board, the variables too."""
        return tag(
            ".g-column.g-watching",
            self._chart() if self.charted else None,
            self._controls(),
            self._sentence(),
            None if self.charted else self._held(),
            data_id="watching",
            data_top=True,
        )

    def beside(self) -> Child:
        """What goes under the program."""
        return self._held() if self.charted else None

    def _chart(self) -> Html:
        table = self.moment.table or self._table
        return stage(game_scene(table), self.say) if table else self.playback.chart()

    def _controls(self) -> Html:
        say, moment, playing, more = self.say, self.moment, self._ticket is not None, self.at < self.end

        def control(name: str, picture: str, press: Callable[[], object], able: bool, **rest: str) -> Html:
            return button(
                f"watch-{name}", press if able else None, sign(picture), label=say(f"watch-go-{name}"), **rest
            )

        toggle, speed = "pause" if playing else "play", self.playback.speed
        inside = len(moment.calls) > 1 or bool(moment.calls[0].rounds)
        play = (lambda: None) if playing else self._play
        return tag(
            ".g-row.g-watch-controls",
            control("back", "back", lambda: self.go_to(self.at - 1), self.at > 0, keys="ArrowLeft"),
            control("on", "forward", self._step, more, keys="ArrowRight", kind="g-main"),
            control("leap", "leap", self._leap, more and inside),
            button(
                "watch-play", play if self.screen.host.live else None, sign(toggle), label=say(f"playback-{toggle}")
            ),
            button("watch-speed", self._faster, speed, label=say("playback-speed", speed=speed)),
            slider("watch-place", self.at, self.end, self.go_to, say("watch-go-to"), self._told().replace("`", "")),
            role="group",
            aria_label=say("watch-open"),
        )

    def _told(self) -> str:
        return tell_moment(self.recording, self.at, self.playback.story.beats, self.say)

    def _sentence(self) -> Html:
        moment, badge = self.moment, None
        if moment.kind in ("if", "while"):
            answer = "yes" if moment.answer else "no"
            badge = tag(f"b.g-answer.g-{answer}", self.say(f"watch-{answer}"), aria_hidden=True)
        gap = tag("p.g-quiet", self.say("watch-gap")) if moment.after_gap and moment.kind != "cut" else None
        told = [gap, tag("p", components.worded(self._told()))]
        said = components.says(told, "wrong" if self.mistaken else "", badge, "thought")
        return tag("div", said, aria_live="off" if self._ticket else "polite")

    def _held(self) -> Child:
        say, printout, count = self.say, self.recording.run.printout, self.moment.printed
        lines = printout.text(say).split("\n") if count == printout.count else printout.first[:count]
        lines += ["…"] * (len(printout.first) < count < printout.count)
        label = say("program-printed")
        text = "\n".join(lines[-_PRINTED_LINES:])
        printed = tag("pre.g-printed.g-so-far", text, tabindex=0, role="group", aria_label=label) if count else None
        cargo = None if self._table else components.story_cargo(say, self.playback.story, self.playback.beat)
        return memory(self.moments, self.at, say), cargo, printed


def _endless(run: Run) -> bool:
    return bool(run.problem and run.problem.code in ENDLESS)
