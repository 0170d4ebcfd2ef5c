"""Lay an order that ends on the goal."""

from galeon_edu.missions.kinds.bases.ordering import Laying


class Reach(Laying):
    keys = tuple(key for key in Laying.keys if key not in ("visit", "target"))
