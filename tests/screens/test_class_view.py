import io

import pytest
from pypdf import PdfReader

from galeon_edu import class_view, pl
from galeon_edu.missions import course_missions, lesson_missions
from galeon_edu.screens.teacher import class_view as overview
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.reports.handing_in import ago, misreadings, progress
from tests.screens import downloads, press, scene, text

SECOND = lesson_missions(1)[1]


def a_class(screen):
    stuck = [(SECOND, answer) for answer in ("1", "1 1", "4")]
    for pupil_id, name, answers in (("z", "Ala <b>", misreadings("screen-directions")), ("a", "Żenia", stuck)):
        screen.press("hand-in", "Ola.json", [progress(pupil_id, name, answers, ago(minutes=9)).encode()])
    return screen


def test_it_says_who_is_stuck_and_on_which_idea_and_shows_the_answers_behind_a_mark():
    screen = a_class(class_view())
    assert "Stuck now (1) Żenia" in text(screen)
    assert "Takes the screen's left for the ship's (1) Ala <b>" in text(screen)
    press(screen, "lesson-1", f"mark-2-{SECOND.id}", "attempt-2")
    assert screen.part.overview.answers[1].playback.story.dice == (1, 1)
    assert scene(screen).ship.heading == "W"


def test_hidden_names_are_nowhere_on_the_page():
    screen = a_class(class_view())
    screen.press("hand-in", "Żenia.json", [b"{"])
    press(screen, "skipped", "hide")
    assert not any(name in screen.page.text for name in ("Ala", "enia"))
    press(screen, "stuck-1")
    assert "Pupil 1" in text(screen)
    assert "enia" not in screen.page.text


def test_it_prints_practice_for_a_group_and_a_slip_for_everyone():
    screen = a_class(pl.klasa())
    files = downloads(screen)
    press(screen, "practice-screen-directions", "slips")
    practice, slips = (" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages) for _, pdf in files)
    assert ("Ala <b>" in practice, "Żenia" in practice) == (True, False)
    assert "Żenia" in slips
    assert "stoję na pokładzie" in " ".join(slips.split())


def test_it_follows_its_folder(tmp_path):
    screen = class_view(tmp_path)
    (tmp_path / "new.json").write_text(progress("n", "Newcomer", []), "utf-8")
    screen.host.wait(overview.LOOK_SECONDS)
    assert "Newcomer" in text(screen)


def test_a_lessons_table_counts_that_lessons_stars(tmp_path):
    solved = [(mission, mission.solution) for mission in (*lesson_missions(1)[:2], lesson_missions(2)[0])]
    (tmp_path / "Ola.json").write_text(progress("o", "Ola", solved), "utf-8")
    screen = class_view(tmp_path)
    for lesson, stars in ((1, 6), (2, 3)):
        press(screen, f"lesson-{lesson}")
        assert f"<td>{stars}</td></tr>" in screen.page.text


def replayed(folder, name, answer=None):
    mission = next(each for each in course_missions() if each.id == name)
    ProgressFolder(folder).create("Ola").record(mission.attempt(answer or mission.solution))
    return press(class_view(folder), f"lesson-{mission.lesson}", f"mark-1-{name}")


@pytest.mark.parametrize("name", ["l20-three-nights", "l10-until-land"])
def test_a_stored_answer_is_replayed_on_each_of_its_charts(tmp_path, name):
    screen = replayed(tmp_path, name)
    ends = {scene(press(screen, f"chart-{chart}")).ship for chart in (1, 2, 3)}
    assert len(ends) == 3


def test_a_replay_opens_on_the_chart_where_the_answer_failed(tmp_path):
    answers = replayed(tmp_path, "l20-three-nights", "2 2 2").part.overview.answers[1]
    assert (answers.chart, answers.sailed.passed) == (1, [True, False, False])
