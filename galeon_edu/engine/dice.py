"""The four faces of a die, and a code as a child types it."""

import unicodedata
from collections.abc import Iterable, Iterator
from numbers import Integral

from galeon_edu.engine.errors import GaleonError, shown

LEFT, AHEAD, RIGHT, ANCHOR = FACES = (1, 2, 3, 4)
MOST_DICE = 1000

Dice = tuple[int, ...]

_MARKS = frozenset(",;'\"`´′″−，；、،؛＂＇")
_MARK_CATEGORIES = frozenset({"Pd", "Ps", "Pe", "Pi", "Pf"})  # dashes, brackets, quotes


def read_code(code: object) -> Dice:
    """The dice in a text, a whole number, or a list of numbers."""
    if isinstance(code, list | tuple):
        faces: Iterator[int] = (_listed_face(item, place) for place, item in enumerate(code, 1))
    elif isinstance(code, str):
        faces = _typed_faces(code)
    elif isinstance(code, Integral) and not isinstance(code, bool):
        number = int(code)
        if number < 0:  # Python took 2-2-3 for a subtraction
            raise GaleonError("code-negative", typed=shown(number))
        if number >= 10**MOST_DICE:
            raise GaleonError("code-too-long", most=MOST_DICE)
        faces = _typed_faces(str(number))
    else:
        raise GaleonError("code-type", typed=shown(code))
    dice: list[int] = []
    for face in faces:
        if len(dice) == MOST_DICE:
            raise GaleonError("code-too-long", most=MOST_DICE)
        dice.append(face)
    return tuple(dice)


def write_code(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def _typed_faces(text: str) -> Iterator[int]:
    for place, char in enumerate(text, 1):
        face = unicodedata.decimal(char, 0)
        if face in FACES:
            yield face
        elif not (char.isspace() or char in _MARKS or unicodedata.category(char) in _MARK_CATEGORIES):
            raise GaleonError("code-character", typed=shown(char), place=place)


def _listed_face(item: object, place: int) -> int:
    if isinstance(item, Integral) and not isinstance(item, bool) and int(item) in FACES:
        return int(item)
    if isinstance(item, str) and len(item) == 1 and unicodedata.decimal(item, 0) in FACES:
        return int(item)
    raise GaleonError("code-character", typed=shown(item), place=place)
