import json
from collections import Counter
from itertools import pairwise

from hypothesis import Phase, find, given, settings

from galeon_edu.engine import events as ev
from galeon_edu.engine import record as records
from galeon_edu.engine.game import apply
from galeon_edu.engine.state import DECK
from galeon_edu.files.records import read_record, record_data
from tests.cases import cases
from tests.engine.strategies import games


@given(games())
def test_goods_coins_and_the_25_cards_are_all_accounted_for(record):
    gone, coins = Counter(), record.rules.start_coins
    for state, events in record.replay():
        for event in events:
            match event:
                case ev.Sold(_, goods, price):
                    gone.update(goods)
                    coins += price * len(goods)
                case ev.Bought(_, goods):
                    coins -= goods
                case ev.Penalised(_, penalty) if penalty.kind == "good":
                    gone[penalty.lost] += 1
                case ev.Duelled():
                    coins -= event.coins_lost
        for island, stock in state.stock.items():
            assert stock >= 0
            assert stock + state.hold.count(island) + gone[island] == record.rules.goods_per_island
        assert state.coins == coins >= 0
        held = [f"skill-{skill}" for skill in state.skills]
        held += [f"extra-{island}" for island in (*state.extras, state.drawn) if island]
        assert sorted([*state.pile, *state.discards, *held]) == sorted(DECK)
        assert len(state.hold) <= record.rules.hold_size
        assert len(state.extras) <= 3
        assert state.pose.cell in state.chart.cells
        assert state.pose.cell not in state.chart.reefs
        assert (state.awaits is None) == (state.outcome is not None)
    assert len(DECK) == 25


@given(games())
def test_any_game_replays_to_the_same_state_from_its_file(record):
    saved = read_record(json.loads(json.dumps(record_data(record))))
    assert saved == record
    assert saved.final() == record.final()


@given(games(moves=100))
def test_a_move_leaves_earlier_states_as_they_were(record):
    seen = [(state, repr(state)) for state, _ in record.replay()]
    assert all(repr(state) == then for state, then in seen)
    for move, ((before, _), (after, _)) in zip(record.moves, pairwise(seen), strict=True):
        assert apply(before, move)[0] == after


def test_the_random_games_reach_the_rare_rules():
    def rare(record):
        return record.final().shuffles and any(move.verb == "discard" for move in record.moves)

    assert find(games(), rare, settings=settings(phases=[Phase.generate]))


def test_replaying_plays_each_move_once_on_a_state_that_does_not_grow(monkeypatch):
    data = cases("games")[0]["record"]
    data = {**data, "chart": {**data["chart"], "pirates": {}}, "rules": {}}
    data["moves"] = ["buy 0", *["roll 4 4 4", "order 4 4", "sell", "buy 0"] * 2000]
    record, sizes = read_record(data), []

    def counted(state, move):
        sizes.append(len(repr(state[2:])))
        return apply(state, move)

    monkeypatch.setattr(records, "apply", counted)
    assert record.final().turn == 2000
    assert len(sizes) == len(record.moves)
    assert max(sizes) < 1.1 * sizes[0]
