"""Putting one pupil right: their name, their picture, and whose their answers are."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import course_mission
from galeon_edu.missions.voyages import lesson_called
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.screens.teacher.open_class import OpenClass, back, section
from galeon_edu.storage.progress.file import MOST_IN_NAME, Attempt, Progress, read_name
from galeon_edu.storage.progress.roster import Mend, Moment
from galeon_edu.ui.markup import Child, Html, button, field, sign, tag
from galeon_edu.words.portraits import portrait_name

_DAYS_SHOWN = 5


class Mending:
    def __init__(self, group: OpenClass, pupil_id: str, close: Callable[[], object]) -> None:
        self.group, self.say, self.pupil_id, self.close = group, group.say, pupil_id, close
        self.typed: str | None = None
        self.asking = ""  # "merge" or "move": to whom
        self.ticked: set[Moment] = set()
        self.all_days = False

    def _mend(self, mend: Mend) -> None:
        self.group.mend(mend)
        self.close()

    def _rename(self, pupil: Progress) -> None:
        typed = "".join(filter(str.isprintable, pupil.pupil if self.typed is None else self.typed))
        if not typed.strip():
            raise GaleonError("roster-no-name")
        self._mend(Mend("rename", (pupil.id,), (read_name(typed),)))

    def _picture(self, pupil: Progress, picture: str, owner: Progress | None) -> None:
        """Whoever had it gets this pupil's in exchange."""
        pictures = {pupil.id: picture} | ({owner.id: pupil.picture or ""} if owner else {})
        self._mend(Mend("picture", tuple(pictures), pictures=tuple(pictures.values())))

    def _give(self, pupil: Progress, taker: Progress) -> None:
        attempts = tuple(sorted(self.ticked)) if self.asking == "move" else ()
        self._mend(Mend(self.asking, (pupil.id,), to=taker.id, attempts=attempts))

    def _tick(self, attempts: list[Attempt]) -> None:
        moments = _moments(attempts)
        self.ticked = self.ticked - moments if moments <= self.ticked else self.ticked | moments

    def view(self, pupil: Progress) -> Html:
        say, guest = self.say, pupil in self.group.report.roll.guests
        others = [other.progress for other in self.group.pupils if other.progress.id != pupil.id]
        if self.asking:
            return self._to_whom(pupil, others)

        def whole(kind: str, picture: str) -> Html:
            press = partial(self._mend, Mend(kind, (pupil.id,)))
            return button(kind, press, sign(picture), say(f"roster-{kind}"), data_wary=True)

        name = pupil.pupil if self.typed is None else self.typed
        box = field(
            "name",
            name,
            partial(setattr, self, "typed"),
            say("roster-name"),
            maxlength=MOST_IN_NAME,
            data_enter="rename",
        )
        merge = partial(setattr, self, "asking", "merge") if others else None
        who = [
            section(
                say("roster-name"),
                tag(
                    ".g-row",
                    box,
                    button("rename", partial(self._rename, pupil), say("roster-enrol" if guest else "roster-rename")),
                ),
            ),
            None if guest else self._pictures(pupil, others),
            tag(
                ".g-row",
                button("merge", merge, sign("plus"), say("roster-merge")),
                None if guest else whole("guest", "minus"),
                whole("remove", "bin"),
            ),
        ]
        return tag(
            ".g-column",
            tag(".g-row", back(self.close, say), tag("h2", self.group.badge(pupil))),
            tag(".g-roster", tag(".g-column", who), self._answers(pupil, bool(others))),
            data_id="mending",
        )

    def _pictures(self, pupil: Progress, others: list[Progress]) -> Html:
        owners = {other.picture: other for other in others}

        def tile(picture: str) -> Html:
            owner, label = owners.get(picture), portrait_name(picture, self.say)
            return button(
                f"picture-{picture}",
                self.close if picture == pupil.picture else partial(self._picture, pupil, picture, owner),
                face(picture),
                label=f"{label}: {owner.pupil}" if owner else label,
                kind="g-taken" if owner else "",
                aria_pressed=picture == pupil.picture,
                data_wary=True,
            )

        about = tag("p.g-quiet", self.say("roster-picture-about"))
        return section(self.say("report-head-picture"), about, tag(".g-pictures", map(tile, PORTRAITS)))

    def _answers(self, pupil: Progress, anyone: bool) -> Html:
        say = self.say
        days = [(day, list(same)) for day, same in groupby(pupil.attempts, lambda one: one.at.astimezone().date())]

        def tick(key: str, attempts: list[Attempt], *label: Child) -> Html:
            on = _moments(attempts) <= self.ticked
            return button(key, partial(self._tick, attempts), sign("tick" if on else "plus"), label, aria_pressed=on)

        def run(key: str, attempts: list[Attempt]) -> Html:
            mission = course_mission(attempts[0].mission)
            title = mission.title(say) if mission else lesson_called(None, say)
            return tick(key, attempts, f"{attempts[0].at.astimezone():%H:%M} {title} ({len(attempts)})")

        shown = [
            tag(
                ".g-row",
                tick(f"day-{day}", attempts, say("roster-whole-day", day=str(day))),
                [run(f"run-{day}-{n}", list(same)) for n, (_, same) in enumerate(groupby(attempts, _run), 1)],
                class_="g-day",
            )
            for day, attempts in days[::-1][: None if self.all_days else _DAYS_SHOWN]
        ]
        if len(shown) < len(days):
            shown.append(button("earlier", partial(setattr, self, "all_days", True), say("roster-earlier")))
        count = sum((attempt.mission, attempt.at) in self.ticked for attempt in pupil.attempts)
        ask = partial(setattr, self, "asking", "move") if count and anyone else None
        move = tag(".g-row", button("move", ask, say("roster-move", count=count), sign("next"), kind="g-main"))
        return section(
            say("roster-answers", count=len(pupil.attempts)),
            shown and [tag("p.g-quiet", say("roster-move-about")), move, shown],
        )

    def _to_whom(self, pupil: Progress, others: list[Progress]) -> Html:
        tiles = [
            button(f"to-{other.id}", partial(self._give, pupil, other), self.group.badge(other), data_wary=True)
            for other in others
        ]
        question = tag("h2", self.say(f"roster-{self.asking}-to", name=pupil.pupil))
        return tag(
            ".g-column",
            tag(".g-row", back(partial(setattr, self, "asking", ""), self.say), question),
            tag(".g-people", tiles),
            data_id="to-whom",
        )


def _moments(attempts: list[Attempt]) -> set[Moment]:
    return {(attempt.mission, attempt.at) for attempt in attempts}


def _run(attempt: Attempt) -> str:
    return attempt.mission
