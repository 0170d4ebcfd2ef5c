"""The palette, the program and the tools. `static/block_drag.js` says where a dragged block fell."""

import re
from functools import partial

from galeon_edu.missions.blocks.language import HATS, WHENS, Block, Blocks, Test, count_blocks
from galeon_edu.missions.blocks.picture import family
from galeon_edu.missions.blocks.wording import BLANK
from galeon_edu.missions.kinds.blocks import Building
from galeon_edu.missions.kinds.pack import Pack
from galeon_edu.screens.mission.blocks.bench import Bench, Gap, numbers_for
from galeon_edu.screens.mission.blocks.pieces import emblem, holder, lighting
from galeon_edu.ui import components
from galeon_edu.ui.hearing import speaker
from galeon_edu.ui.markup import Child, Html, button, field, sign, tag
from galeon_edu.words import Words

_KEYS = {
    "row": "n",
    "repeat": "r x",
    "until": "u",
    "if": "i",
    "if-else": "e",
}  # the others have their own first character
_FALL = re.compile(
    r"(?:add-(?P<new>\S+)|block-(?P<old>[0-9]{1,3})) (?:out|(?P<mouth>[0-9]{1,3}) (?P<place>[0-9]{1,3}))"
)


class BlockEditor:
    def __init__(self, say: Words, kind: Building | Pack, bench: Bench) -> None:
        self.say, self.kind, self.bench, self.wording = say, kind, bench, kind.wording(say)
        self.offered = [name for name in kind.palette if name not in WHENS]

    def _new(self, kind: str) -> Block:
        """A loop is more likely to ask for the goal, and a choice for anything else."""
        return Block(kind, test=min(self.kind.tests, key=lambda test: (test.name == "goal") != (kind == "until")))

    def _add(self, kind: str) -> None:
        self.bench.add(self._new(kind))

    def drop(self, fall: object) -> None:
        """`add-if 0 2` or `block-3 out`: which block, and into which mouth after how many."""
        bench, found = self.bench, _FALL.fullmatch(str(fall))
        if not found:
            return
        laid = {str(number): block for number, block in enumerate(bench.blocks, 1) if block.kind not in HATS}
        block = self._new(found["new"]) if found["new"] in self.offered else laid.get(found["old"])
        if block and found["mouth"] and int(found["mouth"]) < len(bench.mouths):
            mouth = bench.mouths[int(found["mouth"])]
            bench.drop(block, Gap(mouth, min(int(found["place"]), len(mouth))))
        elif block and found["old"] and not found["mouth"]:
            bench.remove(block)

    def type(self, block: Block, typed: str) -> None:
        if re.fullmatch(r"-?[0-9]{1,4}", number := typed.strip().replace("−", "-")):
            self.bench.set_number(block, int(number))

    def view(self, lit: Block | None, faulty: bool) -> Html:
        say, bench = self.say, self.bench
        sheet = _Sheet(self, lit, faulty)
        start = tag(".g-block-head", sign("play"), say("blocks-start"))
        stacks = [*map(sheet.block, bench.hats), holder("start", start, [sheet.mouth(bench.main)], "")]
        label, complaint = say("blocks-program"), bench.complaint and say.explain(bench.complaint)
        palette = tag(
            ".g-row.g-palette", map(self._offer, self.offered), role="group", aria_label=say("blocks-palette")
        )
        whole = tag(
            ".g-column.g-blocks",
            tag(".g-column.g-shelf-row", palette, self._tools()),
            tag(".g-bench", stacks, role="group", aria_label=label, data_id="bench"),
            components.says(complaint, "wrong", key="complaint", live=True) if complaint else None,
            tag("p.g-unseen", self.wording.sentence(bench.program), role="status"),
            data_id="blocks",
        )
        whole.actions = {**whole.actions, "blocks": lambda fall, _: self.drop(fall)}
        return whole

    def _offer(self, kind: str) -> Html:
        block = Block(kind)
        name = self.say(f"blocks-offer-{kind}") if block.mouths else self.wording.head(block)
        return button(
            f"add-{kind}",
            partial(self._add, kind),
            emblem(kind),
            None if kind.isdecimal() else name,
            label=f"{kind} {name}" if kind.isdecimal() else None,
            kind=f"g-block g-of-{family(kind)}" + " g-jaws" * bool(block.mouths),
            keys=_KEYS.get(kind, kind[0].lower()),
            data_focus=kind == self.offered[0],
            data_grip=True,
        )

    def _tools(self) -> Html:
        say, bench = self.say, self.bench
        what, last, count = "block" if bench.chosen else "cursor", bench.last, count_blocks(bench.program)

        def nudge(name: str, by: int, keys: str) -> Html:
            label = say(f"blocks-{name}", what=what)
            return button(f"nudge-{name}", partial(bench.nudge, by), sign(name), label=label, keys=keys)

        erase = partial(bench.remove, last) if last else None
        clear = partial(bench.put_all, "") if bench.text else None
        return tag(
            ".g-row.g-bench-tools",
            button("undo", bench.undo if bench.can_undo else None, sign("undo"), label=say("blocks-undo"), keys="z"),
            button("remove", erase, sign("erase"), label=say("blocks-remove"), keys="Backspace Delete"),
            button("insert", bench.make_room, sign("plus"), label=say("blocks-insert"), keys="Insert +")
            if bench.chosen
            else button("clear", clear, sign("bin"), label=say("blocks-clear")),
            nudge("previous", -1, "ArrowLeft ArrowUp"),
            nudge("next", 1, "ArrowRight ArrowDown"),
            speaker(say, self.wording.sentence(bench.program), "blocks") if count else None,
            tag("span.g-count", say("blocks-count", count=count, most=self.kind.most)),
        )


class _Sheet:
    """One drawing of the program, with its blocks and mouths numbered as `BlockEditor.drop` counts them."""

    def __init__(self, editor: BlockEditor, lit: Block | None, faulty: bool) -> None:
        self.editor, self.bench, self.say, self.wording = editor, editor.bench, editor.say, editor.wording
        self.lit, self.faulty = lit, faulty
        self.numbers = {block: number for number, block in enumerate(self.bench.blocks, 1)}
        self.mouths = {id(mouth): number for number, mouth in enumerate(self.bench.mouths)}

    def mouth(self, blocks: Blocks) -> Html:
        bench, number = self.bench, self.mouths[id(blocks)]
        replacing = bench.chosen and not bench.chosen.mouths

        def gap(place: int) -> Html | None:
            here = bench.cursor.is_at(blocks, place) and not replacing
            if not here and place < len(blocks):
                return None
            return button(
                f"gap-{number}" + f"-{place}" * (place < len(blocks)),
                partial(bench.point, Gap(blocks, place)),
                sign("plus"),
                label=self.say("blocks-gap"),
                kind="g-block-gap",
                aria_pressed=here,
            )

        inside = [[gap(place), self.block(block)] for place, block in enumerate(blocks)]
        return tag(".g-mouth", inside, gap(len(blocks)), data_mouth=number)

    def block(self, block: Block) -> Html:
        bench, kind, label = self.bench, block.kind, self.wording.head(block)
        light = lighting(block is self.lit, self.faulty)
        grip = partial(
            button,
            f"block-{self.numbers[block]}",
            partial(bench.choose, block),
            emblem(kind),
            aria_pressed=block is bench.chosen,
            data_grip=True,
        )
        if not block.mouths:
            word, label = (None, f"{kind} {label}") if kind.isdecimal() else (label, label)
            return grip(word, label=label, kind=f"g-block g-of-{family(kind)}", data_piece=True, **light)
        head: Child = [emblem(kind), label]
        if kind not in HATS:
            before, after = (part.strip() for part in self.wording.head(block, blank=True).split(BLANK))
            middle = self._test(block) if block.asks else self._number(block, block.times)
            head = [grip(before, label=label, kind="g-grip"), middle, after]
        top = [tag(".g-block-head", head, **light), self._tests(block) if block is bench.asking else None]
        mouths = [self.mouth(mouth) for mouth in block.mouths]
        return holder(kind, top, mouths, self.say("block-else"), data_piece=True, data_chosen=block is bench.chosen)

    def _test(self, block: Block) -> Html:
        words: Child = self._question(block.test)
        if len(self.editor.kind.tests) > 1:
            key, open_ = f"test-{self.numbers[block]}", block is self.bench.asking
            words = button(key, partial(self.bench.ask, block), words, kind="g-asks-for", aria_expanded=open_)
        return tag("span.g-test", words, self._number(block, block.test.number) if block.test.numbers else None)

    def _question(self, test: Test) -> str:
        return self.wording.test(test, blank=True).replace(BLANK, "").strip()

    def _tests(self, block: Block) -> Html:
        def option(test: Test) -> Html:
            kept = test._replace(number=block.test.number)  # from `> 10` to `< 10`
            like = block.test.numbers == test.numbers or test.name == block.test.name
            press = partial(self.bench.set_test, block, kept if like else test)
            words = self.wording.test(test, blank=True)
            return button(f"ask-{test.name}", press, words, aria_pressed=test.name == block.test.name)

        return tag(
            ".g-row.g-tests", map(option, self.editor.kind.tests), role="group", aria_label=self.say("blocks-tests")
        )

    def _number(self, block: Block, value: int) -> Html:
        say, number = self.say, self.numbers[block]

        def step(name: str, to: int) -> Html:
            press = partial(self.bench.set_number, block, to) if to in numbers_for(block) else None
            return button(f"{name}-{number}", press, sign(name), label=say(f"blocks-{name}"))

        typed = partial(self.editor.type, block)
        keys = None if -1 in numbers_for(block) else "numeric"  # a phone's number pad has no minus
        box = field(f"number-{number}", str(value), typed, say("blocks-number"), inputmode=keys, maxlength=5)
        return tag("span.g-block-number", step("minus", value - 1), box, step("plus", value + 1))
