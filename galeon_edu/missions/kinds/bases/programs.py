"""An answer in Python: its text, what it did, and how that is kept."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from galeon_edu.drawing.story import Story
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.table import Table, list_of, text, whole
from galeon_edu.missions.demands import Outline
from galeon_edu.pupil_python.helm import Helm
from galeon_edu.pupil_python.output import BarChart
from galeon_edu.pupil_python.run import Run
from galeon_edu.pupil_python.vessel import read_setting
from galeon_edu.words import LANGUAGES, Words, words

Sentence = Callable[[Words], str]


class Did(dict[str, Any]):
    """What a program did, as JSON data. Until it is saved it also has the runs, with their lines and printouts."""

    runs: tuple[Run, ...] = ()


class Finding(NamedTuple):
    """What a kind makes of the deeds."""

    stars: int
    sentence: Sentence
    runs: tuple[Run, ...] = ()  # retraced, one for each chart
    shown: int = 0  # the first of them that failed; of a function's cases, the first that failed
    story: Callable[[Words], Story] | None = None  # where the runs do not tell it
    blank: bool = False  # nothing happened, so a slip that explains it is all there is to say
    ideas: tuple[str, ...] = ()  # the wrong ones that fit


class Foresight(NamedTuple):
    """A foreseen answer, and what its message takes for granted of a program's text."""

    source: str
    has: tuple[str, ...]
    lacks: tuple[str, ...]

    def fits(self, outline: Outline) -> bool:
        return all(map(outline.says, self.has)) and not any(map(outline.says, self.lacks))


@dataclass(frozen=True)
class Program:
    """An answer in Python: a verdict's `read`."""

    source: str
    outline: Outline
    finding: Finding
    runs: tuple[Run, ...]  # one for each chart that was tried
    like: int | None  # the foreseen answer that it behaved like
    lack: GaleonError | None = None  # it does the task, but without the mission's idea
    aside: Run | None = None  # a slip in the lines that only try the function out

    @property
    def run(self) -> Run:
        """The first that failed, else the first."""
        return self.runs[min(self.finding.shown, len(self.runs) - 1)]

    @property
    def bar_charts(self) -> tuple[BarChart, ...]:
        return self.run.bar_charts

    def output(self, say: Words) -> str:
        return self.run.output(say)

    def stories(self, say: Words) -> list[Story]:
        return [run.story(say) for run in self.runs if self.finding.runs or run.used_chart]


def _simple(value: object) -> int | str:
    return value if type(value) is int and abs(value) < 10**15 else shown(value, 200)


def read_foresight(value: object) -> Foresight:
    wrong = Table(value, None)
    return Foresight(
        wrong.get("answer", text), wrong.get("has", list_of(text), ()), wrong.get("lacks", list_of(text), ())
    )


def problem_data(problem: GaleonError) -> dict[str, object]:
    return {"why": problem.code, "details": {name: _simple(value) for name, value in problem.details.items()}}


def read_aside(source: str, aside: Table) -> Run:
    line = aside.get("line", whole())
    return Run(source, Helm(read_setting()), read_problem(aside), (line,) if line else ())


def read_problem(stopped: Table) -> GaleonError:
    """One that cannot be worded, being damaged or from another version, is told in general words."""
    details = stopped.get("details", lambda value: Table(value, None)).data
    problem = GaleonError(stopped.get("why", text), **{name: _simple(value) for name, value in details.items()})
    try:
        words(LANGUAGES[0]).explain(problem)
    except (LookupError, TypeError, ValueError):
        return GaleonError("python-stopped")
    return problem
