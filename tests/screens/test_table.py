import errno
import json
import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu import pl
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.home import home as home_folder
from galeon_edu.navigation.simulation import simulate
from galeon_edu.screens.game import GameTable, Logbook
from galeon_edu.screens.game.telling import tell_turn, turns
from galeon_edu.storage.games import Player, load_game
from galeon_edu.words import LANGUAGES, words
from tests.screens import opened, press, scene, tap, text
from tests.screens.crew import PIRATES_CREEP, SQUARE, game, keys_for

AT_THE_MARKET = (
    f"buy 3, roll 2 2 3, order 2 2, steer D2 E, draw extra-multiplication, {PIRATES_CREEP}, "
    "roll 2 2 1, order 2 2, steer F2 E"
)


def table(lang="en", folder=None, **typed):
    return opened(lambda screen: GameTable(screen, folder or home_folder() / "games", **typed), lang)


def sit(moves, lang="en", **options):
    screen = table(lang)
    press(screen, *["saved"] * ("saved" in screen.page.actions))
    screen.press("upload", "game.json", [game(moves, **options).text().encode()])
    return screen


def session(screen):
    return screen.part.play.session


def moves(screen):
    return [str(move) for move in session(screen).record.moves]


def seats(screen):
    return re.findall(r"<b>([^<]*)</b><span>", screen.page.text)


@pytest.mark.parametrize("chart", ["square", "hex"])
def test_a_whole_game_is_won_with_few_taps_and_its_file_replays(chart, galeon, home):
    screen, taps, at_sea = table(chart=chart, match=7), {}, set()
    press(screen, "start")
    while (state := session(screen).state).awaits:
        assert screen.page.text.count("data-focus") == 1
        keys = keys_for(state)
        press(screen, *keys)
        after = session(screen).state
        taps[after.turn] = taps.get(after.turn, 0) + len(keys)
        at_sea |= {after.turn} if after.awaits == "roll" and not after.island else set()
        assert load_game(session(screen).path).record == session(screen).record
    assert "You win!" in text(screen)
    assert sum(taps[turn] for turn in at_sea) / len(at_sea) <= 8
    (path,) = (home / "games").iterdir()
    assert json.loads(galeon("replay", path, "--json")[1])["outcome"] == "won"
    press(screen, "logbook", "turn-on", "step")
    assert "The captain rolls" in text(screen)

    won, screen = path.read_bytes(), table()
    press(screen, "saved", "game-0", "undo", "undo")
    assert session(screen).state.outcome is None
    assert path.read_bytes() == won
    assert set((home / "games").iterdir()) == {path, session(screen).path}


def test_a_game_is_lost_and_says_why():
    screen = sit("buy 1, roll 4 4 1", preset="rulebook")
    press(screen, "die-4", "die-4-2", "give")
    for told in ("anchor is already down", "A crate of pluses goes overboard", "no coins and no goods", "pirates win"):
        assert told in text(screen)


def test_the_set_up_needs_no_typing():
    screen = table()
    press(screen, "picture-crab", "picture-fish", "picture-whale")
    press(screen, "picture-fish", "picture-sun", "picture-bot", "bot-merchant", "page-next", "chart-hex", "heading-SW")
    press(
        screen,
        "island-solids",
        "preset-school",
        "page-next",
        "way-real",
        "way-sums",
        "page-next",
        "digit-4",
        "digit-2",
        "start",
    )
    record, chosen = session(screen).game
    assert (record.chart.grid, record.island, record.heading, record.rules.penalties) == ("hex", "solids", "SW", True)
    assert {player.picture for player in chosen.players} == {"crab", "whale", "sun", "bot"}
    assert (chosen.match, chosen.real_dice, chosen.sums, chosen.preview) == ("42", False, True, False)
    assert moves(screen) == ["buy 3"], "the bot is the merchant"


def test_what_a_person_types_fills_the_set_up_and_stays_text():
    screen = table("pl", players="<b>Ola, Олена", chart="Sześciokąty", island="figury", preset="oryginalna")
    press(screen, "start")
    assert "&lt;b&gt;Ola" in screen.page.text and "<b>Ola" not in screen.page.text
    assert session(screen).state.pose.cell == session(screen).record.chart.islands["shapes"]
    for players in (0, 7, None, [], 10**30):
        with pytest.raises(GaleonError, match="table-players"):
            table(players=players)


def test_the_lot_can_make_anyone_captain():
    screen, captains = table(), set()
    for _ in range(60):
        press(screen, "start")
        captains.add(seats(screen)[0])
        press(screen, "leave")
    assert captains == {"Fish", "Crab", "Whale"}


def test_roles_pass_on_and_two_players_share_what_the_bot_leaves():
    first_turn = f"buy 3, roll 1 1 1, order 1, steer B2 N, sell, buy 0, {PIRATES_CREEP}"
    assert seats(sit("buy 3")) == ["Fish", "Crab", "Whale"]
    assert seats(sit(first_turn)) == ["Crab", "Whale", "Fish"]
    two = (Player("sun", "Ola"), Player("crab"))
    assert seats(sit("buy 3", players=two)) == ["Ola", "Crab", "Ola"]
    assert seats(sit("buy 3", players=two, bot_roles=("helmsman",))) == ["Ola", "Bot", "Crab"]


def test_the_route_shows_only_if_asked_and_never_to_the_helmsman():
    for preview in (False, True):
        screen = sit("buy 3, roll 2 2 3", preview=preview)
        press(screen, "die-2", "die-3")
        assert scene(screen).ghost == (("C2", "S") if preview else None)
        press(screen, "give")
        assert (scene(screen).ghost, scene(screen).wake) == (None, ())


def test_a_wrong_placing_stays_beside_the_right_one():
    screen = sit("buy 3, roll 2 2 3, order 2 3 2", preset="school", real_dice=True)
    press(screen, "cell-D2", "bow-N", "steer")
    assert "chose D2, heading ↑ north. But the order leads to C3, heading ↓ south." in text(screen)
    assert (scene(screen).ghost, scene(screen).ship) == (("D2", "N"), ("C3", "S"))
    assert len(session(screen).state.hold) == 2


def test_the_merchant_works_the_sum_out_first_and_may_keep_a_crate():
    screen = sit(AT_THE_MARKET, sums=True)
    assert "The extra course adds 1." in text(screen)
    press(screen, "crate-0", "sell")
    assert "0 + 3 + 3 =" in text(screen)
    press(screen, next(key for key in screen.page.actions if re.fullmatch(r"sum-[^6]", key)))
    assert "Count the coins" in text(screen) and session(screen).state.coins == 0
    press(screen, "sum-6", "buy-2", "sum-4")
    assert "2 × 3 = 6" in text(screen) and "6 − 2 = 4" in text(screen)


def test_real_dice_and_cards_are_tapped_in_and_a_six_is_rolled_again():
    screen = sit("buy 3", real_dice=True)
    press(screen, "face-3", "face-6")
    assert "A 6 does not count" in text(screen)
    press(screen, "face-2", "face-5", "face-1", "die-3", "die-2", "give", "cell-B3", "bow-S", "steer", "skill-crew")
    press(screen, "face-4", "face-4", "face-enough", "face-1", "face-2")
    assert moves(screen)[1:] == [
        "roll 3 2 1",
        "order 3 2",
        "steer B3 S",
        "draw skill-crew",
        "pirate black 4",
        "duel 4 vs 1 2",
    ]
    assert "Crew: 4. Pirates: 1 + 2 = 3. The crew wins" in text(screen)


def test_a_fourth_extra_course_replaces_the_one_chosen():
    drift = "roll 1 1 1, order, steer C2 E, draw extra-{}, " + PIRATES_CREEP
    three = f"buy 3, roll 2 1 1, order 2, steer C2 E, draw extra-shapes, {PIRATES_CREEP}, "
    screen = sit(three + ", ".join(map(drift.format, ("solids", "division"))), real_dice=True)
    press(screen, "face-1", "face-1", "face-1", "give")
    assert "extra-shapes" not in screen.page.actions, "it is not in the pile"
    press(screen, "extra-addition", "extra-solids")
    assert session(screen).state.extras == ("shapes", "addition", "division")


def test_undo_and_a_restart_keep_the_same_luck():
    screen = table()
    press(screen, "start", "buy-3")
    for _ in range(7):
        press(screen, *keys_for(session(screen).state))
    played = moves(screen)
    press(screen, *["undo"] * 7)
    assert moves(screen) == ["buy 3"]
    screen = table()
    press(screen, "game-0")
    for _ in range(7):
        press(screen, *keys_for(session(screen).state))
    assert moves(screen) == played


def test_a_crew_of_bots_waits_for_a_tap_each_turn():
    screen = table(players=["bot"], match=7)  # dice that bring no duel, which would wait too
    press(screen, "start", "roll", "roll")
    assert (session(screen).state.turn, session(screen).state.awaits) == (2, "roll")


def test_a_full_disk_loses_nothing_and_says_so(monkeypatch, home):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen, downloads = sit("buy 3"), []
    screen.download = lambda name, content: downloads.append(json.loads(content))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        press(screen, "roll", "download")
        assert "The last move is not saved. The disk is full." in text(screen)
        assert str(home) not in text(screen)
        assert len(load_game(session(screen).path).record.moves) == 1
        assert downloads[0]["moves"] == moves(screen)
    press(screen, "give")
    assert "not saved" not in text(screen)
    assert load_game(session(screen).path).record == session(screen).record


def test_two_windows_on_one_game_keep_both(home):
    one, other = sit("buy 3, roll 2 2 3"), table()
    press(other, "game-0", "die-3", "give")
    press(one, "die-2", "give")
    assert {str(load_game(path).record.moves[-1]) for path in (home / "games").iterdir()} == {"order 2", "order 3"}


def test_a_table_shows_only_its_own_folder_and_names_a_broken_file(tmp_path):
    (tmp_path / "ola" / "inner").mkdir(parents=True)
    for other in ("jan.json", "ola/inner/jan.json"):
        (tmp_path / other).write_text(game("buy 3").text(), "utf-8")
    (tmp_path / "ola" / "cut.json").write_text(game("buy 3").text()[:90], "utf-8")
    screen = table(folder=tmp_path / "ola")
    assert "cut off" in text(screen) and "file cut.json" in text(screen)
    assert [key for key in screen.page.actions if key.startswith("game-")] == []
    screen.press("upload", "me.json", [b'{"format": 1, "attempts": []}'])
    assert screen.problem == "This is not a game record. (file me.json)"


def test_the_log_alone_tells_a_captain_all_there_is_to_see():
    log = re.search(r'role="log".*?</div>', sit("buy 2, roll 2 2 3").page.text)[0]
    for fact in (
        "B2, heading → east",
        "ahead, ahead, right",
        "Addition: B2, crates: 2",
        "red pirate: C7",
        "Fish (captain)",
    ):
        assert fact in log


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_moment_of_many_games_can_be_told_and_drawn(lang):
    told = set()
    for result in simulate(SQUARE, "random", 4, seed=3, records=True):
        for turn in turns(list(result.record.replay())):
            for moment in tell_turn(turn, words(lang)):
                if moment.act and moment.beat.text[:12] not in told:
                    assert moment.seconds
                    for track in moment.act:
                        times = [key.time for key in track.keys]
                        assert times == sorted(times) and (times == [0] or (times[0], times[-1]) == (0, 1))
                        assert track.at(0.4).scale >= 0
                told.add(moment.beat.text[:12])
    assert len(told) > 25


def test_the_busiest_turn_is_acted_out_in_under_five_seconds():
    for code in map(str, range(50)):
        start = sit(
            "buy 3, roll 2 3 2, order 2 3 2",
            preset="school",
            match=code,
            bot_roles=("merchant",),
            players=(Player("sun"),),
        )
        screen = tap(start, "steer")
        assert "skip" in screen.page.actions and "roll" not in screen.page.actions
        began = screen.host.now
        press(screen)
        if sum(moment.seconds for moment in screen.part.play.show.moments) > 6:
            assert 4 < screen.host.now - began < 5
            return
    pytest.fail("no turn was busy enough to be hurried")


def test_the_logbook_shows_coins_and_a_better_order_to_watch(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(game(f"{AT_THE_MARKET}, sell addition").text(), "utf-8")
    screen = opened(lambda screen: Logbook(screen, path))
    assert "Coins at the start and after each turn: 3, 0, 3." in screen.page.text
    screen = opened(lambda screen: Logbook(screen, game("buy 1, roll 2 4 4, order 4 4", "rulebook").record))
    assert "The order had a mistake. It lost the game." in text(screen)
    press(screen, "laid-1")
    assert scene(screen).fault == "second-anchor"
    press(screen, "better-1")
    assert (scene(screen).fault, scene(screen).ship.cell) == (None, "C2")
    press(screen, "whole", "play")
    assert "no coins and no goods" in text(screen)


def test_results_take_uploads_and_open_a_logbook():
    screen = pl.wyniki_meczu()
    assert "Nie ma tu jeszcze" in text(screen) and "Pominięte" not in text(screen)
    for bought in (1, 2, 2):
        screen.press("upload", "gra.json", [game(f"buy {bought}, roll 1 1 1", match="<i>").text().encode("utf-16")])
    screen.press("upload", "kot.png", [b"\x89PNG\0\0"])
    assert screen.page.text.count("g-crew-name") == 2
    assert "Mecz „<i>”" in text(screen) and "plik kot.png" in text(screen)
    press(screen, "crew-0-1", "logbook-back", "reread", "crew-0-0")


@settings(max_examples=6)
@given(st.sampled_from(LANGUAGES), st.randoms(use_true_random=True), st.booleans())
def test_no_tapping_breaks_the_table_or_its_file(tmp_path_factory, lang, lot, real):
    folder = tmp_path_factory.mktemp("games")
    screen = table(lang, folder, preset=lot.choice(["first", "rulebook"]))
    press(screen, "page-way", *["way-real"] * real)
    for _ in range(120):
        offered = list(screen.page.actions)
        weights = [
            0.05 if key.startswith(("cell", "leave")) else 4 if key in ("give", "steer") else 1 for key in offered
        ]
        screen.press(lot.choices(offered, weights)[0], lot.choice([None, "3", " <Żółć\0\ud800> " * 9]))
        keys = re.findall(r'data-id="([^"]*)"', screen.page.text)
        assert not screen.problem and len(keys) == len(set(keys))
        if screen.part.play and session(screen).path.exists():
            assert load_game(session(screen).path).record == session(screen).record
    assert all(load_game(path) for path in folder.iterdir())
