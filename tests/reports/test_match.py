import json

from galeon_edu.navigation.bots import bot_move
from galeon_edu.screens.game import MatchResults
from galeon_edu.storage.game_session import GameSession
from galeon_edu.storage.games import Player
from tests.screens import opened, press, text
from tests.screens.crew import game


def play(folder, name, bot, code, turns=200):
    start = game("", match=code, players=(Player("sun", name),))
    session = GameSession(start._replace(settings=start.settings._replace(id="")), folder)
    session.save = lambda: None
    while (state := session.state).awaits and state.turn <= turns:
        session.play(session.chance.move(state) or bot_move(bot, state))
    GameSession.save(session)
    return session


def test_one_code_gives_the_same_luck_whatever_the_crews_choose(tmp_path):
    def luck(session):
        moves = session.record.moves
        rolls = [move.args[:3] for move in moves if move.verb == "roll"]
        return rolls[:6], [move.args for move in moves if move.verb == "draw"][:4]

    one, other = play(tmp_path, "A", "greedy", "Żółw 7"), play(tmp_path, "B", "random", "zolw7")
    assert one.record.moves[:30] != other.record.moves[:30]
    assert luck(one) == luck(other) != luck(play(tmp_path, "C", "greedy", "8"))


def test_a_folder_as_it_is_handed_in_gives_one_table(tmp_path, galeon):
    folder = tmp_path / "match"
    winner = play(folder / "a" / "games", "Łucja", "greedy", "7")
    play(folder / "b", "=1+1", "greedy", " 7")
    play(folder, "Late", "greedy", "7", turns=2)
    play(folder, "Other", "greedy", "8", turns=2)
    earlier = winner.game._replace(record=winner.record._replace(moves=winner.record.moves[:9]))
    files = {
        "copy (1).json": earlier.text(),
        "lost.JSON": game("buy 1, roll 4 4 1, order 4 4", match="7").text(),
        "cut.json": earlier.text()[:200],
        "notes.txt": "hello",
        "illegal.json": game("buy 9").text(),
        ".DS_Store": "",
    }
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")

    code, out, _ = galeon("match", folder, "--json")
    seven, eight = json.loads(out)["matches"]
    assert code == 0 and (len(seven["crews"]), len(eight["crews"])) == (4, 1)
    assert [(crew["place"], crew["crew"], crew["outcome"]) for crew in seven["crews"][:2]] == [
        (1, "Łucja", "won"),
        (1, "=1+1", "won"),
    ]
    assert [crew["place"] for crew in seven["crews"][2:]] == [3, 4]
    assert [item["file"] for item in json.loads(out)["skipped"]] == ["cut.json", "illegal.json", "notes.txt"]
    out = galeon("match", folder, "--lang", "pl")[1]
    assert "Mecz „7” · Kwadraty · Pierwsza gra" in out and "Pominięte pliki: 3" in out
    assert out.count("kostki niezgodne z kodem") == 1


def test_a_missing_folder_is_bad_input(tmp_path, galeon):
    code, out, err = galeon("match", tmp_path / "nowhere")
    assert (code, out) == (1, "") and "no such file or folder" in err


def test_crews_at_sea_are_compared_after_the_last_turn_that_all_finished(tmp_path, galeon):
    def placed(*flags):
        (match,) = json.loads(galeon("match", tmp_path, "--json", *flags)[1])["matches"]
        return match["turn"], {crew["crew"]: crew["place"] for crew in match["crews"]}

    for name, turns in {"A": 3, "B": 4, "C": 5}.items():
        play(tmp_path, name, "greedy", "7", turns)  # each stops just after the next turn's roll
    assert placed() == (3, {"A": 1, "B": 1, "C": 1})
    play(tmp_path, "D", "greedy", "7")
    assert placed() == (3, {"D": 1, "A": 2, "B": 2, "C": 2})
    assert placed("--turns", "3")[1] == dict.fromkeys("ABCD", 1)
    assert placed("--turns", "6")[1]["D"] == 1 < placed("--turns", "6")[1]["C"]
    out = galeon("match", tmp_path)[1]
    assert "Crates" in out and "compared after turn 3" in out and "played on to turn 6" in out
    assert "is not a number of turns" in galeon("match", tmp_path, "--turns", "x")[2]

    screen = opened(lambda screen: MatchResults(screen, tmp_path))
    assert "compared after turn 4" in text(press(screen, "later-0"))
    assert "compared after turn 3" in text(press(screen, "common-0"))
