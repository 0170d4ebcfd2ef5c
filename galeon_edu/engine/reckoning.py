"""A route as a calculation: signs on the chart change the number aboard, exactly."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError, shown

NUMBERS = ("natural", "integer", "rational")
THINGS = ("coins", "barrels", "gauge", "diver", "bar")
MOST_CHARACTERS = 24

_SPELLINGS = str.maketrans("×·⋅∙•xX÷−–—,⁄", "*******:---./")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_AMOUNT = re.compile(r"(?P<sign>[-+]?) ?(?:(?:(?P<whole>\d+) )?(?P<top>\d+) ?/ ?(?P<bottom>\d+)|(?P<plain>\d*\.?\d+))")
_SIGN = re.compile(r"(?P<operation>[-+*:/]) ?(?:\((?P<inside>[^()%]+)\)|(?P<bare>[^()%]+?)) ?(?P<percent>%?)")


class Sign(NamedTuple):
    """`form` is how its number was written: `whole`, `decimal`, `fraction` or `percent` (20% has the amount 1/5)."""

    operation: str  # + - * :
    amount: Fraction
    form: str = "whole"

    def applied(self, load: Fraction) -> Fraction | None:
        """None for a division by zero."""
        if self.operation in "+-":
            change = self.amount * load if self.form == "percent" else self.amount
            return load + change if self.operation == "+" else load - change
        if self.operation == "*":
            return load * self.amount
        return load / self.amount if self.amount else None


class Reckoning(NamedTuple):
    signs: Mapping[str, Sign]  # cell: sign
    load: Fraction = Fraction(0)  # aboard at the start
    numbers: str = "natural"
    things: str = ""  # what the load is shown as, if the mission says
    decimal: bool = False  # whether the mission is written in decimals

    def allows(self, load: Fraction) -> bool:
        return self.numbers == "rational" or (load.denominator == 1 and (self.numbers == "integer" or load >= 0))


def load_name(reckoning: Reckoning | None) -> str:
    """What blocks, Python and sentences call the number aboard."""
    return "diver" if reckoning and reckoning.things == "diver" else "load"


def read_amount(typed: object) -> Fraction:
    """`4`, `-0,25`, `3/4` or `1 1/2`."""
    found = _AMOUNT.fullmatch(_plain(typed))
    if not found or (found["bottom"] and not int(found["bottom"])):
        raise GaleonError("not-an-amount", typed=shown(typed))
    size = Fraction(found["plain"] or f"{found['top']}/{found['bottom']}") + int(found["whole"] or 0)
    return -size if found["sign"] == "-" else size


def read_sign(typed: object) -> Sign:
    """`+4`, `×0,5`, `:3/4`, `-25%` or `·(−2)`."""
    found = _SIGN.fullmatch(_plain(typed))
    written = (found["inside"] or found["bare"]) if found else ""
    try:
        amount = read_amount(written)
    except GaleonError:
        raise GaleonError("not-a-sign", typed=shown(typed)) from None
    assert found
    operation = found["operation"].replace("/", ":")
    if found["percent"]:
        return Sign(operation, amount / 100, "percent")
    return Sign(operation, amount, "fraction" if "/" in written else "decimal" if "." in written else "whole")


def _plain(typed: object) -> str:
    spelt = shown(typed, 2 * MOST_CHARACTERS) if type(typed) in (int, float) else typed
    if not isinstance(spelt, str) or len(spelt.strip()) > MOST_CHARACTERS:
        return ""
    return " ".join(unicodedata.normalize("NFKC", _VULGAR.sub(r" \g<0>", spelt)).translate(_SPELLINGS).split())
