"""A program that was handed in, as the blocks that it was built of."""

from galeon_edu.drawing.story import Beat
from galeon_edu.missions import Verdict
from galeon_edu.missions.blocks.python import in_python
from galeon_edu.missions.kinds.blocks import Building
from galeon_edu.missions.kinds.pack import Pack
from galeon_edu.screens.mission.blocks.entries import lit_by_line
from galeon_edu.screens.mission.blocks.packing import lit_by_place
from galeon_edu.screens.mission.blocks.pieces import shown
from galeon_edu.ui.markup import Html
from galeon_edu.words import Words


def built(verdict: Verdict, beat: Beat | None, say: Words) -> Html | None:
    """None for an answer that is no program of blocks."""
    kind = verdict.mission.kind
    if not (isinstance(kind, Building | Pack) and verdict.read):
        return None
    program, wording = verdict.read.program, kind.wording(say)
    if isinstance(kind, Pack):
        return shown(program, wording, *lit_by_place(program, beat))
    block, _, faulty = lit_by_line(in_python(program, wording), beat)
    return shown(program, wording, block, faulty)
