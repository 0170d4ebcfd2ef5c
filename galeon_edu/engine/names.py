"""The game's fixed names, and reading one as a person types it."""

from collections.abc import Collection

from galeon_edu.engine.errors import GaleonError, shown

ISLANDS = ("addition", "subtraction", "multiplication", "division", "shapes", "solids")
COLOURS = ("black", "yellow", "red", "green")  # in the order they move
ROLES = ("captain", "helmsman", "merchant")
SKILLS = (*ROLES, "crew")
FAULTS = ("after-anchor", "second-anchor", "off-chart", "reef")
CHANGING_FAULTS = ("pirate", "cannot-reckon")  # only where a chart has patrols, or signs
PENALTIES = ("skill", "good", "nothing")


def one_of(typed: object, names: Collection[str], what: str) -> str:
    """The name that was typed, in any letter case. `what` picks the message: `error-unknown-WHAT`."""
    if isinstance(typed, str):
        wanted = typed.strip().casefold()
        for name in names:
            if name.casefold() == wanted:
                return name
    raise GaleonError(f"unknown-{what}", typed=shown(typed), choices=", ".join(names))
