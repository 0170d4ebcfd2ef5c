"""What users rely on from a release. Add to the files beside this one; never change what is in them."""

import json
from importlib import import_module
from inspect import signature
from pathlib import Path

from galeon_edu import check, sail
from galeon_edu.classroom.games import load_game
from galeon_edu.missions import course_mission
from galeon_edu.navigation.bots import bot_move
from galeon_edu.storage.game_session import GameSession
from galeon_edu.storage.links import read_shared, read_work
from galeon_edu.storage.progress.file import load_progress

HERE = Path(__file__).parent


def released(name):
    return json.loads((HERE / name).read_text("utf-8"))


def test_every_public_call_still_takes_its_arguments():
    for name, old in released("calls.json").items():
        module, _, call = name.rpartition(".")
        assert call in import_module(module).__all__
        now = signature(getattr(import_module(module), call)).parameters.values()
        spelt = [str(parameter.replace(annotation=parameter.empty)) for parameter in now]
        assert spelt[: len(old)] == old, name
        assert all("=" in added for added in spelt[len(old) :]), name


def test_every_command_still_has_its_flags(galeon):
    for command, flags in released("commands.json").items():
        told = galeon(command, "--help")[1].replace("]", " ").split()
        assert [flag for flag in flags if flag not in told] == [], command


def test_every_mission_keeps_its_id_and_its_answer():
    assert [name for name, answer in released("missions.json").items() if check(name, answer).stars != 3] == []


def test_the_missions_of_the_three_voyages_do_too():
    answers = released("missions-voyages.json")
    assert [name for name, answer in answers.items() if check(name, answer).stars != 3] == []


def test_progress_with_blocks_signs_figures_and_practice_in_each_topic(galeon):
    report = json.loads(galeon("report", HERE / "progress-voyages.json", "--json")[1])
    assert ([pupil["stars"] for pupil in report["pupils"]], report["skipped"]) == ([3 * 28], [])


def test_a_chart_of_format_1():
    voyage = sail("2 3 2 1 2", chart=HERE / "chart-1.toml", start="addition")
    assert (voyage.cell, voyage.fault) == ("B2", "reef")


def test_a_mission_of_format_1():
    assert check(HERE / "mission-1.toml", "2 1 2 3 2 2 3 2").stars == 3


def test_a_game_of_format_1_goes_on_with_the_luck_that_it_had(tmp_path):
    session = GameSession(load_game(HERE / "game-1.json"), tmp_path)
    while (state := session.state).turn < 6:
        session.play(session.chance.move(state) or bot_move("greedy", state))
    assert [str(move) for move in session.record.moves if move.verb in ("roll", "draw", "duel")] == [
        "roll 2 1 3",
        "roll 3 3 4",
        "roll 4 1 2",
        "roll 3 3 3",
        "roll 2 3 2",
        "roll 2 4 4",
        "roll 1 1 3",
        "roll 3 4 1",
    ]


def test_a_game_of_format_1():
    game = load_game(HERE / "game-1.json")
    state = game.record.final()
    assert (state.turn, state.pose, state.hold, state.pirates["green"]) == (8, ("B2", "E"), ("addition",) * 2, "E5")
    assert sorted(player.nickname for player in game.settings.players) == ["Jan", "Ola"]


def test_progress_of_format_1(galeon):
    solved = ["l1-straight-on", "l6-first-loop", "own-9c07bcf00214"]
    assert json.loads(galeon("report", HERE / "progress-1.json", "--json")[1]) == {
        "pupils": [{"id": "qetu27eqcp", "pupil": "Łucja Żółć", "solved": solved, "stars": 9, "idea": None}],
        "skipped": [],
    }


def test_programs_keep_the_verdicts_that_the_release_gave(galeon):
    """Many of them would be judged otherwise today."""
    attempts, given = released("progress-python.json")["attempts"], released("progress-python-verdicts.json")
    verdicts = [course_mission(each["mission"]).check(each["answer"], each["did"]) for each in attempts]
    assert [verdict.stars for verdict in verdicts] == given["stars"]
    assert [each.foreseen and each.mission.wrong.index(each.foreseen) + 1 for each in verdicts] == given["foreseen"]
    best = {verdict.mission.id: verdict.stars for verdict in sorted(verdicts, key=lambda verdict: verdict.stars)}
    (pupil,) = json.loads(galeon("report", HERE / "progress-python.json", "--json")[1])["pupils"]
    assert pupil["stars"] == sum(best.values())


def test_links_of_format_1():
    work, shared = (link.rpartition("=")[2] for link in (HERE / "links-1.txt").read_text("utf-8").split())
    assert read_work(work) == [load_progress(HERE / "progress-1.json")]
    assert read_shared(shared).attempt("2 1 2 3 2 2 3 2").stars == 3


def test_a_roster_of_format_1(galeon):
    told = json.loads(galeon("report", HERE / "class-1", "--json")[1])
    assert [(pupil["id"], pupil["pupil"], pupil["stars"]) for pupil in told["pupils"]] == [
        ("jan", "Janek", 3),
        ("ola", "Ola", 3),
    ]
    assert (told["class"], told["guests"], told["skipped"]) == ("2a", [{"id": "trial", "attempts": 1}], [])
