"""Where a user's lessons and work are kept."""

import os
from pathlib import Path

TRIALS = "GALEON_TRIALS"  # set in the teacher's JupyterLab


def home() -> Path:
    chosen = os.environ.get("GALEON_HOME")
    if chosen:
        return Path(chosen).expanduser()
    from platformdirs import user_documents_path  # a browser has neither the library nor the need

    usual, aside = user_documents_path() / "Galeon", user_documents_path() / "Galeon-work"
    # Where the kit itself was unpacked into the usual place, an upgrade would take the work with it.
    return aside if aside.is_dir() or (usual / "galeon_edu").is_dir() else usual


def answers_folder() -> Path:
    """Where a notebook keeps its answers. The teacher's own are no pupil's, so they stay out of her classes."""
    return Path(os.environ.get(TRIALS) or home() / "progress")
