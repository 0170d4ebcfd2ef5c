"""Running a program of blocks on one chart. No source is executed, and the steps are counted."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.blocks.language import ACTIONS, DEFINITIONS, LOOPS, MANOEUVRES, WHENS, Block, Blocks
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.pupil_python.helm import Helm, Printed, Setting
from galeon_edu.words.sums import notation

MOST_STEPS = 1500  # blocks begun, questions asked and rounds made


class Passage:
    """One run. With a `wording` the log also has each question and its answer, and `lines` says who caused what."""

    def __init__(
        self,
        program: Blocks,
        setting: Setting,
        lines: Mapping[Block, int] | None = None,
        wording: Wording | None = None,
    ) -> None:
        self.at: Block | None = None  # the block that ran last
        self.problem: GaleonError | None = None
        self.worked: list[Block] = []  # a block each time that it made the ship do something; a loop, in two rounds
        self.answers: set[tuple[Block, bool]] = set()
        self.nested = False  # a loop worked in a loop that worked
        self.helm = Helm(setting, lambda: lines.get(self.at) if lines and self.at else None)
        self._wording, self._steps = wording, 0
        self._bodies = {DEFINITIONS[block.kind]: block.body for block in program if block.kind in DEFINITIONS}
        self._open: list[str] = []  # the manoeuvres under way
        for block in program:
            if block.kind in WHENS:
                self.helm.handlers[WHENS[block.kind]] = partial(self._handle, block)
        try:
            self._run([block for block in program if block.kind not in (*WHENS, *DEFINITIONS)])
        except GaleonError as problem:
            self.problem = problem

    def _step(self, block: Block) -> None:
        self.at, self._steps = block, self._steps + 1
        if self._steps > MOST_STEPS:
            raise GaleonError("blocks-endless")

    def _run(self, blocks: Blocks) -> bool:
        """Whether the ship did anything."""
        before = len(self.helm.deeds)
        for block in blocks:
            self._step(block)
            if self._do(block):
                self.worked.append(block)
        return len(self.helm.deeds) > before

    def _do(self, block: Block) -> bool:
        if block.kind in ACTIONS:
            ACTIONS[block.kind].do(self.helm)
            return True
        if block.kind in MANOEUVRES:
            return self._call(block.kind)
        if not block.mouths:  # one of the hold's
            raise GaleonError("blocks-unknown", typed=block.kind)
        if block.kind not in LOOPS:
            return self._run(block.body if self._ask(block) else block.other)
        first, rounds, busy = len(self.worked), 0, 0
        while rounds < block.times if block.kind == "repeat" else not self._ask(block):
            rounds, busy = rounds + 1, busy + self._run(block.body)
            self._step(block)
        self.nested |= busy > 1 and any(inner.kind in LOOPS for inner in self.worked[first:])
        return busy > 1

    def _call(self, name: str) -> bool:
        if name in self._open:
            raise GaleonError("blocks-itself")
        self._open.append(name)
        did = self._run(self._bodies.get(name, []))
        self._open.pop()
        return did

    def _handle(self, hat: Block) -> None:
        interrupted, self._open = self._open, []
        if self._run(hat.body):
            self.worked.append(hat)
        self._open = interrupted

    def _ask(self, block: Block) -> bool:
        answer = block.test.holds(self.helm)
        self.answers.add((block, answer))
        if wording := self._wording:
            say, test = wording.say, wording.test(block.test)
            told = say("block-asked", test=test[:1].upper() + test[1:], answer="yes" if answer else "no")
            number = notation(say, self.helm.chart.reckoning).number(self.helm.load or Fraction(0))
            load = say(f"sum-{wording.load}-is", number=number)
            self.helm.note(Printed(f"{load} {told}" if block.test.numbers else told))
        return answer
