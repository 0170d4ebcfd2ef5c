"""A row of missions, one of them open, with every attempt saved for the current pupil."""

from collections.abc import Sequence
from functools import partial

from galeon_edu.drawing.art.people import delta
from galeon_edu.missions import Mission, Verdict
from galeon_edu.missions.voyages import voyage_of
from galeon_edu.screens.links.hand_in import HandIn
from galeon_edu.screens.mission.task import Task
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.pupil.pupils import Pupils
from galeon_edu.screens.voyage_map import scenes
from galeon_edu.screens.voyage_map.wardrobe import gifts
from galeon_edu.storage.drafts import Drafts
from galeon_edu.storage.progress.folder import ProgressFile
from galeon_edu.storage.progress.journey import Journey
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, sign, stars, tag
from galeon_edu.ui.screen import Screen


class Panel:
    """`lesson` is the number of the lesson that these missions make up, if they do."""

    def __init__(
        self, screen: Screen, missions: Sequence[Mission], current: CurrentPupil, lesson: int | None = None
    ) -> None:
        self.screen, self.say, self.current, self.lesson = screen, screen.say, current, lesson
        self.missions = list(missions)
        self.pupils = Pupils(screen, current)
        self._drafts: dict[tuple[str, str], str] = {}  # pupil and mission: the answer as it was left
        self.task: Task | None = None
        self._pupil = ""
        self._earned: tuple[str, int] | None = None  # the last attempt's stars, until they are shown
        self._stars: dict[str, int] = {}
        self._seat()
        current.followers.add(self)
        screen.after_taps(self._touch)
        self._touch()

    def follow(self) -> None:
        """Another pupil has sat down, at this screen or at another."""
        if self.file is not self.current.file:
            self.pupils.look()
            self._seat()
        self.screen.refresh()

    def _touch(self) -> None:
        self.current.touch(self.screen.host.later)

    @property
    def stars(self) -> dict[str, int]:
        """No star shows before its voyage has ended."""
        sailing = self.task and self.task.verdict and not self.task.told
        return self._stars if sailing else self._with_earned()

    @property
    def journey(self) -> Journey:
        return Journey(self.stars, self.lesson, self.file.progress.outfit if self.file else None)

    def _seat(self) -> None:
        """Start again for the current pupil, on their first unsolved mission."""
        self._leave_task()
        self.file: ProgressFile | None = self.current.file
        self._pupil = self.file.progress.id if self.file else ""
        self.drafts = Drafts.beside(self.file) if self.file else None
        marks = self.file.marks() if self.file else None
        self._stars = dict(marks.stars) if marks else {}
        self._answers = {attempt.mission: attempt.answer for attempt, _ in marks.checked} if marks else {}
        self.open(next((place for place, mission in enumerate(self.missions) if not self.stars.get(mission.id)), 0))

    def _leave_task(self) -> None:
        self._count_stars()
        if self.task:
            self._drafts[self._pupil, self.task.mission.id] = self.task.entry.draft()
        self.task = None

    def open(self, place: int) -> None:
        self._leave_task()
        self.place = place
        self.screen.outfit = self.journey.outfit
        self.screen.waters = voyage_of(self.lesson) if self.lesson else None
        self._opens = self.at_start and not (self.missions and self._stars.get(self.missions[0].id))
        self._handing: HandIn | None = None
        if place < len(self.missions):
            mission = self.missions[place]
            answer = self._drafts.get((self._pupil, mission.id), self._answers.get(mission.id))
            onward, drafts = self.onward if self.goes_on else None, self.drafts if self.lesson else None
            self.task = Task(self.screen, mission, self.keep, onward, answer, drafts)

    @property
    def at_start(self) -> bool:
        return self.place == 0

    @property
    def goes_on(self) -> bool:
        return len(self.missions) > 1

    def onward(self) -> None:
        self.open(self.place + 1)

    def keep(self, verdict: Verdict) -> None:
        self.current.keep(verdict, self.say("pupil-guest"))
        self._count_stars()
        self._earned = (verdict.mission.id, verdict.stars)

    def _with_earned(self) -> dict[str, int]:
        if not self._earned:
            return self._stars
        mission, count = self._earned
        return self._stars | {mission: max(count, self._stars.get(mission, 0))}

    def _count_stars(self) -> None:
        self._stars, self._earned = self._with_earned(), None

    def _hand_in(self, key: str, kind: str = "") -> Html | None:
        """Where there is a site for a link to lead to."""
        if not (self.screen.site and (file := self.file)):
            return None

        def start() -> None:
            self._handing = HandIn(self.screen, file, self.lesson, partial(setattr, self, "_handing", None))

        label = self.say("link-hand-in")
        return button(key, start, sign("code"), kind and label, label=None if kind else label, kind=kind)

    def view(self) -> Html:
        if self._handing:
            return self._handing.view()
        return tag(
            ".g-column.g-panel",
            tag(
                ".g-row",
                self.pips() if self.file and self.goes_on else tag(".g-grow"),
                self._hand_in("give"),
                self.pupils.badge(),
                self.screen.comforts(),
                data_id="top",
            ),
            self.pupils.menu(),
            self.pupils.warnings(),
            scenes.opening(self.lesson, self.screen.outfit, self.say, bool(self.file))
            if self.lesson and self._opens
            else None,
            self.work(),
        )

    def work(self) -> Child:
        if not self.file:
            return tag(
                ".g-split", self.task.picture() if self.task else art(delta()), self.pupils.chooser(), data_id="who"
            )
        return self.task.view() if self.task else self._finale()

    def pip(self, place: int) -> Html:
        mission = self.missions[place]
        count = self.stars.get(mission.id, 0)
        told = self.say("panel-stars", count=count)
        label = self.say("panel-pip", number=place + 1, title=mission.title(self.say), stars=told, level=mission.level)
        kind = f"g-pip g-{mission.level}" + " g-solved" * bool(count)
        here = place == self.place
        return button(
            f"mission-{place + 1}",
            partial(self.open, place),
            place + 1,
            stars(count),
            label=label,
            kind=kind,
            aria_current=here,
        )

    def pips(self) -> Html:
        return tag(
            ".g-row.g-pips",
            map(self.pip, range(len(self.missions))),
            role="group",
            aria_label=self.say("panel-missions"),
        )

    def _finale(self) -> Html:
        say = self.say
        if not self.missions:
            return components.says(say("panel-none"))
        left = [place for place, mission in enumerate(self.missions) if not self.stars.get(mission.id)]
        needed = [place for place in left if self.missions[place].level == "core"]
        back = None
        if left:
            place = (needed or left)[0]
            label = say("panel-more", number=place + 1), sign("next")
            back = button("next", partial(self.open, place), label, kind="g-go" if needed or not self.lesson else "")
        hand_in = self._hand_in("give-finished", "g-main")
        shown: Child
        if self.lesson:
            journey = self.journey
            ways = scenes.ways_on(self.lesson, journey, self.screen.routes, say)
            shown = [
                scenes.ending(self.lesson, journey, say, (back, ways) if needed else (ways, back), hand_in),
                gifts(journey.earned_in(self.lesson), journey, self._choose, say),
            ]
        else:
            earned = sum(self.stars.get(mission.id, 0) for mission in self.missions)
            shown = tag(
                ".g-column.g-centre.g-finale",
                art(delta()),
                tag("h2", say("panel-some-left" if needed else "panel-all-done")),
                tag("p", say("panel-score", count=earned, most=3 * len(self.missions))),
                tag(".g-row.g-centre", back, hand_in),
            )
        return tag(".g-column", shown, data_id="finale", tabindex=-1, data_focus=True)

    def _choose(self, choice: str) -> None:
        if self.file:
            self.file.change(outfit=choice)

    def still(self) -> tuple[str, str]:
        return self.task.still() if self.task else ("", self.say("panel-none"))
