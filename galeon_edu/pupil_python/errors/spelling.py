"""The name that a pupil most likely meant."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from galeon_edu.pupil_python.translation import VERBS
from galeon_edu.words import LANGUAGES, words
from galeon_edu.words.typed import plain

_ENGLISH = {other: name for names in VERBS.values() for name, other in names.items()}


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
    meant = _habits("ship-habits")
    return meant.get(nearest(typed, meant, 0.88) or "")


def keyword_habit(typed: str) -> str | None:
    """Python's word for this one, where a line cannot be read without it: `and` for `oraz`."""
    return _habits("ship-keyword-habits").get(plain(typed))


@cache
def _habits(key: str) -> dict[str, str]:
    listed = (entry.split(":") for lang in LANGUAGES for entry in words(lang)(key).splitlines())
    return {other: name.strip() for name, others in listed for other in others.split()}


def english(name: str) -> str:
    """A verb's English name; any other name comes back plain."""
    return _ENGLISH.get(plain(name), plain(name))


def sibling(verb: str, typed: str) -> str:
    """An English verb, in the language of one that was typed."""
    return next((names[verb] for names in VERBS.values() if plain(typed) in names.values()), verb)
