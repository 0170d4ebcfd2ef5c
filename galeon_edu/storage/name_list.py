"""Children's names in a list, as a teacher types it or a school's register exports it. Nothing else is kept."""

import re
import unicodedata
from collections import Counter
from functools import cache

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.sheets import Rows, rows_in, rows_of
from galeon_edu.words import LANGUAGES, words
from galeon_edu.words.typed import plain

MOST_ROWS = 500

_NUMBERING = re.compile(r"^(?:\d{1,3}\s*[.):–-]\s*|\d{1,3}\s+|[-–—•*·]\s*|'(?=\w))")
_NOT_A_NAME = re.compile(r"[^\w]*|[\d\W_]+|\S+@\S+|https?:.*|#.*")


def typed_names(text: str) -> list[str]:
    return _names(rows_of(text))


def uploaded_names(content: bytes) -> list[str]:
    if not (names := _names(rows_in(content))):
        raise GaleonError("names-none")
    return names


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(_key(word) for lang in LANGUAGES for word in words(lang)(f"names-{kind}").split(","))


def _key(cell: str) -> str:
    return re.sub(r"[\W_]", "", plain(cell))


def _tidy(cell: str) -> str:
    visible = "".join(char for char in " ".join(cell.split()) if char.isprintable())
    name = _NUMBERING.sub("", unicodedata.normalize("NFC", visible).strip(" ,;"))
    return "" if _NOT_A_NAME.fullmatch(name) else name


def _is_remark(cell: str) -> bool:
    """A title above the list, or a sum below it."""
    return cell.endswith(":") or ": " in cell or _key(cell.split()[0]) in _words("remarks")


def _names(written: Rows) -> list[str]:
    if len(written := [row for row in written if any(map(str.strip, row))]) > MOST_ROWS:
        raise GaleonError("names-too-many", most=MOST_ROWS)
    rows = [cells for row in written if not row[0].lstrip().startswith("# ") and any(cells := [*map(_tidy, row)])]
    for place, head in enumerate(rows):
        if columns := _named_columns(head):
            return _joined([row for row in rows[place + 1 :] if row != head], columns)
    rows = [row for row in rows if not _is_remark(next(filter(None, row)))]
    if len(rows) == 1:  # "Ola, Jan, Ewa"
        return [cell for cell in rows[0] if cell]
    # With no heading, a name is the first two columns of words. A class or a sex in every row is no part of it.
    filled = Counter(place for row in rows for place, cell in enumerate(row) if len(cell) > 1 and cell[0].isalpha())
    two_whole = any(sum(" " in cell for cell in row[:2]) == 2 for row in rows)
    if len({len([*filter(None, row)]) for row in rows}) > 1 and (two_whole or len(rows) < len(filled)):  # as in prose
        return [cell for row in rows for cell in row if cell]
    columns = [place for place in sorted(filled) if len({_cell(row, place) for row in rows}) > 1][:2]
    return _joined(rows, columns or sorted(filled)[:1] or [0])


def _named_columns(head: list[str]) -> list[int]:
    first, last, whole = (
        [place for place, cell in enumerate(head) if _key(cell) in _words(kind)][:1]
        for kind in ("first", "last", "whole")
    )
    return (first or whole) + last if first or last else whole


def _cell(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def _joined(rows: Rows, columns: list[int]) -> list[str]:
    names = (" ".join(" ".join(_cell(row, place) for place in columns).replace(",", " ").split()) for row in rows)
    return [name for name in names if name and not _is_remark(name)]
