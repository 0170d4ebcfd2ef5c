"""Say where a given program of blocks takes the ship."""

from dataclasses import replace

from galeon_edu.drawing.story import Story
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.reckoning import load_name
from galeon_edu.files.table import Reader, Table, text
from galeon_edu.missions.blocks.interpreter import Passage
from galeon_edu.missions.blocks.python import in_python
from galeon_edu.missions.blocks.text import read_blocks
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.missions.kind import Mark
from galeon_edu.missions.kinds.bases.tracing import Guess, Tracing
from galeon_edu.missions.kinds.bases.trials import LAMP, read_lamp
from galeon_edu.missions.setting import CHANGES
from galeon_edu.pupil_python.helm import Setting
from galeon_edu.pupil_python.telling import tell
from galeon_edu.words import Words


class Following(Tracing):
    takes = "pose"
    keys = ("chart", "start", "program", *LAMP, *CHANGES)
    asks_heading = False

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(Table({**table.data, "order": ""}, None), charts)
        self.scene = replace(self.scene, lamp=read_lamp(table, self.chart))
        self._setting = Setting(self.chart, self.start, lamp=self.scene.lamp)
        self.program = table.get("program", lambda value: read_blocks(text(value)))
        passage = Passage(self.program, self._setting)
        if passage.problem and not passage.helm.fault:
            raise GaleonError("blocks-endless").at("key", "program")
        self._end = passage.helm.pose.cell

    def wording(self, say: Words) -> Wording:
        return Wording(say, {}, load_name(self.chart.reckoning))

    @property
    def right(self) -> Guess:
        return Guess(self._end, None)

    def diagnose(self, answer: Guess) -> dict[str, Dice]:
        return {}

    def comment(self, answer: Guess, mark: Mark, say: Words) -> str:
        return say("mission-traced" if mark.stars else "blocks-followed-elsewhere")

    def tell(self, dice: Dice, say: Words) -> Story:
        listing = in_python(self.program, self.wording(say))
        return tell(
            Passage(self.program, self._setting, listing.lines, self.wording(say)).helm, say, listing.source, moves=True
        )

    def story(self, answer: Guess, say: Words) -> Story:
        story, picked = self.tell((), say), answer.cell if answer.cell in self.chart else None
        return replace(story, beats=tuple(it._replace(scene=replace(it.scene, picked=picked)) for it in story.beats))
