"""The whole game on screen: the table, the logbook and a match's results."""

from galeon_edu.screens.game.logbook import Logbook
from galeon_edu.screens.game.results import MatchResults
from galeon_edu.screens.game.table import GameTable

__all__ = ["GameTable", "Logbook", "MatchResults"]
