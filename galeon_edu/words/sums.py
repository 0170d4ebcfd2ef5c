"""Numbers, signs and working, written as a language's schools write them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from galeon_edu.engine.reckoning import Reckoning, Sign, load_name
from galeon_edu.words import Words

_MOST_PLACES = 8
_MOST_CHARACTERS = 30


class Work(NamedTuple):
    """One sign applied to the load. There is no result if it could not be."""

    load: Fraction
    sign: Sign
    result: Fraction | None


class Notation(NamedTuple):
    times: str = "×"
    divide: str = "÷"
    point: str = "."
    decimal: bool = False  # whether loads are decimals, where they can be

    def number(self, number: Fraction, decimal: bool | None = None, mixed: bool = True) -> str:
        """`7`, `−0.25`, `3/4` or `1 1/2`."""
        whole, part = divmod(abs(number), 1)
        digits = part * 10**_MOST_PLACES
        if not part:
            written = str(whole)
        elif (self.decimal if decimal is None else decimal) and digits.denominator == 1:
            written = f"{whole}{self.point}{int(digits):0{_MOST_PLACES}}".rstrip("0")
        else:
            written = f"{whole} {part}" if whole and mixed else str(abs(number))
        return "−" * (number < 0) + (written if len(written) <= _MOST_CHARACTERS else written[:12] + "…")

    def operation(self, sign: Sign) -> str:
        return {"+": "+", "-": "−", "*": self.times, ":": self.divide}[sign.operation]

    def amount(self, sign: Sign) -> str:
        if sign.form == "percent":
            written = self.number(sign.amount * 100, True) + "%"
        else:
            written = self.number(sign.amount, sign.form == "decimal", sign.operation in "+-")
        return f"({written})" if sign.amount < 0 else written

    def sign(self, sign: Sign) -> str:
        return f"{self.operation(sign)} {self.amount(sign)}"

    def step(self, work: Work) -> str:
        """`3 + 2 = 5`. A percentage says what it is a share of: `80 − 25% × 80 = 60`."""
        load = self.number(work.load)
        written = f"{load} {self.sign(work.sign)}"
        if _is_share(work.sign):
            written += f" {self.times} " + (f"({load})" if work.load < 0 else load)
        return written if work.result is None else f"{written} = {self.number(work.result)}"

    def expression(self, worked: Sequence[Work]) -> str:
        """All the steps as one, with the brackets that it needs: `(3 + 2) × 2 = 10`. Empty if there is none."""
        if len(worked) < 2 or (result := worked[-1].result) is None or any(_is_share(work.sign) for work in worked):
            return ""
        written, is_sum = self.number(worked[0].load), False
        for work in worked:
            adds = work.sign.operation in "+-"
            written = f"({written})" if is_sum and not adds else written
            written, is_sum = f"{written} {self.sign(work.sign)}", adds
        return f"{written} = {self.number(result)}"


def _is_share(sign: Sign) -> bool:
    return sign.form == "percent" and sign.operation in "+-"


@cache
def _marks(say: Words) -> tuple[str, str, str]:
    return say("sum-times"), say("sum-divide"), say("mission-decimal-mark")


def notation(say: Words, reckoning: Reckoning | None) -> Notation:
    return Notation(*_marks(say), bool(reckoning and reckoning.decimal))


def tell_work(work: Work, written: Notation, say: Words) -> str:
    """The step as a sentence, or why it cannot be done."""
    if work.result is not None:
        return written.step(work) + "."
    result = work.sign.applied(work.load)
    why = "by-zero" if result is None else "not-whole" if result.denominator > 1 else "below-zero"
    return say(f"sum-{why}", sum=written.step(work))


def tell_miss(load: Fraction, target: Fraction, reckoning: Reckoning | None, say: Words) -> str:
    """How the load that a voyage ends with differs from its target."""
    number = notation(say, reckoning).number
    way = "short" if load < target else "over"
    told = {"load": number(load), "target": number(target), "gap": number(abs(target - load))}
    return say(f"sum-{way}", called=load_name(reckoning), **told)
