"""A pupil's JupyterLab on someone else's server. JupyterHub runs `main` in place of `jupyterhub-singleuser`."""

import json
import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import write_atomically
from galeon_edu.hosts.notebook.jupyter import configure
from galeon_edu.hosts.notebook.lab import copy_lessons
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.words import LANGUAGES, user_language, words


def prepare(folder: Path, first_language: str, config_dir: Path, data_dir: Path) -> None:
    """Fill `folder` with the lessons of every language, and make the Jupyter that has these directories serve it."""
    voices = [words(lang) for lang in sorted(LANGUAGES, key=lambda lang: lang != first_language)]
    pages = {copy_lessons(folder, say).first_page: say for say in voices}
    config = configure(folder, folder, pages, data_dir)
    write_atomically(config_dir / "jupyter_server_config.json", json.dumps(config, indent=1))


def enrol(folder: Path, login: str, lang: str) -> None:
    """Work is kept under the login, since a school has more pupils than there are pictures."""
    progress = ProgressFolder(folder / "progress")
    if not progress.pupils():
        progress.create(login, secrets.choice(PORTRAITS), lang)


def main() -> None:
    folder, lang = Path.home() / "Galeon", user_language()
    with suppress(OSError):  # copying the lessons says what is wrong
        folder.mkdir(mode=0o700)  # on some systems a home folder is open to every account
    with TemporaryDirectory(prefix="galeon-", ignore_cleanup_errors=True) as scratch:
        try:
            prepare(folder, lang, Path(scratch), Path(scratch))
            enrol(folder, os.environ["JUPYTERHUB_USER"], lang)
        except GaleonError as error:
            sys.exit(words(lang).explain(error))
        # Settings that a pupil has saved at home are not read; those of the whole machine are.
        os.environ.update(JUPYTER_CONFIG_DIR=scratch, JUPYTER_DATA_DIR=scratch, JUPYTER_PATH=scratch)
        from jupyterhub.singleuser import main as serve

        serve()
