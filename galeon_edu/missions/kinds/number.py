"""Answer with a number or a fraction, typed or tapped."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.sailing import run_order
from galeon_edu.files.table import Reader, Table
from galeon_edu.missions.figures import read_expression
from galeon_edu.missions.kind import Input, Mark, Option
from galeon_edu.missions.kinds.bases.asking import MOST_OPTIONS, Asking
from galeon_edu.missions.misreckoning import Reckoned, sums_of
from galeon_edu.missions.setting import few, name_in
from galeon_edu.missions.texts import decimal
from galeon_edu.words import Words

_NUMBER = re.compile(
    r"(?P<sign>[-+−–]?) ?"
    r"(?:(?:(?P<whole>\d+) )?(?P<top>\d+) ?[/⁄:÷] ?(?P<bottom>\d+)|(?P<plain>\d{1,3}(?: \d{3})+|\d+|\d*[.,]\d+))"
    r" ?(?P<unit>[%°]?)(?: [^\W\d_]+)?\.?"
)
_ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]")


def read_number(typed: str) -> Fraction:
    """`12`, `0,5`, `1/2`, `1 1/2`, `½`, `50%`, `90°` or `22 miles`."""
    spaced = unicodedata.normalize("NFKC", _ONE_SIGN_FRACTION.sub(r" \g<0>", typed))
    found = _NUMBER.fullmatch(" ".join(spaced.split())) if len(typed.strip()) < 200 else None
    if not found or (found["bottom"] and not int(found["bottom"])):
        raise GaleonError("answer-not-number", typed=shown(typed))
    if found["plain"]:
        value = Fraction(found["plain"].replace(" ", "").replace(",", "."))
    else:
        value = int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))
    return value * (1 if found["sign"] in "+" else -1) / (100 if found["unit"] == "%" else 1)


class Number(Asking[Fraction]):
    takes = "number"
    keys = (*Asking.keys, "answer", "within", "choices", "show")

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.right = table.get("answer", self.read_figure)
        self.within = abs(table.get("within", self.read_figure, Fraction(0)))
        self.show = table.get("show", name_in(("fraction", "decimal", "percent")), "fraction")
        self.choices: tuple[Fraction, ...] = table.get("choices", few(self.read_figure, MOST_OPTIONS), ())
        solving = [choice for choice in self.choices if self.mark(choice).stars]
        if self.choices and (not solving or len(set(self.choices)) < len(self.choices)):
            raise GaleonError("mission-choices").at("key", "choices")

    def read_figure(self, value: object) -> Fraction:
        """An author may write a number in any way that a pupil may."""
        with suppress(GaleonError):
            return read_number(read_expression(value))
        return super().read_figure(value)

    def read(self, text: str, did: object = None) -> Fraction:
        return read_number(text)

    def mark(self, answer: Fraction) -> Mark:
        return Mark(3 if abs(answer - self.right) <= self.within else 0)

    def reckoned(self, answer: Fraction) -> Reckoned | None:
        """If the question is what load its order ends with."""
        if not (self.scene and self.scene.ship and self.order):
            return None
        passage = run_order(self.scene.chart, self.scene.ship, self.order)
        asks_load = passage.tally and passage.tally.load == self.right
        return sums_of(self.scene.chart, passage.steps, answer) if asks_load else None

    def solution(self) -> str:
        return str(next((choice for choice in self.choices if self.mark(choice).stars), self.right))

    def input(self, say: Words, so_far: str = "") -> Input:
        options = tuple(Option(str(choice), self.spell(choice, say)) for choice in self.choices)
        return Input("choice" if options else self.takes, options=options)

    def comment(self, answer: Fraction, mark: Mark, say: Words) -> str:
        if not mark.stars and answer == self.right * 100 and self.show == "percent":
            return say("mission-add-percent")
        if not mark.stars and self.right.denominator > 1 and abs(answer - self.right) < Fraction(1, 100):
            return say("mission-be-exact")
        return super().comment(answer, mark, say)

    def spell(self, answer: Fraction, say: Words) -> str:
        if self.show == "percent":
            return decimal(answer * 100, say) + "%"
        return decimal(answer, say, 4) if self.show == "decimal" else str(answer)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return super().own_figures() | {"answer": lambda: self.right}
