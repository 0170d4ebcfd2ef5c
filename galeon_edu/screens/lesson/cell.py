"""A lesson whose programs are in a notebook's cells: a mission answered through `%%mission`, and who is here."""

from collections.abc import Callable

from galeon_edu.missions import Mission, Verdict
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.pupil.pupils import Pupils
from galeon_edu.storage.cell_programs import CellPrograms, same_program
from galeon_edu.storage.progress.file import Progress
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, tag
from galeon_edu.ui.screen import Screen


class CellPanel(Panel):
    """The answer is checked and saved at once; if no pupil has been chosen, it is theirs who is chosen next.

    A program that another pupil left in the cell earns nothing, and `put` gets the one that belongs there.
    A run that does not `count` only shows the board again.
    """

    def __init__(
        self,
        screen: Screen,
        mission: Mission,
        current: CurrentPupil,
        source: str,
        programs: CellPrograms,
        put: Callable[[str], object] = lambda _: None,
        count: bool = True,
    ) -> None:
        self.programs, self.source = programs, source
        self._unclaimed = False  # it was run while nobody was chosen
        self._held_back: Verdict | None = None  # until it is known whether its author is here
        self._author: Progress | None = None  # if it is someone else
        super().__init__(screen, [mission], current)
        assert self.task
        entry = self.task.entry
        self.starter, self._unclaimed = entry.starter, not self.file
        written = count and bool(source.strip()) and source.strip() != self.starter.strip()
        if written and entry.input.name == "python" and not same_program(self.starter, source):
            self._author = programs.left_by_another(self.file.progress if self.file else None, mission.id, source)
        if self._author and self.file:
            put(programs.own(self.file.progress, mission.id) or self.starter)
            programs.hand_to(self.file.progress, mission.id)
            return
        verdict = mission.attempt(source)
        if self._author:
            self._held_back = verdict
        elif written:
            self.keep(verdict)
            self._note_program()
        elif self.file:
            programs.hand_to(self.file.progress, mission.id)
        entry.text = source
        entry.begin()
        if entry.input.name == "python":
            entry.go, entry.restores = None, False
        self.task.show(verdict)

    def _note_program(self) -> None:
        if self.file:
            self.programs.keep(self.file.progress, self.missions[0].id, self.source.rstrip(), self.starter)

    def _seat(self) -> None:
        file, unclaimed, held_back = self.current.file, self._unclaimed, self._held_back
        self._unclaimed, self._held_back = False, None
        if not held_back or (file and self._author and file.progress.id == self._author.id):
            self._author = None
        if not unclaimed or self._author:
            if unclaimed:
                self.task = None  # or its program would be kept as a draft
            super()._seat()
            return
        self.file = file  # whoever wrote the cell has just said who they are
        self._pupil = file.progress.id if file else ""
        if held_back:
            self.keep(held_back)
        if self.source.strip() != self.starter.strip():
            self._note_program()

    def work(self) -> Child:
        assert self.task
        if self._author and self.file:
            return components.says(self.say("cell-not-yours", name=self._author.pupil), "hint", key="not-yours")
        entry = self.task.entry
        copied = entry.input.name == "python" and not entry.go
        return [
            None if self.file else self.pupils.chooser(known_last=True),
            self.task.view(),
            tag("p.g-quiet.g-change-above", self.say("cell-change-above")) if copied else None,
        ]


class WhoIsHere:
    """The question alone, for a lesson to ask before any cell is run."""

    def __init__(self, screen: Screen, current: CurrentPupil) -> None:
        self.screen, self.current = screen, current
        self.pupils = Pupils(screen, current)
        current.followers.add(self)
        screen.after_taps(self.touch)
        self.touch()

    def touch(self) -> None:
        self.current.touch(self.screen.host.later)

    def follow(self) -> None:
        self.pupils.look()
        self.screen.refresh()

    def view(self) -> Html:
        return tag(".g-column", None if self.current.file else [self.pupils.warnings(), self.pupils.chooser()])

    def still(self) -> tuple[str, str]:
        return "", self.screen.say("pupil-who")
