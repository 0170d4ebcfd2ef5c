"""What a program prints and draws."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import isfinite
from numbers import Real
from typing import Any

from galeon_edu.drawing import bars
from galeon_edu.drawing.shapes import Picture
from galeon_edu.drawing.svg import svg
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.words import Words

FIRST_LINES, LAST_LINES = 150, 50
WIDEST = 2000
MOST_BARS = 200

Values = Mapping[Any, float] | Iterable[object]


class Output:
    """Of a long printout, only the first and the last lines are kept."""

    def __init__(self) -> None:
        self.first: list[str] = []
        self.last: deque[str] = deque(maxlen=LAST_LINES)
        self.count = 0
        self.open = ""

    def write(self, text: str) -> list[str]:
        """The lines that this text completes among the first."""
        *lines, rest = (self.open + text).split("\n")
        self.open = rest[: WIDEST + 1]
        self.count += len(lines)
        room = FIRST_LINES - len(self.first)
        kept = [_cut(line) for line in lines[:room]]
        self.first += kept
        self.last.extend(map(_cut, lines[room:][-LAST_LINES:]))
        return kept

    def text(self, say: Words) -> str:
        missing = self.count - len(self.first) - len(self.last)
        return "\n".join([*self.first, *([say("ship-more-lines", count=missing)] if missing else []), *self.last])


def _cut(line: str) -> str:
    line = line if len(line) <= WIDEST else line[:WIDEST] + "…"
    return line.encode(errors="replace").decode()


@dataclass(frozen=True)
class BarChart:
    """As a cell's last line, it draws itself."""

    bars: tuple[tuple[str, float], ...]
    title: str
    say: Words

    def picture(self) -> Picture:
        return bars.bar_chart(self.bars, self.title, point=self.say("ship-tenths", number=0.5)[1])

    def __repr__(self) -> str:
        listed = "; ".join(f"{label}: {value:g}" for label, value in self.bars)
        return " ".join(filter(None, [self.say("ship-bar-chart"), self.title and f"{self.title}.", listed]))

    def _repr_svg_(self) -> str:
        return svg(self.picture(), repr(self), bars.WIDTH)


def read_bars(values: object) -> tuple[tuple[str, float], ...]:
    """A dictionary gives a bar for each key. A list is counted: a bar for each different item."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise GaleonError("ship-bars", typed=shown(values))
    heights: Mapping[Any, Any] = values if isinstance(values, Mapping) else _counted(values)
    if not 0 < len(heights) <= MOST_BARS:
        raise GaleonError("ship-bars-count", count=len(heights), most=MOST_BARS)
    for height in heights.values():
        if not isinstance(height, Real) or not isfinite(height):
            raise GaleonError("ship-bars", typed=shown(height))
    labels = sorted(heights) if all(isinstance(label, Real) for label in heights) else heights
    return tuple((shown(label), float(heights[label])) for label in labels)


def _counted(items: Iterable[object]) -> Mapping[Any, int]:
    counts: Counter[Any] = Counter(item if isinstance(item, Real | str) else shown(item) for item in items)
    whole = [item for item in counts if type(item) is int]
    if whole and len(whole) == len(counts) and max(whole) - min(whole) < MOST_BARS:
        return {number: counts[number] for number in range(min(whole), max(whole) + 1)}
    return dict(counts)
