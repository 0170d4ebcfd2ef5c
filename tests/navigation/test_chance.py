import random
from collections import Counter

from galeon_edu.engine.game import apply
from galeon_edu.engine.state import DECK, Rules, set_up
from galeon_edu.files.charts import load_chart
from galeon_edu.navigation.chance import Chance
from tests.engine.strategies import careless_move

OPENING = set_up(load_chart("square"), "addition", "E", Rules(ransom=1000, start_coins=50, penalties=False))


def luck(code, crew):
    """What chance dealt a crew over 80 turns: dice by turn and thrower, and the cards in order."""
    state, chance, lot, dice, cards = OPENING, Chance(code), random.Random(crew), {}, []
    while state.awaits and state.turn < 80:
        move = chance.move(state) or careless_move(state, lot)
        if move.verb == "draw":
            cards += move.args
        elif move.verb == "roll":
            dice |= {(state.turn, slot): die for slot, die in enumerate(move.args)}
        elif move.verb == "pirate":
            dice[state.turn, state.pawn] = move.args[1]
        state, _ = apply(state._replace(coins=50), move)
    return dice, cards


def test_crews_with_one_code_get_the_same_dice_and_first_25_cards():
    dice, cards = luck("Żółw 7b", crew=1)
    assert sorted(cards[:25]) == sorted(DECK)
    assert cards[25:35] != cards[:10]
    for crew, code in enumerate([" żÓŁW  7B\n", "zolw7b"], 2):
        other_dice, other_cards = luck(code, crew)
        shared = dice.keys() & other_dice.keys()
        assert {thrower for _, thrower in shared} == {0, 1, 2, 3, 4, "black", "yellow", "red", "green"}
        assert all(dice[throw] == other_dice[throw] for throw in shared)
        assert other_cards[:25] == cards[:25]
    assert luck("Żółw 7c", crew=1)[1][:25] != cards[:25]


def test_a_throw_depends_on_the_position_and_not_on_earlier_calls():
    chance, state = Chance(5), OPENING._replace(awaits="roll")
    first = [chance.move(state._replace(turn=turn)) for turn in range(200)]
    assert [Chance("5").move(state._replace(turn=turn)) for turn in reversed(range(200))] == first[::-1]
    assert chance.move(OPENING) is None


def test_a_code_means_the_same_in_every_release():
    state = OPENING._replace(turn=3, pawn="red", skills=frozenset({"captain", "helmsman", "crew"}))
    moves = [str(Chance("4a").move(state._replace(awaits=verb))) for verb in ("roll", "draw", "pirate", "duel")]
    assert moves == ["roll 3 3 3 1 1", "draw calm", "pirate red 4", "duel 1 2 vs 4 4"]


def test_dice_and_cards_are_fair():
    state = OPENING._replace(pawn="green")
    throws = [
        [Chance(seed).move(state._replace(awaits=verb)).args for verb in ("roll", "pirate", "duel", "draw")]
        for seed in range(4000)
    ]
    dice = [(*roll, pirate[1], *duel[0], *duel[1]) for roll, pirate, duel, _ in throws]
    for one in range(7):
        for other in range(one):
            pairs = Counter((throw[one], throw[other]) for throw in dice)
            assert len(pairs) == 16
            assert all(190 < count < 310 for count in pairs.values())
    for card, count in Counter(draw[0] for *_, draw in throws).items():
        assert 0.7 < count / (160 * DECK.count(card)) < 1.3
