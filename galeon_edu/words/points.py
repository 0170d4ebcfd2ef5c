"""On a chart with axes, a sentence names a place by its coordinates."""

import re

from galeon_edu.engine.chart import Chart
from galeon_edu.words import Words

_PLACES = ("cell", "cells", "goal")  # the arguments that name cells
_CELL = re.compile(r"\b[A-Z]\d{1,2}\b")


def write_point(x: int, y: int) -> str:
    return f"({x}, {y})".replace("-", "−")


class _Pointing(Words):
    def __init__(self, say: Words, chart: Chart) -> None:
        vars(self).update(vars(say))
        self._say, self._chart = say, chart

    def __call__(self, key: str, /, **args: object) -> str:
        for name in args.keys() & _PLACES:
            args[name] = _CELL.sub(lambda cell: write_point(*self._chart.point_of(cell[0])), str(args[name]))
        sentence = self._say(key, **args)
        for rewording in self._say("axes-rewording").split(";"):
            old, _, new = rewording.strip().partition(" > ")
            sentence = sentence.replace(f"{old} (", f"{new} (")
        return sentence


def pointing(say: Words, chart: Chart) -> Words:
    """These words, for this chart."""
    return _Pointing(say, chart) if chart.origin else say
