"""Write a captain that reaches a standard over a few games, the same games for everyone."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from galeon_edu.drawing.scene import game_scene
from galeon_edu.drawing.story import Story, Teller
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.dice import Dice, read_code
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.events import Sailed
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import PRESETS, Rules
from galeon_edu.files.table import Reader, Table, text, whole
from galeon_edu.missions import figures
from galeon_edu.missions.figures import read_expression
from galeon_edu.missions.kinds.bases.coding import CODING, Coded, read_name
from galeon_edu.missions.kinds.bases.programs import Finding
from galeon_edu.missions.setting import few, name_in
from galeon_edu.navigation.simulation import GameResult, simulate, tally
from galeon_edu.pupil_python.games import plan_games, play
from galeon_edu.pupil_python.helm import Setting
from galeon_edu.pupil_python.run import Names, Run
from galeon_edu.words import Words

MOST_GAMES = 30
_NEAR_PAR = 2  # turns over par that still earn two stars


class Bot(Coded):
    keys = ("function", "chart", "rules", "games", "seed", "wins", "turns", "par", *CODING)

    def __init__(self, table: Table, charts: Reader[Chart]) -> None:
        super().__init__(table, charts)
        table.get("function", read_name)
        self.chart = table.get("chart", charts, None) or charts("square")
        self.rules = PRESETS[table.get("rules", name_in(PRESETS, "preset"), "rulebook")]
        self.games = table.get("games", whole(1, MOST_GAMES), 10)
        self.seed = table.get("seed", whole(), 1)
        self.wins = table.get("wins", whole(1, self.games), self.games)
        if not self.chart.islands:
            raise GaleonError("bot-no-islands").at("key", "chart")
        self._first = Record(self.chart, self.rules, next(iter(self.chart.islands)), "E").opening()
        self.scene = game_scene(self._first)
        self.turns = table.get("turns", _read_mean, None)
        self.par = table.get("par", _read_mean, None)

    def own_figures(self) -> dict[str, Callable[..., object]]:
        stated = {"games": self.games, "wins": self.wins, "turns": self.turns, "par": self.par}
        return {name: partial(stated.get, name) for name in stated}

    def task(self, say: Words) -> str:
        task = say("mission-bot-task", name=self.in_language(self.wanted, say), wins=self.wins, games=self.games)
        return f"{task} {say('python-bot-within', most=self.turns)}" if self.turns else task

    @property
    def setting(self) -> Setting:
        return Setting(self.chart, self._first.pose)

    def perform(self, run: Callable[..., Run]) -> tuple[list[Run], object]:
        results: list[GameResult] = []

        def sail(names: Names) -> None:
            plan_games(self.games)
            results.extend(
                play(self.fetch(names, 2), self.chart, self.rules, self.games, self.seed, records=self.games)
            )

        runs = [run(self.setting, seed=self.seed, then=sail)]
        return runs, [_orders(result.record) for result in results if result.record]

    def judge(self, source: str, deeds: object) -> Finding:
        results = _replayed(self.chart, self.rules, self.seed, few(text, self.games)(deeds))
        won, _, _, mean = tally(results)
        if len(results) < self.games:
            return Finding(0, lambda say: say("error-python-stopped"))
        told = max(
            results, key=lambda result: (result.outcome != "won", result.turns if result.outcome == "won" else 0)
        )
        stars, key, aim = 3, "python-bot-done", 0.0
        if won < self.wins or mean is None:
            stars, key, aim = 0, "python-bot-few", self.wins
        elif self.turns and mean > self.turns:
            stars, key, aim = 0, "python-bot-slow", self.turns
        elif self.par and mean > self.par:
            stars, key, aim = 2 if mean <= self.par + _NEAR_PAR else 1, "python-bot-par", self.par

        def sentence(say: Words) -> str:
            return say(key, won=won, games=self.games, mean=round(mean or 0, 2), aim=aim)

        return Finding(stars, sentence, story=partial(_tell_game, told, source))


def _read_mean(value: object) -> float:
    return float(figures.number(read_expression(value), {}))


def _orders(record: Record) -> str:
    """A game's orders, split by commas. The seed gives all the rest."""
    return ",".join("".join(map(str, move.args)) for move in record.moves if move.verb == "order")


@lru_cache(maxsize=256)
def _replayed(chart: Chart, rules: Rules, seed: int, games: tuple[str, ...]) -> list[GameResult]:
    """The games played again by the engine, with a captain who only reads out the orders that were kept."""
    orders: Iterator[str] = (order for game in games for order in game.split(","))

    def captain(*_: object) -> Dice:
        return read_code(next(orders, None))

    return list(simulate(chart, captain, len(games), seed, rules=rules, records=True))


def _tell_game(result: GameResult, source: str, say: Words) -> Story:
    """The orders, and how the table stands after each turn."""
    assert result.record
    state = result.record.opening()
    teller = Teller(game_scene(state), say, coins=state.coins, penalties=state.rules.penalties)
    for state, events in result.record.replay():
        for event in events:
            for step in event.passage.steps if isinstance(event, Sailed) else ():
                teller.die(step)
        if state.awaits in ("roll", None):
            told = say("python-bot-turn", number=state.turn, count=state.coins, crates=len(state.hold))
            teller.note(told, scene=game_scene(state), hold=state.hold, coins=state.coins)
            teller.beats[-1] = teller.beats[-1]._replace(skills=state.skills)
    return teller.story(
        ending=say("python-bot-end", outcome=result.outcome or "none", number=result.turns), source=source
    )
