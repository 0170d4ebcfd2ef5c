from hypothesis import given, settings

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.game import apply
from galeon_edu.engine.moves import Move, read_move
from galeon_edu.engine.record import Record
from galeon_edu.engine.sailing import run_order
from galeon_edu.engine.state import Rules
from galeon_edu.navigation.review import better_orders, coins_by_turn
from tests.engine.strategies import games

ISLANDS = {"addition": "A1", "shapes": "D1"}
STRAIT = Chart("square", 4, 2, islands=ISLANDS)
CROSSING = "roll 2 2 2, order 2 2 2, steer D1 E, sell addition, buy 0"


def record(moves, chart=STRAIT, **rules):
    return Record(chart, Rules(**rules), "addition", "E", tuple(map(read_move, moves.split(","))))


def test_coins_by_turn():
    assert coins_by_turn(record(f"buy 1, roll 1 1 1, order, steer A1 E, sell, buy 0, {CROSSING}")) == [1, 0, 2]


def test_a_perfect_turn_gets_no_advice():
    assert better_orders(record(f"buy 1, {CROSSING}")) == []


def test_a_wasted_roll_costs_about_the_turns_that_three_twos_take():
    (turn,) = better_orders(record("buy 1, roll 2 2 2, order", ransom=2))
    assert (turn.turn, turn.move, turn.roll, turn.laid, turn.better) == (1, 2, (2, 2, 2), (), (2, 2, 2))
    assert turn.why == "route"
    assert 2 < turn.saved < 4.5


def test_a_fault_counts_its_penalty():
    moves = "buy 2, roll 2 4 2, order 2 2 4, steer C1 E, draw calm, roll 2 4 1, order 2 4 1"
    (turn,) = better_orders(record(moves, start_coins=3, goods_per_island=9))
    assert (turn.turn, turn.why) == (2, "fault")
    (free,) = better_orders(record(moves, start_coins=3, goods_per_island=9, penalties=False))
    assert turn.saved > free.saved + 1


def test_the_order_that_lost_the_game_comes_first():
    turns = better_orders(record("buy 1, roll 2 2 2, order, steer A1 E, sell, buy 0, roll 4 2 1, order 4 2"))
    assert [(turn.turn, turn.saved is None) for turn in turns] == [(2, True), (1, False)]


def test_stopping_before_a_pirate_is_named():
    raided = Chart("square", 4, 2, islands=ISLANDS, lanes={"red": ("B2", "B1")})
    (turn,) = better_orders(record("buy 2, roll 2 1 1, order 2", raided, start_coins=10))
    assert turn.why == "pirates"
    assert 2 not in turn.better


@settings(max_examples=15)
@given(games(moves=80, most=4))
def test_the_better_order_could_have_been_laid_and_differs(game):
    turns = better_orders(game, most=5)
    assert len(turns) <= 5
    for turn in turns:
        assert turn.state == game._replace(moves=game.moves[: turn.move]).final()
        assert apply(turn.state, Move("order", turn.better))[0].awaits == "steer"
        laid, better = (run_order(game.chart, turn.state.pose, order) for order in (turn.laid, turn.better))
        assert (laid.pose, laid.anchored, laid.fault) != (better.pose, better.anchored, None)
