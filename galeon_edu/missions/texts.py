"""A mission's own texts: one for each language, with figures worked out where they say `{= ... }`."""

import re
from collections.abc import Mapping
from fractions import Fraction

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.table import Table, text
from galeon_edu.missions.figures import Figures, evaluate
from galeon_edu.words import LANGUAGES, Words

Text = Mapping[str, str]  # language: words

FALLBACK = "en"
MOST_FIGURES = 40

_FIGURE = re.compile(r"\{=([^{}]*)\}")


def read_words(value: object) -> Text:
    """Plain text serves every language."""
    if not isinstance(value, Mapping):
        written = {FALLBACK: text(str(value) if type(value) is int else value)}
    else:
        table = Table(value, None)
        for key in table.data:
            if key not in LANGUAGES and not re.fullmatch("[a-z]{2}", key):  # another Galeon may speak more languages
                raise GaleonError("unknown-language", typed=shown(key), choices=", ".join(LANGUAGES))
        written = {key: table.get(key, text) for key in table.data}
    if any(words.count("{=") > MOST_FIGURES for words in written.values()):
        raise GaleonError("mission-too-many", most=MOST_FIGURES)
    return {lang: words for lang, words in written.items() if words}


def worded(written: Text, say: Words, figures: Figures) -> str:
    """In this language, else in English, else in whichever there is."""
    chosen = written.get(say.lang) or written.get(FALLBACK) or next(iter(written.values()), "")
    if "{=" not in chosen:
        return chosen
    known = {
        **figures,
        "dice": lambda count: say("dice", count=int(count)),
        "coins": lambda count: say("coins", count=int(count)),
        "heading": lambda name: say(f"heading-{name.lower()}"),
        "decimal": lambda number, places=2: decimal(number, say, int(places)),
        "percent": lambda number, places=0: decimal(number * 100, say, int(places)) + "%",
    }
    return _FIGURE.sub(lambda figure: str(evaluate(figure[1], known)), chosen)


def decimal(number: Fraction, say: Words, places: int = 2) -> str:
    """Rounded as at school, with the language's decimal mark and no closing zeros."""
    scale = 10 ** max(0, min(places, 12))
    whole, part = divmod(int(abs(number) * scale + Fraction(1, 2)), scale)
    digits = str(scale + part)[1:].rstrip("0")
    sign = "-" if number < 0 and (whole or digits) else ""
    return f"{sign}{whole}{say('mission-decimal-mark') if digits else ''}{digits}"
