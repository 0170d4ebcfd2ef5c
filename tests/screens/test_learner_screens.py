from functools import partial

from galeon_edu.missions import course_mission, lesson_missions
from galeon_edu.missions.topics import TOPIC_OF, topic_practice
from galeon_edu.navigation import long_work
from galeon_edu.reports.standing import Report
from galeon_edu.screens.lesson.practice import Practice
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.teacher.evidence import IdeaEvidence
from galeon_edu.storage.progress.collecting import HandedIn
from galeon_edu.storage.progress.file import parse_progress
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.words import words
from tests.reports.handing_in import misreadings, progress
from tests.screens import opened, press, text
from tests.screens.answering import answer_keys


def practising(file, seed="seed"):
    return opened(lambda screen: Practice(screen, CurrentPupil(None, file), seed))


def test_the_teacher_sees_the_answers_for_and_against_a_label():
    against = course_mission("l2-bend-up")
    work = parse_progress(progress("o", "Ola", [(against, against.solution), *misreadings("mirrored", 3)]).encode())
    (pupil,) = Report([HandedIn("o", work)]).pupils

    class Shown:
        def __init__(self, screen):
            self.evidence = IdeaEvidence(screen, pupil, lambda: None)

        def view(self):
            return self.evidence.view("Ola")

    screen = opened(Shown)
    assert "Ola: Swaps left and right" in text(screen)
    assert "fit this idea: 3. Right at once where it would have misled: 1." in text(screen)
    assert text(screen).count("Probably meant") == 3
    assert f"Ola: {against.title(screen.say)}" in text(press(screen, "replay-4"))
    assert "Probably meant" in text(press(screen, "leave"))


def test_practice_works_on_the_pupils_idea_until_it_is_cured(tmp_path):
    file = ProgressFolder(tmp_path).upload(progress("o", "Ola", misreadings("turn-moves", 3)).encode())
    screen, aims = press(practising(file), "level-2"), []
    for _ in range(7):
        mission = screen.part.task.mission
        aims.append([wrong.diagnosis for wrong in mission.wrong])
        press(screen, *answer_keys(mission, screen.say), "next")
    assert aims[:2] == [["turn-moves"]] * 2
    assert screen.part.difficulty == 2
    assert Report([HandedIn("o", file.progress)]).pupils[0].idea is None


def test_a_pupil_comes_back_to_their_level_and_their_unsolved_mission(tmp_path):
    file = ProgressFolder(tmp_path).create("Ola")
    mission = press(practising(file), "level-4").part.task.mission
    file.record(mission.check("1"))
    again = practising(file, "another seed").part
    assert (again.difficulty, again.task.mission.id) == (4, mission.id)


def test_a_screen_shows_long_work_and_then_takes_the_bar_away(tmp_path, monkeypatch):
    monkeypatch.setattr(long_work, "PATIENCE", 0)
    screen = practising(ProgressFolder(tmp_path).create("Ola"))
    shown = []
    screen.attempt(lambda: shown.extend(text(screen) for _ in long_work.steps("ab")), always_refresh=False)
    assert "Working: 1 of 2" in shown[-1]
    assert "Working" not in text(screen)


def test_a_pupil_is_offered_her_lessons_topic_and_may_choose_another(tmp_path):
    file, done = ProgressFolder(tmp_path).create("Ola"), lesson_missions(24)[0]
    file.record(done.check(done.solution))
    screen = practising(file)
    assert screen.part.topic == "negatives"
    assert "Negative numbers For you" in " ".join(text(press(screen, "topics")).split())
    mission = press(screen, "topic-fractions", "level-3").part.task.mission
    file.record(mission.check("1"))
    again = practising(file, "another seed").part
    assert (again.topic, again.difficulty, again.task.mission.id) == ("fractions", 3, mission.id)


def test_a_pupil_with_two_ideas_about_sums_is_in_both_groups():
    ideas = ("adds-denominators", "percent-as-number")
    missions = [topic_practice(TOPIC_OF[idea], seed, 1, idea) for idea in ideas for seed in range(2)]
    work = parse_progress(progress("o", "Ola", [(one, one.wrong[0].answer) for one in missions]).encode())
    report = Report([HandedIn("o", work)])
    (pupil,) = report.pupils
    assert (set(report.groups()), report.own_missions(), len(pupil.practice)) == (set(ideas), [], 4)
    assert pupil.next_step(words("en")).startswith("I will work out how much the percentage is")

    class Shown:
        def __init__(self, screen):
            self.view = partial(IdeaEvidence(screen, pupil, lambda: None, ideas[0]).view, "Ola")

    assert text(opened(Shown)).count("Probably worked out as") == 2
