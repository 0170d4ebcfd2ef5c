"""HTML whose controls call Python. Text is always escaped, and a page can call only what it offers now."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from html import escape
from typing import Any, TypeAlias

from galeon_edu.drawing.art import tokens
from galeon_edu.drawing.art.signs import signs
from galeon_edu.drawing.shapes import Picture, Shape, icon
from galeon_edu.drawing.svg import svg
from galeon_edu.ui.host import Staging

Action = Callable[[Any, Sequence[bytes]], object]  # the control's value, and an uploaded file


class Html:
    """Its text, with what its controls do and what its boards show."""

    __slots__ = ("actions", "boards", "text")

    def __init__(
        self, text: str, actions: Mapping[str, Action] | None = None, boards: Mapping[int, Staging] | None = None
    ) -> None:
        self.text, self.actions, self.boards = text, actions or {}, boards or {}


Child: TypeAlias = "Html | str | int | Iterable[Child] | None"  # None and False leave nothing


def tag(selector: str, *children: Child, **attributes: object) -> Html:
    """`tag("p.g-task", "text", aria_label="…")`. An attribute that is None or False is left out."""
    name, *classes = selector.split(".")
    name = name or "div"
    if extra := attributes.pop("class_", None):
        classes.append(str(extra))
    written = f' class="{escape(" ".join(classes))}"' if classes else ""
    for key, value in attributes.items():
        if isinstance(value, bool) and key.startswith("aria_"):
            value = str(value).lower()
        if value is not None and value is not False:
            written += f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
    inner = list(_flat(children))
    actions = {key: action for child in inner for key, action in child.actions.items()}
    boards = {number: board for child in inner for number, board in child.boards.items()}
    closing = "" if name == "input" else f"</{name}>"
    return Html(f"<{name}{written}>{''.join(child.text for child in inner)}{closing}", actions, boards)


def _flat(children: Iterable[Child]) -> Iterator[Html]:
    for child in children:
        if isinstance(child, Html):
            yield child
        elif child is None or child is False:
            continue
        elif isinstance(child, str | int):
            yield Html(escape(str(child)))
        else:
            yield from _flat(child)


def _acting(html: Html, key: str, action: Action) -> Html:
    return Html(html.text, {**html.actions, key: action}, html.boards)


def button(
    key: str,
    press: Callable[[], object] | None,
    *children: Child,
    label: str | None = None,
    kind: str = "",
    keys: str | None = None,
    **attributes: object,
) -> Html:
    """`key` is unique on the screen. With no `press` it is greyed, but keeps the keyboard's focus.

    `label` names a button that shows only a picture; `keys` are the keyboard's keys that press it;
    `data_focus=True` makes it the one that takes the focus when the focused control goes away;
    with `data_wary=True` the second tap of a double tap does not press it.
    """
    html = tag(
        "button.g-button",
        *children,
        type="button",
        class_=kind,
        data_id=key,
        data_keys=keys,
        aria_label=label,
        title=attributes.pop("title", label),
        aria_disabled=None if press else True,
        **attributes,
    )
    return _acting(html, key, lambda *_: press()) if press else html


def field(
    key: str, value: str, change: Callable[[str], object], label: str, lines: int = 1, **attributes: object
) -> Html:
    """A text box. `data_enter="KEY"` presses that button on Enter, or on Shift+Enter in a box of several lines."""
    plain = {"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
    attributes = {"data_id": key, "aria_label": label, "maxlength": 20_000, **plain, **attributes}
    if lines > 1:  # HTML drops a text area's first line break
        html = tag("textarea.g-field", "\n" + value, rows=lines, **attributes)
    else:
        html = tag("input.g-field", type="text", value=value, **attributes)
    return _acting(html, key, lambda typed, _: change(str(typed)[:20_000].encode(errors="replace").decode()))


def slider(key: str, value: int, most: int, change: Callable[[int], object], label: str, text: str = "") -> Html:
    html = tag(
        "input.g-slider",
        type="range",
        min=0,
        max=most,
        value=value,
        data_id=key,
        aria_label=label,
        aria_valuetext=text or None,
    )
    return _acting(html, key, lambda to, _: change(min(int(to), most)) if str(to).isdecimal() else None)


def upload(
    key: str, receive: Callable[[str, bytes], object], *children: Child, accept: str, most: int, several: bool = False
) -> Html:
    """A button that asks for a file. Of a file over `most` bytes only enough arrives to be refused."""
    chooser = tag("input.g-unseen", type="file", accept=accept, data_id=key, data_most=most + 1, multiple=several)
    html = tag("label.g-button.g-upload", chooser, *children)
    return _acting(html, key, lambda name, files: receive(str(name), files[0]) if files else None)


def art(shapes: Sequence[Shape], label: str = "") -> Html:
    """A token or a piece, as big as the style sheet makes it."""
    return picture(icon(shapes), label)


def picture(drawn: Picture, label: str = "") -> Html:
    return Html(svg(drawn, label))


@cache
def sign(name: str) -> Html:
    return art(signs()[name])


@cache
def die(face: int) -> Html:
    return art(tokens.die(face))


@cache
def stars(count: int, label: str = "") -> Html:
    row = [art(tokens.star(place < count)) for place in range(3)]
    return tag("span.g-stars", row, role="img" if label else None, aria_label=label or None)
