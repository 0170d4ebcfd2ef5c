"""Choose one of a few worded answers. They are called a, b, c and so on."""

from string import ascii_lowercase

from galeon_edu.drawing.story import Story
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.table import Reader, Table, flag
from galeon_edu.missions.kind import Input, Mark, Option
from galeon_edu.missions.kinds.bases.asking import MOST_OPTIONS, Asking
from galeon_edu.missions.setting import few, name_in, read_order
from galeon_edu.missions.texts import Text, read_words
from galeon_edu.words import LANGUAGES, Words, words


class Choice(Asking[str]):
    takes = "choice"
    keys = (*Asking.keys, "options")

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.options = dict(zip(ascii_lowercase, table.get("options", few(self._read, MOST_OPTIONS)), strict=False))
        right = [letter for letter, (_, _, is_right) in self.options.items() if is_right]
        if len(self.options) < 2 or len(right) != 1:
            raise GaleonError("mission-one-right").at("key", "options")
        self.right = right[0]

    def _read(self, value: object) -> tuple[Text, Dice, bool]:
        table = Table(value, ("text", "order", "right"))
        dice: Dice = table.get("order", read_order, ())
        text: Text = table.get("text", read_words, {})
        if not text and not dice:
            raise GaleonError("key-missing", key="text")
        for lang in LANGUAGES:
            self.words(text, words(lang))
        return text, dice, table.get("right", self._read_right, False)

    def _read_right(self, value: object) -> bool:
        try:
            return flag(value)
        except GaleonError:
            return bool(self.read_figure(value))

    def read(self, text: str, did: object = None) -> str:
        return name_in(self.options)(text.strip().rstrip(")."))

    def mark(self, answer: str) -> Mark:
        return Mark(3 if answer == self.right else 0)

    def solution(self) -> str:
        return self.right

    def input(self, say: Words, so_far: str = "") -> Input:
        options = (Option(letter, self._label(letter, say), dice) for letter, (_, dice, _) in self.options.items())
        return Input(self.takes, options=tuple(options))

    def story(self, answer: str, say: Words) -> Story | None:
        """Where the options are orders that aim at a flag or answer a given order, the chosen one is sailed."""
        dice = self.options[answer][1]
        aimed = dice and self.scene and (self.scene.goal if self.order is None else self.scene.ship)
        return self.tell(dice, say) if aimed else super().story(answer, say)

    def spell(self, answer: str, say: Words) -> str:
        return f"{answer}) {self._label(answer, say)}"

    def _label(self, letter: str, say: Words) -> str:
        text, dice, _ = self.options[letter]
        return self.words(text, say) or ", ".join(say(f"die-{die}") for die in dice)
