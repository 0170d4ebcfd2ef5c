"""What an answer that does the job is worth."""

from galeon_edu.engine.dice import ANCHOR, Dice


def counted(dice: Dice) -> int:
    """An order's length for stars: its closing anchor is free."""
    return len(dice) - (dice[-1:] == (ANCHOR,))


def stars_for(used: int, fewest: int) -> int:
    return 3 if used <= fewest else 2 if used <= fewest + 2 else 1
