"""What a pupil's ship can wear. Nothing dresses the bow: it is the same on every ship."""

from collections.abc import Iterable
from typing import NamedTuple

from galeon_edu.drawing import colours as c


class Dress(NamedTuple):
    """A field for each slot."""

    flag: str = c.GOLD
    sails: tuple[str, str | None] = (c.WHITE, None)  # the cloth, and its stripes
    badge: str | None = None  # on the mainsail
    hull: tuple[str, str] = (c.WOOD, "#b9793c")  # the planks, and the stern castle


class Outfit(NamedTuple):
    slot: str
    dress: Dress


# In the order in which they are earned.
OUTFITS = {
    "green-flag": Outfit("flag", Dress(flag="#35c759")),
    "striped-sails": Outfit("sails", Dress(sails=(c.WHITE, "#7dbcf5"))),
    "star-badge": Outfit("badge", Dress(badge="star")),
    "blue-hull": Outfit("hull", Dress(hull=("#2565b8", "#5c9be6"))),
    "pink-flag": Outfit("flag", Dress(flag="#ff6fb5")),
    "heart-badge": Outfit("badge", Dress(badge="heart")),
    "sunny-sails": Outfit("sails", Dress(sails=("#fff3b0", "#ffb43c"))),
    "golden-hull": Outfit("hull", Dress(hull=(c.GOLD, "#ffe38a"))),
}


def dress(outfit: Iterable[str]) -> Dress:
    """Of two things for one slot the later is worn. An unknown name is passed over."""
    worn = (OUTFITS[name] for name in outfit if name in OUTFITS)
    return Dress(**{slot: getattr(look, slot) for slot, look in worn})
