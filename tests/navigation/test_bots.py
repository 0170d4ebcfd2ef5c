from math import inf

import pytest
from hypothesis import given, settings

from galeon_edu.engine import events as ev
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.game import apply
from galeon_edu.engine.moves import Move
from galeon_edu.engine.state import PRESETS, Rules, set_up
from galeon_edu.files.charts import load_chart
from galeon_edu.navigation.bots import BOTS, bot_move, forced_move
from galeon_edu.navigation.simulation import simulate, tally
from galeon_edu.navigation.view import View
from galeon_edu.words import LANGUAGES, words
from tests.engine.strategies import games

SQUARE = load_chart("square")
LADEN = set_up(SQUARE, "addition", "E", Rules())._replace(
    awaits="order", turn=5, roll=(2, 2, 3), coins=6, hold=("addition", "addition")
)


def nearest(view, roll):
    return min(view.orders(), key=lambda order: view.distance(view.target, order))


@settings(max_examples=30)
@given(games(moves=120, most=5))
def test_every_bot_can_take_over_any_role_and_makes_no_mistake(record):
    for state, _ in record.replay():
        if state.awaits in BOTS["best"]:
            for bot in (*BOTS, nearest):
                move = bot_move(bot, state)
                assert not any(isinstance(event, ev.Penalised) for event in apply(state, move)[1])
                assert forced_move(state) in (None, move)
        else:
            assert forced_move(state) is None


def test_only_a_move_with_no_choice_is_forced():
    assert forced_move(LADEN._replace(awaits="sell")) == Move("sell")
    assert forced_move(LADEN._replace(awaits="sell", hold=("addition", "solids"))) is None
    assert forced_move(LADEN._replace(awaits="buy")) == Move("buy", (0,))
    assert forced_move(LADEN._replace(awaits="buy", hold=())) is None
    assert forced_move(LADEN) is None


@pytest.mark.parametrize("bot", ["greedy", "best"])
def test_a_captain_sails_on_when_the_merchant_leaves_a_hold_empty(bot):
    assert 2 in bot_move(bot, LADEN._replace(hold=("addition",), pawns={})).args


@pytest.mark.parametrize("bot", ["greedy", "best"])
def test_the_course_to_the_farthest_island_is_discarded(bot):
    state = LADEN._replace(awaits="discard", extras=("addition", "division", "multiplication"), drawn="shapes")
    assert bot_move(bot, state) == Move("discard", ("extra-division",))


def test_best_keeps_its_coins_out_of_a_pirates_way():
    state = LADEN._replace(roll=(2, 4, 4), pawns={"red": 4})  # on C3, a step from C2
    assert 2 in bot_move("greedy", state).args
    assert 2 not in bot_move("best", state).args
    assert 2 in bot_move("best", state._replace(coins=0)).args


def test_greedy_wins_and_best_wins_sooner():
    greedy, best = (tally(simulate(SQUARE, bot, 60, "test")) for bot in ("greedy", "best"))
    assert greedy.won >= 57
    assert best.won == 60
    assert best.mean_turns < min(19.5, greedy.mean_turns - 1)


def test_greedy_wins_on_hexagons_where_the_house_wants_an_anchor():
    assert tally(simulate(load_chart("hex"), "greedy", 20, 1, rules=Rules(anchor_to_moor=True))).won >= 18


def test_a_pupils_bot_wins_and_its_records_replay_to_its_results():
    results = list(simulate(SQUARE, nearest, 10, 1, rules=PRESETS["school"], start=("solids", "n"), records=True))
    assert tally(results).won >= 9
    for outcome, turns, coins, record in results:
        final = record.final()
        assert (final.outcome, final.turn, final.coins) == (outcome, turns, coins)
        assert record.opening().pose == ("B6", "N")
    assert len({result.record for result in results}) == 10


def test_a_game_is_unfinished_after_100_whole_turns():
    (result,) = simulate(SQUARE, lambda view, roll: [], 1, 1, records=True)
    assert (result.outcome, result.turns, result.record.final().awaits) == (None, 100, "roll")
    assert tally([result]) == (0, 0, 1, None)


@pytest.mark.parametrize(
    ("attempt", "code"),
    [
        (lambda: bot_move(lambda view, roll: None, LADEN), "bot-no-order"),
        (lambda: list(simulate(SQUARE, lambda view, roll: "2222", 1, 1)), "die-not-rolled"),
        (lambda: bot_move("clever", LADEN), "unknown-bot"),
        (lambda: bot_move("best", LADEN._replace(awaits="roll")), "bot-no-choice"),
        (lambda: simulate(Chart("hex", 2, 2), "best", 1, 1), "bot-no-islands"),
    ],
)
def test_refusals_have_words(attempt, code):
    with pytest.raises(GaleonError) as refusal:
        attempt()
    assert refusal.value.code == code
    assert len({words(lang).explain(refusal.value) for lang in LANGUAGES}) == len(LANGUAGES)


def test_the_view_answers_a_pupils_questions():
    view = View(LADEN._replace(pawns={"red": 3}))
    assert (view.cell, view.heading, view.coins, view.target, view.pirates) == ("B2", "E", 6, "D1", {"red": "C4"})
    assert (view.end_of("2 3"), view.fault("2 3"), view.fault([4, 2])) == (Pose("C2", "S"), None, "after-anchor")
    assert (view.distance("F2"), view.distance("Multiplication", [2, 2])) == (4, 2)
    assert (view.danger(), view.danger([2])) == (0, 0.75)
    walled = View(set_up(Chart("square", 3, 1, frozenset({"B1"}), {"solids": "A1"}), "solids", "E", Rules()))
    assert walled.distance("C1") == inf


def test_the_view_changes_nothing():
    view, before = View(LADEN), repr(LADEN)
    for things in (view.hold, view.stock, view.islands, view.pirates, view.orders()):
        things.clear()
    with pytest.raises(AttributeError):
        view.coins = 12
    assert repr(LADEN) == before
    assert view.orders()
