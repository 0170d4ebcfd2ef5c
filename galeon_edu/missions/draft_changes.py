"""The patrols, signs and islets of a mission being drawn. Numbers are kept as typed: a half-typed one does no harm."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import takewhile
from typing import Any, Self

from galeon_edu.drawing.scene import Scene
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import COLOURS
from galeon_edu.engine.reckoning import NUMBERS, Reckoning, read_amount, read_sign
from galeon_edu.engine.sailing import first_tally
from galeon_edu.engine.sharing import with_islets
from galeon_edu.files.table import Table
from galeon_edu.missions.setting import (
    CHANGES,
    MOST_DEALT,
    MOST_ISLETS,
    MOST_PATROLLED,
    MOST_SIGNS,
    few,
    load_in,
    name_in,
    place_on,
)

CHANGE_KEYS = (*CHANGES, "target")


@dataclass(frozen=True)
class Changes:
    patrols: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # a path may have only its first cell yet
    signs: Mapping[str, str] = field(default_factory=dict)
    load: str = ""
    target: str = ""
    numbers: str = NUMBERS[0]
    islets: tuple[str, ...] = ()

    @classmethod
    def read(cls, data: object, chart: Chart) -> Self:
        """From a mission's keys, or a kept drawing's."""
        table, on_chart = Table(data, None), place_on(chart)
        paths, signs = (table.get(key, lambda part: Table(part, None), Table({}, None)) for key in ("patrols", "signs"))
        changes = cls(
            {name_in(COLOURS)(colour): paths.get(colour, few(on_chart, MOST_PATROLLED)) for colour in paths.data},
            {on_chart(cell): str(sign) for cell, sign in signs.data.items() if read_sign(sign)},
            table.get("load", str, ""),
            table.get("target", str, ""),
            table.get("numbers", name_in(NUMBERS), NUMBERS[0]),
            table.get("islets", few(on_chart, MOST_ISLETS), ()),
        )
        return changes.fitted(chart)

    def data(self) -> dict[str, Any]:
        """The mission's keys. Raises GaleonError with what is still wrong."""
        for colour, path in self.patrols.items():
            if len(path) < 2:
                raise GaleonError("editor-patrol-short", colour=colour)
        data: dict[str, Any] = {"patrols": {colour: list(path) for colour, path in self.patrols.items()} or None}
        if self.islets:
            if not self._coconuts:
                raise GaleonError("editor-coconuts", most=MOST_DEALT)
            data |= {"islets": list(self.islets), "load": self._coconuts}
        if self.signs:
            amounts = {key: typed.strip() for key, typed in (("load", self.load), ("target", self.target))}
            for typed in filter(None, amounts.values()):
                load_in(Reckoning({}, numbers=self.numbers))(typed)
            data |= {key: int(typed) if typed.isdecimal() else typed for key, typed in amounts.items()}
            data |= {"signs": dict(self.signs), "numbers": None if self.numbers == NUMBERS[0] else self.numbers}
        return data

    @property
    def _coconuts(self) -> int:
        load = _amount(self.load) or Fraction(0)
        return int(load) if load.denominator == 1 and 0 < load <= MOST_DEALT else 0

    def shown_in(self, scene: Scene, with_target: bool) -> Scene:
        signs = {cell: read_sign(sign) for cell, sign in self.signs.items()}
        chart = replace(
            scene.chart,
            patrols={colour: path for colour, path in self.patrols.items() if path[1:]},
            reckoning=Reckoning(signs, _amount(self.load) or Fraction(0), self.numbers) if signs else None,
        )
        if self.islets:
            chart = replace(chart, reefs=chart.reefs | set(self.islets))
            with suppress(GaleonError):  # one with no room for a jetty shows as a reef, and the mission says why
                dealt = Reckoning(signs, Fraction(self._coconuts), things="coconuts")
                chart = replace(with_islets(chart, self.islets), reckoning=dealt)
        begun = {colour: path[0] for colour, path in self.patrols.items() if not path[1:]}
        target = _amount(self.target) if signs and with_target else None
        return replace(scene, chart=chart, pawns=begun, tally=first_tally(chart), target=target)

    def patrolled(self, colour: str, cell: str, chart: Chart) -> Self:
        """A next-door cell lengthens the path, its first cell closes it into a ring, and another of its own cuts it."""
        path = self.patrols.get(colour, ())
        ring, next_door = len(path) > 1 and path[0] == path[-1], not path or cell in chart.neighbours(path[-1])
        if ring and cell == path[0]:
            path = path[:-1]
        elif cell in path and not (cell == path[0] and next_door and len(path) > 2 and not ring):
            path = path[: path.index(cell)]
        elif cell in chart.reefs:
            raise GaleonError("editor-patrol-reef")
        elif ring or not next_door:
            raise GaleonError("editor-patrol-ring" if ring else "editor-patrol-gap", cell=path[-1])
        elif len(path) == MOST_PATROLLED:
            raise GaleonError("editor-patrol-long", most=MOST_PATROLLED)
        else:
            path = (*path, cell)
        return replace(self, patrols={name: cells for name, cells in {**self.patrols, colour: path}.items() if cells})

    def signed(self, sign: str, cell: str) -> Self:
        """The same sign again takes it away."""
        others = {other: written for other, written in self.signs.items() if other != cell}
        if read_sign(sign) == (cell in self.signs and read_sign(self.signs[cell])):
            return replace(self, signs=others)
        if len(others) == MOST_SIGNS:
            raise GaleonError("editor-signs-many", most=MOST_SIGNS)
        return replace(self, signs={**others, cell: sign})

    def with_islet(self, cell: str) -> Self:
        """A second tap takes it away. The first islet brings some coconuts."""
        if cell in self.islets:
            return self.without(cell)
        if len(self.islets) == MOST_ISLETS:
            raise GaleonError("mission-too-many", most=MOST_ISLETS)
        return replace(self.without(cell), islets=(*self.islets, cell), load=self.load or "6")

    def without(self, cell: str) -> Self:
        return self._kept(cell.__ne__)

    def fitted(self, chart: Chart) -> Self:
        """A path ends before a reef, the chart's edge, or a cell that is no longer next door."""
        kept = self._kept(lambda cell: cell in chart and cell not in chart.reefs)

        def joined(path: tuple[str, ...]) -> tuple[str, ...]:
            gaps = (place for place in range(1, len(path)) if path[place] not in chart.neighbours(path[place - 1]))
            return path[: next(gaps, None)]

        return replace(kept, patrols={colour: joined(path) for colour, path in kept.patrols.items()})

    def _kept(self, stays: Callable[[str], bool]) -> Self:
        paths = {colour: tuple(takewhile(stays, path)) for colour, path in self.patrols.items()}
        signs = {cell: sign for cell, sign in self.signs.items() if stays(cell)}
        patrols = {colour: path for colour, path in paths.items() if path}
        return replace(self, patrols=patrols, signs=signs, islets=tuple(filter(stays, self.islets)))


def _amount(typed: str) -> Fraction | None:
    with suppress(GaleonError):
        return read_amount(typed)
    return None
