import pytest

from galeon_edu import printables
from galeon_edu.storage.own_missions import save_mission
from tests.missions.samples import sample
from tests.paper.pdfs import pages
from tests.screens import downloads, press, text


@pytest.fixture
def screen():
    return printables()


def test_a_mission_saved_since_is_found_and_printed_for_each_name(screen, home):
    mission = sample("reach", title="<b>Home</b>")
    save_mission(mission, screen.say)
    press(screen, "look")
    assert "own" not in screen.page.actions
    screen.press("pupils", "Ola\nJan\n")
    press(screen, mission.id, "own")
    assert "<b>Home</b>" in text(screen)
    assert dict(downloads(screen)) == {"missions-en.pdf": (home / "print" / "missions-en.pdf").read_bytes()}
    assert "Jan" in pages(dict(downloads(screen))["missions-en.pdf"])[1]


def test_a_set_is_one_press_away_and_practice_can_be_large(screen):
    screen.press("pupils", "1")
    press(screen, "rule-sheet", "large-sheets", "diagnosis-one-over")
    (_, rules), (_, practice) = downloads(screen)
    assert pages(rules)[0].startswith("HowtoplayGaleon")
    assert "Cutoutaship" in pages(practice)[0]


def test_a_voyage_has_its_workbook_and_a_diploma_for_each_name(screen):
    screen.press("pupils", "Ola\nJan")
    press(screen, "workbook-2", "diplomas-2")
    (name, _), (_, pdf) = downloads(screen)
    assert name == "voyage-2-the-open-sea-en.xlsx"
    assert ["Jan" in page for page in pages(pdf)] == [False, True]


def test_a_wrong_count_is_explained(screen):
    screen.press("pupils", "0")
    press(screen, "diagnosis-mirrored")
    assert "1 to 60 pupils" in text(screen)
    assert not dict(downloads(screen))


def test_the_pdf_arrives_even_if_no_copy_can_be_kept(screen, home):
    home.write_text("a file where the folder should be")
    press(screen, "lesson-1")
    assert list(dict(downloads(screen))) == ["01-first-orders-en.pdf"]
    assert screen.problem
    assert "Saved" not in text(screen)
