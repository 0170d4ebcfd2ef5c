"""A mission: a task of some kind, with its texts."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.missions.kind import Kind, Mark
from galeon_edu.missions.on_paper import OnPaper
from galeon_edu.missions.texts import Text
from galeon_edu.missions.verdict import Verdict
from galeon_edu.missions.voyages import voyage_of
from galeon_edu.navigation.effort import TOO_HARD
from galeon_edu.words import Words

STEPS = ("predict", "run", "mend", "make", "exit")
LEVELS = ("easier", "core", "harder")
GENTLE_VOYAGE = 1  # any solution earns three stars
MOST_IN_ANSWER = 20_000  # characters


class Foreseen(NamedTuple):
    """A wrong answer that the author expects."""

    answer: str
    message: Text
    diagnosis: str | None


@dataclass(frozen=True, eq=False)
class Mission:
    id: str
    lesson: int | None  # None outside the course
    kind: Kind[Any]
    step: str
    level: str
    starter: str
    wrong: tuple[Foreseen, ...]
    written_title: Text
    written_task: Text
    written_hints: tuple[Text, ...]
    written_solution: str | None
    praise: Text
    table: Mapping[str, object] = field(repr=False)  # as it was written
    paper: OnPaper | None = None

    @property
    def voyage(self) -> int:
        return voyage_of(self.lesson)

    def title(self, say: Words) -> str:
        return self.kind.words(self.written_title, say) or say(f"mission-{self.kind.name}-name")

    def task(self, say: Words) -> str:
        return self.kind.words(self.written_task, say) or self.kind.task(say)

    def hints(self, say: Words) -> list[str]:
        return [self.kind.words(hint, say) for hint in self.written_hints] or self.kind.hints(say)

    @cached_property
    def solution(self) -> str | None:
        """None if it cannot be solved."""
        with self._named():
            return self.kind.solution() if self.written_solution is None else self.written_solution

    def attempt(self, typed: str) -> Verdict:
        """Judge what a pupil has just entered, running it if it is a program."""
        return self.check(typed, self.kind.attempt(_within_limit(typed)))

    def check(self, answer: str, did: object = None) -> Verdict:
        """Judge a kept answer. It never runs source. A text that is no answer of this kind raises GaleonError."""
        if not _within_limit(answer).strip() and not self.kind.blank_is_answer:
            return Verdict(self, answer, did, None, *Mark(0))
        read = self.kind.read(answer, did)
        with self._named():
            stars, fault = self.kind.mark(read)
        gentle = self.lesson is not None and self.voyage == GENTLE_VOYAGE
        return Verdict(self, answer, did, read, 3 if stars and gentle else stars, fault)

    @contextmanager
    def _named(self) -> Iterator[None]:
        """A refused search says whose it was."""
        try:
            yield
        except GaleonError as error:
            if error.code == TOO_HARD:
                title = next(iter(self.written_title.values()), "")
                error.at("mission", f"{shown(title)} [{self.id}]" if title else self.id)
            raise

    def vet(self, say: Words) -> None:
        """Refuse a mission that is not fit to hand to a pupil. It runs the mission's own answers."""
        name = shown(self.title(say))
        if self.solution is None:
            raise GaleonError("mission-unsolvable", name=name)
        if self.attempt(self.solution).stars < 3:
            raise GaleonError("mission-solution-poor", name=name).at("key", "solution")
        if self.attempt(self.starter).solved:
            raise GaleonError("mission-solved-already", name=name)
        for number, wrong in enumerate(self.wrong, 1):
            if self.attempt(wrong.answer).solved:
                raise GaleonError("mission-wrong-is-right", name=name).at("item", number).at("key", "wrong")


def _within_limit(answer: str) -> str:
    if len(answer) > MOST_IN_ANSWER:
        raise GaleonError("answer-too-long", most=MOST_IN_ANSWER)
    return answer
