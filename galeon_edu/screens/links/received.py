"""The teacher's end of a link: whose work came in, who has handed in so far, and the way to another computer."""

import io
import re
import zipfile
from datetime import date
from functools import partial

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.voyages import in_order, lesson_called
from galeon_edu.screens.links.offer import Offer
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.storage.inbox import Arrival, Inbox, read_links
from galeon_edu.storage.links import lesson_of, work_link
from galeon_edu.storage.progress.file import Progress, write_progress
from galeon_edu.storage.progress.folder import file_name
from galeon_edu.storage.progress.marks import recheck
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, field, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.words.alphabet import alphabetical

_WORK_IN_TEXT = re.compile(r"work=((?:[0-9][A-Z2-7\s]*0?)?)", re.IGNORECASE)
_MOST_MARKED = 3  # for more arrivals at once, checking their answers is left to the class view


class Received:
    """`packed` is the link that opened it. Where pupils work and no teacher has yet collected, it asks first."""

    def __init__(self, screen: Screen, inbox: Inbox, packed: str | None = None) -> None:
        self.screen, self.say, self.inbox = screen, screen.say, inbox
        self.arrivals: list[tuple[Arrival, str]] = []
        self.offer: Offer | None = None
        self.pasted, self.declined, self.collected = "", False, False
        self.pupils = self._class()
        self.waiting, self.problems = read_links([*([] if packed is None else [packed]), *inbox.links()])
        if packed is None or not self.pupils or inbox.in_use():
            self._take()

    def _class(self) -> list[Progress]:
        self.inbox.group.look()
        pupils = self.inbox.group.roll.pupils
        return sorted(pupils, key=lambda pupil: alphabetical(pupil.pupil, self.say))

    def _take(self) -> None:
        meanwhile = [work for work in read_links(self.inbox.links())[0] if work not in self.waiting]  # by other tabs
        arrivals = [self.inbox.take(work) for work in self.waiting + meanwhile]
        self.inbox.clear()
        self.arrivals = [(it, self._worth(it.work) if len(arrivals) <= _MOST_MARKED else "") for it in arrivals]
        self.waiting, self.pupils, self.collected = [], self._class(), True

    def _worth(self, work: Progress) -> str:
        marks = recheck(work)
        lessons = in_order({verdict.mission.lesson for _, verdict in marks.checked if verdict.mission.lesson})
        named = [lesson_called(number, self.say) for number in lessons] if len(lessons) <= 2 else []
        return " · ".join([*named, self.say("link-worth", solved=len(marks.solved), stars=sum(marks.stars.values()))])

    def _decline(self) -> None:
        self.inbox.clear()
        self.waiting, self.declined = [], True

    def _take_back(self, arrival: Arrival) -> None:
        self.inbox.take_back(arrival)
        self.arrivals = [shown for shown in self.arrivals if shown[0].path != arrival.path]
        self.pupils = self._class()

    def _add_pasted(self) -> None:
        self.waiting, self.problems = read_links(_WORK_IN_TEXT.findall(self.pasted))
        if not (self.waiting or self.problems):
            raise GaleonError("link-not-work")
        self.pasted = ""
        self._take()

    def _carry(self) -> None:
        self.pupils = self._class()
        self.offer = Offer(self.say, partial(work_link, self.screen.site, self.pupils), self._save)

    def _save(self) -> None:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, pupil in enumerate(self.pupils, 1):
                archive.writestr(f"{number}-{file_name(pupil)}", write_progress(pupil).encode(errors="replace"))
        self.screen.download(f"galeon-{date.today()}.zip", packed.getvalue())

    def view(self) -> Html:
        say = self.say
        if self.offer:
            close = partial(setattr, self, "offer", None)
            heading = [tag("h2", say("link-carry")), tag("p", say("link-carry-how", add=say("report-add")))]
            return self.offer.view(heading, say("link-carry-scan"), None, close)
        problems = [
            components.says(say.explain(error), "wrong", key=f"link-problem-{number}", live=True)
            for number, error in enumerate(self.problems, 1)
        ]
        work = self._question() if self.waiting else self._declined() if self.declined else self._so_far()
        name = self.inbox.group.roll.name
        group = tag(".g-row", tag("span.g-class-name", name)) if name else None
        return tag(".g-column.g-panel.g-received", group, problems, work, data_id="received")

    def _go(self, key: str, page: str, label: str, kind: str = "") -> Html:
        href = f"#lang={self.say.lang}" + (page and f"&page={page}")
        return tag("a.g-button", label, href=href, class_=kind, data_id=key)

    def _question(self) -> Child:
        say, work = self.say, self.waiting[0]
        return [
            _whose(work),
            components.says(say("link-whose"), "hint"),
            tag(
                ".g-row",
                button("link-decline", self._decline, say("link-pupil"), kind="g-main", data_focus=True),
                button("link-take", self._take, say("link-teacher")),
            ),
        ]

    def _declined(self) -> Child:
        onward = self._go("link-home", "", self.say("link-lessons"), "g-go")
        return [components.says(self.say("link-declined"), "right", live=True), tag(".g-row", onward)]

    def _so_far(self) -> Child:
        say, anyone = self.say, bool(self.pupils)
        return [
            [self._arrival(number, *shown) for number, shown in enumerate(self.arrivals, 1)]
            if len(self.arrivals) <= _MOST_MARKED
            else components.says(say("link-many", count=len({it.work.id for it, _ in self.arrivals})), "right"),
            tag("p", say("link-next" if self.arrivals else "link-first")),
            self._roll_call(),
            tag(
                ".g-row",
                self._go("link-class", "class", say("shell-class"), "g-main"),
                button("link-carry", self._carry if anyone else None, sign("upload"), say("link-carry")),
            ),
            tag(
                ".g-row",
                field(
                    "link-paste",
                    self.pasted,
                    partial(setattr, self, "pasted"),
                    say("link-paste"),
                    placeholder=say("link-paste"),
                    class_="g-grow",
                    data_enter="link-add",
                ),
                button("link-add", self._add_pasted, sign("plus"), say("link-add")),
            ),
        ]

    def _roll_call(self) -> Child:
        """For the lesson that has just come in, or else the latest, since last week's work is here too."""
        say, works = self.say, [arrival.work for arrival, _ in self.arrivals] or self.pupils
        if not (last := max((it for work in works for it in work.attempts[-1:]), key=lambda it: it.at, default=None)):
            return None
        lesson = lesson_of(last)
        done = [pupil for pupil in self.pupils if lesson in map(lesson_of, pupil.attempts)]
        missing = [pupil for pupil in self.pupils if pupil not in done]
        heading = say("link-count", lesson=lesson_called(lesson, say), count=len(done))
        return [
            [tag("h2", heading), _badges(done)],
            [tag("h3", say("link-missing", count=len(missing))), _badges(missing)] if missing else None,
        ]

    def _arrival(self, number: int, arrival: Arrival, worth: str) -> Html:
        say = self.say
        undo = button(f"link-undo-{number}", partial(self._take_back, arrival), sign("undo"), say("link-undo"))
        told = [
            _whose(arrival.work),
            tag("p", tag("b", say("link-came" if arrival.new else "link-again"))),
            tag("p", worth),
            tag(".g-row", undo) if arrival.new else None,
        ]
        return components.says(tag(".g-column", told), "right", key=f"arrival-{number}", live=True)

    def still(self) -> tuple[str, str]:
        return "", self.say("report-pupils", count=len(self.pupils))


def _badges(pupils: list[Progress]) -> Html:
    return tag("ul.g-row.g-handed", (tag("li", face(pupil.picture), pupil.pupil) for pupil in pupils))


def _whose(work: Progress) -> Html:
    return tag(".g-row.g-whose", face(work.picture), tag("h2", work.pupil))
