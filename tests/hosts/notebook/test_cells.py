"""Cells that a child has typed over, and programs that a pupil has left, in a Jupyter without our extension."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from galeon_edu.hosts.notebook import cell_guard, magics
from galeon_edu.hosts.notebook.first_lines import mend
from galeon_edu.hosts.notebook.lesson_link import hand_over
from galeon_edu.hosts.notebook.originals import afresh, built_cells, noted_starter, source_of, starters
from galeon_edu.screens.pupil.current import current_pupil_in
from galeon_edu.storage.cell_programs import CellPrograms
from galeon_edu.storage.course import lessons
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.words import LANGUAGES, words
from tests.screens import press, text
from tests.screens.host import FakeHost

SAY = words("pl")
RELEASED = Path(__file__).parents[2] / "released/lesson-6.ipynb.json"
LINE, RIGHT = "%%misja l6-first-words", "naprzod(2)\nw_lewo()\nnaprzod()"
STARTER = f"{LINE}\nnaprzod()\nnaprzod()"
NOTED = {"cellId": "mission-1", "galeon": {"starter": STARTER}}


@pytest.fixture
def shell(monkeypatch):
    monkeypatch.setattr("galeon_edu.hosts.notebook.host.NotebookHost", FakeHost)
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    magics.register()
    shell.run_cell("from galeon_edu.pl import misja")
    yield shell
    InteractiveShell.clear_instance()


def run(shell, source, metadata=None):
    shell.kernel, shell.rl_next_input = SimpleNamespace(get_parent=lambda: request), None
    request = {"metadata": metadata or {}, "header": {"msg_id": object()}}
    shell.display_formatter.active_types, shell.display_formatter.mimebundle_formatter.enabled = ["text/plain"], False
    return shell.run_cell(source)


def answers():
    return {pupil.pupil: [attempt.answer.strip() for attempt in pupil.attempts] for pupil in ProgressFolder().pupils()}


@pytest.mark.parametrize(
    ("typed", "metadata"),
    [
        (f"# moje\n{LINE}\n{RIGHT}", None),
        (f" {LINE}\n{RIGHT}", None),
        (f"\n\n  %% Misja l6-first-words\n{RIGHT}", None),
        (f"%misja l6-first-words\n{RIGHT}", None),
        (f"#{LINE}\n{RIGHT}", NOTED),
        (f"naprzod(2)\n{LINE}\nw_lewo()\nnaprzod()", None),
        (f"naprzod(2){LINE}\nw_lewo()\nnaprzod()", None),
        (f"{LINE}\n{LINE}\n{RIGHT}", None),
        (RIGHT, NOTED),
        (f"{LINE}{RIGHT}", NOTED),
        (f"%%mi\n{RIGHT}", NOTED),
        (f"isja l6-first-words\n{RIGHT}", NOTED),
        (f"%%misja l6-fir\n{RIGHT}", NOTED),
        (f"%%rejs\n{RIGHT}", NOTED),
    ],
)
def test_a_cell_runs_as_its_mission_and_gets_its_first_line_back(shell, typed, metadata):
    assert run(shell, typed, metadata).result.part.task.verdict.stars == 3
    assert shell.rl_next_input.startswith(f"{LINE}\n")
    assert shell.rl_next_input.endswith(RIGHT)


@pytest.mark.parametrize("typed", [LINE, f"{LINE}\n", "%%rejs"])
def test_the_first_line_alone_is_an_empty_program_and_no_attempt(shell, typed):
    assert run(shell, typed).success
    assert (answers(), shell.rl_next_input) == ({}, None)


def test_a_released_copy_knows_a_mission_by_its_title_or_else_says_what_to_do(shell, monkeypatch, tmp_path, capsys):
    for metadata in (None, {"cellId": "mission-1"}):
        run(shell, RIGHT, metadata)
        assert capsys.readouterr().out.strip() == SAY("error-magic-no-mission")
    (tmp_path / "lesson.ipynb").write_bytes(RELEASED.read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JPY_SESSION_NAME", "lessons/pl/lesson.ipynb")
    assert run(shell, RIGHT, {"cellId": "mission-1"}).result.part.task.verdict.stars == 3


@pytest.mark.parametrize(
    "source",
    [
        "mission = 4\n7 %mission",
        "len('%%mission') - 6",
        'told = """\n%%mission x\n"""\n3',
        "told = '''\n%%mission x\n'''\n3",
        "# %% mission control\n3",
        "told = '''\nahead()\n'''\n3",
        "left = lambda: 3\nleft()",
        "def left(): return 3\nleft()",
        "mission = 4\n(7\n% mission)",
    ],
)
def test_ordinary_python_is_left_alone(shell, source):
    assert (run(shell, source).result, shell.rl_next_input) == (3, None)


def test_a_plain_cell_that_holds_up_a_lesson_says_so(shell, monkeypatch):
    monkeypatch.setattr(cell_guard, "SLOW_SECONDS", 0)
    monkeypatch.setattr(cell_guard, "print", lambda told, **_: said.append(told), raising=False)
    shell.user_ns["said"] = said = []
    run(shell, "pass", {"cellId": "auto-1", "tags": ["auto"]})
    run(shell, "while not said: pass\nraise KeyboardInterrupt", {"cellId": "added"})
    assert said == [SAY("cell-slow"), SAY("cell-stopped")]


@given(st.lists(st.sampled_from(["naprzod()", "# nic", "", "    w_lewo()", "x = 7 % 2"]), max_size=5), st.data())
def test_wherever_the_first_line_goes_the_program_is_whole(lines, data):
    place = data.draw(st.integers(0, len(lines)))
    mended = "\n".join([LINE, *lines]).rstrip()
    assert mend("\n".join([*lines[:place], LINE, *lines[place:]])).rstrip() == mended
    assert mend("\n".join(lines), STARTER).rstrip() == mend(mended, STARTER).rstrip() == mended


@pytest.mark.parametrize("chosen_first", [True, False])
def test_a_program_left_in_a_cell_earns_another_pupil_nothing(shell, chosen_first):
    first = press(run(shell, f"{LINE}\n{RIGHT}").result, "picture-fish-round", "pupil", "switch")
    if chosen_first:
        press(first, "picture-crab-round")
    second = run(shell, f"{LINE}\n{RIGHT}  # moje").result
    if chosen_first:
        assert shell.rl_next_input.strip() == STARTER
    else:
        press(second, "picture-crab-round")
    assert SAY("cell-not-yours", name="Rybka") in text(second)
    assert answers() == {"Krab": [], "Rybka": [RIGHT]}
    run(shell, STARTER)
    run(shell, f"{LINE}\n{RIGHT}")  # the same idea, typed anew
    assert answers()["Krab"] == [RIGHT]


def test_a_pupil_who_was_away_still_gets_the_stars_for_her_own_program(shell, home):
    press(run(shell, f"{LINE}\n{RIGHT}").result, "picture-fish-round")
    current_pupil_in(home / "progress").sit(None)
    press(run(shell, f"{LINE}\n{RIGHT} # znowu").result, "pupil-1")
    assert sorted(answers()["Rybka"]) == [RIGHT, f"{RIGHT} # znowu"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_built_program_notes_its_starter_which_is_also_found_without_the_note(lang):
    found = 0
    for lesson in lessons(lang):
        built = built_cells(lesson.number, lang)
        given = [(cell["id"], starter) for cell, starter in starters(built)]
        assert all(noted_starter(cell["metadata"]) == source_of(cell) for cell, _ in starters(built))
        spoilt = [cell | {"metadata": {}, "source": "x"} if "galeon" in cell["metadata"] else cell for cell in built]
        assert [(cell["id"], starter) for cell, starter in starters(spoilt, built)] == given
        found += len(given)
    assert found > 40


@given(st.lists(st.tuples(st.sampled_from([0, 1, None]), st.sampled_from(["mission-1", "code-1"])), max_size=6))
def test_each_pupil_finds_their_own_programs_or_the_starters(tmp_path_factory, turns):
    folder = ProgressFolder(tmp_path_factory.mktemp("progress"))
    pupils, programs = [folder.create(name).progress for name in "AB"], CellPrograms(folder)
    built = built_cells(6, "pl")
    cells = {cell["id"]: cell | {"source": source_of(cell)} for cell in built}
    given = {name: cells[name]["source"] for name in ("mission-1", "code-1")}
    written, owner = {0: dict(given), 1: dict(given), None: given}, None
    for turn, (who, name) in enumerate(turns):
        pupil = None if who is None else pupils[who]
        for answer in hand_over(programs, list(cells.values()), built, owner, pupil):
            cells[answer["id"]]["source"] = answer.get("source", cells[answer["id"]]["source"])
        assert {name: cells[name]["source"] for name in given} == written[who]
        owner = pupil.id if pupil else ""
        if pupil:
            written[who][name] = cells[name]["source"] = f"{given[name]}\nnaprzod({turn})"


def test_starting_a_lesson_again_brings_back_what_was_deleted_and_keeps_a_teachers_note():
    built, cells = built_cells(6, "pl"), json.loads(RELEASED.read_bytes())["cells"]
    note = {"id": "a1", "cell_type": "markdown", "metadata": {}, "source": "Zadanie domowe"}
    assert afresh([cells[0], note, *cells[3:]], built) == [built[0], note, *built[1:]]


def test_a_first_line_joined_to_the_next_is_parted_in_any_jupyter():
    assert mend("%%misja l6-first-words naprzod()\nw_lewo()") == "%%misja l6-first-words\nnaprzod()\nw_lewo()"
    assert mend("%%mission my own file.toml\nahead()") == "%%mission my own file.toml\nahead()"
