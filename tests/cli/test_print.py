import json
from pathlib import Path

import pytest

from galeon_edu.paper import choosing
from galeon_edu.storage.course import lessons
from galeon_edu.storage.own_missions import save_mission
from galeon_edu.words import words
from tests.missions.samples import sample
from tests.paper.pdfs import pages


def printed(galeon, *argv):
    code, out, err = galeon("print", *argv, "--json")
    assert (code, err) == (0, "")
    return [Path(name) for name in json.loads(out)["files"]]


def test_with_no_arguments_it_makes_the_game_and_the_lessons(galeon, home, monkeypatch):
    monkeypatch.setattr(choosing, "lessons", lambda lang: lessons(lang)[:1])
    files = printed(galeon, "--lang", "pl")
    assert files == [home / "print" / "gra-planszowa-pl.pdf", home / "print" / "01-pierwsze-rozkazy-pl.pdf"]
    assert all(path.read_bytes().startswith(b"%PDF") for path in files)


def test_out_is_a_folder_or_the_one_file(galeon, tmp_path):
    assert printed(galeon, "lesson", 1, "--out", tmp_path / "a") == [tmp_path / "a" / "01-first-orders-en.pdf"]
    assert galeon("print", "lesson", 1, "--out", tmp_path / "b.PDF")[:2] == (0, f"Saved: {tmp_path / 'b.PDF'}\n")


def test_options_may_stand_between_the_other_arguments(galeon, tmp_path):
    assert printed(galeon, "lesson", "--out", tmp_path, 1) == [tmp_path / "01-first-orders-en.pdf"]


def test_a_set_is_printed_by_its_name(galeon):
    assert [path.name for path in printed(galeon, "rule-sheet")] == ["rules-on-one-page-en.pdf"]


def test_own_missions_for_the_names_in_a_file(galeon, tmp_path):
    save_mission(sample("reach", title="Home"), words("en"))
    (tmp_path / "class.txt").write_bytes("Łucja\r\n\r\nJaś\r\n".encode("cp1250"))
    (path,) = printed(galeon, "missions", "--names", tmp_path / "class.txt")
    first, second, _ = pages(path.read_bytes())
    assert ("Łucja" in first, "Jaś" in second, "Home" in second) == (True, True, True)


def test_another_seed_gives_other_practice(galeon):
    made = [printed(galeon, "diagnosis", "one-over", "--name", "Ola", "--seed", n)[0].read_bytes() for n in (1, 1, 2)]
    assert made[0] == made[1] != made[2]


@pytest.mark.parametrize(
    ("argv", "says"),
    [
        ("lesson 99", "99"),
        ("lesson one", "one"),
        ("voyage 4", "no voyage"),
        ("voyage 1 --pupils 3", "only"),
        ("diploma 1.4", "1, 2 or 3"),
        ("diploma 1 --pupils 61", "1 to 60"),
        ("game 2", "Nothing comes after"),
        ("carpet 2", "after “carpet”"),
        ("game --pupils 3", "only"),
        ("lesson 5 --large", "--large goes with"),
        ("missions", "no missions of your own"),
        ("diagnosis", "screen-directions"),
        ("diagnosis sleepy", "screen-directions"),
        ("diagnosis mirrored --pupils 0", "1 to 60"),
        ("diagnosis mirrored --names nowhere.txt", "nowhere.txt"),
        ("diagnosis mirrored one-over --out both.pdf", "folder"),
    ],
)
def test_bad_input_gets_a_sentence_and_no_file(galeon, home, argv, says):
    code, out, err = galeon("print", *argv.split())
    assert (code, out, home.exists()) == (1, "", False)
    assert says in err
