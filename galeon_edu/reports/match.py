"""A class match: the crews' records as one table of results."""

from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from galeon_edu.engine import events as ev
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.state import PRESETS, State
from galeon_edu.engine.trade import COST
from galeon_edu.files.text import naming
from galeon_edu.navigation.chance import Chance, match_seed
from galeon_edu.storage.games import Game, load_game
from galeon_edu.words import Words

COLUMNS = ("place", "crew", "outcome", "turns", "coins", "crates", "score", "captain", "helmsman", "robbed", "notes")

_Steps = list[tuple[State, list[ev.Event]]]


def score(state: State) -> int:
    """Of a crew still at sea: its coins, and its crates at what they cost."""
    return state.coins + COST * len(state.hold)


class CrewResult(NamedTuple):
    """The mistakes and the losses are those up to `judged`."""

    file: str
    game: Game
    final: State
    judged: State  # the position that gives it its place
    mistakes: dict[str, int]  # by role
    robbed: int  # coins lost in duels
    own_luck: bool  # its dice or cards are not the match code's
    place: int = 0

    def rank(self) -> tuple[int, int, int]:
        """Winners by the fewest turns, then the coins; crews at sea by coins and cargo; last, those that lost."""
        state = self.judged
        if state.outcome == "won":
            return 0, state.turn, -state.coins
        return (2, -state.turn, 0) if state.outcome else (1, -score(state), -state.coins)

    def cells(self, say: Words) -> list[str]:
        """One text for each of `COLUMNS`."""
        settings, state = self.game.settings, self.judged
        helps = {
            "further": self.final.turn > state.turn,
            "luck": self.own_luck,
            "bot": settings.bot_roles or any(player.bot for player in settings.players),
            "preview": settings.preview,
            "undos": settings.undos,
        }
        notes = (say(f"match-note-{name}", count=settings.undos, turn=self.final.turn) for name in helps if helps[name])
        crew = settings.crew(say) if settings.id else shown(self.file)
        points = "–" if state.outcome else score(state)
        numbers = (state.turn, state.coins, len(state.hold), points, *self.mistakes.values(), self.robbed)
        return [str(self.place), crew, say(f"match-{state.outcome or 'open'}"), *map(str, numbers), ", ".join(notes)]


class Match(NamedTuple):
    """Games with one code and one set-up, the best first. Crews that tie share a place."""

    code: str
    results: list[CrewResult]
    turn: int | None  # after which the crews still at sea are compared, if there are any

    def basis(self, say: Words) -> str:
        return "" if self.turn is None else say("match-basis", turn=self.turn)

    def title(self, say: Words) -> str:
        record = self.results[0].game.record
        preset = next((name for name, rules in PRESETS.items() if rules == record.rules), "own")
        start = say("match-start", island=record.island, heading=record.heading)
        name = say("match-title", code=self.code) if self.code else say("match-no-code")
        return " · ".join([name, say(f"table-chart-{record.chart.grid}"), say(f"table-preset-{preset}"), start])


def read_folder(folder: Path) -> tuple[dict[str, Game], dict[str, GaleonError]]:
    """By file, the games in a folder and those inside it, and why each other file could not be used."""
    games, skipped = {}, {}
    with naming(folder):
        next(folder.iterdir(), None)  # names a folder that is missing, which `rglob` would take for an empty one
        paths = sorted(folder.rglob("*"))
    for path in paths:
        name = path.relative_to(folder)
        if any(part.startswith(".") for part in name.parts) or path.is_dir():
            continue
        try:
            if path.suffix.casefold() != ".json" or not path.is_file():
                raise GaleonError("table-not-a-game").at("file", shown(name.as_posix(), 200))
            games[name.as_posix()] = load_game(path, name.as_posix())
        except GaleonError as error:
            skipped[name.as_posix()] = error
    return games, skipped


def matches(games: dict[str, Game], turns: int = 0) -> list[Match]:
    """The matches with a code come first, the biggest at the top. A game handed in twice counts once.

    Crews still at sea are compared after the last turn that all of them finished. With `turns`, every game is taken as
    it stood after that turn instead.
    """
    groups: dict[object, dict[str, Game]] = {}
    for file, game in sorted(games.items(), key=lambda item: -len(item[1].record.moves)):
        record = game.record
        group = groups.setdefault((match_seed(game.settings.match), record._replace(moves=())), {})
        if not any(_is_copy(game, kept) for kept in group.values()):
            group[file] = game
    found = [_match(group, turns) for group in groups.values()]
    return sorted(found, key=lambda match: (not match.code, -len(match.results), match.code))


def _is_copy(game: Game, longer: Game) -> bool:
    moves = game.record.moves
    return game.settings.id == longer.settings.id and longer.record.moves[: len(moves)] == moves


def _match(games: dict[str, Game], turns: int) -> Match:
    played = {file: list(game.record.replay()) for file, game in games.items()}
    at_sea = [steps[-1][0] for steps in played.values() if not steps[-1][0].outcome]
    turn = turns or min((max(state.turn - (state.awaits != "roll"), 0) for state in at_sea), default=0)
    results = [
        _result(file, games[file], steps, steps if steps[-1][0].outcome and not turns else _until(steps, turn))
        for file, steps in played.items()
    ]
    code = results[0].game.settings.match.strip()
    return Match(code, _placed(results), None if all(result.judged.outcome for result in results) else turn)


def _until(steps: _Steps, turn: int) -> _Steps:
    """To the end of this turn, or of the last one finished before it."""
    ends = (place for place, (state, _) in enumerate(steps) if state.awaits in ("roll", None) and state.turn <= turn)
    return steps[: max(ends, default=0) + 1]


def _result(file: str, game: Game, steps: _Steps, judged: _Steps) -> CrewResult:
    seed = match_seed(game.settings.match)
    events = [event for _, happened in judged for event in happened]
    erred = [event.role for event in events if isinstance(event, ev.Penalised)]
    robbed = sum(event.coins_lost for event in events if isinstance(event, ev.Duelled))
    due = (Chance(seed).move(state) for state, _ in steps)
    own_luck = bool(seed) and any(luck not in (None, move) for move, luck in zip(game.record.moves, due, strict=False))
    mistakes = {role: erred.count(role) for role in ("captain", "helmsman")}
    return CrewResult(file, game, steps[-1][0], judged[-1][0], mistakes, robbed, own_luck)


def _placed(results: Iterable[CrewResult]) -> list[CrewResult]:
    ranked = sorted(results, key=lambda result: (result.rank(), result.file))
    places = [1]
    for count, (better, worse) in enumerate(pairwise(ranked), 2):
        places.append(places[-1] if better.rank() == worse.rank() else count)
    return [result._replace(place=place) for result, place in zip(ranked, places, strict=True)]
