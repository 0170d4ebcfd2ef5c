"""Answering about the hold. A beat's line is the place of the block that ran."""

from typing import Any

from galeon_edu.drawing.story import Beat
from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.blocks.language import Block, Blocks, walk
from galeon_edu.missions.kinds.pack import Counting
from galeon_edu.screens.mission.blocks.entries import BlocksEntry
from galeon_edu.screens.mission.blocks.pieces import shown
from galeon_edu.screens.mission.entries import Entry, NumberEntry
from galeon_edu.ui.markup import Child
from galeon_edu.ui.screen import Screen


def _lit(program: Blocks, beat: Beat | None) -> tuple[Block | None, bool]:
    running = (block for line, block in enumerate(walk(program), 1) if beat and beat.line == line)
    return next(running, None), bool(beat and beat.scene.fault)


class PackEntry(BlocksEntry):
    go = "pack"

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        return self.editor.view(*_lit(self.bench.program, beat))


class CountEntry(NumberEntry):
    kind: Counting

    def view(self, beat: Beat | None, verdict: Verdict | None) -> Child:
        program = self.kind.program
        return [shown(program, self.kind.wording(self.say), *_lit(program, beat)), super().view(beat, verdict)]


def hold_entry(screen: Screen, mission: Mission, *rest: Any) -> Entry:
    return (CountEntry if isinstance(mission.kind, Counting) else PackEntry)(screen, mission, *rest)
