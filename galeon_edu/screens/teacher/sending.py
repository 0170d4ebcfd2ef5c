"""Choosing the one mission that every tablet is sent to."""

from collections.abc import Callable
from functools import partial

from galeon_edu.missions import Mission
from galeon_edu.screens.pupil.activities import activities
from galeon_edu.screens.teacher.voyage_tabs import VoyageTabs
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.ui.markup import Html, button, tag
from galeon_edu.words import Words


class Sending:
    def __init__(self, say: Words, room: ClassFolder, sent: Callable[[Mission], object]) -> None:
        self.say, self.room, self.sent = say, room, sent
        self.chosen, self.tabs = "", VoyageTabs(say)

    def _send(self, activity: str, mission: Mission) -> None:
        self.room.summon(activity, mission.id)
        self.sent(mission)

    def view(self) -> Html:
        say, opened = self.say, self.room.opened
        offered = {
            each.name: each
            for each in self.tabs.among(activities(say), opened)
            if each.lesson or each.missions(self.room)
        }
        chosen = offered[next(name for name in (self.chosen, *opened, *offered) if name in offered)]
        lessons = [
            button(f"from-{name}", partial(setattr, self, "chosen", name), each.title, aria_pressed=each is chosen)
            for name, each in offered.items()
        ]
        missions = [
            button(f"send-{n}", partial(self._send, chosen.name, mission), f"{n}. {mission.title(say)}", data_wary=True)
            for n, mission in enumerate(chosen.missions(self.room), 1)
        ]
        return tag(
            ".g-roster.g-sending",
            tag(".g-column", tag("h2", say("class-send-lesson")), self.tabs.view(opened), tag(".g-switches", lessons)),
            tag(".g-column", tag("h2", say("class-send-mission")), tag(".g-switches", missions)),
        )
