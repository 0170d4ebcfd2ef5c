"""Sail through several islands or buoys, in any order, and perhaps on to a goal."""

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.kinds.bases.ordering import Laying


class Visit(Laying):
    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        if not table.data.get("visit"):
            raise GaleonError("key-missing", key="visit")
        super().__init__(table, charts)
