"""A class match's results: one table to talk over, and each crew's logbook a tap away."""

from functools import partial
from pathlib import Path

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.reports.match import COLUMNS, CrewResult, Match, matches, read_folder
from galeon_edu.screens.game import ledger
from galeon_edu.screens.game.logbook import Logbook
from galeon_edu.storage.games import MOST_BYTES, Game, receive_game
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, button, sign, tag, upload
from galeon_edu.ui.screen import Screen


class MatchResults:
    """Uploaded records join those of the folder, and are not written to it. A missing folder has none."""

    def __init__(self, screen: Screen, folder: Path) -> None:
        self.screen, self.say, self.folder = screen, screen.say, folder
        self.uploaded: dict[str, Game] = {}
        self.refused: dict[str, GaleonError] = {}
        self.logbook: Logbook | None = None
        self.turns = 0  # as the teacher has chosen, if at all
        self._read()

    def _read(self) -> None:
        try:
            self.games, self.skipped = read_folder(self.folder)
        except GaleonError as error:
            unused = error.code == "file-missing"
            self.games, self.skipped = {}, {} if unused else {"": error}
        self._rank(self.turns)

    def _rank(self, turns: int) -> None:
        self.turns, self.matches = turns, matches(self.games | self.uploaded, turns)

    def _receive(self, name: str, content: bytes) -> None:
        try:
            game = receive_game(name, content)
        except GaleonError as error:
            self.refused[name] = error
            return
        self.refused.pop(name, None)
        while (self.games | self.uploaded).get(name, game) != game:  # two crews may give their files one name
            name += "+"
        self.uploaded[name] = game
        self._rank(self.turns)

    def _open(self, result: CrewResult | None) -> None:
        self.logbook = Logbook(self.screen, result.game, partial(self._open, None)) if result else None

    def view(self) -> Html:
        if self.logbook:
            return self.logbook.view()
        say, problems = self.say, [*self.skipped.values(), *self.refused.values()]
        add: Child = [sign("upload"), say("match-upload")]
        skipped: Child = [
            tag("b", say("match-skipped", count=len(problems))),
            (tag("p", say.explain(e)) for e in problems),
        ]
        return tag(
            ".g-column.g-results",
            tag(
                ".g-row",
                tag("h2.g-grow", say("match-results")),
                upload("upload", self._receive, add, accept=".json", most=MOST_BYTES, several=True),
                button("reread", self._read, sign("again"), say("match-reread"), data_focus=True),
                self.screen.comforts(),
            ),
            [self._table(number, match) for number, match in enumerate(self.matches)]
            or components.says(say("match-empty")),
            components.says(say("match-talk"), "hint", sign("hint"), "talk") if self.matches else None,
            components.says(skipped, "wrong", key="skipped", live=True) if problems else None,
            data_id="results",
        )

    def still(self) -> tuple[str, str]:
        rows = (" | ".join(result.cells(self.say)) for match in self.matches for result in match.results)
        return "", "\n".join(rows) or self.say("match-empty")

    def _table(self, number: int, match: Match) -> Html:
        say = self.say

        def row(place: int, result: CrewResult) -> Html:
            cells: list[Child] = [*result.cells(say)]
            crew, settings = COLUMNS.index("crew"), result.game.settings
            faces = ledger.faces(settings.players) if settings.id else sign("log")
            key = f"crew-{number}-{place}"
            name = tag("span", cells[crew], tag("small", shown(result.file, 60)) if settings.id else None)
            cells[crew] = button(key, partial(self._open, result), faces, name, kind="g-crew-name")
            first = result.place == 1 and result.judged.outcome != "lost" and result.judged.turn > 0
            return tag("tr", (tag("td", cell) for cell in cells), class_="g-first" if first else None)

        head = tag("tr", (tag("th", say(f"match-column-{name}"), scope="col") for name in COLUMNS))
        body = (row(place, result) for place, result in enumerate(match.results))
        table = tag("table.g-table", tag("caption", match.title(say)), tag("thead", head), tag("tbody", body))
        return tag(".g-column", tag(".g-sheet", table), self._basis(number, match))

    def _basis(self, number: int, match: Match) -> Html | None:
        """After which turn the crews are compared, and the way to choose another."""
        if match.turn is None and not self.turns:
            return None
        say, turn, last = self.say, self.turns or match.turn or 0, max(result.final.turn for result in match.results)

        def choose(name: str, drawn: str, wanted: int, able: bool) -> Html:
            press = partial(self._rank, wanted) if able else None
            return button(f"{name}-{number}", press, sign(drawn), label=say(f"match-turn-{name}"))

        return tag(
            ".g-row",
            choose("earlier", "minus", turn - 1, turn > 1),
            tag("b", say("table-turn", turn=turn)),
            choose("later", "plus", turn + 1, turn < last),
            choose("common", "undo", 0, bool(self.turns)),
            tag("p.g-quiet.g-grow", match.basis(say), role="status"),
        )
