"""A mission answered in a notebook's cell, through `%%mission`."""

from galeon_edu.missions import Mission
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.ui.markup import Child
from galeon_edu.ui.screen import Screen


class CellPanel(Panel):
    """The answer is checked and saved at once; if no pupil has been chosen, it is theirs who is chosen next."""

    def __init__(self, screen: Screen, mission: Mission, current: CurrentPupil, source: str) -> None:
        super().__init__(screen, [mission], current)
        assert self.task
        entry, verdict = self.task.entry, mission.attempt(source)
        if source.strip() != entry.starter.strip():
            self.keep(verdict)
        entry.text = source
        entry.begin()
        if entry.input.name == "python":
            entry.go, entry.restores = None, False
        self.task.show(verdict)

    def _seat(self) -> None:
        if self.task and not self.file:  # whoever wrote the cell has just said who they are
            self.file = self.current.file
        else:
            super()._seat()

    def work(self) -> Child:
        assert self.task
        return [None if self.file else self.pupils.chooser(known_last=True), self.task.view()]
