"""A route is a calculation: end on the goal with the target aboard."""

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.kinds.bases.ordering import Laying


class Reckon(Laying):
    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        for key in ("signs", "target"):
            if key not in table:
                raise GaleonError("key-missing", key=key)
        super().__init__(table, charts)
