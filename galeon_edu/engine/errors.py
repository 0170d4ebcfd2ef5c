"""What cannot be done, as a code and its arguments. The words for each code are `error-CODE` in `words/`."""

from typing import Self


class GaleonError(ValueError):
    """Bad input. A pupil's mistake at sea is not one: that is an event, and the game goes on."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self.places: list[tuple[str, object]] = []
        self.sentence = ""

    def at(self, place: str, name: object) -> Self:
        """Say where it happened, innermost first: `error.at("key", "rows").at("file", path)`."""
        self.places.insert(0, (place, name))
        return self

    def __str__(self) -> str:
        return self.sentence or f"{self.code} {self.details} {self.places}"

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


class IllegalMove(GaleonError):
    """A well-formed move that the rules do not allow now."""


def shown(value: object, most: int = 40) -> str:
    """A user's value, made short and visible enough to quote in a message."""
    try:
        text = str(value)
    except ValueError:  # an integer of thousands of digits
        return "…"
    text = text if len(text) <= most else text[:most] + "…"
    return "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in text)
