import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import DIAGNOSES, DIFFICULTIES, practice
from galeon_edu.words import words


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_practice_is_fresh_solvable_and_as_hard_as_asked(difficulty, grid):
    missions = [practice(seed, difficulty, grid=grid) for seed in range(12)]
    assert len({mission.id for mission in missions}) == len(missions)
    for mission in missions:
        mission.vet(words("en"))
        assert len(mission.solution.split()) in DIFFICULTIES[difficulty].dice


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("diagnosis", DIAGNOSES)
def test_aimed_practice_fails_that_idea_and_no_other_explains_it(diagnosis, grid):
    for difficulty in DIFFICULTIES:
        for seed in ("Ola", "Łucja", 3):
            mission = practice(seed, difficulty, diagnosis, grid)
            verdict = mission.check(mission.wrong[0].answer)
            assert verdict.diagnoses == (diagnosis,)
            meant = " ".join(map(str, verdict.meant(words("en")).dice))
            assert mission.check(meant).stars == 3


def test_a_seed_gives_the_same_mission_on_every_machine():
    assert [practice(1).id, practice("Ola", 4, "mirrored", "hex").id] == ["own-740a275cae1c", "own-39411761614d"]


@pytest.mark.parametrize("arguments", [(1, 0), (1, 6), (1, 2, "seasick"), (1, 2, None, "round")])
def test_bad_requests(arguments):
    with pytest.raises(GaleonError):
        practice(*arguments)
