"""What is written on blocks."""

from collections.abc import Mapping
from typing import NamedTuple

from galeon_edu.missions.blocks.language import ACTIONS, DEFINITIONS, MANOEUVRES, Block, Blocks, Test
from galeon_edu.words import Words

BLANK = "…"  # where a condition or a number goes


class Wording(NamedTuple):
    say: Words
    names: Mapping[str, str]  # of the manoeuvres, by their letters
    load: str = "load"  # what the number aboard is called

    def name(self, letter: str) -> str:
        return self.names.get(letter) or self.say("block-manoeuvre", letter=letter)

    def test(self, test: Test, blank: bool = False) -> str:
        number = BLANK if blank else str(test.number).replace("-", "−")
        return self.say(f"block-test-{test.name}", number=number, variable=self.say(f"block-{self.load}"))

    def head(self, block: Block, blank: bool = False) -> str:
        kind = block.kind
        if kind in MANOEUVRES:
            return self.name(kind)
        if kind in DEFINITIONS:
            return self.say("block-def", name=self.name(DEFINITIONS[kind]))
        if kind in ACTIONS and kind.isdecimal():
            return self.say(f"die-{kind}")
        test, times = (BLANK, BLANK) if blank else (self.test(block.test), str(block.times))
        return self.say(f"block-{kind.removesuffix('-else')}", test=test, times=times, count=block.times)

    def sentence(self, blocks: Blocks) -> str:
        """The whole program on one line, with brackets."""

        def told(block: Block) -> str:
            mouths = f" {self.say('block-else')} ".join(f"[{self.sentence(mouth)}]" for mouth in block.mouths)
            return f"{self.head(block)} {mouths}".strip()

        return ", ".join(map(told, blocks))
