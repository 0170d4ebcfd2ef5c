"""Reading a printout back."""

import re
from functools import cache
from io import BytesIO
from math import hypot
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import DecodedStreamObject, NameObject

from galeon_edu.paper import lesson_pack
from galeon_edu.words import words

A4 = [595, 842]
MM = 72 / 25.4
CARRIED_FONTS = ("SourceSansPro", "LibertinusSerif", "DejaVuSansMono", "NewCM")


def packed(text):
    """Without spaces, since lines may break anywhere, and without a mission's marks for code."""
    return "".join(text.replace("\u200b", "").replace("`", "").split())


@cache
def pages(pdf):
    """The text of each page, packed. Every page must be A4, in fonts that Galeon installs."""
    read = PdfReader(BytesIO(pdf)).pages
    for page in read:
        assert sorted([round(page.mediabox.width), round(page.mediabox.height)]) == A4
        for font in page["/Resources"]["/Font"].values():
            assert font["/BaseFont"].partition("+")[2].startswith(CARRIED_FONTS)
    return [packed(_text(page)) for page in read]


def _text(page):
    """The pictures' strokes are dropped first: parsing them would take most of the tests' time."""
    stream = DecodedStreamObject()
    stream.set_data(b"\n".join(re.findall(rb"\bBT\b.*?\bET\b", page["/Contents"].get_data(), re.DOTALL)))
    page[NameObject("/Contents")] = stream
    return page.extract_text()


@cache
def pack(number, lang):
    return lesson_pack(number, words(lang)).pdf


class Run(NamedTuple):
    """Some text on a page."""

    text: str
    font: str
    size: float  # points
    x: float  # millimetres
    y: float


def runs(pdf, number):
    """As they are on page `number`, in pictures too."""
    page, found = PdfReader(BytesIO(pdf)).pages[number - 1], []

    def visit(text, outer, inner, font, size):
        if text.strip():
            x, y = (inner[4] * outer[axis] + inner[5] * outer[2 + axis] + outer[4 + axis] for axis in (0, 1))
            size *= hypot(*outer[:2]) * hypot(*inner[:2])
            found.append(Run(text.strip(), font["/BaseFont"].partition("+")[2], size, x / MM, y / MM))

    stream = DecodedStreamObject()
    kept = rb"(?s:\bBT\b.*?\bET\b)|(?<!\S)[qQ](?!\S)|(?:-?[\d.]+ ){6}cm"
    stream.set_data(b"\n".join(re.findall(kept, page["/Contents"].get_data())))
    page[NameObject("/Contents")] = stream
    page.extract_text(visitor_text=visit)
    return found


def footed(texts, label):
    """The pages whose footer ends in this label and the page's number."""
    return [text for number, text in enumerate(texts, 1) if text.endswith(packed(f"{label}{number}"))]
