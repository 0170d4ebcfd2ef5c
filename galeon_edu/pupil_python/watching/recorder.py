"""Notes the moments of one run, within limits of time and memory."""

import sys
from dataclasses import dataclass, field
from itertools import islice
from types import FrameType
from typing import Any

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.state import State
from galeon_edu.navigation.view import View
from galeon_edu.pupil_python.budget import Observer
from galeon_edu.pupil_python.errors.running import pupil_frames
from galeon_edu.pupil_python.runtime import Runtime
from galeon_edu.pupil_python.source import FILENAME, tidy
from galeon_edu.pupil_python.watching.hooks import NOTE, Hook, with_hooks
from galeon_edu.pupil_python.watching.moments import Call, Round, Snapshot
from galeon_edu.pupil_python.watching.values import Reader, is_tool

MOST_MOMENTS = 3000
MOST_ROUNDS = 100  # of one loop; the rest are passed over
MOST_DEPTH = 30  # calls inside calls; deeper ones are passed over
MOST_VARIABLES = 24  # of one call
OUTER_CALLS, INNER_CALLS = 2, 4  # what is kept of a longer chain
_NEARLY_FULL = 2500  # moments; the rest are saved for what comes after the loops
_MOST_TEXTS = 400_000
_MOST_PASSED, _MOST_GAMES = 200_000, 30  # after so many hooks passed over, or games played, the run is cut short


@dataclass
class _Loop:
    items: object
    count: int = 0


@dataclass
class _Open:
    """A call under way."""

    serial: int
    text: str = ""
    line: int | None = None
    loops: dict[int, _Loop] = field(default_factory=dict)  # by line
    inside: tuple[int, ...] = ()  # those that it is in now


class Recorder(Observer):
    """A run that must go `to_the_end` is never cut short. The first `passed_calls` of a mission are not noted."""

    def __init__(self, host: Observer, to_the_end: bool, passed_calls: int) -> None:
        self.moments = [Snapshot("start", None, (Call(0, "", None, (), {}),))]
        self._host, self._to_the_end, self._passed_calls = host, to_the_end, passed_calls
        self._reader, self._open = Reader(), dict[FrameType, _Open]()
        self._long: tuple[_Open, int] | None = None  # the loop whose rounds are being passed over
        self._latest: FrameType | None = None
        self._table: State | None = None
        self._passed = 0
        self._full = self._gap = self._cut = False

    def attach(self, tree: Any, source: str, names: dict[str, Any], runtime: Runtime) -> None:
        self._sites = with_hooks(tree, tidy(source))
        self._names, self._runtime, self._helm = names, runtime, runtime._helm
        self._log = self._helm.log if self._helm else []
        self._main = _Open(0)
        names["__builtins__"][NOTE] = self._note

    # The host still hears of the run, so that it can be stopped like any other.

    def began(self) -> None:
        self._host.began()

    def pulse(self) -> None:
        self._host.pulse()

    def played(self, games: int, planned: int) -> None:
        self._host.played(games, planned)
        if games > _MOST_GAMES or (games and self._full):
            self._cut_short()

    def ended(self) -> None:
        self._host.ended()

    def _cut_short(self) -> None:
        if not self._to_the_end and self._runtime.budget:
            self._cut = True
            self._runtime.budget.stop(GaleonError("ship-endless"))

    def _note(self, number: int, value: Any = None) -> Any:
        site, frame = self._sites[number], sys._getframe(1)
        if site.kind in ("if", "while"):
            value = bool(value)
        self._latest = frame
        call = self._main if frame.f_code.co_name == "<module>" else self._open.get(frame)
        if site.kind == "call" and not (self._full or self._long):
            call = self._enter(site, frame)
        if call:
            call.inside = site.loops
            if site.kind == "loop":
                call.loops[site.line] = _Loop(value)
                return value
            if site.kind == "round" or (site.kind == "while" and value):
                call.loops[site.line].count += 1
                most = MOST_ROUNDS if len(self.moments) < _NEARLY_FULL else 1
                if call.loops[site.line].count > most and not self._long:
                    self._long = call, site.line
            elif site.kind == "while":
                call.inside = site.loops[:-1]
            if self._long and (call is not self._long[0] or _leaves(site, call, self._long[1])):
                self._long = None
        if call and not (self._full or self._long):
            self._keep(site, call, frame, value)
        else:
            self._gap, self._passed = True, self._passed + 1
            if self._passed > _MOST_PASSED:
                self._cut_short()
        return value

    def _enter(self, site: Hook, frame: FrameType) -> _Open | None:
        caller = _caller(frame)
        if not caller and self._passed_calls:
            self._passed_calls -= 1
            return None
        if caller and caller.f_code.co_name != "<module>" and caller not in self._open:
            return None
        if len(_chain(frame)) > MOST_DEPTH:
            return None
        given = [frame.f_locals.get(name) for name in site.names]
        views = [value for value in given if issubclass(type(value), View)]
        if views:
            self._table = object.__getattribute__(views[0], "_state")  # a look of the pupil's own would cost steps
        texts = (
            name if any(value is view for view in views) else self._reader.text(value, 1)
            for name, value in zip(site.names, given, strict=True)
        )
        call = _Open(len(self._open) + 1, f"{site.text}({', '.join(texts)})", caller.f_lineno if caller else None)
        self._open[frame] = call
        return call

    def _keep(self, site: Hook, call: _Open, frame: FrameType, value: object) -> None:
        line = (call.line or site.line) if site.kind == "call" else site.line
        text = self._reader.text(value) if site.kind == "return" else site.text
        count = call.loops[site.line].count if site.line in call.loops else 0
        self._add(site.kind, line, _chain(frame), text=text, answer=value is True, rounds=count, names=site.names)
        self._full = len(self.moments) >= MOST_MOMENTS or self._reader.work > _MOST_TEXTS

    def finish(self, error: BaseException | None, line: int | None) -> None:
        """The last moment. `error` is what ended the run, on that `line`."""
        frames = [frame for frame, _ in pupil_frames(error)] if error else []
        if isinstance(error, GaleonError) and error.places and self._latest:  # a game has dropped a bot's frames
            frames = _chain(self._latest)
        if not error or self._cut:
            self._main.inside = ()
        kind = "cut" if self._cut else "mistake" if error else "end"
        self._add(kind, line if kind == "mistake" else None, [] if self._cut else list(filter(_is_call, frames)))

    def _add(self, kind: str, line: int | None, frames: list[FrameType], **more: Any) -> None:
        if self._helm and self._helm.log is not self._log:  # a mission has put the ship back at the start
            self._log, self.moments = self._helm.log, [moment._replace(happened=0) for moment in self.moments]
        hidden = max(0, len(frames) - OUTER_CALLS - INNER_CALLS)
        calls = [self._call(self._main, self._names, True)]
        for frame in frames[:OUTER_CALLS] + frames[OUTER_CALLS + hidden :]:
            caller = _caller(frame)
            unseen = _Open(-1, f"{frame.f_code.co_name}(…)", caller.f_lineno if caller else None)
            calls.append(self._call(self._open.get(frame, unseen), frame.f_locals, frame is frames[-1]))
        more |= {"happened": len(self._log), "printed": self._runtime.printout.count, "table": self._table}
        self.moments.append(Snapshot(kind, line, tuple(calls), hidden, after_gap=self._gap, **more))
        self._gap = False

    def _call(self, call: _Open, names: Any, with_variables: bool) -> Call:
        own = (pair for pair in names.items() if type(pair[0]) is str and not pair[0].startswith("__"))
        values = (pair for pair in own if not is_tool(pair[1]) and not issubclass(type(pair[1]), View))
        variables = dict(islice(values, MOST_VARIABLES))
        rounds = []
        for line in call.inside:
            loop = call.loops[line]
            known = type(loop.items) is range or type(loop.items) is str or type(loop.items) is tuple
            lists = (name for name, value in variables.items() if value is loop.items and type(value) is list)
            if loop.count:
                rounds.append(Round(line, loop.count, len(loop.items) if known else None, next(lists, "")))  # type: ignore[arg-type]
        read = {name: self._reader.read(value) for name, value in variables.items() if with_variables}
        return Call(call.serial, call.text, call.line, tuple(rounds), read)


def _leaves(site: Hook, call: _Open, loop: int) -> bool:
    return loop not in call.inside or site.kind == "return" or (site.kind == "break" and site.loops[-1] == loop)


def _is_call(frame: FrameType) -> bool:
    """Not the main program, a `lambda` or a comprehension."""
    return frame.f_code.co_filename == FILENAME and not frame.f_code.co_name.startswith("<")


def _caller(frame: FrameType) -> FrameType | None:
    back = frame.f_back
    while back and not (_is_call(back) or (back.f_code.co_filename, back.f_code.co_name) == (FILENAME, "<module>")):
        back = back.f_back
    return back


def _chain(frame: FrameType | None) -> list[FrameType]:
    """The pupil's functions that are under way, outermost first."""
    frames = []
    while frame:
        if _is_call(frame):
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]
