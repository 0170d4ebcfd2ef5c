"""A move of the game, and how a record spells it."""

from typing import Any, NamedTuple

from galeon_edu.engine.chart import read_cell
from galeon_edu.engine.dice import read_code, write_code
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import COLOURS, ISLANDS, one_of
from galeon_edu.engine.state import CARDS

VERBS = ("buy", "roll", "order", "steer", "sell", "draw", "discard", "pirate", "duel")


class Move(NamedTuple):
    """`args` by verb: buy (count,); roll and order the dice; steer (cell, heading); sell the goods;
    draw and discard (card,); pirate (colour, die); duel (the crew's dice, the pirates' dice)."""

    verb: str
    args: tuple[Any, ...] = ()

    def __str__(self) -> str:
        if self.verb == "duel":
            return f"duel {write_code(self.args[0])} vs {write_code(self.args[1])}"
        return " ".join([self.verb, *map(str, self.args)])


def read_move(text: str) -> Move:
    first, *words = text.casefold().split() or [""]
    verb = one_of(first, VERBS, "verb")
    match verb, words:
        case "buy", [count] if count.isdecimal() and len(count) < 10:
            return Move(verb, (int(count),))
        case "roll" | "order", _:
            return Move(verb, read_code(" ".join(words)))
        case "steer", [cell, heading]:
            return Move(verb, (read_cell(cell), heading.upper()))
        case "sell", _:
            return Move(verb, tuple(one_of(good, ISLANDS, "island") for good in words))
        case "draw" | "discard", [card]:
            return Move(verb, (one_of(card, CARDS, "card"),))
        case "pirate", [colour, die] if len(read_code(die)) == 1:
            return Move(verb, (one_of(colour, COLOURS, "colour"), *read_code(die)))
        case "duel", _ if words.count("vs") == 1:
            crew, pirates = " ".join(words).split("vs", 1)
            return Move(verb, (read_code(crew), read_code(pirates)))
    raise GaleonError("move-malformed", typed=shown(text), verb=verb)
