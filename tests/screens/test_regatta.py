import pytest

from galeon_edu.pupil_python.run import run_program
from galeon_edu.screens.board.program_board import ProgramBoard
from tests.screens import opened, press, scene, tap, text

RACE = 'print(tournament(["random", "greedy", "greedy"], games=2, seed=1))'


def shown(source):
    return opened(lambda screen: ProgramBoard(screen, run_program(source)))


def test_a_tournament_is_raced_before_its_table_is_shown():
    screen = shown(RACE)
    start = scene(screen).ships
    screen.host.wait(3)
    assert "Race 1 of 2 · Turn 4" in text(screen) and scene(screen).ships != start
    assert "mean turns" not in text(screen)
    assert "mean turns" in text(press(screen)) and "A dead heat: greedy, greedy." in text(screen)


def test_the_races_are_the_tournaments_own_games():
    screen = shown(RACE)
    lengths = run_program('print(*simulate("greedy", games=2, seed=1).turns)').output(screen.say).split()
    assert text(tap(screen, "race-finish")).count(f"place 1, turn {lengths[0]}") == 2
    assert text(press(screen, "race-next")).count(f"place 1, turn {lengths[1]}") == 2
    assert "race-next" not in screen.page.actions


def test_a_big_tournament_races_its_first_six_bots():
    screen = press(shown('tournament(["greedy"] * 7, games=1, seed=1)'))
    assert len(scene(screen).ships) == 6


@pytest.mark.parametrize("source", [RACE.replace("=2", "=0"), RACE + "\n1 / 0", 'simulate("greedy", 1)'])
def test_no_race_hides_an_error_or_stands_empty(source):
    assert "Race" not in text(shown(source))
