"""Looks at each cell before IPython does, in any Jupyter, so that a child's slip never ends in IPython's own words."""

import ast
import json
import os
import re
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from galeon_edu.hosts.notebook.first_lines import MAGICS, Parts, mend, take_apart
from galeon_edu.pupil_python.translation import translate
from galeon_edu.words import LANGUAGES, Words, words

SLOW_SECONDS = 5

_PUBLIC = {words(lang)("lab-door-module") for lang in LANGUAGES}
_STEERING = ("ahead", "left", "right", "anchor")
_CALL = re.compile(r"(?<![.\w])(\w+)\(")


def _parsed(source: str) -> ast.Module | None:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse(source)
    return None


def _called(source: str) -> set[str]:
    """The names that it calls and does not bind. In a cell that Python cannot read, it is a guess."""
    if not (tree := _parsed(source)):
        return set() if "'''" in source or '"""' in source else set(_CALL.findall(source))
    nodes = list(ast.walk(tree))
    bound = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)} - bound


class CellGuard:
    has_side_effects = True  # so IPython does not call it for half-typed code

    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self._in_lesson = False
        self._timer: threading.Timer | None = None
        shell.input_transformers_cleanup.insert(0, self)
        shell.events.register("pre_run_cell", self._begin)
        shell.events.register("post_run_cell", self._end)
        self._note_lesson()

    @property
    def metadata(self) -> dict[str, Any]:
        """The running cell's, with its `cellId`. JupyterLab and Notebook send it."""
        kernel = getattr(self.shell, "kernel", None)
        return dict(kernel.get_parent().get("metadata") or {}) if kernel else {}

    @property
    def say(self) -> Words:
        """The language whose `mission` the notebook has imported."""
        voices = [words(lang) for lang in LANGUAGES]
        return next((say for say in voices if say("lab-door-mission") in self.shell.user_ns), words("en"))

    def rewrite(self, source: str) -> None:
        self.shell.set_next_input(source, replace=True)

    def __call__(self, lines: list[str]) -> list[str]:
        source = "".join(lines).removesuffix("\n")
        starter = self._starter()
        if not take_apart(starter).mission and self._is_plain(source, starter):
            return lines
        mended = mend(source, starter)
        if mended.split() != source.split() or mended.partition("\n")[0] != source.partition("\n")[0].rstrip():
            self.rewrite(mended)
        if not take_apart(mended).magic:
            say = self._lost_first_line(source)
            if not say:
                return lines
            mended = Parts(say("magic-mission"), "", source).joined()  # which says what is missing
        return (mended + "\n").splitlines(keepends=True)

    def _starter(self) -> str:
        from galeon_edu.hosts.notebook import originals

        noted, name = originals.noted_starter(self.metadata), str(self.metadata.get("cellId"))
        if noted is None and re.fullmatch(r"mission-\d+", name):
            with suppress(OSError, ValueError, LookupError, TypeError):  # a copy from the first release
                cells = json.loads(Path(Path(os.environ["JPY_SESSION_NAME"]).name).read_bytes())["cells"]
                noted = {cell["id"]: starter for cell, starter in originals.starters(cells)}[name]
        return noted or ""

    def _is_plain(self, source: str, starter: str) -> bool:
        """Another magic, Python that only speaks of ours, or a cell that opens one of Galeon's screens."""
        if take_apart(source).magic:
            other = re.match(r"\s*%%(\w+)", source)
            if other and not other[1].lower().startswith(tuple(MAGICS)):
                return True
            return bool(_parsed(source)) and not (self._in_lesson and source.lstrip().startswith("#"))
        homes = (getattr(self.shell.user_ns.get(name), "__module__", "") for name in _called(source))
        opens = "galeon_edu" in source or any(home in _PUBLIC for home in homes)
        return opens or source.lstrip().startswith(("%", "!")) or not (source.strip() or starter)

    def _lost_first_line(self, source: str) -> Words | None:
        """The cell's language, if it was a mission's, or steers a ship that Python does not know."""
        if re.fullmatch(r"mission-\d+", str(self.metadata.get("cellId"))):
            return self.say
        unknown = {name for name in _called(source) if name not in self.shell.user_ns}
        for lang in LANGUAGES if not re.search(r"\b(import|def|lambda)\b", source) else ():
            if unknown & {translate(verb, lang, {}) for verb in _STEERING}:
                return words(lang)
        return None

    def _note_lesson(self) -> None:
        if not self._in_lesson and ("galeon" in self.metadata or "auto" in self.metadata.get("tags", ())):
            self._in_lesson = True
            self.shell.set_custom_exc((KeyboardInterrupt,), lambda *_, **__: print(self.say("cell-stopped")))

    def _begin(self, run: Any) -> None:
        """In a lesson, a cell that has no budget says that it is holding up the missions."""
        self._end()
        self._note_lesson()
        if self._in_lesson and "auto" not in self.metadata.get("tags", ()) and "cellId" in self.metadata:
            plain = not take_apart(mend(run.raw_cell, self._starter())).magic
            if plain and "galeon_edu" not in run.raw_cell:
                self._timer = threading.Timer(SLOW_SECONDS, print, [self.say("cell-slow")], {"flush": True})
                self._timer.start()

    def _end(self, _: object = None) -> None:
        if self._timer:
            self._timer.cancel()
