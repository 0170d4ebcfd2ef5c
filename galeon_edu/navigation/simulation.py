"""Many games played by a bot."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.game import apply
from galeon_edu.engine.moves import Move
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import PRESETS, Rules
from galeon_edu.navigation.bots import Captain, Crew, crew_of
from galeon_edu.navigation.chance import Chance

MOST_TURNS = 100


class GameResult(NamedTuple):
    outcome: str | None  # None: unfinished after `MOST_TURNS`
    turns: int
    coins: int
    record: Record | None


class Tally(NamedTuple):
    won: int
    lost: int
    unfinished: int
    mean_turns: float | None  # of the games won


def simulate(
    chart: Chart,
    bot: str | Captain,
    games: int,
    seed: int | str,
    *,
    rules: Rules = PRESETS["rulebook"],
    start: tuple[str, str] | None = None,
    records: bool = False,
) -> Iterator[GameResult]:
    """Each game's result as it is played. With one seed, every bot gets the same luck in the same game.

    `start` is an island and a heading; without it, the chart's first island, heading east.
    """
    if not chart.islands:
        raise GaleonError("bot-no-islands")
    island, heading = start or (next(iter(chart.islands)), "E")
    set_up, crew = Record(chart, rules, chart.read_island(island), chart.read_heading(heading)), crew_of(bot)
    return (_play(set_up, crew, Chance(f"{seed}/{game}"), records) for game in range(1, games + 1))


def tally(results: Iterable[GameResult]) -> Tally:
    turns: dict[str | None, list[int]] = {"won": [], "lost": [], None: []}
    for result in results:
        turns[result.outcome].append(result.turns)
    won, lost, unfinished = turns.values()
    return Tally(len(won), len(lost), len(unfinished), sum(won) / len(won) if won else None)


def _play(set_up: Record, crew: Crew, chance: Chance, recorded: bool) -> GameResult:
    state, moves = set_up.opening(), []
    while (verb := state.awaits) and (state.turn < MOST_TURNS or verb != "roll"):
        move = Move(verb, crew[verb](state)) if verb in crew else chance.move(state)
        assert move
        state, _ = apply(state, move)
        moves.append(move)
    return GameResult(state.outcome, state.turn, state.coins, set_up._replace(moves=tuple(moves)) if recorded else None)
