"""The kinds of mission. Each module here holds one subclass of `Kind`, and the module's name is the kind's."""

from functools import cache
from typing import Any

from galeon_edu.missions.kind import Kind

KINDS = (
    "blocks",
    "bot",
    "choice",
    "follow",
    "function",
    "mend",
    "net",
    "number",
    "pack",
    "penalty",
    "predict",
    "program",
    "reach",
    "reckon",
    "repeat",
    "roll",
    "share",
    "steer",
    "trade",
    "visit",
)


@cache
def kind_named(name: str) -> type[Kind[Any]]:
    """Only the kinds in use are imported, so that a command starts quickly."""
    kind: type[Kind[Any]]
    match name:
        case "blocks":
            from galeon_edu.missions.kinds.blocks import Building as kind
        case "bot":
            from galeon_edu.missions.kinds.bot import Bot as kind
        case "choice":
            from galeon_edu.missions.kinds.choice import Choice as kind
        case "follow":
            from galeon_edu.missions.kinds.follow import Following as kind
        case "function":
            from galeon_edu.missions.kinds.function import Function as kind
        case "mend":
            from galeon_edu.missions.kinds.mend import MendingAnOrder as kind
        case "net":
            from galeon_edu.missions.kinds.net import CastingANet as kind
        case "number":
            from galeon_edu.missions.kinds.number import Number as kind
        case "pack":
            from galeon_edu.missions.kinds.pack import Pack as kind
        case "penalty":
            from galeon_edu.missions.kinds.penalty import PenaltyQuiz as kind
        case "predict":
            from galeon_edu.missions.kinds.predict import Predict as kind
        case "program":
            from galeon_edu.missions.kinds.program import Sailing as kind
        case "reach":
            from galeon_edu.missions.kinds.reach import Reach as kind
        case "reckon":
            from galeon_edu.missions.kinds.reckon import Reckon as kind
        case "repeat":
            from galeon_edu.missions.kinds.repeat import Repeat as kind
        case "roll":
            from galeon_edu.missions.kinds.roll import LayingARoll as kind
        case "share":
            from galeon_edu.missions.kinds.share import Share as kind
        case "steer":
            from galeon_edu.missions.kinds.steer import Steer as kind
        case "trade":
            from galeon_edu.missions.kinds.trade import Trade as kind
        case "visit":
            from galeon_edu.missions.kinds.visit import Visit as kind
    return kind
