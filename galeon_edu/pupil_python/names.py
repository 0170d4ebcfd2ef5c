"""The game's names as a program gets them, and Polish names typed with their accents."""

from collections.abc import Iterable
from typing import Any, Self

from galeon_edu.words import words
from galeon_edu.words.typed import canonical, plain


class Name(str):
    """A heading, a skill or an island in one language. It equals every other way to type it: `east`, `E`, `wschód`."""

    _id: str

    @classmethod
    def of(cls, kind: str, name: str, lang: str) -> Self:
        """`kind` is `heading`, `skill` or `island`."""
        key = f"ship-island-{name}" if kind == "island" else f"typed-{name.lower()}"
        word = cls(words(lang)(key).partition(",")[0])
        word._id = name.lower()
        return word

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and canonical(other[:]).lower() == self._id

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def islands(names: Iterable[str], lang: str) -> list[str]:
    return [Name.of("island", name, lang) for name in names]


class Accented:
    """`statek.naprzód` is `statek.naprzod`."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        return object.__getattribute__(self, name if name.isascii() else plain(name))
