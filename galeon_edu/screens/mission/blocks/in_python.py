"""The same program in Python: shown beside blocks or tiles, and as a mission of its own to carry on in."""

from dataclasses import replace

from galeon_edu.missions import Mission, read_mission
from galeon_edu.missions.blocks.language import Block
from galeon_edu.missions.blocks.python import in_python
from galeon_edu.missions.blocks.text import read_blocks
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.missions.kinds.bases.trials import VOYAGE
from galeon_edu.missions.kinds.blocks import Building
from galeon_edu.missions.reading import mission_data
from galeon_edu.missions.tiles import read_tiles
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, tag
from galeon_edu.words import Words


def twin(say: Words, source: str, line: int | None, faulty: bool, onward: Child = None) -> Html:
    listing = components.listing(source, say, line, faulty)
    return tag(".g-column.g-twin", tag("h3", say("blocks-in-python")), listing, onward, data_id="twin")


def tiles_twin(say: Words, tiles: str, slot: int | None, faulty: bool) -> Html:
    """`slot` counts the dice as they run."""
    program = [
        block
        for times, dice in read_tiles(tiles)
        for laid in [[Block(str(die)) for die in dice]]
        for block in ([Block("repeat", times, body=laid)] if times > 1 else laid)
    ]
    listing = in_python(program, Wording(say, {}))
    run = [die for tile in program for die in (tile.body * tile.times or [tile])]
    return twin(say, listing.source, listing.lines[run[slot - 1]] if slot and slot <= len(run) else None, faulty)


def python_mission(mission: Mission, say: Words) -> Mission:
    """The same task on the same charts."""
    kind = mission.kind
    assert isinstance(kind, Building)
    data = {key: value for key, value in mission_data(mission).items() if key in (*VOYAGE, "format", "more")}
    solution = in_python(read_blocks(mission.solution or ""), kind.wording(say)).source
    made = read_mission(
        data | {"kind": "program", "title": mission.title(say), "task": mission.task(say), "solution": solution}
    )
    made.kind.sail_in(mission.voyage)
    return replace(made, lesson=mission.lesson)
