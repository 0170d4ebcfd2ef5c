"""The rows of a table, as a spreadsheet saves or copies it: a workbook, or text with any usual separator."""

import csv
import io
import re
import zlib
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import MEGABYTE, MOST_BYTES, decode

Rows = list[list[str]]

_MOST_COLUMNS = 100
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def rows_in(content: bytes) -> Rows:
    if len(content) > MOST_BYTES:
        raise GaleonError("file-too-big", megabytes=MOST_BYTES // MEGABYTE)
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\xff\xd8\xff", b"\x89PNG")):
        raise GaleonError("names-not-a-sheet")
    if not content.startswith(b"PK\x03\x04"):
        return rows_of(decode(content))
    try:
        with ZipFile(io.BytesIO(content)) as book:
            return _ods(book) if "content.xml" in book.namelist() else _xlsx(book)
    except (BadZipFile, zlib.error, ElementTree.ParseError, LookupError, ValueError, RuntimeError, EOFError, OSError):
        raise GaleonError("names-not-a-sheet") from None


def rows_of(text: str) -> Rows:
    """The separator is the one that most lines have. A tab wins a tie, and a comma loses it."""
    lines = [line for line in text.splitlines() if not re.fullmatch(r'\s*"?sep=."?\s*', line, re.IGNORECASE)]
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in bare))
    try:
        return list(
            csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quote
        return [line.split(separator) for line in lines]


def _part(book: ZipFile, name: str) -> ElementTree.Element:
    with book.open(name) as part:
        return ElementTree.fromstring(part.read(MOST_BYTES))


def _xlsx(book: ZipFile) -> Rows:
    """The first sheet that has anything in it."""

    def words(element: ElementTree.Element) -> str:
        return "".join(run.text or "" for run in element.iterfind(".//{*}t"))

    strings = "xl/sharedStrings.xml"
    shared = [words(item) for item in _part(book, strings)] if strings in book.namelist() else []
    sheets = [name for name in book.namelist() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)]
    if not sheets:
        raise LookupError
    for sheet in sorted(sheets, key=lambda name: (len(name), name))[:10]:
        rows = []
        for row in _part(book, sheet).iterfind(".//{*}row"):
            cells = [""] * _MOST_COLUMNS
            for place, cell in enumerate(row):
                letters, value = cell.get("r", "").rstrip("0123456789"), cell.findtext("{*}v") or ""
                column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[:3][::-1])) - 1
                if (column := column if letters else place) < _MOST_COLUMNS:
                    cells[column] = shared[int(value)] if cell.get("t") == "s" else value or words(cell)
            rows += [cells] * any(cells)
        if rows:
            return rows
    return []


def _ods(book: ZipFile) -> Rows:
    for sheet in _part(book, "content.xml").iter(f"{_OFFICE}table"):
        rows = []
        for row in sheet.iter(f"{_OFFICE}table-row"):
            cells: list[str] = []
            for cell in row:
                repeats = min(int(cell.get(f"{_OFFICE}number-columns-repeated", 1)), _MOST_COLUMNS - len(cells))
                cells += [" ".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))] * repeats
            rows += [cells] * any(cells)
        if rows:
            return rows
    return []
