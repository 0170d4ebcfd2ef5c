"""A pupil's program outside a mission: its voyage, if it sailed, and what it printed."""

from galeon_edu.pupil_python.run import Run
from galeon_edu.screens.board.board import Board
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, tag
from galeon_edu.ui.screen import Screen


class ProgramBoard:
    def __init__(self, screen: Screen, run: Run) -> None:
        self.say, self.run = screen.say, run
        self.printout = components.printout(run, self.say)
        self.board = Board(screen, run.story(self.say), self.printout) if run.used_chart else None

    def view(self) -> Html:
        if self.board:
            return self.board.view()
        say, run = self.say, self.run
        slip = (
            [components.listing(run.source, say, run.line, True), components.says(run.error(say), "wrong")]
            if run.problem
            else None
        )
        silent = not (run.problem or run.output(say) or run.bar_charts)
        return tag(".g-column", self.printout, slip, components.says(say("program-silent")) if silent else None)

    def still(self) -> tuple[str, str]:
        told = "\n".join(filter(None, (self.run.output(self.say), self.run.error(self.say))))
        if self.board:
            picture, ending = self.board.still()
            return picture, told or ending
        return next((chart._repr_svg_() for chart in self.run.bar_charts), ""), told
