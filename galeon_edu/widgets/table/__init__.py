"""The whole game on screen: the table, the logbook and a match's results."""

from galeon_edu.widgets.table.logbook import Logbook
from galeon_edu.widgets.table.results import MatchResults
from galeon_edu.widgets.table.table import Table

__all__ = ["Logbook", "MatchResults", "Table"]
