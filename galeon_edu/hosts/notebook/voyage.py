"""What `sail()` returns: the facts of a voyage, which a notebook shows as the board."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from galeon_edu.drawing.scene import Scene
from galeon_edu.drawing.story import Story, tell_order
from galeon_edu.engine.dice import read_code
from galeon_edu.engine.names import ISLANDS, SKILLS, one_of
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.charts import load_chart
from galeon_edu.words import speaking, words
from galeon_edu.words.typed import canonical


@dataclass(frozen=True)
class Voyage:
    """Where an order left the ship. `fault`, `slot` (from 1) and `penalty` are None when there was no mistake."""

    cell: str
    heading: str
    anchored: bool
    fault: str | None
    slot: int | None
    penalty: str | None
    hold: tuple[str, ...]
    skills: tuple[str, ...]
    _story: Story = field(repr=False, compare=False)
    _lang: str = field(repr=False, compare=False)

    # The same facts by their Polish names.
    pole = property(lambda self: self.cell)
    kierunek = property(lambda self: self.heading)
    zakotwiczony = property(lambda self: self.anchored)
    blad = property(lambda self: self.fault)
    miejsce = property(lambda self: self.slot)
    kara = property(lambda self: self.penalty)
    ladownia = property(lambda self: self.hold)
    umiejetnosci = property(lambda self: self.skills)

    def __str__(self) -> str:
        return "\n".join(self._story.log())

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        from galeon_edu.hosts.notebook.host import NotebookScreen
        from galeon_edu.screens.board.board import FreeBoard

        return NotebookScreen(self._lang, lambda screen: FreeBoard(screen, self._story))._repr_mimebundle_()


def make_voyage(
    code: object, chart: object, start: object, heading: object, hold: object, skills: object, lang: str
) -> Voyage:
    """Sail an order, from arguments as a person typed them."""
    say = words(lang)
    with speaking(lang):
        sea = load_chart(canonical(chart))
        pose, dice = sea.read_pose(canonical(start), canonical(heading)), read_code(code)
        story = tell_order(
            Scene(sea, pose), dice, say, _names(hold, ISLANDS, "island"), _names(skills, SKILLS, "skill")
        )
    passage, last = run_order(sea, pose, dice), story.last
    penalty = last.penalty.kind if last.penalty else None
    return Voyage(
        *passage.pose,
        passage.anchored,
        passage.fault,
        passage.slot,
        penalty,
        last.hold,
        tuple(sorted(last.skills)),
        story,
        lang,
    )


def _names(typed: object, names: tuple[str, ...], what: str) -> list[str]:
    """One name, or several."""
    several = typed if isinstance(typed, Iterable) and not isinstance(typed, str) else [] if typed is None else [typed]
    return [one_of(canonical(name), names, what) for name in several]
