"""A program of blocks while it is being built: where the next block goes, and every edit with its undo."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.blocks.language import DEFINITIONS, HATS, MOST_TIMES, Block, Blocks, Test, walk
from galeon_edu.missions.blocks.text import read_blocks, write_blocks

_MOST_UNDONE = 50


class Gap(NamedTuple):
    mouth: Blocks
    place: int

    def is_at(self, mouth: Blocks, place: int) -> bool:
        return self.mouth is mouth and self.place == place


class Bench:
    """Every hat on offer lies ready, empty or not. Either a block is `chosen`, or the next one goes to the `cursor`."""

    def __init__(self, text: str, palette: Iterable[str], changed: Callable[[], object]) -> None:
        offered = set(palette)
        self._offered = {hat for hat in HATS if DEFINITIONS.get(hat, hat) in offered}
        self._changed, self._before = changed, list[tuple[str, int]]()
        self._open(text)

    def _open(self, text: str) -> None:
        program = read_blocks(text)
        given = {block.kind: block for block in program if block.kind in HATS}
        self.hats = [given.get(hat) or Block(hat) for hat in HATS if hat in given or hat in self._offered]
        self.main = [block for block in program if block.kind not in HATS]
        self.cursor = Gap(self.main, len(self.main))
        self.chosen: Block | None = None
        self.asking: Block | None = None  # its conditions are laid out to choose from
        self.complaint: GaleonError | None = None

    @property
    def program(self) -> Blocks:
        return [hat for hat in self.hats if hat.body] + self.main

    @property
    def text(self) -> str:
        return write_blocks(self.program)

    @property
    def blocks(self) -> Blocks:
        """As they lie, from the top."""
        return list(walk(self.hats + self.main))

    @property
    def mouths(self) -> list[Blocks]:
        return [self.main, *(mouth for block in self.blocks for mouth in block.mouths)]

    def _gaps(self) -> list[Gap]:
        def within(mouth: Blocks) -> Iterator[Gap]:
            for place, block in enumerate(mouth):
                yield Gap(mouth, place)
                for inner in block.mouths:
                    yield from within(inner)
            yield Gap(mouth, len(mouth))

        return [gap for mouth in (*(hat.body for hat in self.hats), self.main) for gap in within(mouth)]

    def _number(self, gap: Gap) -> int:
        return next(number for number, other in enumerate(self._gaps()) if other.is_at(*gap))

    def _gap_of(self, block: Block) -> Gap:
        return next(Gap(mouth, mouth.index(block)) for mouth in self.mouths if block in mouth)

    # Pointing

    def point(self, gap: Gap) -> None:
        self.cursor, self.chosen, self.asking, self.complaint = gap, None, None, None

    def choose(self, block: Block) -> None:
        """A second tap lets it go, and leaves the cursor after it."""
        again, (mouth, place) = block is self.chosen, self._gap_of(block)
        self.point(Gap(mouth, place + 1))
        self.chosen = None if again else block

    def make_room(self) -> None:
        """Before the chosen block."""
        if self.chosen:
            self.point(self._gap_of(self.chosen))

    def ask(self, block: Block) -> None:
        self.asking = None if block is self.asking else block

    # Editing

    def _edit(self, work: Callable[[], object]) -> None:
        """An edit that makes the program too big or too deep is taken back, and says why."""
        before = self.text, self._number(self.cursor)
        self.asking = self.complaint = None
        work()
        try:
            read_blocks(self.text)
        except GaleonError as error:
            self._go_back(*before)
            self.complaint = error
        if self.text != before[0]:
            self._before = [*self._before[-_MOST_UNDONE:], before]
            self._changed()

    def _go_back(self, text: str, cursor: int) -> None:
        self._open(text)
        gaps = self._gaps()
        self.cursor = gaps[min(cursor, len(gaps) - 1)]

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def undo(self) -> None:
        self._go_back(*self._before.pop())
        self._changed()

    def put_all(self, text: str) -> None:
        self._edit(lambda: self._open(text))

    def add(self, block: Block) -> None:
        """At the cursor. It takes the place of a chosen die, or closes round it."""

        def work() -> None:
            gap, chosen = self.cursor, self.chosen
            if chosen and not chosen.mouths:
                gap = self._lift(chosen)
                block.body += [chosen] * bool(block.mouths)
            self._put(block, gap)

        self._edit(work)

    def drop(self, block: Block, gap: Gap) -> None:
        """A new block, or one that is moved with all that it holds."""

        def work() -> None:
            mouth, place = gap
            if block in self.blocks:
                place -= block in mouth[:place]
                self._lift(block)
            self._put(block, Gap(mouth, place))

        if not any(gap.mouth is mouth for inner in walk([block]) for mouth in inner.mouths):
            self._edit(work)

    def _lift(self, block: Block) -> Gap:
        gap = self._gap_of(block)
        gap.mouth.remove(block)
        self.point(gap)
        return gap

    def _put(self, block: Block, gap: Gap) -> None:
        gap.mouth.insert(gap.place, block)
        self.point(Gap(block.body, len(block.body)) if block.mouths else Gap(gap.mouth, gap.place + 1))

    @property
    def last(self) -> Block | None:
        """What the eraser takes: the chosen block, the one before the cursor, or the empty one round it."""
        mouth, place = self.cursor
        empty = (each for each in self.blocks if each.body is mouth and not mouth + each.other)
        return self.chosen or (mouth[place - 1] if place else next((it for it in empty if it.kind not in HATS), None))

    def remove(self, block: Block) -> None:
        self._edit(lambda: self._lift(block))

    def nudge(self, by: int) -> None:
        """Move the chosen block one gap up or down, or else the cursor."""

        def beside(gap: Gap) -> Gap:
            gaps = self._gaps()
            return gaps[min(max(self._number(gap) + by, 0), len(gaps) - 1)]

        def work(block: Block) -> None:
            self._put(block, beside(self._lift(block)))
            self.choose(block)

        if chosen := self.chosen:
            self._edit(lambda: work(chosen))
        else:
            self.point(beside(self.cursor))

    def set_test(self, block: Block, test: Test) -> None:
        self._edit(lambda: setattr(block, "test", test))

    def set_number(self, block: Block, number: int) -> None:
        if number in numbers_for(block) and block.asks:
            self.set_test(block, block.test._replace(number=number))
        elif number in numbers_for(block):
            self._edit(lambda: setattr(block, "times", number))


def numbers_for(block: Block) -> range:
    return block.test.numbers if block.asks else range(1, MOST_TIMES + 1)
