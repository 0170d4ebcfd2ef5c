"""Answering with blocks, and about them."""

from collections.abc import Callable
from typing import Any

from galeon_edu.drawing.story import Beat
from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.blocks.language import Block
from galeon_edu.missions.blocks.python import Listing, in_python
from galeon_edu.missions.kinds.blocks import Building
from galeon_edu.missions.kinds.follow import Following
from galeon_edu.missions.kinds.pack import Pack
from galeon_edu.screens.mission.blocks.bench import Bench
from galeon_edu.screens.mission.blocks.editor import BlockEditor
from galeon_edu.screens.mission.blocks.in_python import twin
from galeon_edu.screens.mission.blocks.pieces import shown
from galeon_edu.screens.mission.entries import Entry, PoseEntry
from galeon_edu.ui.markup import Child, button, sign
from galeon_edu.ui.screen import Screen


def lit_by_line(listing: Listing, beat: Beat | None) -> tuple[Block | None, int | None, bool]:
    """The running block, its line, and whether it is at fault."""
    line = beat.line if beat else None
    block = next((block for block, first in listing.lines.items() if first == line), None)
    return block, line, bool(beat and beat.scene.fault)


class BlocksEntry(Entry):
    go = "sail"
    restores = True
    kind: Building | Pack

    def __init__(self, screen: Screen, mission: Mission, *rest: Any) -> None:
        self.carry_on: Callable[[str], object] | None = None  # is given the program in Python
        self.keep_draft: Callable[[str], object] = lambda _: None
        super().__init__(screen, mission, *rest)

    def begin(self) -> None:
        self.bench = Bench(self.text, self.kind.palette, self._edited)
        self.editor = BlockEditor(self.say, self.kind, self.bench)

    def _edited(self) -> None:
        self.keep_draft(self.draft())
        self.changed()

    @property
    def ready(self) -> bool:
        return bool(self.bench.main)

    def answer(self) -> str:
        self.bench.point(self.bench.cursor)
        return self.draft()

    def draft(self) -> str:
        return self.bench.text

    def restore(self) -> None:
        self.bench.put_all(self.starter)

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        listing, carry_on = in_python(self.bench.program, self.editor.wording), self.carry_on
        block, line, faulty = lit_by_line(listing, beat)
        label = self.say("blocks-carry-on")
        onward = carry_on and button("to-python", lambda: carry_on(listing.source), sign("keyboard"), label)
        return [self.editor.view(block, faulty), twin(self.say, listing.source, line, faulty, onward)]


class FollowEntry(PoseEntry):
    kind: Following

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        program, wording = self.kind.program, self.kind.wording(self.say)
        listing = in_python(program, wording)
        block, line, faulty = lit_by_line(listing, beat)
        python = twin(self.say, listing.source, line, faulty)
        return [shown(program, wording, block, faulty), python, super().view(beat, verdict)]
