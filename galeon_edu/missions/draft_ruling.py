"""The axes and the figure of a mission being drawn. Numbers are kept as typed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self

from galeon_edu.engine.chart import Chart, cell_at, column_and_row
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.nets import Net
from galeon_edu.files.table import Table
from galeon_edu.missions.nets import MOST_POINTS, read_ruling

SIZES = ("area", "perimeter")


@dataclass(frozen=True)
class Ruling:
    wake: Mapping[str, Any] = field(default_factory=dict)  # the mission's key, with its places as cells
    origin: str | None = None
    buried: bool = False

    @classmethod
    def of(cls, chart: Chart) -> Self:
        net = chart.net or Net()
        column, row = net.mirror or (None, None)
        wake = {
            "area": net.area,
            "perimeter": net.perimeter,
            "fish": [cell_at(*square) for square in sorted(net.fish)],
            "model": [cell_at(*corner) for corner in net.model],
            "mirror": f"{cell_at(column, 1)[0] if column else ''}{row or ''}",
            "scale": net.scale and str(net.scale),
        }
        return cls({key: value for key, value in wake.items() if value}, chart.origin, chart.buried)

    @classmethod
    def read(cls, kept: object, chart: Chart) -> Self:
        """From a kept drawing."""
        table = Table(kept, None)
        wake: dict[str, object] = table.get("wake", lambda value: Table(value, None).data, {})
        return cls(wake, str(table.data.get("origin") or "") or None, table.data.get("buried") is True).fitted(chart)

    @property
    def asks(self) -> bool:
        return bool(self.wake.keys() - {"model"})

    def data(self) -> dict[str, Any]:
        """The mission's keys."""
        keys = {"wake": dict(self.wake), "origin": self.origin, "buried": self.buried}
        return {key: value for key, value in keys.items() if value}

    def check(self) -> None:
        for key in SIZES:
            if key in self.wake and not (type(self.wake[key]) is int and self.wake[key] > 0):
                raise GaleonError("editor-net-size")
        if self.wake.get("perimeter", 0) % 2:
            raise GaleonError("editor-net-odd")

    def shown_on(self, chart: Chart) -> Chart:
        """Area and perimeter are not drawn, so a bad one changes nothing here."""
        drawn = {key: value for key, value in self.wake.items() if key not in SIZES}
        return read_ruling(Table(self.data() | ({"wake": drawn} if self.wake else {}), None), chart)

    def sized(self, key: str, typed: str) -> Self:
        typed = typed.strip()
        return self._with(key, int(typed) if typed.isdecimal() and int(typed) else typed)

    def fished(self, cell: str, chart: Chart) -> Self:
        """In the square below the cell and to its right; at the chart's edge, in the last one."""
        column, row = column_and_row(cell)
        square = cell_at(max(min(column, chart.columns - 1), 1), max(min(row, chart.rows - 1), 1))
        return self._with("fish", sorted({*self.wake.get("fish", ())} ^ {square})[:MOST_POINTS]).fitted(chart)

    def fitted(self, chart: Chart) -> Self:
        """What no longer fits is dropped."""
        if chart.grid != "square":
            return type(self)()
        fitted = self if self.origin in (None, *chart.cells) else replace(self, origin=None, buried=False)
        sizes = {key: self.wake[key] for key in SIZES if key in self.wake}
        fish = self.wake.get("fish")
        swimming = [
            cell for cell in chart.cells if isinstance(fish, list) and cell in fish and _has_square(cell, chart)
        ]
        with suppress(GaleonError):
            whole = fitted._with("fish", swimming)
            whole.shown_on(chart)
            return whole
        return replace(fitted, wake=sizes)._with("fish", swimming)

    def _with(self, key: str, value: object) -> Self:
        return replace(self, wake={name: kept for name, kept in {**self.wake, key: value}.items() if kept})


def _has_square(cell: str, chart: Chart) -> bool:
    column, row = column_and_row(cell)
    return column < chart.columns and row < chart.rows
