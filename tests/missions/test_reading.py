"""Missions in files: the course's and a teacher's own."""

import pytest
import tomli_w

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import course_mission, mission_data, read_mission
from galeon_edu.storage.own_missions import find_mission, load_mission, own_missions, save_mission
from galeon_edu.words import words
from tests.missions.samples import EXAMPLES, LESSON, TABLES, chart, sample, start

EN, PL = words("en"), words("pl")


def explained(work, *arguments, **changes):
    with pytest.raises(GaleonError) as caught:
        work(*arguments, **changes)
    return EN.explain(caught.value)


def test_five_keys_are_enough():
    mission = sample("reach")
    assert len(TABLES["reach"]) == 5
    assert (mission.solution, mission.task(PL), len(mission.hints(PL))) == ("2 2 2 2", "Dopłyń do flagi.", 3)


def test_texts_fall_back_to_english_then_to_any():
    mission = sample("reach", title={"pl": "Port"}, task={"en": "Go", "uk": "Пливи"}, hints=["<b>{1}</b>"])
    assert (mission.title(EN), mission.task(PL), mission.hints(PL)) == ("Port", "Go", ["<b>{1}</b>"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    written = EXAMPLES[0].upper().replace('"B2"', '" b2 "') + 'title = "Żółć"\n'
    (tmp_path / "m.toml").write_bytes(written.replace("\n", " \r\n").encode(encoding))
    mission = load_mission(tmp_path / "m.toml")
    assert (mission.id, mission.title(EN)) == (sample("reach").id, "Żółć")


def test_an_id_follows_the_task_alone():
    assert sample("reach").id == "own-85ffde765c21"
    assert sample("reach", title="New", hints=["x"], goal="Multiplication", hold=[]).id == sample("reach").id
    assert sample("reach", goal="F3").id != sample("reach").id
    assert sample("number", task="Another question").id != sample("number").id


@pytest.mark.parametrize("name", TABLES)
def test_a_saved_mission_comes_back_the_same(name, home):
    mission = sample(name)
    path = save_mission(mission, EN)
    assert path.parent == home / "missions"
    assert mission_data(load_mission(path)) == mission_data(mission)
    assert find_mission(mission.id).solution == mission.solution


def test_a_chart_beside_the_mission_is_carried_inside_it(tmp_path):
    (tmp_path / "bay.toml").write_text(tomli_w.dumps(chart(6, 3, reefs=["D2"])), "utf-8")
    (tmp_path / "m.toml").write_text(EXAMPLES[0].replace("square", "bay.toml"), "utf-8")
    (tmp_path / "torn.toml").write_text("format = ", "utf-8")
    (_, mission), (torn, why) = own_missions(tmp_path)
    assert read_mission(mission_data(mission)).id == mission.id
    assert (torn.name, why.code) == ("torn.toml", "file-not-toml")
    assert "not inside" in explained(sample, "reach", chart=str(tmp_path / "bay.toml"))


def test_saving_replaces_nothing():
    path = save_mission(sample("reach", title="../CON"), EN)
    assert save_mission(sample("reach", title="../CON"), EN) == path
    assert save_mission(sample("reach", title="Better"), EN) != path
    assert save_mission(sample("reach", title="../CON", hints=["Look"]), EN) != path
    path.write_text(edited := path.read_text("utf-8").replace('goal = "F2"', 'goal = "F3"'), "utf-8")
    assert save_mission(sample("reach", title="../CON"), EN) != path
    assert path.read_text("utf-8") == edited


def test_an_unfit_mission_is_refused_by_name(home):
    walled = sample("reach", title="Wall", chart=chart(3, 1, reefs=["B1"]), start=start("A1", "E"), goal="C1")
    assert explained(save_mission, walled, EN) == "The mission “Wall” cannot be solved."
    assert not home.exists()
    assert not walled.check("2 2").solved
    assert "before the pupil" in explained(sample("reach", goal="B2").vet, EN)
    assert "three stars" in explained(sample("reach", solution="2222 13").vet, EN)
    assert "listed as wrong" in explained(sample("reach", wrong=[{"answer": 2222}]).vet, EN)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"goal": None, "gaol": "F2"}, "Did you mean “goal”?"),
        ({"kind": None, "knid": "reach"}, "Did you mean “kind”?"),
        ({"goal": None}, "“goal” is missing"),
        ({"goal": "K9"}, "key “goal”"),
        ({"kind": "race"}, "not a kind of mission"),
        ({"format": 2, "novelty": 1}, "format 2"),
        ({"start": start("B2", "NE")}, "key “start.heading”"),
        ({"hold": ["gold"]}, "key “hold”, item 1"),
        ({"hints": ["{= shortets}"]}, "no figure called “shortets”"),
        ({"task": {"polish": "x"}}, "does not speak “polish”"),
        ({"wrong": [{"answer": "25"}]}, "“5” at place 2"),
    ],
)
def test_a_bad_key_is_named(changes, said):
    assert said in explained(sample, "reach", **changes)


def test_lessons_are_read_one_at_a_time(sample_course):
    (sample_course / "03.toml").write_text(LESSON, "utf-8")
    assert course_mission(" L2-Homeward ").lesson == 2
    assert course_mission("l2-nowhere") is course_mission("l99-x") is course_mission("../x") is None
    assert "look like l3-" in explained(course_mission, "l3-homeward")
