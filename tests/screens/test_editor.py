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
    press(screen, "edit-1", "tool-flag", "cell-B3", "save")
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
    press(screen, "save")
    ((_, saved),) = own_missions()
    assert (saved.table["title"], saved.table["hints"], saved.solution) == (
        {"en": "Away", "pl": "Dom"},
        ["a", "b"],
        "2 2 4",
    )


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_whatever_is_tapped_out_and_offered_for_saving_can_be_solved(chance):
    screen = editor()
    for _ in range(25):
        keys = sorted(screen.page.actions)
        screen.press(chance.choice(chance.choice([keys, [key for key in keys if not key.startswith("cell")]])), "x")
        if drawn := screen.part.board.mission:
            assert drawn.check(drawn.solution).stars == 3
