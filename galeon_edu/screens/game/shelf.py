"""The saved games of one folder, to go on with or to look back at."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import naming
from galeon_edu.screens.game import ledger
from galeon_edu.storage.games import MOST_BYTES, Game, load_game, receive_game, saved_games
from galeon_edu.ui import components
from galeon_edu.ui.markup import Html, button, sign, tag, upload
from galeon_edu.ui.screen import Screen

_ON_A_PAGE = 5


class Shelf:
    def __init__(
        self, screen: Screen, folder: Path, resume: Callable[[Game, Path | None], object], new: Callable[[], object]
    ) -> None:
        self.screen, self.folder, self.resume, self.new = screen, folder, resume, new
        self.paths, self.first = saved_games(folder), 0

    def waits(self) -> bool:
        """Whether the last game was left unfinished."""
        try:
            return any(_standing(load_game(path)) == "open" for path in self.paths[:1])
        except GaleonError:
            return True  # say why it cannot go on

    def view(self) -> Html:
        say, last = self.screen.say, self.first + _ON_A_PAGE

        def pager(name: str, picture: str, first: int) -> Html:
            press = partial(setattr, self, "first", first) if 0 <= first < len(self.paths) else None
            return button(name, press, sign(picture), label=say(f"table-{name}"))

        pagers = [pager("newer", "previous", self.first - _ON_A_PAGE), pager("older", "next", last)]
        rows = [self._row(place, path) for place, path in enumerate(self.paths[self.first : last], self.first)]
        return tag(
            ".g-column.g-saved",
            tag("h2", say("table-saved")),
            rows or components.says(say("table-none-saved")),
            tag(
                ".g-row",
                button("new", self.new, sign("plus"), say("table-new"), kind="g-main", data_focus=True),
                upload("upload", self._receive, sign("upload"), say("table-upload"), accept=".json", most=MOST_BYTES),
                pagers if len(self.paths) > _ON_A_PAGE else None,
                self.screen.comforts(),
            ),
            data_id="shelf",
        )

    def _row(self, place: int, path: Path) -> Html:
        say = self.screen.say
        try:
            game = load_game(path, path.name)
            with naming(path.name):
                saved = datetime.fromtimestamp(path.stat().st_mtime)
        except GaleonError as error:
            return components.says(say.explain(error), "wrong", key=f"game-{place}")
        state, settings, standing = game.record.final(), game.settings, _standing(game)
        facts = [
            say(f"match-{standing}"),
            say("table-turn", turn=state.turn),
            say("table-purse", coins=state.coins, ransom=state.rules.ransom),
            *[say("match-title", code=settings.match)] * bool(settings.match),
            f"{saved:%Y-%m-%d %H:%M}",
        ]
        return button(
            f"game-{place}",
            lambda: self.resume(load_game(path, path.name), path),
            ledger.faces(settings.players),
            tag("span.g-grow", settings.crew(say), tag("small", " · ".join(facts))),
            tag("span.g-onward", sign("play"), say("table-resume" if standing == "open" else "table-look")),
            kind="g-game-row",
            data_focus=not place,
        )

    def _receive(self, name: str, content: bytes) -> None:
        self.resume(receive_game(name, content), None)


def _standing(game: Game) -> str:
    state = game.record.final()
    return state.outcome or ("stopped" if game.settings.out_of_turns(state) else "open")
