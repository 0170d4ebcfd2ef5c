"""One thing to pass on, in three ways: a code to scan, a link to copy, and a file."""

from collections.abc import Callable
from functools import lru_cache
from urllib.parse import urlsplit

from galeon_edu.engine.errors import GaleonError
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag
from galeon_edu.words import Words

MOST_BITS = 8 * 1732  # version 30, of 137 squares a side: four pixels each on a laptop's screen
_HEADERS = 2 * 20 + 4  # bits, for the two parts of a code
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def scans(link: str) -> bool:
    address, _, packed = link.rpartition("=")
    return 8 * (len(address.encode()) + 1) + 5.5 * len(packed) + _HEADERS <= MOST_BITS


@lru_cache(maxsize=8)
def qr_code(link: str) -> Html:
    """The packed part takes 5.5 bits a letter. It looks random, so a search for the best mask would only cost time."""
    import segno

    address, equals, packed = link.rpartition("=")
    code = segno.make_qr([address + equals, packed], error="L", mask=2)  # type: ignore[arg-type]
    drawn = code.svg_inline(omitsize=True, border=4, dark="#000", light="#fff")
    return Html(drawn.replace("<svg", '<svg shape-rendering="crispEdges"', 1))


class Offer:
    """`make` gives the link, or raises the reason why there is none. `save` downloads the file."""

    def __init__(self, say: Words, make: Callable[[], str], save: Callable[[], object]) -> None:
        self.say, self.save = say, save
        self.link = self.why_not = ""
        self.copied: bool | None = None
        try:
            self.link = make()
        except GaleonError as error:
            self.why_not = say.explain(error)
        self.code = self.link if self.link and scans(self.link) else ""  # what the QR code says

    def view(self, heading: Child, how: str, more: Child, close: Callable[[], object]) -> Html:
        say = self.say
        told = how if self.code else self.why_not or say("link-no-code")
        local = self.link and urlsplit(self.link).hostname in _THIS_COMPUTER
        beside = [
            heading,
            components.says(told, "" if self.code else "hint", key="link-how"),
            more,
            self._copying() if self.link else None,
            tag(".g-row", button("link-file", self.save, sign("download"), say("link-file"))),
            tag("p.g-quiet", say("link-local")) if local else None,
            tag(".g-row", button("link-close", close, sign("previous"), say("link-close"), data_wary=True)),
        ]
        code = self.code and tag(".g-code", qr_code(self.code), role="img", aria_label=say("link-code"), data_id="code")
        return tag(".g-offer", code or None, tag(".g-column", beside), data_id="offer", tabindex=-1, data_focus=True)

    def _copying(self) -> Child:
        """The page does the copying, as a browser allows it only during the tap, and says whether it could."""
        say = self.say
        copy = button("link-copy", lambda: None, sign("both"), say("link-copy"), kind="g-main", data_copy="link")
        box = tag("input.g-field.g-grow", value=self.link, readonly=True, aria_label=say("link-box"), data_id="link")
        told = "" if self.copied is None else say("link-copied" if self.copied else "link-not-copied")
        return [
            tag(".g-row", Html(copy.text, {"link-copy": lambda done, _: setattr(self, "copied", bool(done))}), box),
            tag("p.g-quiet", told, role="status"),
        ]
