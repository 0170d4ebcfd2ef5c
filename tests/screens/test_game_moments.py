"""The card, the duel, the jobs, the number of turns, and what the logbook makes of them."""

import re

import pytest

from galeon_edu.drawing.art.portraits import FIGURES
from galeon_edu.engine.errors import GaleonError
from galeon_edu.navigation.bots import bot_move, forced_move
from galeon_edu.navigation.chance import Chance
from galeon_edu.screens.game import Logbook
from galeon_edu.storage.games import Player, Settings, load_game
from tests.screens import opened, press, tap, text
from tests.screens.crew import PIRATES_CREEP, game, keys_for
from tests.screens.test_table import moves, seats, session, sit, table

AT_SEA = "buy 2, roll 3 2 1, order 3 2, steer B3 S"
ATTACKED = f"{AT_SEA}, draw calm, pirate black 4"
SIX = tuple(map(Player, FIGURES, ("Ala", "Ben", "Cela", "Dan", "Ewa", "Fil")))


def play_out(screen):
    while not session(screen).over:
        press(screen, *keys_for(session(screen).state))
    return screen


def test_four_children_who_tap_their_pictures_are_four():
    screen = press(table(), "picture-sun", "picture-fish", "picture-boat", "picture-shell", "start")
    assert sorted(seats(screen)) == ["Boat", "Fish", "Shell", "Sun"]


def test_the_card_lies_face_down_until_the_merchant_turns_it():
    screen = sit(AT_SEA, players=SIX[:3])
    assert "Cela (merchant): the ship is at sea" in text(screen) and "Fate card" not in text(screen)
    assert "g-flip" in tap(screen, "draw").page.text
    assert "Fate card" in text(press(screen))


def test_a_duel_waits_for_the_crew_and_keeps_its_result_until_the_dice_have_fallen():
    screen = sit(ATTACKED, players=SIX)
    assert "Fil (boatswain): the black pirate attacks!" in text(screen) and "g-standoff" in screen.page.text
    tap(screen, "duel").host.wait(2)
    assert moves(screen)[6] == "duel 4 vs 4 2"
    assert "Raised: 1 of 12" in text(screen) and "pirates win" not in text(screen)
    assert "Raised: 0 of 12" in text(press(screen)) and "take every coin (1)" in text(screen)


@pytest.mark.parametrize("bots", [(), ("merchant",), ("captain", "helmsman", "merchant")])
@pytest.mark.parametrize("count", range(1, 7))
def test_everyone_has_a_seat_each_turn_and_the_jobs_pass_round(count, bots):
    crew = Settings(players=SIX[:count], bot_roles=bots)
    for turn in range(8):
        assert {player for _, player in crew.seats(turn) if not player.bot} == set(crew.players)
        assert not crew.fighter(turn)[1].bot
    for place in range(3, len(crew.seats(1))):
        assert {crew.seats(turn)[place][1] for turn in range(1, count + 1)} == set(crew.players)


def test_the_lookout_moves_all_the_pirates_with_one_tap_and_the_mate_checks():
    screen = sit("buy 2, roll 1 1 1, order 1", players=SIX[:5])
    assert seats(screen) == ["Ala", "Ben", "Cela", "Dan", "Ewa"] and "Ewa (mate): is the ship" in text(screen)
    press(screen, "bow-N", "steer", "buy-0")
    assert "Dan (lookout)" in text(screen)
    press(screen, "pirates")
    assert [move.split()[0] for move in moves(screen)[-4:]] == ["pirate"] * 4


def test_taps_change_no_luck():
    screen = table(players=[player.nickname for player in SIX], match="7", turns=6)
    record = session(play_out(press(screen, "start"))).record
    for (state, _), move in zip(record.replay(), record.moves, strict=False):
        assert move == (Chance("7").move(state) or forced_move(state) or bot_move("greedy", state))


def test_a_game_of_two_turns_ends_with_a_score_and_may_go_on():
    screen = sit(f"buy 2, roll 1 1 1, order 1, steer B2 N, sell, buy 0, {PIRATES_CREEP}", turns=2)
    assert "Turn 2/2" in text(screen)
    state = session(play_out(screen)).state
    assert state.turn == 2 and f"Your score: {state.coins + len(state.hold)}" in text(screen)
    assert "roll" not in screen.page.actions and "Out of turns" in text(press(table(), "saved"))
    press(screen, "play-on", "roll")
    assert load_game(session(screen).path).settings.turns == 0


@pytest.mark.parametrize("typed", [-1, 2.5, "ten", True, 10**9])
def test_a_number_of_turns_is_a_whole_number(typed):
    with pytest.raises(GaleonError, match="table-turns"):
        table(turns=typed)


def test_a_match_code_is_seen_and_serves_for_one_game():
    screen = table(match="7", turns=1)
    assert "Match “7”" in text(screen) and "Match “7”" in text(press(screen, "start"))
    assert "play-on" not in play_out(screen).page.actions
    press(screen, "again", "start")
    assert session(screen).settings.match == ""


def test_a_mistake_keeps_its_name_and_its_turn_when_the_roles_have_passed():
    screen = sit(f"buy 2, roll 4 4 1, order 4 4, sell, buy 0, {PIRATES_CREEP}", players=SIX[:3])
    assert "Ben (captain): roll" in text(screen)
    assert "What happened in turn 1: Ala (captain) slipped up." in text(screen)


def test_a_bots_roll_is_shown_beside_its_order():
    screen = press(sit("buy 3", bot_roles=("captain",), match="7"), "roll")
    assert session(screen).state.roll == (4, 2, 4)
    assert re.search("roll</small><span[^>]*anchor, ahead, anchor", screen.page.text)


def test_real_dice_go_with_the_screens_cards():
    screen = press(table(), "page-way", "way-mixed", "page-match", "turns-5", "start")
    assert session(screen).settings.turns == 5
    press(screen, "buy-3", "face-2", "face-1", "face-1")
    press(screen, "die-2", "give", "cell-C2", "steer", "draw")
    assert "Fate card" in text(screen) and "face-1" in screen.page.actions


def test_the_logbook_names_the_crew_marks_the_slip_and_does_not_praise_it():
    lost = game("buy 1, roll 2 2 1, order 2 2, steer C2 E", "rulebook", players=SIX[:3])
    screen = opened(lambda screen: Logbook(screen, lost))
    assert "Ala, Ben, Cela" in text(screen) and "Helmsman's mistake Turn 1 · Ben" in text(screen)
    assert "Fine sailing" not in text(screen) and "there was a mistake" in text(screen)
    press(screen, next(key for key in screen.page.actions if key.startswith("mark-")))
    assert "Ben (helmsman) slipped up." in text(screen)


def test_the_logbook_opens_in_the_middle_of_a_game():
    screen = press(sit(ATTACKED, players=SIX[:3]), "duel", "review")
    assert "Unfinished" in text(screen) and "Duel lost Turn 1 · Ala" in text(screen)
    press(screen, "logbook-back", "roll")
