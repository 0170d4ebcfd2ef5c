"""What a recording holds."""

from typing import NamedTuple

from galeon_edu.engine.state import State
from galeon_edu.pupil_python.watching.values import Value


class Round(NamedTuple):
    line: int  # of the loop
    number: int  # from 1
    of: int | None  # where that is known from the start
    through: str = ""  # the variable whose list it goes through


class Call(NamedTuple):
    """The main program, or a function that has been called and has not yet ended."""

    serial: int  # 0 for the main program
    text: str  # `side(3)`
    line: int | None  # the one that called it; None if a mission or a game did
    rounds: tuple[Round, ...]
    variables: dict[str, Value]  # only of the main program and of the last call


class Snapshot(NamedTuple):
    """How everything stands when a line has done its work."""

    kind: str  # a site's kind, or start, end, mistake, or cut where the recording ends before the program does
    line: int | None
    calls: tuple[Call, ...]  # from the main program inwards; of a long chain, both ends
    hidden_calls: int = 0
    text: str = ""  # a condition, a function's name, or the value returned
    answer: bool = False  # a condition's
    rounds: int = 0  # so far, of the loop on this line
    names: tuple[str, ...] = ()  # the variables that the line set
    happened: int = 0  # entries in the helm's log
    printed: int = 0  # lines
    table: State | None = None  # the game that a bot is looking at
    after_gap: bool = False  # what came just before was not recorded
