"""Who is in the class, read again only when a pupil has come or gone."""

from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.file import Progress

LOOK_SECONDS = 0.5


class Register:
    def __init__(self, room: ClassFolder) -> None:
        self.room = room
        self.pupils: list[Progress] = []
        self._roll: list[str] = []
        self.changed()

    def changed(self) -> bool:
        if (roll := self.room.roll()) == self._roll:
            return False
        self._roll, self.pupils = roll, self.room.progress.pupils()
        return True
