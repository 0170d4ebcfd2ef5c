"""The ways from one place to another. Each host has its own: an address, or a call."""

from galeon_edu.ui.markup import Child, Html, button, tag
from galeon_edu.ui.screen import Routes

MAP = "map"


def lesson_name(number: int) -> str:
    return f"lesson-{number}"


def way_to(routes: Routes, name: str, key: str, *children: Child, kind: str = "", **attributes: object) -> Html | None:
    """A link or a button that leads to this place, if it is open."""
    way = routes(name)
    if isinstance(way, str):
        return tag("a.g-button.g-link", children, class_=kind, href=way, data_id=key, **attributes)
    return button(key, way, children, label=None, kind=kind, keys=None, **attributes) if way else None
