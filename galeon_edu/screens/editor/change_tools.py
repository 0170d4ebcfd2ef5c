"""The editor's tools that need choices of their own: a pirate's patrol, a sign with the load, and an islet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from galeon_edu.drawing import colours as c
from galeon_edu.drawing import islets
from galeon_edu.drawing.art import pieces
from galeon_edu.drawing.shapes import Poly, Shape, Text, box
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import COLOURS
from galeon_edu.engine.patrols import period
from galeon_edu.engine.reckoning import MOST_CHARACTERS, NUMBERS, read_sign
from galeon_edu.missions.draft import Draft
from galeon_edu.ui.markup import Child, Html, art, button, field, tag
from galeon_edu.words import Words

_OPERATIONS = {"plus": "+", "minus": "-", "times": "*", "divide": ":"}
_SIGN: list[Shape] = [Poly(box(-42, -30, 84, 60, 12), c.CREAM, c.WOOD_DARK, 5), Text(0, 0, "+2", 42, c.INK)]


def _set(draft: Callable[[], Draft], how: Callable[[Draft], object], key: str, typed: str) -> None:
    how(replace(draft(), changes=replace(draft().changes, **{key: typed})))  # type: ignore[arg-type]


def _number(key: str, label: str, value: str, write: Callable[[str], object], empty: str = "") -> Html:
    entry = field(key, value, write, label, maxlength=MOST_CHARACTERS // 2, size=4, placeholder=empty or None)
    return tag("label.g-row.g-amount", label, entry)


class ChangeTools:
    """`edit` makes a step that can be undone; `retype` does not, as it comes with each letter."""

    def __init__(self, say: Words, edit: Callable[[Draft], object], retype: Callable[[Draft], object]) -> None:
        self.say, self._edit, self._retype = say, edit, retype
        self.colour, self.operation, self.amount = "red", "plus", "2"

    def pictures(self) -> dict[str, list[Shape]]:
        return {"patrol": pieces.pawn(self.colour), "sign": _SIGN, "islet": islets.icon()}

    def tapped(self, draft: Draft, tool: str, cell: str) -> Draft:
        if tool == "islet":
            return draft.tapped(tool, cell)
        if tool == "patrol":
            return replace(draft, changes=draft.changes.patrolled(self.colour, cell, draft.chart))
        sign = _OPERATIONS[self.operation] + self.amount.strip()
        try:
            read_sign(sign)
        except GaleonError:
            raise GaleonError("editor-sign-amount") from None
        chart = replace(draft.chart, reefs=draft.chart.reefs - {cell})
        return replace(draft, chart=chart, changes=draft.changes.signed(sign, cell))

    def view(self, tool: str, draft: Callable[[], Draft]) -> Child:
        if tool == "islet":
            load = _number(
                "load", self.say("editor-coconuts"), draft().changes.load, partial(_set, draft, self._retype, "load")
            )
            return [load, tag("p.g-quiet", self.say("editor-how-islet"))]
        return self._patrol(draft()) if tool == "patrol" else self._sign(draft)

    def _choice(self, what: str, name: str, child: Child, label: str) -> Html:
        press, chosen = partial(setattr, self, what, name), getattr(self, what) == name
        return button(f"{what}-{name}", press, child, label=label, kind="g-island", aria_pressed=chosen)

    def _patrol(self, draft: Draft) -> Child:
        say, path = self.say, draft.changes.patrols.get(self.colour, ())
        colours = [
            self._choice("colour", name, art(pieces.pawn(name)), say("a-pirate", colour=name)) for name in COLOURS
        ]
        lap = say("editor-patrol-lap", count=period(path)) if path[1:] else ""
        return [
            tag(".g-row", colours, tag("b", lap)),
            tag("p.g-quiet", say("editor-how-patrol-on" if path else "editor-how-patrol")),
        ]

    def _sign(self, draft: Callable[[], Draft]) -> Child:
        say, changes = self.say, draft().changes

        change = partial(_set, draft)

        def number(key: str, value: str, write: Callable[[str], object], empty: str = "") -> Html:
            return _number(key, say(f"editor-{key}"), value, write, empty)

        operations = [
            self._choice("operation", name, tag("b", say(f"editor-sign-{name}")), say(f"editor-sign-{name}-name"))
            for name in _OPERATIONS
        ]
        amounts = [number("load", changes.load, partial(change, self._retype, "load"), "0")]
        if "target" in draft().keys:
            amounts.append(number("target", changes.target, partial(change, self._retype, "target"), "?"))
        numbers = [
            button(
                f"numbers-{name}",
                partial(change, self._edit, "numbers", name),
                say(f"editor-numbers-{name}"),
                aria_pressed=name == changes.numbers,
            )
            for name in NUMBERS
        ]
        return [
            tag(".g-row", operations, number("amount", self.amount, partial(setattr, self, "amount"))),
            tag("p.g-quiet", say("editor-how-sign")),
            tag(".g-row", amounts),
            tag(".g-row.g-kinds", numbers),
        ]
