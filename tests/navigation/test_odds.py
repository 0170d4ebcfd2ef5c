from fractions import Fraction as F

from galeon_edu.navigation.odds import duel_odds, meeting_odds, odds_by, odds_of, order_odds


def test_rolls():
    assert odds_of(lambda roll: 2 in roll) == 1 - F(3, 4) ** 3
    assert odds_of(lambda roll: 5 in roll) == 0
    assert odds_by(sum, 2) == {total: F(4 - abs(total - 5), 16) for total in range(2, 9)}


def test_orders():
    assert [order_odds(order) for order in [(), (2, 2), (3, 2), (2, 2, 2, 2)]] == [1, F(10, 64), F(18, 64), 0]
    assert order_odds((2,), dice=5) == 1 - F(3, 4) ** 5


def test_duels():
    assert duel_odds() == (F(4, 64), F(6, 64), F(54, 64))
    assert duel_odds(2) == (F(106, 256), F(44, 256), F(106, 256))


def test_meeting_a_pawn():
    lane = ("A1", "B1", "C1", "D1")
    assert [meeting_odds(lane, 1, cell) for cell in (*lane, "A2")] == [F(1, 2), 0, 1, F(3, 4), 0]
