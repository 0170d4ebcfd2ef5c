"""What `Ship` and `Statek` share: a ship that is an object, for use outside missions."""

from collections.abc import Callable
from functools import update_wrapper
from typing import Concatenate, ParamSpec, TypeVar

from galeon_edu.drawing.story import Story
from galeon_edu.engine.state import Rules
from galeon_edu.files.charts import load_chart
from galeon_edu.pupil_python.helm import Helm, Setting
from galeon_edu.pupil_python.names import Accented
from galeon_edu.pupil_python.runtime import Runtime, read_count, runtime
from galeon_edu.pupil_python.telling import tell
from galeon_edu.words import words
from galeon_edu.words.typed import canonical

P = ParamSpec("P")
R = TypeVar("R")


def read_setting(
    chart: object = "square", start: object = "B2", heading: object = "E", goal: object = None, coins: object = 1
) -> Setting:
    """From names typed in any language."""
    sea = load_chart(canonical(chart))
    pose = sea.read_pose(canonical(start), canonical(heading))
    cell = None if goal is None else sea.read_place(canonical(goal))
    return Setting(sea, pose, cell, rules=Rules(start_coins=read_count(coins)))


class Vessel(Accented):
    """Made inside a program, it is that program's own ship."""

    def __init__(self, setting: Setting, lang: str) -> None:
        running = runtime()
        self._runtime = running if running.budget else Runtime(Helm(setting))
        self._say = words(lang)

    @property
    def story(self) -> Story:
        return tell(self._runtime.helm, self._say)

    def __repr__(self) -> str:
        return self.story.ending


def method(verb: Callable[P, R]) -> Callable[Concatenate[Vessel, P], R]:
    def aboard(ship: Vessel, /, *args: P.args, **named: P.kwargs) -> R:
        with ship._runtime.in_command():
            return verb(*args, **named)

    update_wrapper(aboard, verb)
    del aboard.__wrapped__  # type: ignore[attr-defined]  # its signature has no place for the ship
    return aboard
