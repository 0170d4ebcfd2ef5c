"""A page as its difference from the last one. Most of a page is pictures that stay the same."""

from galeon_edu.ui.host import Message

Patch = list[str | tuple[int, int]]  # new pieces, and ranges of the old ones


class Pages:
    """Pages are numbered, so that a script that has missed one can ask for the whole."""

    def __init__(self) -> None:
        self.number, self.html = 0, ""

    def turn_to(self, html: str) -> Message | None:
        if html == self.html:
            return None
        old, self.html, self.number = self.html, html, self.number + 1
        return {"page": self.number, "patch": patch(old, html)} if old else self.whole()

    def whole(self) -> Message:
        return {"page": self.number, "html": self.html}


def patch(old: str, new: str) -> Patch:
    """Both are cut at every `<`: letters would not do as places, since a browser counts them differently."""
    had, wanted = old.split("<"), new.split("<")
    starts = {tuple(had[place : place + 2]): place for place in reversed(range(len(had)))}
    parts: Patch = []
    at = end = 0
    while at < len(wanted):
        pair = wanted[at : at + 2]
        # Most often one piece has changed, and the rest follow as before.
        start = end + 1 if had[end + 1 : end + 3] == pair else starts.get(tuple(pair))
        if start is None:
            parts.append(f"{parts.pop()}<{wanted[at]}" if parts and isinstance(parts[-1], str) else wanted[at])
            at += 1
            continue
        end = start
        while at < len(wanted) and end < len(had) and had[end] == wanted[at]:
            at, end = at + 1, end + 1
        parts.append((start, end))
    return parts
