"""A class while it is being served: its secrets, the page that each session shows, and its end."""

import asyncio
import secrets
from functools import partial

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.server.addresses import LOOPBACK
from galeon_edu.hosts.server.protocol import Closing
from galeon_edu.hosts.server.python_files import PythonFiles
from galeon_edu.hosts.server.session import Session, log
from galeon_edu.hosts.server.sessions import TEACHER, Sessions
from galeon_edu.hosts.server.worker import ScreenThread
from galeon_edu.screens.pupil.activities import activities
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.screens.teacher.class_page import TeacherPage
from galeon_edu.storage.class_folder import LOOK_SECONDS, ClassFolder
from galeon_edu.ui.screen import Part, Screen
from galeon_edu.words import Words


class ServedClass:
    """Make it on the event loop."""

    def __init__(self, room: ClassFolder, say: Words, ip: str, port: int, python: PythonFiles) -> None:
        self.room, self.say, self.ip, self.port = room, say, ip, port
        self.python = python
        self.key, self.code = room.key(), room.new_code()
        self.teacher_code = secrets.token_hex(16)
        self.sessions = Sessions(self._start)
        self._loop = asyncio.get_running_loop()
        self._watcher = ScreenThread(lambda error: log.error("the class's folder was not read", exc_info=error))
        self._watcher.later(LOOK_SECONDS, self._look)

    @property
    def pupils_address(self) -> str:
        return f"http://{self.ip}:{self.port}/{self.code}"

    @property
    def teacher_address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/teacher/{self.teacher_code}/"

    def close(self) -> None:
        """Tablets wait for the next start. A save that has begun is given a moment to end."""
        self._watcher.stop()
        for session in self.sessions.close(Closing.LOST):
            session.worker.wait(1)

    def _look(self) -> None:
        self._watcher.later(LOOK_SECONDS, self._look)
        self.room.look()
        if not self.python.problem and any(it.on_tablet and it.name in self.room.opened for it in activities(self.say)):
            self.python.prepare()

    def _start(self, owner: str) -> Session:
        if owner == TEACHER:
            return Session(self.say.lang, [self._teachers_page] * 2)
        page = partial(PupilPage, room=self.room, tablet=owner)
        return Session(self.say.lang, [page, partial(page, back_to="menu"), partial(page, back_to="pictures")])

    def _teachers_page(self, screen: Screen, notice: str = "") -> Part:
        def finish(request: str) -> None:
            screen.part = self._teachers_page(screen, self._finish(request))

        return TeacherPage(screen, self.room, self.pupils_address, notice, finish, self.python)

    def _finish(self, request: str) -> str:
        """End or delete the class, on the teacher's worker. The tablets go first, so that none writes afterwards."""
        for session in asyncio.run_coroutine_threadsafe(self._shut_out(), self._loop).result():
            session.worker.wait()
        try:
            self.room.delete() if request == "delete" else self.room.end()
            self.key = self.room.key()
        except GaleonError as error:
            return self.say.explain(error)
        finally:
            self.code = self.room.new_code()
        return self.say(f"class-{request}-done")

    async def _shut_out(self) -> list[Session]:
        self.key, self.code = secrets.token_hex(32), secrets.token_hex(32)  # even if the disk then refuses
        return self.sessions.close(Closing.ENDED, but=TEACHER)
