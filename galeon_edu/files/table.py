"""A table from a user's file, read key by key, so that every refusal names its key."""

from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from galeon_edu.engine.errors import GaleonError, shown

T = TypeVar("T")
Reader = Callable[[Any], T]

FORMAT = 1
REQUIRED: Any = object()


class Table:
    """Keys match in any letter case. A key outside `known` is refused, with the nearest known one."""

    def __init__(self, data: object, known: Collection[str] | None, *, versioned: bool = False) -> None:
        if not isinstance(data, Mapping):
            raise GaleonError("not-a-table", typed=shown(data))
        self.data: dict[str, object] = {}
        for key, value in data.items():
            folded = str(key).strip().casefold()
            if folded in self.data:
                raise GaleonError("key-twice", key=shown(folded))
            self.data[folded] = value
        if versioned and self.get("format", whole(1), FORMAT) > FORMAT:  # first: a newer file may have new keys
            raise GaleonError("file-newer", found=shown(self.data["format"]), known=FORMAT)
        if known is not None:
            self.allow([*known, "format"] if versioned else known)
        if versioned:
            self.get("format", whole(1))

    def allow(self, known: Collection[str]) -> None:
        for key in self.data:
            if key not in known:
                if near := get_close_matches(key[:80], known, 1):
                    raise GaleonError("key-misspelt", key=shown(key), near=near[0])
                raise GaleonError("key-unknown", key=shown(key), choices=", ".join(known))

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def get(self, key: str, read: Reader[T], default: T = REQUIRED) -> T:
        if key not in self.data:
            if default is REQUIRED:
                raise GaleonError("key-missing", key=key)
            return default
        try:
            return read(self.data[key])
        except GaleonError as error:
            inner = error.places.pop(0)[1] if error.places and error.places[0][0] == "key" else None
            raise error.at("key", f"{shown(key)}.{inner}" if inner else shown(key)) from None


def whole(least: int = 0, most: int = 10**9) -> Reader[int]:
    """A reader of whole numbers, also when written as `"7"` or `7.0`."""

    def read(value: object) -> int:
        digits = isinstance(value, str) and value.strip().isdecimal() and len(value) < 20
        if digits or (isinstance(value, float) and value.is_integer()):
            value = int(value)  # type: ignore[call-overload]
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            raise GaleonError("not-a-number", typed=shown(value), least=least, most=most)
        return value

    return read


def text(value: object) -> str:
    if not isinstance(value, str):
        raise GaleonError("not-text", typed=shown(value))
    return value.strip().encode(errors="replace").decode()  # JSON can spell half a surrogate pair


def flag(value: object) -> bool:
    if isinstance(value, str) and value.strip().casefold() in ("true", "false"):
        return value.strip().casefold() == "true"
    if not isinstance(value, bool):
        raise GaleonError("not-a-flag", typed=shown(value))
    return value


def list_of(read: Reader[T], place: str = "item") -> Reader[tuple[T, ...]]:
    def read_all(value: object) -> tuple[T, ...]:
        if not isinstance(value, list | tuple):
            raise GaleonError("not-a-list", typed=shown(value))
        items = []
        for number, item in enumerate(value, 1):
            try:
                items.append(read(item))
            except GaleonError as error:
                raise error.at(place, number) from None
        return tuple(items)

    return read_all


def table_of(known: Collection[str], read: Reader[T]) -> Reader[dict[str, T]]:
    """A reader of a table of like values; they come back in the order of `known`."""

    def read_all(value: object) -> dict[str, T]:
        table = Table(value, known)
        return {key: table.get(key, read) for key in known if key in table}

    return read_all
