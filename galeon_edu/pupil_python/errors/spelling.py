"""The name that a pupil most likely meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from galeon_edu.words import LANGUAGES, words
from galeon_edu.words.typed import plain


def nearest(typed: str, names: Iterable[str], likeness: float = 0.7) -> str | None:
    """Letter case and accents do not count. Of names that differ only in those, the first wins."""
    spellings: dict[str, str] = {}
    for name in names:
        if not name.startswith("_"):
            spellings.setdefault(plain(name), name)
    wanted = plain(typed[:60])
    close = get_close_matches(wanted, spellings, 1, likeness)
    swapped = [spelling for spelling in spellings if sorted(spelling) == sorted(wanted)]
    return next((spellings[spelling] for spelling in close + swapped), None)


def habit(typed: str) -> str | None:
    """The name for which pupils write this word: `ahead` for `forward`."""
    listed = (entry.split(":") for lang in LANGUAGES for entry in words(lang)("ship-habits").splitlines())
    meant = {other: name.strip() for name, others in listed for other in others.split()}
    return meant.get(nearest(typed, meant, 0.88) or "")
