"""The kernel's half of `frame/programs.js`: it says whose programs a lesson's cells should hold."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from comm import get_comm_manager

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.notebook.first_lines import take_apart
from galeon_edu.hosts.notebook.originals import Cell, afresh, built_cells, source_of, starters
from galeon_edu.screens.lesson.cell import WhoIsHere
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.storage.cell_programs import CellPrograms
from galeon_edu.storage.progress.file import Progress
from galeon_edu.ui.screen import Screen

TARGET = "galeon-lesson"


class _CellProgram:
    """A mission's is kept without its first line, under the mission's id, as every host keeps it."""

    def __init__(self, cell: Cell, starter: str) -> None:
        self.cell, self.whole_starter, self.given = cell, starter, take_apart(starter)
        mission = self.given.mission
        self.key = mission or f"{crc32(starter.encode(errors='replace')):x}-{cell['id']}"
        self.starter = self.given.program if mission else starter
        self.text = take_apart(source_of(cell), mission).program if mission else source_of(cell)

    @property
    def changed(self) -> bool:
        return self.text.strip() != self.starter.strip()

    def holding(self, text: str | None) -> str:
        return self.whole_starter if text is None else self.given.joined(text) if self.given.mission else text


def hand_over(
    programs: CellPrograms, cells: Sequence[Cell], built: Sequence[Cell], owner: str | None, pupil: Progress | None
) -> list[dict[str, str]]:
    """Keep what the cells hold for their `owner`, and give each one's starter, and `pupil`'s source if that differs.

    The owner is an id, empty if nobody was chosen, or None in a copy that has never been told.
    """
    found = [_CellProgram(cell, starter) for cell, starter in starters(cells, built)]
    known = {one.id: one for one in programs.folder.pupils()} | ({pupil.id: pupil} if pupil else {})
    missions = [program.key for program in found if program.given.mission]
    answers = []
    for program in found:
        writer = known.get(owner or "")
        if owner is None and program.changed:
            writer = programs.holder(program.key) or programs.holder(*missions)
        unclaimed = not (writer or owner) and program.changed
        if unclaimed and pupil and programs.own(pupil, program.key) is None:
            writer = pupil
        if writer:
            programs.keep(writer, program.key, program.text, program.starter)
        answer = {"id": program.cell["id"], "starter": program.whole_starter}
        if pupil:
            programs.hand_to(pupil, program.key)
        if not (writer.id == pupil.id if writer and pupil else unclaimed and not pupil):
            answer["source"] = program.holding(programs.own(pupil, program.key) if pupil else None)
        answers.append(answer)
    return answers


class LessonLink(WhoIsHere):
    def __init__(self, screen: Screen, current: CurrentPupil, programs: CellPrograms, lesson: int) -> None:
        self.programs, self.lesson = programs, lesson
        self._comm: Any = None
        super().__init__(screen, current)
        get_comm_manager().register_target(TARGET, self._opened)

    def _opened(self, comm: Any, _: object) -> None:
        self._comm = comm
        comm.on_msg(lambda message: self._hear(message["content"]["data"]))

    def follow(self) -> None:
        super().follow()
        if self._comm and not self.screen.closed:
            self._comm.send({"changed": True})

    def _hear(self, message: dict[str, Any]) -> None:
        self.current.look()
        if "leave" in message:
            self.current.sit(None)
        elif "cells" in message:
            self._comm.send(self._answer(message))
        else:
            self.touch()

    def _answer(self, message: dict[str, Any]) -> dict[str, Any]:
        cells, built = message["cells"], []
        with suppress(GaleonError):  # a teacher's own lesson
            built = built_cells(self.lesson, self.screen.say.lang)
        if "again" in message:
            return {"cells": afresh(cells, built or cells)}
        pupil = self.current.file.progress if self.current.file else None
        return {
            "pupil": {"id": pupil.id, "name": pupil.pupil, "face": face(pupil.picture).text} if pupil else None,
            "programs": hand_over(self.programs, cells, built, message.get("owner"), pupil),
        }
