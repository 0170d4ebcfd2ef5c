import pytest

from galeon_edu.engine import events as ev
from galeon_edu.engine.chart import Chart, Pose
from galeon_edu.engine.errors import GaleonError
from galeon_edu.engine.game import apply
from galeon_edu.engine.moves import read_move
from galeon_edu.engine.names import ROLES
from galeon_edu.engine.state import Rules, seat, set_up

ISLANDS = {"addition": "A1", "shapes": "C1", "solids": "A3"}
QUIET = Chart("square", 4, 3, frozenset({"C2"}), ISLANDS)
RAIDED = Chart("square", 4, 3, islands=ISLANDS, lanes={"red": ("A1", "B1", "C1", "D1"), "black": ("B2", "B1")})
AT_SEA = {"pose": Pose("B1", "E"), "moored": False}


def game(chart=QUIET, **changes):
    """At the start of a turn on A1, heading east, with 3 coins."""
    rules = Rules(**{key: changes.pop(key) for key in Rules._fields if key in changes})
    return set_up(chart, "addition", "E", rules)._replace(**{"awaits": "roll", "turn": 1, "coins": 3, **changes})


def play(state, moves):
    for move in moves.split(","):
        state, _ = apply(state, read_move(move))
    return state


def refusal(state, moves):
    with pytest.raises(GaleonError) as error:
        play(state, moves)
    return error.value.code


def test_the_crew_buys_before_the_first_roll_and_the_pirates_wait():
    state = play(set_up(RAIDED, "addition", "E", Rules()), "buy 1")
    assert (state.awaits, state.coins, state.hold, state.stock["addition"]) == ("roll", 0, ("addition",), 3)
    assert state.pirates == {"black": "B2", "red": "A1"}


def test_each_of_two_skills_allows_one_more_die():
    assert refusal(game(skills=frozenset({"merchant", "crew"})), "roll 1 1 1 1") == "dice-count"
    assert refusal(game(skills=frozenset({"helmsman"})), "roll 1 1 1 1 1") == "dice-count"
    assert refusal(game(), "roll 1 1") == "dice-count"
    for roll in ("1 1 1", "1 1 1 1", "1 1 1 1 1"):
        assert play(game(skills=frozenset({"captain", "helmsman"})), f"roll {roll}").awaits == "order"


def test_a_die_is_laid_no_more_often_than_it_was_rolled():
    assert refusal(game(), "roll 2 1 1, order 2 2") == "die-not-rolled"


def test_a_faulty_order_runs_up_to_its_fault_and_the_helmsman_is_not_tested():
    state = play(game(hold=("solids", "addition")), "roll 2 4 2, order 2 4 2")
    assert (state.pose.cell, state.awaits, state.hold) == ("B1", "draw", ("solids",))
    assert play(state, "draw wind").pose.cell == "B1"  # the anchor counted


@pytest.mark.parametrize("steer", ["B1 S", "C2 E", "Z26 E"])
def test_a_helmsman_who_strays_is_put_right_and_pays(steer):
    state = play(game(hold=("addition",), skills=frozenset({"captain"})), f"roll 2 2 2, order 2, steer {steer}")
    assert (state.pose, state.hold, state.skills) == (("B1", "E"), (), {"captain"})


def test_a_role_loses_its_own_skill_to_the_discards_before_any_good():
    state = play(game(hold=("addition",), skills=frozenset({"captain", "helmsman"})), "roll 4 4 1, order 4 4")
    assert (state.hold, state.skills, state.discards) == (("addition",), {"helmsman"}, ("skill-captain",))


def test_without_penalties_a_mistake_is_flagged_and_free():
    rolled = play(game(penalties=False, hold=("addition",)), "roll 4 4 1")
    state, events = apply(rolled, read_move("order 4 4"))
    assert state.hold == ("addition",)
    assert (events[0].passage.fault, events[1].penalty.kind) == ("second-anchor", "nothing")


def test_staying_on_an_island_moors_unless_the_house_wants_an_anchor():
    assert play(game(), "roll 1 1 4, order, steer A1 E").awaits == "sell"
    assert play(game(anchor_to_moor=True), "roll 1 1 4, order, steer A1 E").awaits == "draw"
    assert play(game(anchor_to_moor=True), "roll 1 1 4, order 4, steer A1 E").awaits == "sell"


def test_bonuses_add_up_for_every_good_and_the_course_stays():
    state = game(awaits="sell", hold=("shapes", "solids"), skills=frozenset({"merchant"}), extras=("addition",))
    state = play(state, "sell solids shapes")
    assert (state.coins, state.extras, state.awaits) == (11, ("addition",), "buy")


def test_of_two_like_goods_the_earlier_goes_and_none_sells_at_home():
    state = game(awaits="sell", hold=("shapes", "addition", "shapes", "solids", "shapes"), hold_size=5)
    assert play(state, "sell shapes").hold == ("addition", "shapes", "solids", "shapes")
    assert play(state, "sell shapes solids shapes").hold == ("addition", "shapes")
    assert refusal(state, "sell addition") == "sell-at-home"
    assert refusal(state, "sell solids solids") == "sell-not-aboard"


@pytest.mark.parametrize("short", [{"coins": 1}, {"hold": ("shapes",)}, {"stock": dict.fromkeys(ISLANDS, 1)}])
def test_a_purchase_needs_a_coin_a_free_hold_and_stock(short):
    assert refusal(game(awaits="buy", **short), "buy 2") == "buy-too-many"
    assert play(game(awaits="buy", **short), "buy 1").hold[-1] == "addition"


def test_wind_onto_an_island_allows_a_sale_but_no_purchase():
    state = play(game(hold=("addition",)), "roll 2 2 2, order 2, steer B1 E, draw wind, sell addition")
    assert (state.pose.cell, state.coins, state.awaits) == ("C1", 5, "roll")


@pytest.mark.parametrize(("pose", "held"), [(Pose("B1", "N"), "off-chart"), (Pose("B2", "E"), "reef")])
def test_wind_does_nothing_against_an_edge_or_a_reef(pose, held):
    state, events = apply(game(awaits="draw", pose=pose, moored=False), read_move("draw wind"))
    assert (state.awaits, events[-1]) == ("roll", ev.Blown(pose, pose, held))


def test_the_discards_become_the_pile_only_when_a_card_is_due():
    state = play(game(awaits="draw", pile=("calm",), discards=("skill-crew",), **AT_SEA), "draw calm")
    assert (state.pile, state.shuffles) == ((), 0)
    assert refusal(state._replace(awaits="draw"), "draw wind") == "card-not-in-pile"
    state = play(state._replace(awaits="draw"), "draw skill-crew")
    assert (state.pile, state.discards, state.skills, state.shuffles) == (("calm",), (), {"crew"}, 1)


def test_a_fourth_extra_course_replaces_one_of_the_old_three():
    state = play(game(awaits="draw", extras=("addition", "shapes", "solids"), **AT_SEA), "draw extra-division")
    assert state.summary()["extras"] == ["addition", "shapes", "solids"]
    assert refusal(state, "discard extra-division") == "card-not-held"
    state = play(state, "discard extra-shapes")
    assert (state.extras, state.discards) == (("addition", "division", "solids"), ("extra-shapes",))


def test_pawns_move_in_order_of_colour_and_stop_at_the_ship():
    state = play(game(RAIDED, awaits="draw", **AT_SEA), "draw calm")
    assert refusal(state, "pirate red 1") == "other-pawn"
    state = play(state, "pirate black 4, duel 2 vs 1 1, pirate red 3")
    assert (state.awaits, state.coins, state.pirates) == ("duel", 3, {"black": "B1", "red": "B1"})


def test_a_pawn_that_steps_off_its_lane_ends_on_its_first_cell_and_duels_there():
    state = play(game(RAIDED, awaits="pirate", pawn="red", pawns={"red": 2}), "pirate red 4")
    assert (state.awaits, state.pirates) == ("duel", {"red": "A1"})


def test_a_pawn_that_leaves_the_ship_starts_no_duel():
    assert play(game(RAIDED, awaits="pirate", pawn="red", pawns={"red": 0}), "pirate red 1").awaits == "roll"


def test_a_duel_removes_the_pawn_or_takes_every_coin():
    state = game(RAIDED, awaits="duel", pawn="black", hold=("addition",))
    assert play(state, "duel 4 vs 1 2").pirates == {"red": "A1"}
    robbed = play(state, "duel 1 vs 1 1")
    assert (robbed.coins, robbed.hold, robbed.pawn) == (0, ("addition",), "red")
    assert refusal(state, "duel 4 4 vs 1 1") == "dice-count"
    assert play(state._replace(skills=frozenset({"crew"})), "duel 3 3 vs 1 4").pirates == {"red": "A1"}


@pytest.mark.parametrize(
    ("state", "move", "ending"),
    [
        (game(awaits="sell", coins=11, hold=("shapes",)), "sell shapes", ("won", "ransom")),
        (game(awaits="sell", coins=10, hold=("shapes",), goods_per_island=0), "sell shapes", ("won", "ransom")),
        (game(awaits="sell", hold=("shapes",), goods_per_island=0), "sell shapes", ("lost", "sold-out")),
        (game(RAIDED, awaits="duel", pawn="red"), "duel 1 vs 4 4", ("lost", "broke")),
        (game(awaits="order", roll=(4, 4, 1), coins=0, hold=("shapes",)), "order 4 1", ("lost", "broke")),
    ],
)
def test_the_end_comes_at_once(state, move, ending):
    state, events = apply(state, read_move(move))
    assert (state.outcome, state.awaits, events[-1]) == (ending[0], None, ending)
    assert refusal(state, "roll 1 1 1") == "game-over"


@pytest.mark.parametrize(
    ("players", "turn", "seats"), [(1, 5, [0, 0, 0]), (2, 2, [1, 0, 1]), (3, 0, [0, 1, 2]), (4, 3, [2, 3, 0])]
)
def test_roles_pass_clockwise(players, turn, seats):
    assert [seat(role, turn, players) for role in ROLES] == seats
