"""A crew that knows which controls to press at the game table, and games to set before it."""

from galeon_edu.engine.moves import read_move
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import PRESETS
from galeon_edu.files.charts import load_chart
from galeon_edu.navigation.bots import bot_move
from galeon_edu.storage.games import Game, Settings

SQUARE = load_chart("square")
PIRATES_CREEP = "pirate black 1, pirate yellow 1, pirate red 1, pirate green 1"


def keys_for(state, bot="greedy"):
    """The taps for the awaited move, with the screen's dice."""
    if state.awaits in ("roll", "draw", "duel", "pirate"):
        return ["pirates" if state.awaits == "pirate" else state.awaits]
    args = bot_move(bot, state).args
    if state.awaits == "order":
        twins = [args[: place + 1].count(face) for place, face in enumerate(args)]
        return [f"die-{face}" + f"-{twin}" * (twin > 1) for face, twin in zip(args, twins, strict=True)] + ["give"]
    if state.awaits == "steer":
        cell, heading = args
        return (
            [f"cell-{cell}"] * (cell != state.pose.cell)
            + [f"bow-{heading}"] * (heading != state.pose.heading)
            + ["steer"]
        )
    return {"sell": ["sell"], "discard": [*args]}.get(state.awaits) or [f"buy-{args[0]}"]


def game(moves, preset="first", chart=SQUARE, **settings):
    written = tuple(read_move(move) for move in moves.split(",") if move)
    return Game(Record(chart, PRESETS[preset], "addition", "E", written), Settings(id="test", **settings))
