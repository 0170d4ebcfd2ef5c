"""A lesson's program to read, run and change, beside its board or its printout. It earns no stars."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from galeon_edu.drawing.story import Story
from galeon_edu.engine.errors import GaleonError
from galeon_edu.pupil_python.helm import Helm
from galeon_edu.pupil_python.run import Run, run_program
from galeon_edu.pupil_python.source import parse
from galeon_edu.pupil_python.telling import tell
from galeon_edu.pupil_python.vessel import read_setting
from galeon_edu.screens.board.board import narration
from galeon_edu.screens.board.regatta import Regatta
from galeon_edu.screens.mission.entries import GO
from galeon_edu.screens.mission.program_box import ProgramBox, lit_line
from galeon_edu.screens.watch.watch import Watch, trail, watch_button
from galeon_edu.storage.lesson_pages import PageStep
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.ui.playback import Playback
from galeon_edu.ui.screen import Screen

_LONG = 100  # beats; the mistake does not wait for a longer voyage, such as an endless loop's


class OwnFunction(NamedTuple):
    """What the pupil wrote in an earlier mission, which can take the place of the example's function of that name."""

    name: str
    mission: int  # its number in the lesson
    source: str


class Example:
    def __init__(
        self,
        screen: Screen,
        step: PageStep,
        draft: str | None,
        keep_draft: Callable[[str], object],
        onward: Callable[[], object],
        own: OwnFunction | None = None,
    ) -> None:
        self.screen, self.say, self.keep_draft, self.onward, self.own = screen, screen.say, keep_draft, onward, own
        self.key, self.setting, starter = step.key, read_setting(*step.setting), step.example or ""
        self.box = ProgramBox(self.say, draft or starter, starter, self._typed, starter)
        self.run: Run | None = None
        self.watch: Watch | None = None
        self.regatta: Regatta | None = None
        self.playback = Playback(screen, self._opening()) if self.box.sails else None

    def _opening(self) -> Story:
        return tell(Helm(self.setting), self.say)

    def _typed(self) -> None:
        self.keep_draft(self.box.draft)
        if self.run and self.playback:
            self.playback.load(self._opening())
        self.run = self.watch = self.regatta = None

    def _run(self) -> None:
        self.run, self.watch = run_program(self.box.text, self.setting), None
        self.regatta = Regatta.of(self.screen, self.run)
        if not self.regatta and (self.playback or self.run.used_chart):
            story = self.run.story(self.say)
            self.playback = self.playback or Playback(self.screen, story)
            self.playback.load(story)
            self.playback.play()

    def _toggle_watch(self) -> None:
        if self.playback:
            self.playback.go_to(self.playback.end)
        if self.regatta:
            self.regatta.go_to(self.regatta.end)
        self.watch = Watch(self.screen, self.run, bool(self.playback)) if self.run and not self.watch else None

    def _put_in(self, own: OwnFunction) -> None:
        self.box.put(with_function(self.box.text, own.name, own.source))

    def view(self) -> Html:
        say, playback, run, watch = self.say, self.playback, self.run, self.watch
        ended = run if not playback or playback.seen or playback.end > _LONG else None
        printout = components.printout(ended, say) if ended else None
        beside: list[Child] = [
            self.box.view(GO, *(watch.lit if watch else lit_line(playback.beat if playback and run else None, run))),
            tag(".g-row", self._buttons(bool(ended) and not watch), data_id="buttons"),
            watch.beside() if watch else tag(".g-column", self._outcome(ended), role="status", data_id="outcome"),
        ]
        if watch:
            shown = watch.view()
        elif regatta := self.regatta:
            shown = tag(".g-column.g-racing", regatta.lanes(), regatta.water())
            beside += [tag(".g-standings", printout)] if printout and regatta.decided else []
        elif playback:
            shown = tag(".g-column", playback.chart(), playback.controls() if playback.end else tag(".g-gap"))
            beside += [components.story_cargo(say, playback.story, playback.beat) or tag("span"), playback.log()]
            beside += [printout] if printout else []
        else:
            waiting = tag("p.g-quiet", say("program-nothing-yet"))
            drew = ended and (ended.output(say) or ended.bar_charts)
            shown = tag(".g-column.g-output", printout if drew else waiting, aria_live="polite")
        return tag(".g-split" + ".g-watched" * bool(watch), shown, tag(".g-column", beside), data_id=f"task-{self.key}")

    def _buttons(self, ran: bool) -> Child:
        say, box, own = self.say, self.box, self.own
        starter = partial(box.put, box.starter)
        return [
            button(GO, self._run, sign("play"), say("panel-run"), kind="g-go", data_wary=True),
            button("starter", starter, sign("again"), label=say("panel-starter")) if box.draft else None,
            watch_button(say, self.run, bool(self.watch), self._toggle_watch),
            button("put-in", partial(self._put_in, own), say("program-put-in", number=own.mission)) if own else None,
            tag(".g-grow"),
            button("next", self.onward, say("panel-next"), sign("next"), kind="g-main" if ran else "", data_wary=True),
        ]

    def _outcome(self, ended: Run | None) -> Child:
        say, playback = self.say, self.playback
        if ended and ended.problem:
            return components.says(components.worded(ended.error(say)), "wrong"), trail(ended, say)
        if playback and self.run and self.run.used_chart:
            return narration(playback) if ended else tag("div", narration(playback), aria_hidden=True)
        silent = ended and not (ended.output(say) or ended.bar_charts or self.regatta)
        return components.says(say("program-silent")) if silent else None


def with_function(program: str, name: str, source: str) -> str:
    """`source` in place of the program's function of this name; above it all, if no such function can be found."""
    lines, first, last = re.split(r"\r\n?|\n", program), 0, 0
    if source.strip() in program:
        return program
    with suppress(SyntaxError, ValueError, GaleonError):
        for node in parse(program).body:
            if isinstance(node, ast.FunctionDef) and node.name == name:
                first, last = node.lineno - 1, node.end_lineno or node.lineno
    return "\n".join([*lines[:first], source.rstrip(), *lines[last:]])
