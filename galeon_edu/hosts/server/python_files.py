"""The files that give a tablet its own Python. They are looked for, fetched and built on a thread of their own."""

import threading
from collections.abc import Callable
from pathlib import Path

from galeon_edu.engine.errors import GaleonError, shown

# Whether to build it if it is not there. It gives the script to load, in a folder of all that this needs.
FindScript = Callable[[bool], Path | None]


class PythonFiles:
    """Any thread may use it."""

    def __init__(self, find: FindScript) -> None:
        self.script: Path | None = None
        self.problem: GaleonError | None = None
        self.preparing = self.looked = False
        self._find, self._beginning = find, threading.Lock()

    def look(self) -> None:
        """See, once, whether they are there already."""
        if not self.looked:
            self._begin(build=False)

    def prepare(self) -> None:
        self._begin(build=True)

    def _begin(self, build: bool) -> None:
        with self._beginning:
            if self.script or self.preparing:
                return
            self.preparing, self.problem = build, None
        threading.Thread(target=self._work, args=[build], daemon=True).start()

    def _work(self, build: bool) -> None:
        try:
            self.script = self._find(build) or self.script
        except GaleonError as error:
            self.problem = error
        except OSError as error:
            self.problem = GaleonError("class-python-unbuilt", why=shown(str(error), 200))
        finally:
            self.looked = True
            if build:
                self.preparing = False
