"""The game table: it leads from the saved games or the set-up to play, and on to the logbook."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeGuard

from galeon_edu.drawing.art.portraits import FIGURES
from galeon_edu.drawing.scene import game_scene
from galeon_edu.drawing.svg import svg
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.names import one_of
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import PRESETS
from galeon_edu.files.charts import load_chart
from galeon_edu.screens.game.logbook import Logbook
from galeon_edu.screens.game.play import Play
from galeon_edu.screens.game.set_up import SetUp
from galeon_edu.screens.game.shelf import Shelf
from galeon_edu.storage.game_session import GameSession
from galeon_edu.storage.games import MOST_PLAYERS, Game, Player, Settings, load_game, read_turns, saved_games, short
from galeon_edu.ui.markup import Html, button, sign
from galeon_edu.ui.screen import Screen
from galeon_edu.words.typed import canonical


class GameTable:
    """The keywords are as a person typed them, and fill in the set-up. `players` is nicknames, or a number.

    A number seats nobody: so many sail if no child taps a picture. `set_turns` gives the teacher's limit in a class.
    """

    def __init__(
        self,
        screen: Screen,
        folder: Path,
        *,
        players: object = 3,
        chart: object = "square",
        island: object = None,
        heading: object = "E",
        preset: object = "first",
        match: object = None,
        turns: object = None,
        set_turns: Callable[[], int] = lambda: 0,
    ) -> None:
        self.screen, self.folder = screen, folder
        sea = load_chart(canonical(chart))
        if not sea.islands:
            raise GaleonError("bot-no-islands")
        port = next(iter(sea.islands)) if island is None else sea.read_island(canonical(island))
        rules = PRESETS[one_of(canonical(preset), PRESETS, "preset")]
        record = Record(sea, rules, port, sea.read_heading(canonical(heading)))
        crew, code = _players(players), "" if match is None else short(match)
        seated, stand_ins = ((), crew) if _is_count(players) else (crew, ())
        settings = Settings(players=seated, match=code, turns=read_turns(turns))
        self.set_up = SetUp(screen, record, settings, stand_ins, set_turns, self._sit)
        self.play: Play | None = None
        shelf = self._shelf()
        self.showing: SetUp | Shelf | Play | Logbook = shelf if shelf.waits() else self.set_up

    @property
    def playing(self) -> str | None:
        """The name of the saved game that is on the table."""
        return self.play.session.path.stem if self.play and isinstance(self.showing, Play | Logbook) else None

    def go_on(self, name: str) -> None:
        """Return to a game by that name, if it can be read. The shelf says what is wrong with one that cannot."""
        for path in saved_games(self.folder):
            if path.stem == name:
                with suppress(GaleonError):
                    self._resume(load_game(path), path)

    def view(self) -> Html:
        if not isinstance(self.showing, SetUp):
            return self.showing.view()
        say = self.screen.say
        tools = [button("saved", lambda: self._show(self._shelf()), sign("log"), say("table-saved"))]
        if (play := self.play) and not play.session.over:
            tools.append(button("return", lambda: self._show(play), sign("play"), say("table-return")))
        return self.showing.view(tools)

    def still(self) -> tuple[str, str]:
        scene = game_scene(self.play.session.state if self.play else self.set_up.record.opening())
        text = scene.describe(self.screen.say)
        return svg(scene.picture(), text, 420), text

    def _shelf(self) -> Shelf:
        return Shelf(self.screen, self.folder, self._resume, lambda: self._show(self.set_up))

    def _show(self, part: SetUp | Shelf | Play | Logbook) -> None:
        if self.play:
            self.play.show.go_to(self.play.show.end)
        self.showing = part

    def _sit(self, game: Game, path: Path | None = None) -> GameSession:
        session = GameSession(game, self.folder, path)

        def review() -> None:
            self._show(Logbook(self.screen, session.game, lambda: self._show(play)))

        self.play = play = Play(self.screen, session, lambda: self._show(self.set_up), review)
        self._show(play)
        return session

    def _resume(self, game: Game, path: Path | None) -> None:
        session = self._sit(game, path)
        if not path:
            session.save()


def _is_count(typed: object) -> TypeGuard[int | str]:
    return isinstance(typed, int) or (isinstance(typed, str) and typed.strip().isdecimal() and len(typed) < 9)


def _players(typed: object) -> tuple[Player, ...]:
    if _is_count(typed):
        names = [""] * min(int(typed), MOST_PLAYERS + 1)
    elif isinstance(typed, Iterable):
        names = [short(str(name).strip()) for name in (typed.split(",") if isinstance(typed, str) else typed)]
    else:
        names = []
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise GaleonError("table-players", most=MOST_PLAYERS)
    return tuple(
        Player() if name.casefold() == "bot" else Player(figure, name)
        for figure, name in zip(FIGURES, names, strict=False)
    )
