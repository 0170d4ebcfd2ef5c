"""What is built of blocks, and typed after them, outlives a reload and a restart."""

from contextlib import suppress

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.blocks.text import read_blocks
from galeon_edu.storage.drafts import Drafts

_BETWEEN = "\0"  # the Python that the blocks gave, and what the pupil made of it


class KeptBlocks:
    """One pupil's drafts of one mission."""

    def __init__(self, drafts: Drafts, mission: str) -> None:
        self._drafts, self._blocks, self._python = drafts, mission, f"{mission}-python"

    def blocks(self) -> str | None:
        """A damaged draft is as good as none."""
        if (draft := self._drafts.get(self._blocks)) is not None:
            with suppress(GaleonError):
                read_blocks(draft)
                return draft
        return None

    def keep_blocks(self, text: str) -> None:
        self._drafts.keep(self._blocks, text)

    def python(self, source: str) -> str | None:
        """Only if it was carried on from this program."""
        began, _, typed = (self._drafts.get(self._python) or "").partition(_BETWEEN)
        return typed if began == source else None

    def keep_python(self, source: str, typed: str) -> None:
        self._drafts.keep(self._python, source + _BETWEEN + typed)
