"""The editor's tools that rule the chart like squared paper: a net with its sizes and fish, and the axes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from galeon_edu.drawing.nets import AXES_ICON, NET_ICON
from galeon_edu.drawing.shapes import Shape
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.draft import Draft
from galeon_edu.missions.draft_ruling import SIZES, Ruling
from galeon_edu.ui.markup import Child, button, field, tag
from galeon_edu.words import Words


class RulingTools:
    """`edit` makes a step that can be undone; `retype` does not, as it comes with each letter."""

    def __init__(self, say: Words, edit: Callable[[Draft], object], retype: Callable[[Draft], object]) -> None:
        self.say, self._edit, self._retype = say, edit, retype

    def pictures(self) -> dict[str, list[Shape]]:
        return {"net": NET_ICON, "axes": AXES_ICON}

    def tapped(self, draft: Draft, tool: str, cell: str) -> Draft:
        if draft.chart.grid != "square":
            raise GaleonError("net-squares")
        ruling = draft.ruling
        if tool == "net":
            return _netted(draft, ruling.fished(cell, draft.chart))
        gone = cell == ruling.origin
        return replace(draft, ruling=replace(ruling, origin=None if gone else cell, buried=ruling.buried and not gone))

    def view(self, tool: str, draft: Callable[[], Draft]) -> Child:
        say, ruling = self.say, draft().ruling
        if draft().chart.grid != "square":
            return tag("p.g-quiet", say("error-net-squares"))
        if tool == "axes":
            bury = partial(self._edit, replace(draft(), ruling=replace(ruling, buried=not ruling.buried)))
            hide = button("buried", bury if ruling.origin else None, say("editor-buried"), aria_pressed=ruling.buried)
            return [tag("p.g-quiet", say("editor-how-axes")), tag(".g-row", hide)]

        def write(key: str, typed: str) -> None:
            self._retype(_netted(draft(), draft().ruling.sized(key, typed[:3])))

        labels = {key: say(f"editor-net-{key}") for key in SIZES}
        entries = {
            key: field(key, str(ruling.wake.get(key, "")), partial(write, key), label, maxlength=3, size=4)
            for key, label in labels.items()
        }
        return [
            tag(".g-row", [tag("label.g-row.g-amount", labels[key], entry) for key, entry in entries.items()]),
            tag("p.g-quiet", say("editor-how-net")),
        ]


def _netted(draft: Draft, ruling: Ruling) -> Draft:
    """A net ends where it began, so the first thing asked of it takes the flag away."""
    return replace(draft, ruling=ruling, goal=None if ruling.asks and not draft.ruling.asks else draft.goal)
