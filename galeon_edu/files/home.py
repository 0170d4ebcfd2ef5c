"""Where a user's lessons and work are kept, and file names that are safe there."""

import os
import re
import unicodedata
from pathlib import Path

from platformdirs import user_documents_path


def home() -> Path:
    chosen = os.environ.get("GALEON_HOME")
    if chosen:
        return Path(chosen).expanduser()
    usual, aside = user_documents_path() / "Galeon", user_documents_path() / "Galeon-work"
    # Where the kit itself was unpacked into the usual place, an upgrade would take the work with it.
    return aside if aside.is_dir() or (usual / "galeon_edu").is_dir() else usual


def slug(name: str, fallback: str) -> str:
    """A user's text as part of a file name: ASCII, since a machine's locale may hold nothing else."""
    plain = unicodedata.normalize("NFKD", name.replace("ł", "l").replace("Ł", "L")).encode("ascii", "ignore").decode()
    safe = re.sub(r"[^A-Za-z0-9]+", "-", plain)[:40].strip("-")
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", safe, re.IGNORECASE)  # devices on Windows
    return f"{safe}-{fallback}" if reserved else safe or fallback
