"""How well and how fast the bots play, and whether the logbook's estimates hold: `python -m benchmarks.games`.

Times are CPU seconds on one core, and include working out each bot's tables.
"""

from collections.abc import Callable
from statistics import mean, stdev
from time import process_time

from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.game import apply
from galeon_edu.engine.moves import Move
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import Rules, State
from galeon_edu.files.charts import load_chart
from galeon_edu.navigation.bots import bot_move
from galeon_edu.navigation.chance import Chance
from galeon_edu.navigation.review import better_orders
from galeon_edu.navigation.routes import shortest_code
from galeon_edu.navigation.simulation import MOST_TURNS, simulate, tally
from galeon_edu.navigation.turns import expected_turns

SEED = "benchmark"  # no bot was tuned on it


def timed(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def bots() -> None:
    for chart in ("square", "hex"):
        for bot, games in (("random", 500), ("greedy", 1000), ("best", 2000)):
            start = process_time()
            won, lost, unfinished, turns = tally(simulate(load_chart(chart), bot, games, SEED))
            seconds = process_time() - start
            print(f"{chart} {bot}: {won} won, {lost} lost, {unfinished} unfinished, {turns:.2f} turns to win;", end=" ")
            print(f"{seconds:.1f} s, {games / seconds:.0f} games a second")


def routes() -> None:
    across = Chart("hex", 26, 26), Pose("A1", "W"), "Z26"
    print(f"shortest code across 26x26 hexagons: {1000 * timed(lambda: shortest_code(*across)):.0f} ms")
    print(f"expected turns across 26x26 hexagons: {1000 * timed(lambda: expected_turns(*across)):.0f} ms")


def replay() -> None:
    chart = Chart("square", 1, 1, islands={"addition": "A1"})
    turn = (Move("roll", (1, 2, 3)), Move("order"), Move("steer", ("A1", "E")), Move("sell"), Move("buy", (0,)))
    for turns in (2_000, 20_000):
        record = Record(chart, Rules(), "addition", "E", (Move("buy", (0,)), *turn * turns))
        print(f"replay of {len(record.moves)} moves: {1000 * timed(record.final):.0f} ms")


def logbook(games: int = 40, tries: int = 20) -> None:
    """Play on from both orders of each turn that the logbook picks, with the same luck, and count the turns."""
    estimated, measured = [], []
    for game, result in enumerate(simulate(load_chart("square"), "greedy", games, SEED, records=True)):
        assert result.record
        for turn in better_orders(result.record):
            if turn.saved and turn.state.hold:  # with an empty hold the stake is the game, not a number of turns
                luck = [Chance(f"{game} {turn.turn} {attempt}") for attempt in range(tries)]
                laid, better = (
                    mean(finish(turn.state, Move("order", order), chance) for chance in luck)
                    for order in (turn.laid, turn.better)
                )
                estimated.append(turn.saved)
                measured.append(laid - better)
    error = stdev(measured) / len(measured) ** 0.5
    print(f"logbook, {len(measured)} turns: {mean(estimated):.2f} turns saved by its estimate,", end=" ")
    print(f"{mean(measured):.2f} (standard error {error:.2f}) when played out")


def finish(state: State, move: Move, chance: Chance) -> int:
    state, _ = apply(state, move)
    while state.awaits and state.turn < MOST_TURNS:
        state, _ = apply(state, chance.move(state) or bot_move("best", state))
    return state.turn if state.outcome == "won" else MOST_TURNS


if __name__ == "__main__":
    routes()
    replay()
    bots()
    logbook()
