"""Who is in the class: the list of names, login cards, guests, uploads, and every mend with its undo."""

from functools import partial

from galeon_edu.files.text import MOST_BYTES
from galeon_edu.screens.teacher.mending import Mending
from galeon_edu.screens.teacher.open_class import OpenClass, section, upload_name
from galeon_edu.storage.name_list import typed_names, uploaded_names
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.roster import Mend
from galeon_edu.ui.markup import Child, Html, button, field, sign, tag, upload


class RosterPage:
    def __init__(self, group: OpenClass) -> None:
        self.group, self.say = group, group.say
        self.typed = ""
        self.names: list[str] = []  # as they were read from it
        self.mending: Mending | None = None

    def close(self) -> None:
        self.mending = None

    def _type(self, text: str) -> None:
        self.typed, self.names = text, []
        self.names = typed_names(text)

    def _upload(self, _: str, content: bytes) -> None:
        """They go into the box, to be looked over first."""
        self.names = uploaded_names(content)
        self.typed = "\n".join(self.names)

    def _add(self) -> None:
        self.group.tell(self.group.work.enlist(self.names))
        self._type("")

    def _open(self, pupil_id: str) -> None:
        self.mending, self.group.told = Mending(self.group, pupil_id, self.close), None

    def _cards(self) -> None:
        group = self.group
        group.work.settle()
        group.look()
        group.print(partial(group.printer.login_cards, [*map(group.owner, group.report.pupils)], self.say))

    def view(self) -> Html:
        say, group = self.say, self.group
        if group.hidden:
            show = button("show", partial(setattr, group, "hidden", False), say("roster-show"), kind="g-main")
            return tag(".g-row", tag("p", say("roster-hidden")), show)
        if self.mending and (pupil := group.report.roll.get(self.mending.pupil_id)):
            return self.mending.view(pupil)
        pupils = [pupil.progress for pupil in group.pupils]
        cards = button("cards", self._cards if pupils else None, sign("print"), say("roster-cards"))
        people = [
            self._twins(),
            self._guests(),
            section(
                say("report-pupils", count=len(pupils)),
                tag(".g-row", tag("p.g-quiet.g-grow", say("roster-about" if pupils else "roster-nobody")), cards),
                tag(".g-people", map(self._tile, pupils)),
            ),
        ]
        beside = [self._adding(), self._uploads(), self._history()]
        return tag(".g-roster", tag(".g-column", people), tag(".g-column", beside), data_id="roster")

    def _tile(self, pupil: Progress) -> Html:
        count = tag("small", len(pupil.attempts), title=self.say("roster-answers", count=len(pupil.attempts)))
        return button(f"pupil-{pupil.id}", partial(self._open, pupil.id), self.group.badge(pupil), count)

    def _twins(self) -> Child:
        def offer(giver: Progress, taker: Progress) -> Html:
            merge = partial(self.group.mend, Mend("merge", (giver.id,), to=taker.id))
            join = button(f"twins-{giver.id}", merge, self.say("roster-merge-these"), data_wary=True)
            return tag(".g-row", self.group.badge(giver), sign("next"), self.group.badge(taker), join, class_="g-twins")

        offers = [offer(*pair) for pair in self.group.report.twins]
        return offers and section(self.say("roster-twins"), tag("p.g-quiet", self.say("roster-twins-about")), offers)

    def _guests(self) -> Child:
        say = self.say
        tiles = [
            button(
                f"pupil-{guest.id}",
                partial(self._open, guest.id),
                guest.pupil,
                tag("small", f"{guest.attempts[-1].at.astimezone():%Y-%m-%d %H:%M}" if guest.attempts else None),
                tag("small", say("roster-answers", count=len(guest.attempts))),
            )
            for guest in self.group.report.roll.guests
            if guest.attempts
        ]
        return tiles and section(
            say("roster-guests"), tag("p.g-quiet", say("roster-guests-about")), tag(".g-row", tiles)
        )

    def _adding(self) -> Html:
        say, new = self.say, self.group.work.missing(self.names)
        known = len(self.names) - len(new)
        accept = ".txt,.csv,.tsv,.xlsx,.ods"
        return section(
            say("roster-add"),
            field("names", self.typed, self._type, say("roster-names"), lines=5, placeholder=say("roster-names")),
            tag("p.g-quiet", say("roster-will-add", names=" · ".join(new)), data_id="new-names") if new else None,
            tag("p.g-quiet", say("roster-known", count=known)) if known else None,
            tag(
                ".g-row",
                button("add", self._add if new else None, say("roster-add-these", count=len(new)), kind="g-main"),
                upload(
                    "names-file", self._upload, sign("upload"), say("roster-upload"), accept=accept, most=MOST_BYTES
                ),
            ),
            tag("p.g-quiet", say("roster-private")),
        )

    def _uploads(self) -> Child:
        say, lines = self.say, []
        for number, (file, inside) in enumerate(self.group.work.uploads().items(), 1):
            count = len({each.work.id for each in inside if isinstance(each.work, Progress)})
            take_back = partial(self.group.mend, Mend("take-back", file=file))
            told = tag("span.g-grow", tag("b", upload_name(file)), " ", say("roster-in-upload", count=count))
            lines.append(
                tag(".g-row", told, button(f"take-back-{number}", take_back, say("roster-take-back"), data_wary=True))
            )
        return lines and section(say("roster-uploads"), tag(".g-column.g-lines", lines))

    def _history(self) -> Child:
        lines = [
            tag(
                ".g-row",
                tag(
                    "span.g-grow",
                    self.group.describe(mend),
                    " ",
                    tag("small", f"{mend.at.astimezone():%Y-%m-%d %H:%M}"),
                ),
                self.group.undo_button(f"undo-{mend.id}", mend),
            )
            for mend in reversed(self.group.report.roll.roster.mends)
            if not mend.final
        ]
        return lines and section(self.say("roster-history"), tag(".g-column.g-lines", lines))
