"""Whole games played by bots, for a pupil's experiments."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import one_of
from galeon_edu.engine.state import PRESETS, Rules
from galeon_edu.files.charts import load_chart
from galeon_edu.navigation import simulation
from galeon_edu.navigation.bots import BOTS, Captain
from galeon_edu.navigation.view import View
from galeon_edu.pupil_python.budget import VERB_STEPS
from galeon_edu.pupil_python.errors.running import pupil_frames
from galeon_edu.pupil_python.names import Accented
from galeon_edu.pupil_python.runtime import read_count, runtime
from galeon_edu.pupil_python.view import Widok
from galeon_edu.words import Words, words
from galeon_edu.words.typed import canonical

Bot = str | Callable[[Widok, list[int]], object]

MOST_GAMES = 10_000  # in one call
_MOST_RACES, _MOST_RACERS = 20, 6
_TURN_STEPS, _BEST_TURN_STEPS = 500, 10_000  # what the engine and a built-in bot do in a turn


@dataclass(frozen=True, repr=False)
class Score(Accented):
    """How one bot's games went. `turns` lists the length of each game won, and `mean` is their mean, or None."""

    name: str
    won: int
    lost: int
    unfinished: int
    mean: float | None
    turns: list[int]
    _say: Words

    @property
    def nazwa(self) -> str:
        return self.name

    @property
    def wygrane(self) -> int:
        return self.won

    @property
    def przegrane(self) -> int:
        return self.lost

    @property
    def niedokonczone(self) -> int:
        return self.unfinished

    @property
    def srednia(self) -> float | None:
        return self.mean

    @property
    def kolejki(self) -> list[int]:
        return self.turns

    def cells(self) -> list[str]:
        mean = "–" if self.mean is None else self._say("ship-tenths", number=round(self.mean, 1))
        return [self.name, str(self.won), str(self.lost), str(self.unfinished), mean]

    def __repr__(self) -> str:
        name, won, lost, unfinished, mean = self.cells()
        return self._say("ship-score", name=name, won=won, lost=lost, unfinished=unfinished, mean=mean)


class Standings(list[Score]):
    """A list of scores that prints as a table."""

    def __repr__(self) -> str:
        if not self:
            return "[]"
        rows = [self[0]._say("ship-standings").split(", "), *(score.cells() for score in self)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows)
        return "\n".join("  ".join(line) for line in lines)


def play(
    bot: Bot, chart: Chart, rules: Rules, games: int, seed: int | str, records: int = 0
) -> list[simulation.GameResult]:
    """Inside a program, under its budget. So many of the first games keep their `records`."""
    player = _captain(bot) if callable(bot) else one_of(canonical(bot), BOTS, "bot")
    played, budget = simulation.simulate(chart, player, games, seed, rules=rules, records=records > 0), runtime().budget
    results = (result if game < records else result._replace(record=None) for game, result in enumerate(played))
    if not budget:
        return list(results)
    turn = _BEST_TURN_STEPS if player == "best" else _TURN_STEPS
    return list(budget.games((result, result.turns * turn) for result in results))


def plan_games(count: int) -> None:
    """Say how many are about to be played, so that a host can show how far they have got."""
    if budget := runtime().budget:
        budget.tick(_TURN_STEPS)
        if count > MOST_GAMES:
            budget.stop(GaleonError("ship-too-many-games"))
        budget.plan_games(count)


def score(name: str, results: Sequence[simulation.GameResult], say: Words) -> Score:
    turns = [result.turns for result in results if result.outcome == "won"]
    return Score(name, *simulation.tally(results), turns, say)


def contest(bots: Iterable[Bot], games: object, seed: object, chart: object, preset: object, lang: str) -> Standings:
    """Every bot gets the same luck. The first games of a contest between several are kept, to be shown as races."""
    if callable(bots) or isinstance(bots, str):
        raise GaleonError("ship-bots-list")
    sea, rules = load_chart(canonical(chart)), PRESETS[one_of(canonical(preset), PRESETS, "preset")]
    luck = runtime().random.getrandbits(32) if seed is None else str(seed)
    count, say, bots = read_count(games), words(lang), list(bots)
    plan_games(count * len(bots))
    races = _MOST_RACES if len(bots) > 1 and count else 0
    played = [
        (_name(bot), play(bot, sea, rules, count, luck, races * (place < _MOST_RACERS)))
        for place, bot in enumerate(bots)
    ]
    if races:
        runtime().regatta = [
            (name, [game.record for game in results if game.record]) for name, results in played[:_MOST_RACERS]
        ]
    return Standings(score(name, results, say) for name, results in played)


def _name(bot: Bot) -> str:
    return shown(getattr(bot, "__name__", bot))


class _PaidView(Widok):
    """Each look at the table costs steps, so a bot that never stops looking is stopped as soon as any other loop."""

    __slots__ = ()

    def __getattribute__(self, name: str) -> Any:
        if name == "_state":
            runtime().spend(VERB_STEPS // 2)
        return object.__getattribute__(self, name)


def _captain(bot: Callable[[Widok, list[int]], Any]) -> Captain:
    code, aboard = getattr(bot, "__code__", None), runtime()
    if code and not hasattr(bot, "__self__") and code.co_argcount < 2:
        raise GaleonError("ship-bot-parameters", name=_name(bot))

    def captain(view: View, roll: list[int]) -> object:
        aboard.in_bot = True
        try:
            return bot(_PaidView(view._state), roll)
        except GaleonError as error:
            frames = pupil_frames(error)  # the verb that began the games will drop the traceback
            raise error.at("line", frames[-1][1]) if frames and not error.places else error from None
        finally:
            aboard.in_bot = False

    return captain
