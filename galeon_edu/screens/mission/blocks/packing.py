"""Answering about the hold. A beat's line is the place of the block that ran. The Python is only to read."""

from typing import Any

from galeon_edu.drawing.story import Beat
from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.blocks.language import Block, Blocks, walk
from galeon_edu.missions.blocks.python import in_python
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.missions.kinds.pack import Counting
from galeon_edu.screens.mission.blocks.entries import BlocksEntry
from galeon_edu.screens.mission.blocks.in_python import twin
from galeon_edu.screens.mission.blocks.pieces import shown
from galeon_edu.screens.mission.entries import Entry, NumberEntry
from galeon_edu.ui.markup import Child
from galeon_edu.ui.screen import Screen


def lit_by_place(program: Blocks, beat: Beat | None) -> tuple[Block | None, bool]:
    running = (block for line, block in enumerate(walk(program), 1) if beat and beat.line == line)
    return next(running, None), bool(beat and beat.scene.fault)


def _python(program: Blocks, wording: Wording, block: Block | None, faulty: bool) -> Child:
    listing = in_python(program, wording)
    return twin(wording.say, listing.source, listing.lines[block] if block else None, faulty)


class PackEntry(BlocksEntry):
    go = "pack"

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        lit = lit_by_place(self.bench.program, beat)
        return [self.editor.view(*lit), _python(self.bench.program, self.editor.wording, *lit)]


class CountEntry(NumberEntry):
    kind: Counting

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        program, wording = self.kind.program, self.kind.wording(self.say)
        lit = lit_by_place(program, beat)
        return [shown(program, wording, *lit), _python(program, wording, *lit), super().view(beat, verdict)]


def hold_entry(screen: Screen, mission: Mission, *rest: Any) -> Entry:
    return (CountEntry if isinstance(mission.kind, Counting) else PackEntry)(screen, mission, *rest)
