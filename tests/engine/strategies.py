"""Random charts, house rules and games, for property tests."""

import random

from hypothesis import strategies as st

from galeon_edu.engine.chart import Chart
from galeon_edu.engine.game import apply, ordered
from galeon_edu.engine.moves import Move
from galeon_edu.engine.names import COLOURS, ISLANDS
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import Rules
from galeon_edu.engine.trade import saleable
from galeon_edu.navigation.chance import Chance

seeds = st.integers(0, 10**6)
house_rules = st.builds(
    Rules,
    ransom=st.sampled_from([12, 30, 1, 1000]),
    start_coins=st.sampled_from([3, 1, 10, 0]),
    hold_size=st.sampled_from([2, 3, 1, 50]),
    goods_per_island=st.sampled_from([4, 1, 50, 0]),
    penalties=st.booleans(),
    anchor_to_moor=st.booleans(),
)


@st.composite
def charts(draw, most=6):
    """At least one island; reefs may cut the chart apart, and lanes may cross islands or double back."""
    lot = random.Random(draw(seeds))
    size = draw(st.sampled_from(["square", "hex"])), lot.randint(1, most), lot.randint(2, most)
    cells = lot.sample(Chart(*size).cells, size[1] * size[2])
    islands = dict(zip(lot.sample(ISLANDS, lot.randint(1, 6)), cells[: len(cells) // 3 + 1], strict=False))
    reefs = frozenset(cell for cell in cells if cell not in islands.values() and lot.random() < 0.2)
    open_sea, lanes = Chart(*size, reefs), {}
    for colour in lot.sample(COLOURS, lot.randint(0, 4)):
        lane = [lot.choice(cells)]
        if lane[0] not in reefs and open_sea.neighbours(lane[0]):
            for _ in range(lot.randint(1, 6)):
                lane.append(lot.choice(open_sea.neighbours(lane[-1])))
            lanes[colour] = tuple(lane)
    return Chart(*size, reefs, islands, lanes)


@st.composite
def games(draw, moves=500, most=6):
    """A record of a careless crew, which makes every kind of mistake."""
    chart, seed = draw(charts(most)), draw(seeds)
    lot, chance = random.Random(seed), Chance(seed)
    record = Record(chart, draw(house_rules), lot.choice(list(chart.islands)), lot.choice(chart.headings))
    state, played = record.opening(), []
    while state.awaits and len(played) < moves:
        played.append(chance.move(state) or careless_move(state, lot))
        state, _ = apply(state, played[-1])
    return record._replace(moves=tuple(played))


def careless_move(state, lot):
    def some(things):
        return tuple(lot.sample(things, lot.randint(0, len(things))))

    match state.awaits:
        case "order":
            return Move("order", some(state.roll))
        case "steer":
            astray = lot.choice(state.chart.cells), lot.choice(state.chart.headings)
            return Move("steer", astray if lot.random() < 0.1 else tuple(ordered(state).pose))
        case "sell":
            return Move("sell", some(saleable(state.hold, state.island)))
        case "buy":
            return Move("buy", (lot.randint(0, state.most_to_buy),))
    return Move("discard", (f"extra-{lot.choice(state.extras)}",))
