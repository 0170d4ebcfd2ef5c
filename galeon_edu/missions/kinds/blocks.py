"""Build one program of blocks that does the task on every chart."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from galeon_edu.drawing.story import Story
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.reckoning import load_name
from galeon_edu.files.table import Reader, Table, list_of, text, whole
from galeon_edu.missions.blocks import language as lang
from galeon_edu.missions.blocks.interpreter import Passage
from galeon_edu.missions.blocks.language import Block, Blocks, Test, count_blocks, walk
from galeon_edu.missions.blocks.python import in_python
from galeon_edu.missions.blocks.text import read_blocks, read_test, write_blocks
from galeon_edu.missions.blocks.wording import Wording
from galeon_edu.missions.kind import Mark
from galeon_edu.missions.kinds.bases.several import OnSeveralCharts
from galeon_edu.missions.kinds.bases.trials import VOYAGE
from galeon_edu.missions.misreckoning import Reckoned
from galeon_edu.missions.setting import few, name_in
from galeon_edu.missions.stars import stars_for
from galeon_edu.missions.texts import Text, read_words
from galeon_edu.pupil_python.telling import tell
from galeon_edu.words import Words

PALETTE = (*lang.ACTIONS, *lang.LOOPS, *lang.CHOICES, *lang.MANOEUVRES, *lang.WHENS)
NEEDS = ("repeat", "until", "if", "else", "when", "manoeuvre", "nesting")
_ENDLESS = ("blocks-endless", "ship-too-many-moves")
_MOST_TOLD = 40  # beats of a program that never ends


class Built(NamedTuple):
    """An answer in blocks, and what it did."""

    program: Blocks
    passages: tuple[Passage, ...]  # up to the first chart that it failed on
    failed: bool
    lack: str | None  # it does the task, but without this idea, or with a block that is not on offer

    @property
    def shown(self) -> int:
        return len(self.passages) - 1 if self.failed else 0

    @property
    def manner(self) -> object:
        """Two programs with one manner went wrong in the same way."""
        last = self.passages[-1]
        why = last.problem and last.problem.code
        deeds = last.helm.deeds[: _MOST_TOLD if why in _ENDLESS else None]
        return self.lack or (self.failed, self.shown, deeds, why in _ENDLESS or why)


class Building(OnSeveralCharts[Built]):
    takes = "blocks"
    keys = (
        *(key for key in VOYAGE if key not in ("marks", "args")),
        *("more", "palette", "tests", "manoeuvres", "needs", "most"),
    )

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        solution = table.get("solution", lambda value: read_blocks(text(value)))
        own = [*walk(solution), *walk(table.get("starter", lambda value: read_blocks(text(value)), []))]
        offered = {*table.get("palette", _read_palette, ["1", "2", "3"]), *(_offer(block) for block in own)}
        self.palette = [kind for kind in PALETTE if kind in offered]
        tests = [
            *table.get("tests", few(lambda value: read_test(text(value)), len(lang.QUESTIONS)), tuple[Test, ...]())
        ]
        tests += [Test(block.test.name, 2 if block.test.numbers else 0) for block in own if block.asks]
        first = {test.name: test for test in reversed(tests or [Test("clear")])}
        self.tests = [first[name] for name in lang.QUESTIONS if name in first]
        self._names: tuple[Text, ...] = table.get("manoeuvres", few(read_words, len(lang.MANOEUVRES)), ())
        self.needs: tuple[str, ...] = table.get("needs", list_of(name_in(NEEDS)), ())
        self.most: int = table.get("most", whole(1, lang.MOST_BLOCKS), count_blocks(solution))
        self._built = lru_cache(64)(self._build)  # a class view reads the same answers again and again

    def wording(self, say: Words) -> Wording:
        names = (self.words(name, say)[:24] for name in self._names)
        load = load_name(self.voyages[0].setting.chart.reckoning)
        return Wording(say, dict(zip(lang.MANOEUVRES, names, strict=False)), load)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        return super().own_figures() | {"most": lambda: self.most}

    def solution(self) -> None:
        return None

    def read(self, text: str, did: object = None) -> Built:
        return self._built(write_blocks(read_blocks(text)))

    def _build(self, written: str) -> Built:
        program, passages = read_blocks(written), list[Passage]()
        for voyage in self.voyages:
            passages.append(passage := Passage(program, voyage.setting))
            if passage.problem or voyage.shortfall(passage.helm):
                return Built(program, tuple(passages), True, None)
        asked = {test.name for test in self.tests}
        if any(
            _offer(each) not in self.palette or (each.asks and each.test.name not in asked) for each in walk(program)
        ):
            return Built(program, tuple(passages), False, "palette")
        ideas = _ideas(passages)
        return Built(program, tuple(passages), False, next((need for need in self.needs if need not in ideas), None))

    def passes(self, chart: int, program: Blocks) -> bool:
        passage = Passage(program, self.voyages[chart].setting)
        return not (passage.problem or self.voyages[chart].shortfall(passage.helm))

    def mark(self, answer: Built) -> Mark:
        if answer.failed or answer.lack:
            return Mark(0, answer.passages[-1].helm.fault)
        return Mark(stars_for(count_blocks(answer.program), self.most))

    def diagnose(self, answer: Built) -> dict[str, Dice]:
        last = answer.passages[-1]
        return self.voyages[answer.shown].ideas(last.helm) if answer.failed and not last.problem else {}

    def reckoned(self, answer: Built) -> Reckoned | None:
        passage = answer.passages[answer.shown]
        return None if passage.problem else self.voyages[answer.shown].reckoned(passage.helm)

    def matches(self, answer: Built, foreseen: str) -> bool:
        return self.read(foreseen).manner == answer.manner

    def facts(self, answer: Built) -> dict[str, object]:
        return {"blocks": count_blocks(answer.program)}

    def comment(self, answer: Built, mark: Mark, say: Words) -> str:
        if answer.lack:
            return say("blocks-lack", need=answer.lack)
        if not answer.failed:
            shorter = say("blocks-shorter", count=count_blocks(answer.program), most=self.most)
            return say("python-works", count=len(self.voyages)) if mark.stars == 3 else shorter
        passage, short = answer.passages[-1], self.voyages[answer.shown].shortfall(answer.passages[-1].helm)
        told = _stopped(passage, say) or (short(say) if short and passage.helm.deeds else say("blocks-no-moves"))
        count = len(self.voyages)
        return say("python-on-chart", number=answer.shown + 1, count=count, sentence=told) if count > 1 else told

    def story(self, answer: Built, say: Words) -> Story:
        return self.story_on(answer.shown, answer.program, say)

    def story_on(self, chart: int, program: Blocks, say: Words) -> Story:
        """Its source is the program in Python, and each beat has the line of the block that ran."""
        wording = self.wording(say)
        listing = in_python(program, wording)
        passage = Passage(program, self.voyages[chart].setting, listing.lines, wording)
        helm = copy(passage.helm)
        if passage.problem and passage.problem.code in _ENDLESS:
            helm.log = helm.log[:_MOST_TOLD]
        return tell(
            helm,
            say,
            listing.source,
            _stopped(passage, say),
            listing.lines[passage.at] if passage.at else None,
            moves=True,
        )

    def spell(self, answer: Built, say: Words) -> str:
        return self.wording(say).sentence(answer.program)


def _stopped(passage: Passage, say: Words) -> str:
    if not (problem := passage.problem):
        return ""
    return say("error-blocks-endless") if problem.code in _ENDLESS else say.explain(problem)


def _offer(block: Block) -> str:
    return lang.DEFINITIONS.get(block.kind, block.kind)


def _read_palette(value: object) -> list[str]:
    if unknown := [kind for kind in text(value).split() if kind not in PALETTE]:
        raise GaleonError("blocks-palette", typed=shown(unknown[0]), choices=" ".join(PALETTE))
    return text(value).split()


def _ideas(passages: list[Passage]) -> set[str]:
    """Those that did some work, on one chart or over several."""
    worked = {block for passage in passages for block in passage.worked}
    answers = {answer for passage in passages for answer in passage.answers}
    kinds = {block.kind for block in worked}
    chose = [each for each in worked if each.kind in lang.CHOICES and {(each, True), (each, False)} <= answers]
    calls = [Counter(each.kind for each in passage.worked if each.kind in lang.MANOEUVRES) for passage in passages]
    found = {
        "repeat": "repeat" in kinds,
        "until": "until" in kinds,
        "if": bool(chose),
        "else": any(each.body and each.other for each in chose),
        "when": not kinds.isdisjoint(lang.WHENS),
        "manoeuvre": any(count > 1 for counts in calls for count in counts.values()),
        "nesting": any(passage.nested for passage in passages),
    }
    return {idea for idea, there in found.items() if there}
