from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu import editor, mission, pl
from galeon_edu.storage.own_missions import own_missions
from tests.screens import downloads, press, text


def test_each_tap_says_whether_it_can_be_solved_and_in_how_few_dice():
    screen = editor()
    assert "The shortest order has 4 dice" in text(screen)
    press(screen, "cell-C3")
    assert "The shortest order has 9 dice" in text(screen)
    press(screen, "cell-C1", "cell-C2", "cell-C4", "cell-C5")
    assert "can be solved" not in text(screen)
    assert "save" not in screen.page.actions
    press(screen, "undo")
    assert "It can be solved" in text(screen)


def test_a_mission_is_drawn_saved_reopened_and_solved_without_a_file_in_sight(home):
    screen = pl.edytor()
    press(screen, "cell-C2", "tab-words")
    screen.press("title", "<b>Żółw</b> & co")
    press(screen, "save")
    assert ".toml" not in text(screen)

    screen = pl.edytor()
    press(screen, "shelf")
    assert "<b>Żółw</b> & co" in text(screen)
    press(screen, "edit-1", "tool-flag", "cell-B3", "replace")
    assert [own.kind.scene.goal for _, own in own_missions()] == ["B3"]
    assert len(list((home / "missions/removed").iterdir())) == 1

    panel = mission()
    press(panel, "picture-fish-round", "die-2", "sail")
    assert panel.part.task.verdict.stars == 3


def test_a_shared_mission_opens_elsewhere_and_a_bad_one_is_named(tmp_path, monkeypatch):
    screen = editor()
    files = downloads(screen)
    press(screen, "tab-task", "kind-predict", "die-2", "die-3", "share")
    ((name, content),) = files

    monkeypatch.setenv("GALEON_HOME", str(tmp_path / "elsewhere"))
    screen = editor()
    press(screen, "shelf")
    screen.press("add", name, [content.replace(b"order", b"ordre")])
    assert "Did you mean “order”?" in text(screen)
    screen.press("add", name, [content])
    assert [own.solution for _, own in own_missions()] == ["B3"]


def test_reopening_keeps_what_only_a_file_can_say(home):
    (home / "missions").mkdir(parents=True)
    written = 'format=1\nkind="reach"\nchart="square"\nstart={cell="B2",heading="E"}\ngoal="D2"\nanchor=true\n'
    (home / "missions/mine.toml").write_text(written + 'title={en="Home",pl="Dom"}\nhints=["a","b"]', "utf-8")
    screen = editor()
    press(screen, "shelf", "edit-1", "tab-words")
    screen.press("title", "Away")
    press(screen, "replace")
    ((_, saved),) = own_missions()
    assert (saved.table["title"], saved.table["hints"], saved.solution) == (
        {"en": "Away", "pl": "Dom"},
        ["a", "b"],
        "2 2 4",
    )


def titles():
    return sorted(own.table["title"] for _, own in own_missions())


def entitle(screen, title):
    press(screen, "tab-words").press("title", title)
    return screen


def test_drawing_on_after_a_classmate_keeps_theirs():
    screen = press(entitle(editor(), "Ola"), "save", "cell-C2")
    press(entitle(screen, "Jan"), "save", "shelf", "edit-1", "cell-C4")
    assert "Save in place of “Jan”" in text(screen)
    press(entitle(screen, "Ewa"), "save")
    assert titles() == ["Ewa", "Jan", "Ola"]


def test_one_chart_under_two_titles_is_two_missions_until_one_is_replaced(home):
    screen = press(entitle(editor(), "Ola"), "save")
    press(entitle(screen, "Jan"), "save")
    assert titles() == ["Jan", "Ola"]
    for title in ("Ewa", "Jan", "Ewa"):
        press(entitle(screen, title), "replace")
    assert titles() == ["Ewa", "Ola"]
    assert len(list((home / "missions/removed").iterdir())) == 3


def test_a_notebook_opened_again_has_the_unfinished_drawing():
    screen = press(entitle(editor(), "Half"), "cell-C1", "cell-C2", "cell-C3", "cell-C4", "cell-C5")
    assert editor().part.board.draft == screen.part.board.draft
    assert len(screen.part.board.draft.chart.reefs) == 5


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_whatever_is_tapped_out_and_offered_for_saving_can_be_solved(chance):
    screen = editor()
    for _ in range(25):
        keys = sorted(screen.page.actions)
        screen.press(chance.choice(chance.choice([keys, [key for key in keys if not key.startswith("cell")]])), "x")
        if drawn := screen.part.board.mission:
            assert drawn.check(drawn.solution).stars == 3
