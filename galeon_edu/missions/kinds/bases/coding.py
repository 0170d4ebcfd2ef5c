"""What the kinds answered in Python share. Only `attempt` runs source; `read` works from what that did."""

import ast
import json
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from inspect import signature
from typing import Any, NamedTuple

from galeon_edu.drawing.story import Story
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import FACES, Dice
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.charts import STANDARD
from galeon_edu.files.table import Reader, Table, flag, list_of, text, whole
from galeon_edu.missions import demands, figures, ideas
from galeon_edu.missions.demands import EDITION, Outline, read_demands
from galeon_edu.missions.kind import Kind, Mark
from galeon_edu.missions.kinds.bases.programs import (
    Did,
    Finding,
    Foresight,
    Program,
    problem_data,
    read_aside,
    read_foresight,
    read_problem,
)
from galeon_edu.missions.setting import few
from galeon_edu.missions.stars import stars_for
from galeon_edu.pupil_python.budget import STEPS
from galeon_edu.pupil_python.errors.suspects import Suspect, suspects
from galeon_edu.pupil_python.flow import without_trials
from galeon_edu.pupil_python.helm import Helm, Setting
from galeon_edu.pupil_python.run import VERBS, Change, Names, Run, run_program, unchanged
from galeon_edu.pupil_python.source import tidy
from galeon_edu.pupil_python.translation import translate
from galeon_edu.pupil_python.vessel import read_setting
from galeon_edu.words import LANGUAGES, Words, words
from galeon_edu.words.typed import plain

CODING = (*demands.KEYS, "avoids", "others", "words")
SEED = 1  # one source always gets one verdict
ENDLESS = ("ship-endless", "ship-too-many-games")
MOST_OTHERS = 8
_BRIEF_STEPS = 200_000  # an endless loop in a foreseen or a changed program must not keep a pupil waiting
_UNEXPLAINED = (*ENDLESS, "ship-fault", "ship-too-many", "ship-too-big", "python-no-variable")
_FATAL = ("python-idle", "python-never-ran", "python-typed", "python-bars")  # any other lack leaves one star


class Other(NamedTuple):
    """The mission with other inputs, which the pupil is not shown."""

    kind: "Coded"
    swap: tuple[object, int] | None  # a number in the program, and the one to put in its place
    named: bool  # only where the program first gives it a name


class Coded(Kind[Program]):
    takes = "python"

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        self.demands = read_demands(table)
        self.glossaries: dict[str, dict[str, str]] = table.get("words", _read_glossaries, {})
        self.starter = table.get("starter", text, "")
        self._solution = table.get("solution", text, "")
        self.wanted = table.get("function", read_name, "") or table.get("variable", read_name, "")
        self._apart = "function" in table  # it is judged apart from whatever else the program tries
        self._foreseen: tuple[Foresight, ...] = table.get("wrong", list_of(read_foresight), ())
        self._avoids: tuple[str, ...] = table.get(
            "avoids", lambda verbs: read_demands(Table({"forbids": verbs}, None)).forbids, ()
        )
        self._others: tuple[Other, ...] = table.get(
            "others", few(partial(self._read_other, table, charts), MOST_OTHERS), ()
        )
        self.faces: Dice = FACES

    def _read_other(self, table: Table, charts: Reader[Chart], value: object) -> Other:
        changes = Table(value, (*(key for key in self.keys if key not in CODING), "swap", "named", "faces"))
        if isinstance(chart := changes.data.get("chart"), str) and chart not in STANDARD:
            raise GaleonError("mission-chart-apart", typed=shown(chart))
        data = {key: value for key, value in table.data.items() if key not in ("others", "more")} | changes.data
        swap = changes.get("swap", self._read_swap, None)
        if swap:
            data["figures"] = self._named | {swap[0]: str(swap[1])}
        kind = type(self)(Table(data, None), charts)
        kind.faces = changes.get("faces", few(whole(1, len(FACES)), 12), ()) or FACES
        named = changes.get("named", flag, False)
        return Other(kind, swap and (figures.evaluate(swap[0], self.figures), swap[1]), named)

    def _read_swap(self, value: object) -> tuple[str, int]:
        swap = Table(value, self._named)
        if len(swap.data) != 1:
            raise GaleonError("python-swap")
        return next((name, swap.get(name, whole())) for name in swap.data)

    @property
    @abstractmethod
    def setting(self) -> Setting | None:
        """Where a program starts, on the first chart."""

    @abstractmethod
    def perform(self, run: Callable[..., Run]) -> tuple[list[Run], object]:
        """The runs, and the deeds as JSON data. `run` is `run_program`, with the source given."""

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
        did = self._judged(typed, STEPS)
        answer = self.read(typed, did)
        if self._foreseen and not self.mark(answer).stars:
            manner = self._manner(answer, did)
            alike = (place for place, other in enumerate(self._manners) if other == manner)
            if like := next((place + 1 for place in alike if self._foreseen[place].fits(answer.outline)), None):
                did["like"] = like
        if answer.outline.has_trials:
            self._try_out(typed, did)
        return did

    def _did(self, source: str, steps: int, change: Change = unchanged) -> Did:
        def changed(tree: ast.Module) -> ast.Module:
            return change(without_trials(tree, self._spellings) if self._apart else tree)

        runs, deeds = self.perform(
            partial(run_program, source, seed=SEED, steps=steps, change=changed, faces=self.faces)
        )
        did = Did(deeds=deeds, edition=EDITION)
        did.runs = tuple(runs)
        for place, run in enumerate(runs, 1):
            if run.problem:
                did["stopped"] = {"run": place, **problem_data(run.problem), "line": run.line or 0}
                break
        return did

    def _judged(self, source: str, steps: int) -> Did:
        did = self._did(source, steps)
        if self.mark(answer := self.read(source, did)).stars:
            for lack in self.lacks(answer, did):
                if problem_data(lack) not in self._excused:
                    did["lack"] = problem_data(lack)
                    break
        return did

    def _try_out(self, source: str, did: Did) -> None:
        """The whole program is run too, for what it prints. Its own calls may have been meant for any chart."""
        stopped = did.get("stopped", {}).get("why")
        whole = run_program(source, self.setting, seed=SEED, steps=_BRIEF_STEPS if stopped in ENDLESS else STEPS)
        if whole.problem and whole.problem.code != stopped and not whole.helm.fault:
            did["aside"] = {**problem_data(whole.problem), "line": whole.line or 0}
        if whole.printout.count or whole.bar_charts:
            did.runs = tuple(replace(run, printout=whole.printout, bar_charts=whole.bar_charts) for run in did.runs)

    def _manner(self, answer: Program, did: Did) -> object:
        """Two programs with one manner went wrong in the same way."""
        why, suspect = did.get("stopped", {}).get("why"), self._suspect(answer)
        unmet = next(self.demands.unmet(answer.outline), None) if answer.finding.stars else None
        return json.dumps(did["deeds"]), why, unmet, did.get("lack"), suspect and suspect.code

    @cached_property
    def _manners(self) -> list[object]:
        dids = [(wrong.source, self._judged(wrong.source, _BRIEF_STEPS)) for wrong in self._foreseen]
        return [self._manner(self.read(source, did), did) for source, did in dids]

    # The idea

    def lacks(self, answer: Program, did: Did) -> Iterator[GaleonError]:
        """Of a program that does the task, the gravest first. Each may cost a run."""
        source, tree = answer.source, answer.outline.tree

        def works(kind: Coded, steps: int, change: Change) -> bool:
            again = kind._did(source, steps, change)
            return "stopped" not in again and kind.judge(source, again["deeds"]).stars > 0

        for need in self.demands.needs:
            ours = self._apart and need in ("function", "reuse", "parameter")  # the mission's own calls prove it
            if (
                need in ideas.DISABLED
                and not ours
                and all(works(self, _BRIEF_STEPS, each) for each in ideas.DISABLED[need])
            ):
                yield GaleonError("python-idle", need=need)
        for verb in self.demands.uses:
            if works(self, STEPS, ideas.without_verb(verb)):
                yield GaleonError("python-never-ran", name=verb)
        ready = (*self.demands.forbids, *self._avoids, *([self.wanted] if self._apart else []))
        if name := ideas.borrowed(tree, ready):
            yield GaleonError("python-borrowed", name=name)
        for number, (kind, swap, named) in enumerate(self._others, 1):
            if kind.applies(answer, self) and not any(
                works(kind, STEPS, change) for change in (ideas.swaps(tree, *swap, named) if swap else [unchanged])
            ):
                yield GaleonError("python-other", number=number)

    def applies(self, answer: Program, mission: "Coded") -> bool:
        """Whether a program for that mission can fairly be given these inputs."""
        if self.faces != FACES and answer.outline.has(ast.Import, ast.ImportFrom):
            return False  # it may roll dice of its own
        if self._apart and not mission._apart:  # the pupil was free to rename the function, or to give it another job
            return any(run.helm.deeds for run in self._did(answer.source, _BRIEF_STEPS).runs)
        return True

    @cached_property
    def _excused(self) -> list[dict[str, object]]:
        """No pupil is asked for more than the mission's own solution has."""
        did = self._did(self._solution, STEPS)
        answer = self.read(self._solution, did)
        return [problem_data(lack) for lack in self.lacks(answer, did)] if answer.finding.stars else []

    def fetch(self, names: Names, parameters: int | None = None) -> Any:
        """The variable that the mission asks for, or the function if `parameters` counts them, in any language.

        The exact name wins, then one with other accents, then one with capitals; of two alike, the later.
        """
        alike = [name for name in reversed(names) if plain(name) in self._spellings]
        alike.sort(key=lambda name: (name not in self._names, not name.islower()))
        found: Any = names[alike[0]] if alike else _MISSING
        if found is _MISSING or (parameters is not None and not callable(found)):
            raise GaleonError("python-no-variable" if parameters is None else "python-no-function", name=self.wanted)
        if parameters is not None:
            try:
                signature(found).bind(*range(parameters))
            except (TypeError, ValueError):
                raise GaleonError("python-parameters", name=self.wanted, count=parameters) from None
        return found

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(self.in_language(self.wanted, words(lang)) for lang in LANGUAGES)

    @cached_property
    def _spellings(self) -> set[str]:
        return set(map(plain, self._names))

    # Checking

    def read(self, text: str, did: object = None) -> Program:
        try:
            table = Table(did, None)
            finding = table.get("deeds", lambda deeds: self.judge(text, deeds))
            runs = list(finding.runs or [Run(text, Helm(read_setting()))])
            if "stopped" in table:
                stopped = table.get("stopped", lambda value: Table(value, None))
                place, line = stopped.get("run", whole(1, len(runs))) - 1, stopped.get("line", whole())
                runs[place] = replace(runs[place], problem=read_problem(stopped), lines=(line,) if line else ())
                finding = finding._replace(stars=0, shown=place if finding.stars else min(finding.shown, place))
            like = table.get("like", whole(1, len(self._foreseen)), None)
            lack = table.get("lack", lambda value: read_problem(Table(value, None)), None)
            aside = table.get("aside", lambda value: read_aside(text, Table(value, None)), None)
            outline = Outline(text, self._names, self._apart, table.get("edition", whole(1), 1))
        except GaleonError:
            raise GaleonError("ship-bad-deeds") from None
        return Program(text, outline, finding, did.runs if isinstance(did, Did) else tuple(runs), like, lack, aside)

    def _is_starter(self, answer: Program) -> bool:
        return answer.outline.shape() in self._starter_shapes

    @cached_property
    def _starter_shapes(self) -> list[list[object]]:
        """A text that is no program has the empty shape."""
        return [
            Outline("").shape(),
            *(Outline(self.in_language(self.starter, words(lang))).shape() for lang in LANGUAGES),
        ]

    def mark(self, answer: Program) -> Mark:
        if not answer.finding.stars or any(self.demands.unmet(answer.outline)) or self._is_starter(answer):
            return Mark(0, answer.run.helm.fault)
        if answer.lack:
            return Mark(0 if answer.lack.code in _FATAL else 1)
        most = self.demands.most
        return Mark(min(answer.finding.stars, stars_for(answer.outline.statements(), most) if most else 3))

    def diagnose(self, answer: Program) -> dict[str, Dice]:
        return {} if answer.run.problem else dict.fromkeys(answer.finding.ideas, ())

    def matches(self, answer: Program, foreseen: str) -> bool:
        return answer.like is not None and self._foreseen[answer.like - 1].source == foreseen.strip()

    # Showing

    def comment(self, answer: Program, mark: Mark, say: Words) -> str:
        finding = answer.finding
        if not finding.stars:
            outcome = self.error(answer, say) if answer.run.problem else finding.sentence(say)
            if not (suspect := self._suspect(answer)):
                return outcome
            slip = replace(answer.run, problem=suspect.error(), lines=(suspect.line,)).error(say)
            return f"{outcome} {slip}" if suspect.doubtful and not finding.blank else slip
        for key, name in self.demands.unmet(answer.outline):
            return say(f"python-{key}", name=name if key == "needs" else self.in_language(name, say))
        if answer.lack:
            return self._tell_lack(answer.lack, say)
        if not mark.stars:
            return say("python-unchanged")
        if mark.stars < finding.stars:
            return say("python-shorter", count=answer.outline.statements(), most=self.demands.most)
        return finding.sentence(say)

    def remark(self, answer: Program, say: Words) -> str:
        return say("python-aside", sentence=answer.aside.error(say)) if answer.aside else ""

    def _suspect(self, answer: Program) -> Suspect | None:
        """What may have sent a program wrong, where no error has named a slip."""
        problem = answer.run.problem
        if answer.finding.stars or (problem and not problem.code.startswith(_UNEXPLAINED)):
            return None
        return next(iter(suspects(answer.outline.tree, tidy(answer.source), VERBS, self._spellings)), None)

    def _tell_lack(self, lack: GaleonError, say: Words) -> str:
        number = lack.details.get("number")
        if not isinstance(number, int) or not 0 < number <= len(self._others):
            name = str(lack.details.get("name", ""))
            name = name if lack.code == "python-borrowed" else self.in_language(name, say)  # that one is as typed
            return say(f"error-{lack.code}", **lack.details | {"name": name})
        kind, swap, named = self._others[number - 1]
        if swap:
            return say("python-other-named" if named else "python-other-number", old=swap[0], new=swap[1])
        return say("python-other-dice") if kind.faces != FACES else kind.unseen(say)

    def unseen(self, say: Words) -> str:
        """These inputs, for a pupil whose program failed on them and who has not seen them."""
        return say("error-python-other")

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


def as_python(value: object, digits: int = 6) -> str:
    """A JSON value as a pupil would type it."""
    if isinstance(value, list | tuple):
        return shown(f"[{', '.join(as_python(item, digits) for item in value)}]", 120)
    if isinstance(value, Mapping):
        return shown(next(iter(value.values()), ""))
    return (
        f'"{shown(value)}"'
        if isinstance(value, str)
        else f"{value:.{digits}g}"
        if type(value) is float
        else shown(value)
    )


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
