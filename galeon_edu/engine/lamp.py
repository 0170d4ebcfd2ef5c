"""A lighthouse, and when its lamp flashes."""

from typing import NamedTuple


class Lamp(NamedTuple):
    cell: str  # the reef that the lighthouse stands on
    lit: tuple[str, ...] = ()  # it flashes whenever the ship sails into one of these
    every: int = 0  # or after each so many cells sailed

    def flashes(self, cell: str, sailed: int) -> bool:
        """The ship has just come into this cell, the last of `sailed`."""
        return cell in self.lit or (self.every > 0 and sailed % self.every == 0)
