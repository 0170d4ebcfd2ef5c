"""The teacher's buttons for printouts. One press downloads a PDF and keeps a copy."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from secrets import randbelow

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import Mission, diagnosis_name
from galeon_edu.missions.topics import IDEAS
from galeon_edu.missions.voyages import VOYAGES, voyage_title
from galeon_edu.paper import Printout, diagnosis_sheets, lesson_pack, mission_sheets
from galeon_edu.paper.diploma import diplomas
from galeon_edu.paper.pupils import read_pupils
from galeon_edu.paper.sets import FOR_VOYAGE, SETS
from galeon_edu.storage.course import taught
from galeon_edu.storage.own_missions import own_missions
from galeon_edu.ui.markup import Child, Html, art, button, field, sign, tag
from galeon_edu.ui.screen import Screen

USUAL_CLASS = 24


class Printables:
    def __init__(self, screen: Screen, missions: Path, copies: Path) -> None:
        self.screen, self.say, self.missions, self.copies = screen, screen.say, missions, copies
        self.lessons = taught(self.say.lang)
        self.pupils = str(USUAL_CLASS)
        self.large = False
        self.chosen: list[str] = []  # missions' ids, in the order they were tapped
        self.saved: Path | None = None
        self._look()

    def _look(self) -> None:
        found = [mission for _, mission in own_missions(self.missions)]
        self.own = {mission.id: mission for mission in found if isinstance(mission, Mission)}
        self.unread = [self.say.explain(error) for error in found if isinstance(error, GaleonError)]
        self.chosen = [name for name in self.chosen if name in self.own]

    def _print(self, make: Callable[[], Printout]) -> None:
        self.saved = None
        printout = make()
        self.screen.download(*printout)  # first, so that a full disk does not cost the teacher the PDF
        self.saved = printout.save(self.copies)

    def _practice(self, diagnosis: str) -> Printout:
        return diagnosis_sheets(diagnosis, read_pupils(self.pupils), self.say, randbelow(10**9), self.large)

    def _diplomas(self, voyage: int) -> Printout:
        return diplomas(voyage, read_pupils(self.pupils), self.say)

    def _own(self) -> Printout:
        missions = [self.own[name] for name in self.chosen]
        return mission_sheets(missions, read_pupils(self.pupils), self.say, large=self.large)

    def _choose(self, name: str) -> None:
        self.chosen = [other for other in self.chosen if other != name] + [name] * (name not in self.chosen)

    def _offer(self, key: str, make: Callable[[], Printout] | None, *label: Child, kind: str = "") -> Html:
        return button(key, partial(self._print, make) if make else None, label, kind=kind)

    def view(self) -> Html:
        say, download = self.say, sign("download")
        sets = [
            tag(
                ".g-set",
                self._offer(name, partial(make, say), art(picture()), say(f"paper-{name}")),
                tag("span", say(f"print-about-{name}")),
            )
            for name, (make, picture) in SETS.items()
        ]
        large = button(
            "large-sheets",
            partial(setattr, self, "large", not self.large),
            sign("tick" if self.large else "plus"),
            say("print-large"),
            aria_pressed=self.large,
        )
        named = [
            self._offer(f"diplomas-{voyage}", partial(self._diplomas, voyage), download, voyage_title(voyage, say))
            for voyage in VOYAGES
        ]
        practice = [
            self._offer(f"diagnosis-{name}", partial(self._practice, name), download, diagnosis_name(name, say))
            for name in IDEAS
        ]
        pupils = field("pupils", self.pupils, partial(setattr, self, "pupils"), say("print-pupils"), lines=3)
        saved = tag("p.g-says.g-right", say("print-saved", path=self.saved)) if self.saved else None
        return tag(
            ".g-column.g-printables",
            tag(".g-row", tag("span.g-grow"), self.screen.comforts()),
            _shelf(sets),
            _section(
                say("print-heading-lessons"),
                tag("p.g-quiet", say("print-about-lessons")),
                [self._voyage(voyage) for voyage in VOYAGES],
            ),
            _section(
                say("print-heading-sheets"),
                tag("label.g-row", pupils, tag("span.g-grow", say("print-pupils"))),
                tag(".g-row", large),
                tag("h3", say("print-heading-diplomas")),
                _shelf(named),
                tag("h3", say("print-heading-practice")),
                _shelf(practice),
                tag("h3", say("print-heading-own")),
                self._own_missions(),
            ),
            tag("div", saved, role="status"),
        )

    def _voyage(self, voyage: int) -> Child:
        say, download = self.say, sign("download")
        packs = [
            self._offer(f"lesson-{it.number}", partial(lesson_pack, it.number, say), download, it.heading)
            for it in self.lessons
            if it.number in VOYAGES[voyage]
        ]
        papers = [
            self._offer(f"{name}-{voyage}", partial(make, voyage, say), download, say(f"print-voyage-{name}"))
            for name, make in FOR_VOYAGE.items()
        ]
        heading = tag("h3", voyage_title(voyage, say), " · ", say(f"map-voyage-{voyage}-for"))
        return [heading, _shelf(packs), tag("p.g-quiet", say("print-about-voyage")), _shelf(papers)]

    def _own_missions(self) -> Child:
        say = self.say
        choices = [
            button(
                name,
                partial(self._choose, name),
                sign("tick" if name in self.chosen else "plus"),
                mission.title(say),
                aria_pressed=name in self.chosen,
            )
            for name, mission in self.own.items()
        ]
        go = self._offer("own", self._own if self.chosen else None, sign("download"), say("print-own"), kind="g-main")
        return [
            _shelf(choices) if choices else tag("p.g-quiet", say("print-no-own")),
            [tag("p.g-says.g-wrong", sentence) for sentence in self.unread],
            tag(".g-row", go if choices else None, button("look", self._look, sign("again"), say("print-look-again"))),
        ]

    def still(self) -> tuple[str, str]:
        return "", f"galeon print: {self.say('cli-about-print')}"


def _section(title: str, *children: Child) -> Html:
    return tag("section.g-column", tag("h2", title), children)


def _shelf(buttons: list[Html]) -> Html:
    return tag(".g-printouts", buttons)
