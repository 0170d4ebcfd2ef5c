"""The choice of how many turns a game lasts, for a crew's set-up and for the teacher's page."""

from collections.abc import Callable
from functools import partial

from galeon_edu.storage.games import TURN_CHOICES
from galeon_edu.ui.markup import Html, button
from galeon_edu.words import Words


def turn_choices(say: Words, chosen: int, choose: Callable[[int], object]) -> list[Html]:
    return [
        button(f"turns-{count}", partial(choose, count), count or say("table-no-limit"), aria_pressed=count == chosen)
        for count in sorted({*TURN_CHOICES, chosen}, key=lambda count: (not count, count))
    ]
