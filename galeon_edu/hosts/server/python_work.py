"""One tablet's Python work, on its session's thread: what it is lent, what it hands back, and what that may cost."""

from http import HTTPStatus
from time import thread_time, time

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.server.protocol import Rate
from galeon_edu.screens.pupil.activities import activities
from galeon_edu.screens.pupil.on_tablet import OnTablet
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.storage.progress.folder import ProgressFile
from galeon_edu.storage.tablet_work import Piece, lent_files, read_piece
from galeon_edu.ui.host import Message
from galeon_edu.ui.screen import Screen

REQUESTS_A_SECOND, MOST_REQUESTS = 12, 60  # typing gives 7 a second
BYTES_A_SECOND, MOST_BYTES = 1024, 512 * 1024  # of attempts, which stay on the disk and in the class view
SHARE_OF_PROCESSOR, MOST_SECONDS = 0.05, 3

Reply = tuple[HTTPStatus, Message]


class PythonWork:
    def __init__(self) -> None:
        self.requests = Rate(REQUESTS_A_SECOND, MOST_REQUESTS)  # this one is the event loop's
        self._bytes = Rate(BYTES_A_SECOND, MOST_BYTES)
        self._seconds = Rate(SHARE_OF_PROCESSOR, MOST_SECONDS)

    def answer(self, screen: Screen, sent: bytes | None) -> Reply:
        """Take in a piece of work; with none, lend what the open lesson needs."""
        page = screen.part
        if not (isinstance(page, PupilPage) and isinstance(page.who, ProgressFile)):
            return HTTPStatus.CONFLICT, {}
        if not self._seconds.spend(0):
            return HTTPStatus.TOO_MANY_REQUESTS, {}
        began = thread_time()
        try:
            return _lend(page, page.who) if sent is None else (self._take(page, page.who, sent), {})
        except GaleonError:
            return HTTPStatus.BAD_REQUEST, {}
        except Exception as error:  # ours; the tablet is told, and does not send it for ever
            screen.host.failed(error)
            return HTTPStatus.BAD_REQUEST, {}
        finally:
            self._seconds.owe(thread_time() - began)

    def _take(self, page: PupilPage, file: ProgressFile, sent: bytes) -> HTTPStatus:
        piece = read_piece(sent)
        if piece.pupil != file.progress.id:
            return HTTPStatus.CONFLICT
        if piece.attempt and not self._bytes.spend(len(sent)):
            return HTTPStatus.TOO_MANY_REQUESTS
        saved = _keep(piece, page, file)
        page.screen.note_tap()
        return HTTPStatus.OK if saved else HTTPStatus.INSUFFICIENT_STORAGE


def _lend(page: PupilPage, file: ProgressFile) -> Reply:
    if not (lesson := _lesson_on(page)):
        return HTTPStatus.CONFLICT, {}
    files = lent_files(file, [] if lesson.number else lesson.missions)
    return HTTPStatus.OK, {"pupil": file.progress.id, "address": lesson.address(), "files": files, "now": 1000 * time()}


def _keep(piece: Piece, page: PupilPage, file: ProgressFile) -> bool:
    """A lesson need not be open still: the work may have been on its way when it was closed."""
    lesson = _lesson_on(page)
    if piece.visit:
        if lesson:
            lesson.follow(piece.visit, piece.step)
        return True
    offered = [activity for activity in activities(page.screen.say) if activity.on_tablet]
    if piece.attempt:
        return piece.keep_attempt(file, (mission for each in offered for mission in each.missions(page.room)))
    problem = piece.keep_draft(file, (key for each in offered for key in each.steps(page.room)))
    if lesson:
        lesson.draft_unsaved = problem
    return not problem


def _lesson_on(page: PupilPage) -> OnTablet | None:
    return page.doing[1] if page.doing and isinstance(page.doing[1], OnTablet) else None
