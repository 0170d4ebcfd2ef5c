"""A program as it was typed, made into one that Python can read."""

import ast
import re
import textwrap
import unicodedata
import warnings

from galeon_edu.engine.errors import GaleonError

FILENAME = "<galeon>"
MOST_CHARACTERS = 20_000

_DOUBLE, _SINGLE = '"“”„‟«»″＂', "'‘’‚‛′´`＇"
_SIGNS = {"−": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "²": "**2", "³": "**3"}
# Comments and texts. A text in straight quotes may hold curly ones, so those are tried first.
_KEPT = re.compile(
    rf"""
    (?P<straight> \#.* | \"{{3}}[\s\S]*?\"{{3}} | '{{3}}[\s\S]*?'{{3}} | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' )
    | [{_DOUBLE}]{{3}} (?P<long> [\s\S]*? ) [{_DOUBLE}]{{3}}
    | [{_DOUBLE}] (?P<double> [^{_DOUBLE}\n]* ) [{_DOUBLE}]
    | [{_SINGLE}] (?P<single> (?:[^{_SINGLE}\n] | (?<=\w)’(?=\w))* ) [{_SINGLE}]
    | (?P<other> [^\x00-\x7f] )
    """,
    re.VERBOSE,
)


def tidy(source: str) -> str:
    """Straight quotes, plain spaces, minus signs and ASCII digits, outside texts. Lines keep their numbers."""
    source = source.encode(errors="replace").decode().replace("\0", "")
    source = _KEPT.sub(_straighten, re.sub(r"\r\n?", "\n", source))
    return textwrap.dedent(re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), source))


def _straighten(match: re.Match[str]) -> str:
    for group, quote in (("straight", ""), ("long", '"""'), ("double", '"'), ("single", "'")):
        if match[group] is not None:
            return quote + match[group] + quote
    char = match["other"]
    if char in _SIGNS:
        return _SIGNS[char]
    if char in _DOUBLE + _SINGLE:
        return '"' if char in _DOUBLE else "'"
    if char.isdecimal():
        return str(int(char))
    category = unicodedata.category(char)
    return " " if char.isspace() else {"Pd": "-", "Cf": ""}.get(category, unicodedata.normalize("NFKC", char))


def parse(source: str) -> ast.Module:
    """The syntax tree of a typed program. Nothing is run."""
    if len(source) > MOST_CHARACTERS:
        raise GaleonError("ship-too-long", most=MOST_CHARACTERS)
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(tidy(source), FILENAME)
        except (RecursionError, MemoryError):
            raise GaleonError("ship-too-tangled") from None


def bare(line: str) -> str:
    """A tidy line without its comment, and with its texts emptied."""
    return _KEPT.sub(lambda match: match["other"] or ("" if match[0][0] == "#" else '""'), line).strip()


def uncommented(line: str) -> str:
    return _KEPT.sub(lambda match: "" if match[0][0] == "#" else match[0], line).strip()
