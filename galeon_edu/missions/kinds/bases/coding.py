"""What the kinds answered in Python share. Only `attempt` runs source; `read` works from what that did."""

import json
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from inspect import signature
from typing import Any, NamedTuple

from galeon_edu.drawing.story import Story
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.table import Reader, Table, list_of, text, whole
from galeon_edu.missions import demands
from galeon_edu.missions.demands import Outline, read_demands
from galeon_edu.missions.kind import Kind, Mark
from galeon_edu.missions.stars import stars_for
from galeon_edu.pupil_python.budget import STEPS
from galeon_edu.pupil_python.helm import Helm
from galeon_edu.pupil_python.output import BarChart
from galeon_edu.pupil_python.run import Names, Run
from galeon_edu.pupil_python.translation import translate
from galeon_edu.pupil_python.vessel import read_setting
from galeon_edu.words import LANGUAGES, Words, words
from galeon_edu.words.typed import plain

CODING = (*demands.KEYS, "words")
SEED = 1  # one source always gets one verdict
_FORESEEN_STEPS = 200_000  # a foreseen endless loop must not keep a pupil waiting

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


@dataclass(frozen=True)
class Program:
    """An answer in Python: a verdict's `read`."""

    source: str
    outline: Outline
    finding: Finding
    runs: tuple[Run, ...]  # one for each chart that was tried
    like: int | None  # the foreseen answer that it behaved like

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


class Coded(Kind[Program]):
    takes = "python"

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.demands = read_demands(table)
        self.glossaries: dict[str, dict[str, str]] = table.get("words", _read_glossaries, {})
        self.starter = table.get("starter", text, "")
        self._solution = table.get("solution", text, "")
        self.wanted = table.get("function", read_name, "") or table.get("variable", read_name, "")
        self._foreseen: tuple[str, ...] = table.get(
            "wrong", list_of(lambda wrong: Table(wrong, None).get("answer", text)), ()
        )

    @abstractmethod
    def perform(self, source: str, steps: int) -> tuple[list[Run], object]:
        """Run it: the runs, and its deeds as JSON data."""

    @abstractmethod
    def judge(self, source: str, deeds: object) -> Finding:
        """From the deeds alone. They may end early, where the program did."""

    def solution(self) -> None:
        return None

    def in_language(self, answer: str, say: Words) -> str:
        """One of the mission's own programs, with this language's names and comments."""
        return translate(answer, say.lang, self.glossaries.get(say.lang, {}))

    # Running

    def attempt(self, typed: str) -> Did:
        did = self._did(typed, STEPS)
        if self._foreseen and not self.mark(self.read(typed, did)).stars:
            manner = self._manner(typed, did)
            if like := next((place for place, other in enumerate(self._manners, 1) if other == manner), None):
                did["like"] = like
        return did

    def _did(self, source: str, steps: int) -> Did:
        runs, deeds = self.perform(source, steps)
        did = Did(deeds=deeds)
        did.runs = tuple(runs)
        for place, run in enumerate(runs, 1):
            if run.problem:
                details = {name: _simple(value) for name, value in run.problem.details.items()}
                did["stopped"] = {"run": place, "why": run.problem.code, "details": details, "line": run.line or 0}
                break
        return did

    def _manner(self, source: str, did: Did) -> object:
        """Two programs with one manner went wrong in the same way."""
        unmet = next(self.demands.unmet(self._outline(source)), None)
        why = did.get("stopped", {}).get("why")
        return json.dumps(did["deeds"]), why, None if why or not self.judge(source, did["deeds"]).stars else unmet

    @cached_property
    def _manners(self) -> list[object]:
        return [self._manner(source, self._did(source, _FORESEEN_STEPS)) for source in self._foreseen]

    def fetch(self, names: Names, parameters: int | None = None) -> Any:
        """The variable that the mission asks for, or the function if `parameters` counts them, in any language."""
        found: Any = next((value for name, value in names.items() if plain(name) in self._spellings), _MISSING)
        if found is _MISSING or (parameters is not None and not callable(found)):
            raise GaleonError("python-no-variable" if parameters is None else "python-no-function", name=self.wanted)
        if parameters is not None:
            try:
                signature(found).bind(*range(parameters))
            except (TypeError, ValueError):
                raise GaleonError("python-parameters", name=self.wanted, count=parameters) from None
        return found

    @cached_property
    def _spellings(self) -> set[str]:
        return {plain(self.in_language(self.wanted, words(lang))) for lang in LANGUAGES}

    # Checking

    def read(self, text: str, did: object = None) -> Program:
        try:
            table = Table(did, None)
            finding = table.get("deeds", lambda deeds: self.judge(text, deeds))
            runs = list(finding.runs or [Run(text, Helm(read_setting()))])
            if "stopped" in table:
                stopped = table.get("stopped", lambda value: Table(value, None))
                place, line = stopped.get("run", whole(1, len(runs))) - 1, stopped.get("line", whole())
                runs[place] = replace(runs[place], problem=_read_problem(stopped), lines=(line,) if line else ())
                finding = finding._replace(stars=0, shown=place if finding.stars else min(finding.shown, place))
            like = table.get("like", whole(1, len(self._foreseen)), None)
        except GaleonError:
            raise GaleonError("ship-bad-deeds") from None
        return Program(text, self._outline(text), finding, did.runs if isinstance(did, Did) else tuple(runs), like)

    def _outline(self, source: str) -> Outline:
        spellings = (self.in_language(self.wanted, words(lang)) for lang in LANGUAGES)
        return Outline(source, frozenset(spellings))

    def _is_starter(self, answer: Program) -> bool:
        return answer.outline.shape() in self._starter_shapes

    @cached_property
    def _starter_shapes(self) -> list[list[object]]:
        """A text that is no program has the empty shape."""
        return [[], *(Outline(self.in_language(self.starter, words(lang))).shape() for lang in LANGUAGES)]

    def mark(self, answer: Program) -> Mark:
        if not answer.finding.stars or any(self.demands.unmet(answer.outline)) or self._is_starter(answer):
            return Mark(0, answer.run.helm.fault)
        most = self.demands.most
        return Mark(min(answer.finding.stars, stars_for(answer.outline.statements(), most) if most else 3))

    def matches(self, answer: Program, foreseen: str) -> bool:
        return answer.like is not None and self._foreseen[answer.like - 1] == foreseen.strip()

    # Showing

    def comment(self, answer: Program, mark: Mark, say: Words) -> str:
        run, finding = answer.run, answer.finding
        if run.problem:
            return self.error(answer, say)
        if not finding.stars:
            return finding.sentence(say)
        for key, name in self.demands.unmet(answer.outline):
            return say(f"python-{key}", name=name if key == "needs" else self.in_language(name, say))
        if not mark.stars:
            return say("python-unchanged")
        if mark.stars < finding.stars:
            return say("python-shorter", count=answer.outline.statements(), most=self.demands.most)
        return finding.sentence(say)

    def error(self, answer: Program, say: Words) -> str:
        problem = answer.run.problem
        if problem and problem.code.startswith("python-"):  # it names what the mission asks for
            return say(f"error-{problem.code}", **problem.details | {"name": self.in_language(self.wanted, say)})
        return answer.run.error(say)

    def story(self, answer: Program, say: Words) -> Story | None:
        if answer.finding.story:
            return answer.finding.story(say)
        return answer.run.story(say) if answer.finding.runs or answer.run.used_chart else None

    def spell(self, answer: Program, say: Words) -> str:
        return self.in_language(answer.source, say) if answer.source.strip() == self._solution else answer.source

    def call_text(self, arguments: tuple[object, ...], say: Words) -> str:
        return f"{self.in_language(self.wanted, say)}({', '.join(map(as_python, arguments))})"


_MISSING = object()


def as_python(value: object) -> str:
    """A JSON value as a pupil would type it."""
    if isinstance(value, list | tuple):
        return shown(f"[{', '.join(map(as_python, value))}]", 120)
    if isinstance(value, Mapping):
        return shown(next(iter(value.values()), ""))
    return f'"{shown(value)}"' if isinstance(value, str) else f"{value:.6g}" if type(value) is float else shown(value)


def read_name(value: object) -> str:
    if not text(value).isidentifier():
        raise GaleonError("python-not-a-name", typed=shown(value))
    return text(value)


def _read_glossaries(value: object) -> dict[str, dict[str, str]]:
    def read(glossary: object) -> dict[str, str]:
        if not isinstance(glossary, Mapping):
            raise GaleonError("not-a-table", typed=shown(glossary))
        return {text(word): text(other) for word, other in glossary.items()}  # letter case counts in a program

    table = Table(value, None)
    return {lang: table.get(lang, read) for lang in table.data}


def _simple(value: object) -> int | str:
    return value if type(value) is int and abs(value) < 10**15 else shown(value, 200)


def _read_problem(stopped: Table) -> GaleonError:
    """One that cannot be worded, being damaged or from another version, is told in general words."""
    details = stopped.get("details", lambda value: Table(value, None)).data
    problem = GaleonError(stopped.get("why", text), **{name: _simple(value) for name, value in details.items()})
    try:
        words(LANGUAGES[0]).explain(problem)
    except (LookupError, TypeError, ValueError):
        return GaleonError("python-stopped")
    return problem
