"""The order of names in a language."""

import re
import unicodedata

from galeon_edu.words import Words
from galeon_edu.words.typed import plain


def alphabetical(name: str, say: Words) -> list[tuple[int, int]]:
    """A key to sort by: spaces and marks, then numbers by value, then the language's letters, then other scripts."""
    letters, key = say("alphabet"), []
    for part in re.findall(r"\d{1,100}|.", unicodedata.normalize("NFC", name).casefold()):
        if part.isdecimal():
            key.append((1, int(part)))
            continue
        for char in part if part in letters or not plain(part) else plain(part):
            key.append((2, letters.index(char)) if char in letters else (3 if char.isalpha() else 0, ord(char)))
    return key
