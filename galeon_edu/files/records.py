"""Game records (JSON)."""

from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.moves import Move, read_move
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import Rules
from galeon_edu.files.charts import chart_data, read_chart
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.table import FORMAT, Table, flag, list_of, text, whole
from galeon_edu.files.text import naming, read_text

MOST_IN_RULES = 1_000_000


def load_record(path: Path) -> Record:
    """A record whose moves are all legal."""
    with naming(path):
        record = read_record(parse_json(read_text(path)))
        record.final()
        return record


def read_record(data: object) -> Record:
    """The key `table` says who played and how. It is no part of the game, and `classroom/games.py` reads it."""
    table = Table(data, ("chart", "rules", "start", "moves", "table"), versioned=True)
    chart = table.get("chart", read_chart)

    def read_start(value: object) -> tuple[str, str]:
        start = Table(value, ("island", "heading"))
        return start.get("island", chart.read_island), start.get("heading", chart.read_heading)

    record = Record(chart, table.get("rules", read_rules, Rules()), *table.get("start", read_start))
    moves: list[Move] = []
    for number, written in enumerate(table.get("moves", list_of(lambda move: move)), 1):
        try:
            moves.append(read_move(text(written)))
        except GaleonError as error:
            record._replace(moves=tuple(moves)).final()  # an illegal move before this one is named first
            raise error.at("move", number) from None
    return record._replace(moves=tuple(moves))


def read_rules(data: object) -> Rules:
    table, usual = Table(data, Rules._fields), Rules()
    return Rules(
        ransom=table.get("ransom", whole(1, MOST_IN_RULES), usual.ransom),
        start_coins=table.get("start_coins", whole(0, MOST_IN_RULES), usual.start_coins),
        hold_size=table.get("hold_size", whole(1, MOST_IN_RULES), usual.hold_size),
        goods_per_island=table.get("goods_per_island", whole(0, MOST_IN_RULES), usual.goods_per_island),
        penalties=table.get("penalties", flag, usual.penalties),
        anchor_to_moor=table.get("anchor_to_moor", flag, usual.anchor_to_moor),
    )


def record_data(record: Record) -> dict[str, object]:
    """What `read_record` reads back."""
    return {
        "format": FORMAT,
        "chart": chart_data(record.chart),
        "rules": record.rules._asdict(),
        "start": {"island": record.island, "heading": record.heading},
        "moves": [str(move) for move in record.moves],
    }
