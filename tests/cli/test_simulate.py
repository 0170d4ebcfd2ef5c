import json
import sys

import pytest

from galeon_edu.engine.state import PRESETS
from galeon_edu.files.records import load_record


def test_the_saved_records_bear_out_the_tally(galeon, tmp_path):
    folder = tmp_path / "new" / "games"
    options = ("--bot", "Random", "--games", 12, "--seed", -3, "--start", "solids", "nw", "--preset", "school")
    code, out, err = galeon("simulate", "hex", *options, "--save", folder, "--json")
    records = [load_record(path) for path in folder.iterdir()]
    finals = [record.final() for record in records]
    outcomes, turns = [final.outcome for final in finals], [final.turn for final in finals if final.outcome == "won"]
    assert (code, err, len(records)) == (0, "", 12)
    assert {record[1:4] for record in records} == {(PRESETS["school"], "solids", "NW")}
    assert json.loads(out) == {
        "won": len(turns),
        "lost": outcomes.count("lost"),
        "unfinished": outcomes.count(None),
        "mean_turns": sum(turns) / len(turns),
    }


def test_a_seed_gives_the_same_games_again(galeon):
    first, again, other = (galeon("simulate", "square", "--games", 9, "--seed", seed, "--json") for seed in (1, 1, 2))
    assert first == again != other


def test_a_person_sees_a_progress_bar_and_their_language(galeon, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    code, out, err = galeon("simulate", "square", "--games", 2, "--lang", "pl")
    assert code == 0
    assert "Wygrane: 2" in out
    assert "Bot gra" in err


@pytest.mark.parametrize(
    ("options", "code", "named"),
    [
        (("--bot", "clever"), 1, "random, greedy, best"),
        (("--preset", "hard"), 1, "first, school, rulebook"),
        (("--start", "addition", "NE"), 1, "N, E, S, W"),
        (("--save", __file__), 1, "test_simulate.py"),
        (("--games", "0"), 2, "--games"),
    ],
)
def test_refusals(galeon, options, code, named):
    status, out, err = galeon("simulate", "square", *options, "--json")
    assert (status, out) == (code, "")
    assert named in err
