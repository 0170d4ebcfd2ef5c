"""TOML and JSON text as plain data, within limits of nesting."""

import json
import re
import tomllib
from collections.abc import Mapping

from galeon_edu.engine.errors import GaleonError, shown

MOST_DEPTH = 32

# Strings and comments are skipped whole, closed or not, so that the scan is linear.
_TOKENS = re.compile(
    r'''"""(?:[^\\]|\\.)*?(?:"""|\\?\Z)|\'\'\'.*?(?:\'\'\'|\Z)|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|\#[^\n]*+|([][{}.,=\n])''',
    re.DOTALL,
)
_CURLY_QUOTES = "„“”‘’"


def parse_toml(text: str) -> object:
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        place = re.search(r"line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip("\n").count("\n") + 1
        twice = any(clue in str(error) for clue in ("overwrite", "twice", "Duplicate"))
        raise _broken("file-key-twice" if twice else "file-not-toml", text, line) from None


def parse_json(text: str) -> object:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise GaleonError("file-too-deep", most=MOST_DEPTH) from None
    except GaleonError:
        raise
    except ValueError as error:
        if not text.strip():
            raise GaleonError("file-empty") from None
        cut = text.lstrip().startswith("{") and text.count("{") > text.count("}")
        raise _broken("file-cut-off" if cut else "file-not-json", text, getattr(error, "lineno", 1)) from None
    level = [data]
    for _ in range(MOST_DEPTH + 1):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [inner for items in nested for inner in items]
    if level:
        raise GaleonError("file-too-deep", most=MOST_DEPTH)
    return data


def write_json(data: Mapping[str, object]) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def _check_depth(text: str) -> None:
    """Brackets and dotted keys both nest, and `tomllib` is slow or fails on thousands of either."""
    depth = dots = 0
    for token in _TOKENS.finditer(text):
        if mark := token[1]:
            depth += (mark in "[{") - (mark in "]}")
            dots = dots + 1 if mark == "." else 0
            if depth + dots > MOST_DEPTH:
                raise GaleonError("file-too-deep", most=MOST_DEPTH)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise GaleonError("key-twice", key=shown(key))
            seen.add(key)
    return table


def _broken(code: str, text: str, line: int) -> GaleonError:
    written = text.split("\n", line)[line - 1].strip()
    if code.startswith("file-not") and any(quote in written for quote in _CURLY_QUOTES):
        code = "file-curly-quotes"
    return GaleonError(code, typed=shown(written)).at("line", line)
