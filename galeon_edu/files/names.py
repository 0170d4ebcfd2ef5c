"""File names that are safe on every system."""

import re
import unicodedata


def slug(name: str, fallback: str) -> str:
    """A user's text as part of a file name: ASCII, since a machine's locale may hold nothing else."""
    plain = unicodedata.normalize("NFKD", name.replace("ł", "l").replace("Ł", "L")).encode("ascii", "ignore").decode()
    safe = re.sub(r"[^A-Za-z0-9]+", "-", plain)[:40].strip("-")
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", safe, re.IGNORECASE)  # devices on Windows
    return f"{safe}-{fallback}" if reserved else safe or fallback
