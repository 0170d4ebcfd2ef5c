"""Reading a printout back."""

import re
from io import BytesIO

from pypdf import PdfReader
from pypdf.generic import DecodedStreamObject, NameObject

A4 = (595, 842)
CARRIED_FONTS = ("SourceSansPro", "LibertinusSerif", "DejaVuSansMono", "NewCM")


def packed(text):
    """Without spaces, since lines may break anywhere, and without a mission's marks for code."""
    return "".join(text.replace("\u200b", "").replace("`", "").split())


def pages(pdf):
    """The text of each page, packed. Every page must be A4, in fonts that Galeon installs."""
    read = PdfReader(BytesIO(pdf)).pages
    for page in read:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == A4
        for font in page["/Resources"]["/Font"].values():
            assert font["/BaseFont"].partition("+")[2].startswith(CARRIED_FONTS)
    return [packed(_text(page)) for page in read]


def _text(page):
    """The pictures' strokes are dropped first: parsing them would take most of the tests' time."""
    stream = DecodedStreamObject()
    stream.set_data(b"\n".join(re.findall(rb"\bBT\b.*?\bET\b", page["/Contents"].get_data(), re.DOTALL)))
    page[NameObject("/Contents")] = stream
    return page.extract_text()


def footed(texts, label):
    """The pages whose footer ends in this label and the page's number."""
    return [text for number, text in enumerate(texts, 1) if text.endswith(packed(f"{label}{number}"))]
