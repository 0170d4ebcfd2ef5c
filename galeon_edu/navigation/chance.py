"""Dice and cards from a seed or a match code.

A throw is a hash of the seed and of its place in the game, so undoing a move, resuming a game or choosing
differently changes no die, and every machine throws the same.
"""

import unicodedata
from functools import lru_cache
from hashlib import blake2b

from galeon_edu.engine.dice import FACES
from galeon_edu.engine.moves import Move
from galeon_edu.engine.names import COLOURS
from galeon_edu.engine.state import SLOTS, State

# A turn's dice: the captain's, then for each pawn its step, the crew's two in a duel and its own two.
_FIRST_DIE = {colour: SLOTS + 5 * place for place, colour in enumerate(COLOURS)}
_AS_FACES = bytes(FACES[byte % len(FACES)] for byte in range(256))


def match_seed(code: int | str) -> str:
    """A seed or match code, whatever its letter case, spaces and accents: `Żółw 7` is `zolw7`."""
    letters = unicodedata.normalize("NFKD", str(code)).casefold().replace("ł", "l")
    return "".join(char for char in letters if not char.isspace() and unicodedata.category(char) not in ("Mn", "Cf"))


class Chance:
    """`Chance(seed).move(state)`. Keep `seed` with a saved game to go on with the same luck."""

    def __init__(self, seed: int | str) -> None:
        self.seed = match_seed(seed)

    def move(self, state: State) -> Move | None:
        """The awaited `roll`, `draw`, `pirate` or `duel`, with every die the skills allow; else None."""
        verb = state.awaits
        if verb == "pirate":
            return Move(verb, (state.pawn, _dice(self.seed, state.turn)[_FIRST_DIE[state.pawn or ""]]))
        if verb == "roll":
            return Move(verb, tuple(_dice(self.seed, state.turn + 1)[: state.most_dice]))
        if verb == "draw":
            cards, shuffles = state.drawable, state.shuffles + (not state.pile)
            return Move(verb, (cards[pick(f"{self.seed} card {shuffles} {len(cards)}", len(cards))],))
        if verb == "duel":
            dice = tuple(_dice(self.seed, state.turn)[_FIRST_DIE[state.pawn or ""] :])
            return Move(verb, (dice[1 : 1 + state.most_duel_dice], dice[3:5]))
        return None


def pick(key: str, choices: int) -> int:
    """A number below `choices`, each as likely as any other, and always the same for this key."""
    return int.from_bytes(_hash(key)) % choices


@lru_cache(maxsize=64)
def _dice(seed: str, turn: int) -> bytes:
    return _hash(f"{seed} turn {turn}").translate(_AS_FACES)


def _hash(key: str) -> bytes:
    return blake2b(key.encode(errors="replace"), digest_size=32).digest()
