"""The ways from one place to another. Each host has its own: an address, or a call."""

from galeon_edu.ui.markup import Child, Html, button, tag
from galeon_edu.ui.screen import Doors

MAP = "map"


def lesson_name(number: int) -> str:
    return f"lesson-{number}"


def door(
    doors: Doors, name: str, key: str, *children: Child, kind: str = "", label: str | None = None, **attributes: object
) -> Html | None:
    """A link or a button that leads to this place, if it is open."""
    way = doors(name)
    if isinstance(way, str):
        return tag("a.g-button.g-door", children, class_=kind, href=way, data_id=key, aria_label=label, **attributes)
    return button(key, way, children, label=label, kind=kind, keys=None, title=None, **attributes) if way else None
