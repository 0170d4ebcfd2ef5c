"""Every sentence the kit says: one Fluent file a language."""

import locale
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import one_of

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.ftl")))

# An argument with one of these names is an id: `$island` becomes its words, and `$island_id` keeps the id.
NAMED = frozenset({"island", "good", "heading", "role", "skill", "colour", "card"})

_ENTRY = re.compile(r"^(-?[a-z][\w-]*) *=.*(?:\n+(?![\w#-]).+)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *(-?[a-z][\w-]*)")


class Words:
    """One language. `say("key", count=3)` gives a sentence as plain text."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        source = (FOLDER / f"{lang}.ftl").read_text("utf-8")
        # Parsing the whole file would take longer than a command's work, so entries are parsed when first said.
        self.entries = {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}
        self._parsed: set[str] = set()
        self._bundle = FluentBundle([lang], use_isolating=False)
        self._parsing = threading.Lock()  # a class's screens share it, each from its own thread
        self._sentence = lru_cache(maxsize=4096, typed=True)(self._format)  # a screen says them all after each tap

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def __call__(self, key: str, /, **args: object) -> str:
        if key not in self._parsed:
            with self._parsing:
                self._parsed |= self._parse(key, set())
        values: dict[str, Any] = {}
        for name, value in args.items():
            if name in NAMED:
                values[name], values[f"{name}_id"] = self(f"{name}-{str(value).lower()}"), value
            elif name == "slot" and str(value).isdigit():  # a die's place in its order; anything else is a name already
                values["slot_id"] = int(str(value))
                values[name] = self("nth-die", slot_id=values["slot_id"])
            else:
                values[name] = value if type(value) in (int, float) else str(value)
        return self._sentence(key, **values)

    def _format(self, key: str, /, **values: Any) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern
        sentence, problems = self._bundle.format_pattern(pattern, values)
        if problems:
            raise KeyError(f"{self.lang}: {key}: {problems[0]}")
        return str(sentence)

    def _parse(self, key: str, added: set[str]) -> set[str]:
        """An entry counts as parsed only once all that it refers to is there too."""
        if key not in self._parsed and key not in added:
            self._bundle.add_resource(FluentResource(self.entries[key]))
            added.add(key)
            for other in _REFERENCE.findall(self.entries[key]):
                self._parse(other, added)
        return added

    def explain(self, error: GaleonError) -> str:
        """The error as a sentence that names its cause and its place."""
        cause = self(f"error-{error.code}", **error.details)
        place = ", ".join(self(f"place-{kind}", name=str(name)) for kind, name in error.places)
        return f"{cause} ({place})" if place else cause


@cache
def words(lang: str) -> Words:
    with speaking("en"):
        return Words(one_of(lang, LANGUAGES, "language"))


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Errors raised inside carry their sentence in this language. It also works as a decorator."""
    try:
        yield
    except GaleonError as error:
        error.sentence = error.sentence or words(lang).explain(error)
        raise error.with_traceback(None) from None


def user_language() -> str:
    """`GALEON_LANG`, else the locale, else English."""
    chosen = os.environ.get("GALEON_LANG", "").strip()[:2].lower()
    if chosen in LANGUAGES:
        return chosen
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not name and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return name[:2].lower() if name[:2].lower() in LANGUAGES else "en"
