"""The wake is a figure: sail one of a given area or perimeter, a mirror image, or a copy to scale."""

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.kinds.bases.ordering import Laying


class CastingANet(Laying):
    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        if not table.data.get("wake"):
            raise GaleonError("key-missing", key="wake")
        super().__init__(table, charts)
