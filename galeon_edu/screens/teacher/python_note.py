"""On the teacher's page: whether tablets can run Python yet, and if not, how to get it."""

from pathlib import Path
from typing import Protocol

from galeon_edu.engine.errors import GaleonError
from galeon_edu.storage.class_folder import LOOK_SECONDS
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, button, sign, tag
from galeon_edu.ui.screen import Screen


class TabletsPython(Protocol):
    script: Path | None  # once it is ready
    problem: GaleonError | None
    preparing: bool
    looked: bool

    def look(self) -> None: ...

    def prepare(self) -> None: ...


class PythonNote:
    def __init__(self, screen: Screen, python: TabletsPython) -> None:
        self.say, self.python = screen.say, python
        python.look()
        self._seen = self._state()
        screen.watch(LOOK_SECONDS, self.changed)

    def changed(self) -> bool:
        before, self._seen = self._seen, self._state()
        return before != self._seen

    def _state(self) -> str:
        python = self.python
        if python.script or python.preparing:
            return "ready" if python.script else "preparing"
        return "failed" if python.problem else "absent" if python.looked else ""

    def _prepare(self) -> None:
        self.python.prepare()
        self._seen = self._state()

    def view(self) -> Html | None:
        say, state, problem = self.say, self._state(), self.python.problem
        if not state:
            return None
        told = tag("p", say(f"class-python-{state}"))
        if state == "ready":
            return tag(".g-quiet", told, data_id="python-ready", role="status")
        act = button("python-prepare", self._prepare, sign("download"), say("class-python-fetch"))
        lines = [
            told,
            tag("p", say.explain(problem)) if problem else None,
            tag("progress", aria_label=say("class-python-preparing")) if state == "preparing" else tag(".g-row", act),
        ]
        return components.says(tag(".g-column", lines), "wrong" if problem else "", key=f"python-{state}", live=True)
