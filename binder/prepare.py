"""Makes Binder's JupyterLab serve a pupil's folder, in every language, in the frame that `galeon lab` gives it."""

import json
from pathlib import Path

from jupyter_core.paths import jupyter_config_dir, jupyter_data_dir

from galeon_edu.classroom.jupyter import configure
from galeon_edu.classroom.lab import copy_lessons
from galeon_edu.files.text import write_atomically
from galeon_edu.words import LANGUAGES, words

FIRST_LANGUAGE = "pl"

folder = Path.home() / "Galeon"
voices = [words(lang) for lang in sorted(LANGUAGES, key=lambda lang: lang != FIRST_LANGUAGE)]
pages = {copy_lessons(folder, say).first_page: say for say in voices}
config = configure(folder, folder, pages, Path(jupyter_data_dir()))
write_atomically(Path(jupyter_config_dir()) / "jupyter_server_config.json", json.dumps(config, indent=1))
