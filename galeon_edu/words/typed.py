"""The game's names as people type them, in any of our languages."""

import unicodedata
from functools import cache
from typing import TypeVar

from galeon_edu.words import LANGUAGES, words

T = TypeVar("T")


def plain(text: str) -> str:
    """Lower case without accents: `Północ` and `polnoc` are one word."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def canonical(typed: T) -> T | str:
    """The JSON spelling of an island, heading, skill, chart or preset; anything else comes back as it is."""
    return _spellings().get(plain(typed), typed) if isinstance(typed, str) and len(typed) > 2 else typed


@cache
def _spellings() -> dict[str, str]:
    return {
        plain(spelling): key.removeprefix("typed-")
        for lang in LANGUAGES
        for key, entry in words(lang).entries.items()
        if key.startswith("typed-")
        for spelling in entry.partition("=")[2].split(",")
    }
