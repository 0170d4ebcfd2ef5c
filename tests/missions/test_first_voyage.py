"""What the youngest pupils' lessons promise, beyond what every mission does."""

from dataclasses import replace

import pytest

from galeon_edu.missions import lesson_missions
from galeon_edu.missions.tiles import read_tiles

RECKONED = [
    mission for lesson in (15, 16, 17) for mission in lesson_missions(lesson) if mission.kind.scene.target is not None
]


@pytest.mark.parametrize("mission", RECKONED, ids=lambda mission: mission.id)
def test_the_plainest_route_does_not_do_without_the_counting(mission):
    route = mission.kind.route
    assert not route.solved_by(replace(route, target=None).shortest)


@pytest.mark.parametrize("lesson", [16, 17])
def test_a_loop_is_needed_and_no_one_count_fits_a_whole_lesson(lesson):
    loops = [mission for mission in lesson_missions(lesson) if mission.kind.name == "repeat"]
    assert all(len(loop.kind.route.shortest) > loop.kind.most for loop in loops)
    assert {tile.times for loop in loops for tile in read_tiles(loop.solution)} >= {2, 3, 4}


def test_only_the_extras_of_the_lesson_on_mistakes_ask_which_penalty_is_paid():
    asked = [mission for mission in lesson_missions(3) if mission.solution in ("good", "skill", "subtraction")]
    assert [mission.level for mission in asked] == ["harder"] * 3
    assert [mission.kind.name for mission in lesson_missions(3) if mission.step == "exit"] == ["mend"]
