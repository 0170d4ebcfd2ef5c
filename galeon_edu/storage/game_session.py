"""A game in play: it makes the moves that need nobody, takes moves back, and saves after each."""

import secrets
from contextlib import suppress
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.game import apply
from galeon_edu.engine.moves import Move
from galeon_edu.engine.state import State
from galeon_edu.files.text import write_atomically
from galeon_edu.navigation.bots import bot_move, forced_move
from galeon_edu.navigation.chance import Chance
from galeon_edu.storage.games import Game, Player

_ROLE_OF = {"roll": "captain", "order": "captain", "steer": "helmsman", "pirate": None, "duel": None, None: None}


def role_of(state: State) -> str | None:
    """Whose move it is; None for the pirates', a duel, or a game that is over."""
    return _ROLE_OF.get(state.awaits, "merchant")


def turn_of(state: State) -> int:
    """The turn that the awaited move belongs to."""
    return state.turn + (state.awaits == "roll")


class GameSession:
    """`path` is the file in `folder` that the game came from. `unsaved` is why the last save failed."""

    def __init__(self, game: Game, folder: Path, path: Path | None = None) -> None:
        self.record = game.record
        self.settings = game.settings._replace(id=game.settings.id or secrets.token_hex(6))
        self.steps = list(self.record.replay())
        self.chance = Chance(self.settings.seed)
        self.path = path or folder / game.file_name()
        self.unsaved: GaleonError | None = None
        self._written = self._on_disk()
        self._run_on()

    @property
    def state(self) -> State:
        return self.steps[-1][0]

    @property
    def game(self) -> Game:
        return Game(self.record, self.settings)

    @property
    def over(self) -> bool:
        return bool(self.state.outcome) or self.settings.out_of_turns(self.state)

    def mover(self, state: State) -> tuple[str, Player] | None:
        """Who makes the awaited move, and in what role or job."""
        if state.awaits == "duel":
            return self.settings.fighter(state.turn)
        if state.awaits == "pirate":
            lookout = self.settings.child_at("lookout", state.turn)
            return ("lookout", lookout) if lookout else None
        role = role_of(state)
        return (role, self.settings.holder(role, turn_of(state))) if role else None

    def by_hand(self, state: State) -> bool:
        """Whether the awaited roll or card comes from a real table."""
        return self.settings.real_dice and not (state.awaits == "draw" and self.settings.screen_cards)

    def lift_limit(self) -> None:
        self.settings = self.settings._replace(turns=0)
        self.save()

    def play(self, move: Move) -> None:
        self._make(move)
        self._run_on()
        self.save()

    def last_choice(self) -> int | None:
        """How many moves came before the last one that somebody made by hand."""
        places = reversed(range(len(self.record.moves)))
        return next((place for place in places if self._asks(self.steps[place][0])), None)

    def undo(self) -> None:
        """Chance depends only on the seed and the place in the game, so the same dice will fall again.

        A game that is over keeps its file, and play goes on in another.
        """
        if (place := self.last_choice()) is not None:
            if self.state.outcome:
                if self.unsaved or not self._written:
                    self.save()
                self.path = self.path.with_name(self.game.file_name())
            del self.steps[place + 1 :]
            self.record = self.record._replace(moves=self.record.moves[:place])
            self.settings = self.settings._replace(undos=self.settings.undos + 1)
            self.save()

    def save(self) -> None:
        if self._on_disk() not in (self._written, None):  # another window plays this game too: each keeps its own
            self.path = self.path.with_name(self.game.file_name())
        content = self.game.text().encode(errors="replace")
        try:
            write_atomically(self.path, content)
            self._written, self.unsaved = content, None
        except GaleonError as error:
            error.places.clear()  # a pupil is not shown the teacher's folders
            self.unsaved = error

    def _on_disk(self) -> bytes | None:
        with suppress(OSError):
            return self.path.read_bytes()
        return None

    def _asks(self, state: State) -> bool:
        """A roll and a duel always wait for a tap, even a bot's. One tap of a lookout's moves all the pirates."""
        if state.awaits in ("roll", "duel") or (state.awaits in ("draw", "pirate") and self.by_hand(state)):
            return True
        if not (mover := self.mover(state)) or mover[1].bot:
            return False
        if state.awaits == "pirate":
            return state.pawn == next(iter(state.pawns))
        return state.awaits == "draw" or not (forced_move(state) or (state.awaits == "steer" and not state.order))

    def _run_on(self) -> None:
        while (state := self.state).awaits and not self._asks(state):
            self._make(self.chance.move(state) or forced_move(state) or bot_move("best", state))

    def _make(self, move: Move) -> None:
        self.steps.append(apply(self.state, move))
        self.record = self.record._replace(moves=(*self.record.moves, move))
