"""Chart files (TOML)."""

from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path

from galeon_edu.engine.chart import HEADINGS, MOST_LINES, Chart, read_cell
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import COLOURS, ISLANDS, one_of
from galeon_edu.files.parsing import parse_toml
from galeon_edu.files.table import FORMAT, Table, list_of, table_of, whole
from galeon_edu.files.text import MEGABYTE, naming, read_text

STANDARD = ("square", "hex")

ChartSource = str | PathLike[str] | Mapping[str, object] | Chart


def load_chart(source: object, folder: Path = Path()) -> Chart:
    """A standard chart by its name, a chart's table, or a file, whose path starts from `folder`."""
    if isinstance(source, Chart):
        return source
    if isinstance(source, Mapping):
        return read_chart(source)
    if isinstance(source, str) and source.strip().casefold() in STANDARD:
        return _standard(source.strip().casefold())
    if not isinstance(source, str | PathLike):
        raise GaleonError("unknown-chart", typed=shown(source))
    path = folder / (source.strip() if isinstance(source, str) else source)
    try:
        with naming(path):
            return read_chart(parse_toml(read_text(path, MEGABYTE)))
    except GaleonError as error:
        if error.code == "file-missing":
            raise GaleonError("unknown-chart", typed=shown(source, 200)) from None
        raise


def read_chart(data: object) -> Chart:
    table = Table(data, ("grid", "columns", "rows", "reefs", "islands", "pirates"), versioned=True)
    return Chart(
        grid=table.get("grid", lambda typed: one_of(typed, HEADINGS, "grid")),
        columns=table.get("columns", whole(1, MOST_LINES)),
        rows=table.get("rows", whole(1, MOST_LINES)),
        reefs=table.get("reefs", _read_reefs, frozenset()),
        islands=table.get("islands", table_of(ISLANDS, read_cell), {}),
        lanes=table.get("pirates", table_of(COLOURS, list_of(read_cell)), {}),
    )


def chart_data(chart: Chart) -> dict[str, object]:
    """What `read_chart` reads back."""
    parts = {
        "reefs": sorted(chart.reefs),
        "islands": dict(chart.islands),
        "pirates": {colour: list(lane) for colour, lane in chart.lanes.items()},
    }
    size = {"format": FORMAT, "grid": chart.grid, "columns": chart.columns, "rows": chart.rows}
    return size | {key: part for key, part in parts.items() if part}


def _read_reefs(value: object) -> frozenset[str]:
    return frozenset(list_of(read_cell)(value))


@cache
def _standard(name: str) -> Chart:
    return load_chart(Path(__file__).with_name("standard_charts") / f"{name}.toml")
