"""A mission that came by link: solve it, and keep it only if you want to."""

from pathlib import Path

from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.storage.links import read_shared
from galeon_edu.storage.own_missions import save_mission
from galeon_edu.ui.markup import Child, button, sign, tag
from galeon_edu.ui.screen import Screen


class SharedMission(Panel):
    def __init__(self, screen: Screen, packed: str, current: CurrentPupil, folder: Path) -> None:
        mission = read_shared(packed)
        mission.vet(screen.say)
        self.folder, self.kept = folder, False
        super().__init__(screen, [mission], current)

    def _keep_mission(self) -> None:
        save_mission(self.missions[0], self.say, self.folder)
        self.kept = True

    def work(self) -> Child:
        label = self.say("link-kept" if self.kept else "link-keep", shelf=self.say("editor-shelf"))
        keep = button(
            "link-keep", None if self.kept else self._keep_mission, sign("tick" if self.kept else "plus"), label
        )
        return [super().work(), tag(".g-row", keep)]
