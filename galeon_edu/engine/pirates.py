"""A pawn's move and a duel (rules 22 to 24)."""

from galeon_edu.engine.dice import Dice

PIRATE_DUEL_DICE = 2


def walk(lane: tuple[str, ...], place: int, die: int, ship: str) -> list[int]:
    """The places a pawn steps on. It stops on the ship's cell, or back on its first after stepping off the last."""
    places = []
    for _ in range(die):
        place = (place + 1) % len(lane)
        places.append(place)
        if place == 0 or lane[place] == ship:
            break
    return places


def duel_winner(crew: Dice, pirates: Dice) -> str | None:
    lead = sum(crew) - sum(pirates)
    return "crew" if lead > 0 else "pirates" if lead < 0 else None
