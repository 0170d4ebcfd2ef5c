"""More names for the guide's `{{ }}`. The builder supplies `picture` and `say`."""

from galeon_edu.drawing.shapes import icon
from galeon_edu.drawing.tokens import emblem
from galeon_edu.engine.state import PRESETS


def card(name):
    return picture(icon(emblem(name)), say(f"card-{name}"), 44)


def preset(name, no, yes):
    """Three cells of a table: coins, holds, penalties."""
    rules = PRESETS[name]
    return f"{rules.start_coins} | {rules.hold_size} | {yes if rules.penalties else no}"
