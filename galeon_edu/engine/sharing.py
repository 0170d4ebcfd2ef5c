"""Dealing the load out. An islet is land with a jetty beside it, where an anchor die puts one thing ashore."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError

_JETTY_SIDES = ("S", "N", "SE", "SW", "NE", "NW", "E", "W")


def with_islets(chart: Chart, islets: Iterable[str]) -> Chart:
    """An islet stops a ship as a reef does. Its jetty is on the first free water: below it, above it, or beside it."""
    islets = tuple(dict.fromkeys(islets))
    chart = replace(chart, reefs=chart.reefs | set(islets))
    jetties: dict[str, str] = {}
    for islet in islets:
        around = (chart.ahead(islet, side) for side in _JETTY_SIDES if side in chart.headings)
        jetty = next((cell for cell in around if cell and cell not in chart.reefs and cell not in jetties), None)
        if not jetty:
            raise GaleonError("islet-no-jetty", cell=islet)
        jetties[jetty] = islet
    return replace(chart, jetties=jetties)


def is_dealt(shares: Sequence[int], left: int, each: int | None = None) -> bool:
    """Equal shares for all, or portions of `each` for some; and too little is left to go on."""
    if each is None:
        return len(set(shares)) == 1 and left < len(shares)
    return set(shares) <= {0, each} and (left < each or all(shares))
