"""A class while it is being served: its secrets, and the page that each kernel is given."""

import os
import secrets
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.notebook.lab import LOOPBACK
from galeon_edu.hosts.server.kernel import Kernel
from galeon_edu.hosts.server.pool import TEACHER, Pool
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.words import Words

_EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"
_LEAN = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}


class Session:
    def __init__(self, room: ClassFolder, say: Words, ip: str, port: int, scratch: Path) -> None:
        self.room, self.say, self.ip, self.port = room, say, ip, port
        self.key, self.code = room.key(), _code()
        self.teacher_code = secrets.token_hex(16)
        self._notice = ""
        env = os.environ | {"GALEON_HOME": str(room.folder), "GALEON_LANG": say.lang} | _LEAN
        self.pool = Pool(lambda: Kernel(scratch, env), self._prepare, expected=len(room.roll()))

    @property
    def pupils_address(self) -> str:
        return f"http://{self.ip}:{self.port}/{self.code}"

    @property
    def teacher_address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/teacher/{self.teacher_code}/"

    async def _prepare(self, kernel: Kernel, owner: str) -> None:
        folder, lang = str(self.room.folder), self.say.lang
        if owner == TEACHER:
            notice, self._notice = self._notice, ""
            kernel.on_request = self._finish
            await kernel.show("teacher", folder, lang, self.pupils_address, notice)
        else:
            await kernel.show("pupil", folder, lang, owner)

    def _finish(self, request: str) -> None:
        """End or delete the class. The kernels go first, so that none writes afterwards."""
        self.pool.dismiss_all()
        self.key, self.code = secrets.token_hex(32), _code()  # tablets are shut out even if the disk refuses
        try:
            self.room.delete() if request == "delete" else self.room.end()
            self.pool.expected = len(self.room.roll())
            self.key, self._notice = self.room.key(), self.say(f"class-{request}-done")
        except GaleonError as error:
            self._notice = self.say.explain(error)


def _code() -> str:
    return "".join(secrets.choice(_EASY_TO_TYPE) for _ in range(8))
