"""A value as it is at one moment, in a few short texts. None of the pupil's own code is run to get them."""

from collections import deque
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from galeon_edu.engine.errors import shown
from galeon_edu.pupil_python.games import Score

FIRST_ITEMS, LAST_ITEMS = 80, 20
_INNER_ITEMS, _DEPTH, _LETTERS, _BITS = 6, 2, 40, 128
_KINDS: dict[Any, str] = {list: "list", dict: "dict", tuple: "tuple", set: "set", frozenset: "set", deque: "list"}
_BRACKETS = {"list": "[{}]", "tuple": "({})", "set": "{{{}}}", "dict": "{{{}}}"}
_TOOLS = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)


class Value(NamedTuple):
    kind: str  # list, tuple, set, dict, or nothing for any other
    text: str = ""  # of any other
    size: int = 0
    items: tuple[tuple[str, str], ...] = ()  # each after its index or key; of a long one, the first and the last


def is_tool(value: object) -> bool:
    """A function, a class or a module: it has a name, but a pupil does not think of it as a variable."""
    return issubclass(type(value), _TOOLS)


class Reader:
    """`work` counts the texts that it has made."""

    def __init__(self) -> None:
        self.work = 0
        self._known: dict[Any, Any] = {}  # a thousand moments share one copy of what has not changed

    def read(self, value: Any) -> Value:
        base = _base(value)
        if not base:
            return self._shared(Value("", self.text(value)))  # type: ignore[no-any-return]
        kind, size = _KINDS[base], base.__len__(value)
        pairs = list(enumerate(islice(_items(base, value), FIRST_ITEMS)))
        if size > FIRST_ITEMS and kind != "set":
            last = islice(_items(base, value, backwards=True), min(size - FIRST_ITEMS, LAST_ITEMS))
            pairs += reversed([(size - back, item) for back, item in enumerate(last, 1)])
        if kind == "dict":
            items = [(self.text(key), self.text(item)) for _, (key, item) in pairs]
        elif kind == "set":
            items = sorted(("", self.text(item)) for _, item in pairs)
        else:
            items = [(str(place), self.text(item)) for place, item in pairs]
        return self._shared(Value(kind, "", size, tuple(map(self._shared, items))))  # type: ignore[no-any-return]

    def _shared(self, value: Any) -> Any:
        return self._known.setdefault(value, value)

    def text(self, value: Any, depth: int = _DEPTH) -> str:
        """As it would be typed, or the name of its type."""
        self.work += 1
        kind = type(value)
        if issubclass(kind, str):
            start = str.__getitem__(value, slice(_LETTERS + 1))
            return f'"{start if len(start) <= _LETTERS and start.isprintable() else shown(start, _LETTERS)}"'
        if kind is bool or value is None:
            return str(value)
        if issubclass(kind, int):
            return int.__repr__(value) if int.bit_length(value) <= _BITS else "…"
        if issubclass(kind, float):
            return float.__repr__(value)
        if base := _base(value):
            return self._listed(base, value, depth)
        if kind is Fraction:
            return f"{self.text(value.numerator)}/{self.text(value.denominator)}"
        if kind is range or kind is complex or kind is Decimal or kind is Score:
            return shown(value, 3 * _LETTERS)
        name = value.__name__ if kind is FunctionType else vars(type)["__name__"].__get__(kind).lstrip("_")
        return f"‹{shown(name)}›"

    def _listed(self, base: Any, value: Any, depth: int) -> str:
        items: list[Any] = list(islice(_items(base, value), _INNER_ITEMS if depth else 0))
        if base is dict:
            texts = [f"{self.text(key, depth - 1)}: {self.text(item, depth - 1)}" for key, item in items]
        else:
            texts = [self.text(item, depth - 1) for item in items]
        inside = ", ".join(texts + ["…"] * (base.__len__(value) > len(items)))
        return _BRACKETS[_KINDS[base]].format(shown(inside, 2 * _LETTERS))


def _base(value: object) -> Any:
    """The built-in collection that it is, whose own methods cannot have been replaced."""
    return next((base for base in _KINDS if issubclass(type(value), base)), None)


def _items(base: Any, value: Any, backwards: bool = False) -> Any:
    if base is dict:
        return reversed(dict.items(value)) if backwards else iter(dict.items(value))
    if backwards and base is tuple:
        return reversed(tuple.__getitem__(value, slice(-LAST_ITEMS, None)))
    return base.__reversed__(value) if backwards else base.__iter__(value)
