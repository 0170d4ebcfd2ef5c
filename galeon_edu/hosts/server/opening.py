"""What the class's server asks of a kernel. A page's call gives the id of its widget."""

from pathlib import Path

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.files.home import home
from galeon_edu.hosts.notebook.host import NotebookScreen
from galeon_edu.screens.pupil.activities import activities
from galeon_edu.screens.pupil.pupils import face
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.words import user_language, words

_LOOK_SECONDS = 0.5


def warm() -> None:
    """Do the slow work before anyone is waiting for it."""
    for picture in PORTRAITS:
        face(picture)
    room = ClassFolder(home())
    for activity in activities(words(user_language())):
        if activity.name in room.opened():
            activity.missions(room)


def pupil(folder: str, lang: str, tablet: str) -> str:
    return _watched(NotebookScreen(lang, lambda screen: PupilPage(screen, ClassFolder(Path(folder)), tablet)))


def teacher(folder: str, lang: str, address: str, notice: str) -> str:
    from IPython.display import publish_display_data

    from galeon_edu.hosts.server.kernel import REQUEST
    from galeon_edu.screens.teacher.class_page import TeacherPage

    def ask(request: str) -> None:
        publish_display_data({REQUEST: request})  # type: ignore[no-untyped-call]

    return _watched(
        NotebookScreen(lang, lambda screen: TeacherPage(screen, ClassFolder(Path(folder)), address, notice, ask))
    )


def _watched(screen: NotebookScreen) -> str:
    return str(screen.host.pane.model_id)
