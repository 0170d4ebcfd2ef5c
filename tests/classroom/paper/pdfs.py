"""Reading a printout back."""

from io import BytesIO

from pypdf import PdfReader

A4 = (595, 842)
CARRIED_FONTS = ("LibertinusSerif", "DejaVuSansMono", "NewCM")


def packed(text):
    """Without spaces, since lines may break anywhere, and without a mission's marks for code."""
    return "".join(text.replace("\u200b", "").replace("`", "").split())


def pages(pdf):
    """The text of each page, packed. Every page must be A4, in fonts that typst carries."""
    read = PdfReader(BytesIO(pdf)).pages
    for page in read:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == A4
        for font in page["/Resources"]["/Font"].values():
            assert font["/BaseFont"].partition("+")[2].startswith(CARRIED_FONTS)
    return [packed(page.extract_text()) for page in read]


def footed(texts, label):
    """The pages whose footer ends in this label and the page's number."""
    return [text for number, text in enumerate(texts, 1) if text.endswith(packed(f"{label}{number}"))]
