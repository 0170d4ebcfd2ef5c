"""What Galeon adds to a notebook: the cell magics, a guard for a lesson's cells, and a board for a `Ship`."""

import sys
from functools import partial
from typing import Any

from galeon_edu.hosts.notebook import opening
from galeon_edu.pupil_python.vessel import Vessel


def register() -> None:
    """Each language names the magics its own way, and they speak that language. Outside a notebook it does nothing."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        return
    from galeon_edu.hosts.notebook.cell_guard import CellGuard
    from galeon_edu.hosts.notebook.first_lines import MAGICS

    if not any(isinstance(one, CellGuard) for one in shell.input_transformers_cleanup):
        guard = CellGuard(shell)
        for name in MAGICS:
            shell.register_magic_function(partial(_magic, guard, name, *MAGICS[name]), "cell", name)
    shell.display_formatter.mimebundle_formatter.for_type(Vessel, lambda ship: opening.vessel(ship)._repr_mimebundle_())


def _magic(guard: Any, name: str, kind: str, lang: str, line: str, cell: str) -> object:
    if kind == "voyage":
        return opening.voyage_cell(line.strip(), cell, lang=lang)

    def put(program: str) -> None:
        guard.rewrite(f"%%{name} {line.strip()}\n{program}")

    return opening.mission_cell(line.strip(), cell, put, "galeonAgain" not in guard.metadata, lang=lang)
