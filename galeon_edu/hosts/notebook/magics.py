"""What Galeon adds to a notebook: the cell magics, and a board for a `Ship`."""

import sys
from functools import partial
from typing import Any

from galeon_edu.hosts.notebook import opening
from galeon_edu.pupil_python.vessel import Vessel
from galeon_edu.words import LANGUAGES, words


def register() -> None:
    """Each language names the magics its own way, and they speak that language. Outside a notebook it does nothing."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        return
    for lang in LANGUAGES:
        for name, show in (("mission", opening.mission_cell), ("voyage", opening.voyage_cell)):
            shell.register_magic_function(partial(_magic, show, lang), "cell", words(lang)(f"magic-{name}"))
    shell.display_formatter.mimebundle_formatter.for_type(Vessel, lambda ship: opening.vessel(ship)._repr_mimebundle_())


def _magic(show: Any, lang: str, line: str, cell: str) -> object:
    return show(line.strip(), cell, lang=lang)
