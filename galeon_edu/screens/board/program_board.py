"""A pupil's program outside a mission: its voyage, if it sailed, and what it printed."""

from galeon_edu.pupil_python.run import Run
from galeon_edu.screens.board.board import Board
from galeon_edu.screens.board.regatta import Regatta
from galeon_edu.screens.watch.watch import Watch, trail, watch_button
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, tag
from galeon_edu.ui.screen import Screen


class ProgramBoard:
    def __init__(self, screen: Screen, run: Run) -> None:
        self.screen, self.say, self.run = screen, screen.say, run
        self.watch: Watch | None = None
        self.printout = components.printout(run, self.say)
        self.regatta = Regatta.of(screen, run)
        self.board = (
            Board(screen, run.story(self.say), [trail(run, self.say), self.printout]) if run.used_chart else None
        )

    def _toggle_watch(self) -> None:
        if self.board:
            self.board.playback.go_to(self.board.playback.end)
        if self.regatta:
            self.regatta.go_to(self.regatta.end)
        self.watch = None if self.watch else Watch(self.screen, self.run)

    def view(self) -> Html:
        say, run, watch = self.say, self.run, self.watch
        opener = watch_button(say, run, bool(watch), self._toggle_watch)
        row = tag(".g-row", opener, data_id="buttons") if opener else None
        if watch:
            beside = [components.listing(run.source, say, *watch.lit), row, watch.beside()]
            return tag(".g-split.g-watched", watch.view(), tag(".g-column", beside))
        if self.board:
            return self.board.view(row)
        if regatta := self.regatta:
            return tag(
                ".g-split",
                regatta.water(),
                tag(".g-column", regatta.lanes(), tag(".g-standings", self.printout) if regatta.decided else None, row),
            )
        slip: Child = (
            [
                components.listing(run.source, say, run.line, True),
                components.says(run.error(say), "wrong"),
                trail(run, say),
            ]
            if run.problem
            else None
        )
        silent = not (run.problem or run.output(say) or run.bar_charts)
        return tag(".g-column", self.printout, slip, components.says(say("program-silent")) if silent else None, row)

    def still(self) -> tuple[str, str]:
        told = "\n".join(filter(None, (self.run.output(self.say), self.run.error(self.say))))
        if self.board:
            picture, ending = self.board.still()
            return picture, told or ending
        return next((chart._repr_svg_() for chart in self.run.bar_charts), ""), told
