"""A source's blocks as a notebook: the pupil's, or the solved one."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any

from galeon_edu.drawing.art import landfalls
from galeon_edu.missions.voyages import voyage_of
from tools.lessons.answers import Task, find_task, lesson_tasks
from tools.lessons.image import Image
from tools.lessons.page import Page
from tools.lessons.source import Block, SourceError
from tools.lessons.steps import has_python

CALLS = ("lesson", "game", "editor", "practice", "class_view", "printables", "match_results", "voyage_map")
MOST_ABOVE_THE_BOARD = 200  # characters
SCENE_WIDTH = 200  # pixels
_LOCKED = {"editable": False, "deletable": False}
_METADATA: dict[str, Mapping[str, object]] = {
    "text": _LOCKED,
    "auto": _LOCKED | {"jupyter": {"source_hidden": True}, "tags": ["auto"]},
    "mission": {"deletable": False},
    "code": {"deletable": False},
}


class Notebook:
    def __init__(self, page: Page, solved: bool = False) -> None:
        self.page, self.say, self.solved = page, page.say, solved
        self.number = page.source.number
        self.cells: list[tuple[str, str]] = []
        self.shown: set[str] = set()  # missions
        self.checked: set[str] = set()

    def write(self) -> str:
        source, lang = self.page.source, self.say.lang
        heading = f"# {source.title(lang)}" + (f" ({self.say('build-solved')})" if self.solved else "")
        blocks = source.body
        opening = self.page.fill(blocks.pop(0)) if blocks and blocks[0].kind == "text" else ""
        self.cells.append(("text", "\n\n".join(filter(None, (heading, self._scene(), opening)))))
        if self.solved or any(block.kind in ("code", "mission") for block in blocks):
            self.cells.append(("auto", self._import("mission", *["check"] * self.solved)))
        for block, before in zip(blocks, [None, *blocks], strict=False):
            if block.kind == "solved" and not (before and before.kind == "code"):
                raise SourceError(f"{block.place}: @solved must follow a @code")
            self._add(block)
        about: dict[str, Any] = {}
        if self.number:
            self._finish_lesson(self.number, opening, blocks)
            heads = {kind: source.head(kind).text(lang).strip() for kind in ("title", "ages", "summary")}
            about = {"lesson": self.number, **heads}
        return _as_json(self.cells, about, self.solved)

    def _scene(self) -> str:
        """The opening scene of a lesson with no panel to show it."""
        told = [block for block in self.page.source.blocks if block.kind == "opening"]
        if not (told and self.number and has_python(self.page.source)):
            return ""
        drawn = Image(landfalls.opening(self.number, voyage_of(self.number)), "", SCENE_WIDTH)
        return f"{self.page.image(drawn, 'opening')} *{self.page.fill(told[0]).strip()}*"

    def _door(self, name: str) -> str:
        return self.say(f"lab-door-{name.replace('_', '-')}")

    def _import(self, *names: str) -> str:
        """A language with no module of its own has the English one speak it."""
        module, calls = self._door("module"), sorted(map(self._door, names))
        if module == "galeon_edu" and self.say.lang != "en":
            return f'from {module} import {", ".join(calls)}, speak\nspeak("{self.say.lang}")'
        return f"from {module} import {', '.join(calls)}"

    def _show(self, name: str, argument: object = "") -> None:
        self.cells.append(("auto", f"{self._import(name)}\n{self._door(name)}({argument})"))

    def _add(self, block: Block) -> None:
        match block.kind, block.argument.strip():
            case "text" | "code", _:
                self.cells.append((block.kind, self.page.fill(block)))
            case "solved", _ if self.solved:
                self.cells[-1] = ("code", self.page.fill(block))
            case "check", _ if self.solved:
                self.cells.append(("check", self.page.fill(block)))
            case "show", "lesson" if self.number:
                self._show("lesson", self.number)
                self.shown |= {task.id for task in lesson_tasks(self.number, self.say)}
            case "show", "ending" if self.number:
                if not self.solved:
                    self._show("voyage_map", self.number)
            case "show", name:
                if name not in CALLS[1:]:
                    raise SourceError(f"{block.place}: @show takes one of {', '.join(CALLS)}")
                self._show(name)
            case "mission", name:
                self.page.value(f"title({name!r})", block)  # an unknown id is named with its place
                self._mission(find_task(name, self.say))

    def _mission(self, task: Task) -> None:
        self.shown.add(task.id)
        if task.starter is None:
            self._show("mission", json.dumps(task.id))
        else:
            image = self.page.image(task.task, "") if task.task else ""
            self.cells.append(("text", f"### {task.title}\n\n{task.text}\n\n{image}".strip()))
            program = task.solution if self.solved else task.starter
            self.cells.append(("mission", f"%%{self._door('mission')} {task.id}\n{program}".rstrip()))
        if self.solved:
            self._check([task])

    def _check(self, tasks: list[Task]) -> None:
        self.checked |= {task.id for task in tasks}
        lines = [f'assert {self._door("check")}("{task.id}", {_quoted(task.solution)}).stars == 3' for task in tasks]
        self.cells += [("check", "\n".join(lines))] * bool(lines)

    def _finish_lesson(self, number: int, opening: str, blocks: list[Block]) -> None:
        tasks, name = lesson_tasks(number, self.say), f"{number:02}/lesson.md"
        if missing := [task.id for task in tasks if task.id not in self.shown]:
            raise SourceError(f"{name}: neither @show lesson nor @mission shows {', '.join(missing)}")
        if self.solved:
            self._check([task for task in tasks if task.id not in self.checked])
        elif voyage_of(number) == 1 or not has_python(self.page.source):
            if any(kind in ("code", "mission") for kind, _ in self.cells):
                raise SourceError(f"{name}: the first voyage's lessons show no code")
            if not blocks or blocks[0].kind == "text" or len(opening) > MOST_ABOVE_THE_BOARD or "![" in opening:
                raise SourceError(
                    f"{name}: the first board must be in view: above it, one passage of at most "
                    f"{MOST_ABOVE_THE_BOARD} characters, with no picture"
                )


def _quoted(text: str) -> str:
    if "\n" in text and "\\" not in text and "'''" not in text:
        return f"'''\\\n{text}\n'''"
    return json.dumps(text, ensure_ascii=False)


def _as_json(cells: list[tuple[str, str]], about: dict[str, Any], solved: bool) -> str:
    seen: Counter[str] = Counter()
    written = []
    for kind, source in cells:
        seen[kind] += 1
        metadata: dict[str, Any] = dict(_METADATA.get(kind, {}))
        if kind in ("code", "mission") and not solved:
            metadata["galeon"] = {"starter": source}  # for "start again", and to mend a lost first line
        cell = {"id": f"{kind}-{seen[kind]}", "metadata": metadata, "source": source.splitlines(True)}
        code: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
        written.append(cell | ({"cell_type": "markdown"} if kind == "text" else code))
    metadata = {
        "galeon": about,
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
    }
    notebook = {"cells": written, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n"
