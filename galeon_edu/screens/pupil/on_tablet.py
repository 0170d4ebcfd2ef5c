"""Where a lesson runs in the tablet's own Python. The page's script finds this mark, and opens the lesson."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from galeon_edu.drawing.art.people import delta
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import Mission
from galeon_edu.storage.progress.folder import ProgressFile
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, art, sign, tag
from galeon_edu.ui.screen import Screen

_LONGEST_KEY = 80


class OnTablet:
    """With no lesson's `number`, the missions are the teacher's own. `place` is an earlier one, or a mission's index.

    A place keeps its `visit`, so a lesson that is open on the tablet is not opened afresh when the server restarts.
    """

    def __init__(
        self,
        screen: Screen,
        file: ProgressFile,
        number: int | None,
        missions: Sequence[Mission],
        place: Mapping[str, Any],
    ) -> None:
        self.say, self.file, self.number, self.missions = screen.say, file, number, missions
        self.visit = str(place.get("visit") or secrets.token_hex(6))
        self.step = str(place.get("key") or "")
        if isinstance(index := place.get("step"), int) and 0 <= index < len(missions):
            self.step = missions[index].id
        self.draft_unsaved: GaleonError | None = None

    def place(self) -> dict[str, Any]:
        return {"visit": self.visit, "key": self.step}

    def follow(self, visit: str, step: str) -> None:
        if visit == self.visit:
            self.step = step[:_LONGEST_KEY]

    def address(self) -> dict[str, str]:
        """As the site's router reads it."""
        what = {"lesson": str(self.number)} if self.number else {"page": "lent"}
        return {"lang": self.say.lang, "step": self.step} | what

    def view(self) -> Html:
        say = self.say
        key, unsaved = ("panel", self.file.unsaved) if self.file.unsaved else ("program", self.draft_unsaved)
        warning = unsaved and components.says(
            say(f"{key}-unsaved", why=say.explain(unsaved)), "wrong", key="unsaved", live=True
        )
        mark = tag(
            "div",
            (tag("div", notice, data_notice=name) for name, notice in self._notices().items()),
            hidden="hidden",
            data_id="on-tablet",
            data_visit=self.visit,
            data_pupil=self.file.progress.id,
        )
        return tag("div", warning or None, mark, class_=None if warning else "g-unseen")

    def _notices(self) -> dict[str, Html]:
        def told(name: str) -> str:
            return self.say(f"tablet-python-{name}")

        def waiting(name: str, *more: Html) -> Html:
            return tag(".g-column.g-question", art(delta()), tag("p", told(name)), more, lang=self.say.lang)

        def act(picture: str, name: str) -> Html:
            return tag("button.g-button", sign(picture), told(name), type="button")

        return {
            "starting": waiting("starting", tag("progress", aria_label=told("starting"))),
            "preparing": waiting("preparing", tag("progress", aria_label=told("preparing"))),
            "missing": waiting("missing"),
            "old": waiting("old"),
            "failed": waiting("failed", act("again", "retry")),
            "saving": tag(".g-says.g-hint", told("saving"), lang=self.say.lang),
            "refused": tag(
                ".g-says.g-wrong", tag(".g-grow", told("refused")), act("tick", "close"), lang=self.say.lang
            ),
        }

    def still(self) -> tuple[str, str]:
        return "", ""
