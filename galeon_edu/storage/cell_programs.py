"""Programs in a notebook's cells. A computer's pupils share the notebook, so this keeps each one's own."""

from galeon_edu.storage.drafts import Drafts
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder


def same_program(one: str | None, other: str) -> bool:
    """Spaces, empty lines and comments make no difference."""

    def bare(program: str) -> str:
        return "".join("".join(line.partition("#")[0].split()) for line in program.splitlines())

    return one is not None and bare(one) == bare(other)


class CellPrograms:
    """A `key` is a mission's id, or the name of another cell."""

    def __init__(self, folder: ProgressFolder) -> None:
        self.folder = folder
        self._holders = Drafts(folder.path / ".drafts" / ".cells")  # whose program each cell was last known to hold
        self._drafts: dict[str, Drafts] = {}

    def _drafts_of(self, pupil: Progress) -> Drafts:
        return self._drafts.setdefault(pupil.id, Drafts.beside(ProgressFile(self.folder.path / "any", pupil)))

    def own(self, pupil: Progress, key: str) -> str | None:
        """As they left it, or else as they last ran it. None stands for the starter."""
        if (draft := self._drafts_of(pupil).get(key)) is not None:
            return draft or None
        return next((attempt.answer for attempt in reversed(pupil.attempts) if attempt.mission == key), None)

    def keep(self, pupil: Progress, key: str, program: str, starter: str) -> None:
        draft = "" if program.strip() == starter.strip() else program
        if draft != (self.own(pupil, key) or ""):
            self._drafts_of(pupil).keep(key, draft)
        self.hand_to(pupil, key)

    def hand_to(self, pupil: Progress, key: str) -> None:
        if self._holders.get(key) != pupil.id:
            self._holders.keep(key, pupil.id)

    def holder(self, *keys: str) -> Progress | None:
        """Who had these cells last. Where that was never noted, it is whoever last answered one of them."""
        pupils = {pupil.id: pupil for pupil in self.folder.pupils()}
        noted = next(filter(None, map(self._holders.get, keys)), None)
        answers = ((one.at, name) for name, pupil in pupils.items() for one in pupil.attempts if one.mission in keys)
        return pupils.get(noted or max(answers, default=(None, ""))[1])

    def left_by_another(self, pupil: Progress | None, key: str, program: str) -> Progress | None:
        """Who left this very program in the cell, if that was someone else."""
        if pupil and (self._holders.get(key) == pupil.id or same_program(self.own(pupil, key), program)):
            return None
        holder = self.holder(key)
        return holder if holder and same_program(self.own(holder, key), program) else None
