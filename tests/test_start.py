"""start.py, with a stand-in for the slow part. CI runs the real installation."""

import ast
import shutil
import sys
from pathlib import Path

import pytest

import start
from galeon_edu.words import LANGUAGES, words


class Machine:
    def __init__(self):
        self.ran, self.pip = [], lambda: True

    def succeeds(self, *command, quiet=False):
        if "-m" in command:
            self.ran.append(command[command.index("-m") + 1])
        return True

    def pip_install(self, package):
        self.ran.append("pip")
        return None if self.pip() else "network"

    def set_up(self, *extras):
        self.ran = []
        start.set_up(extras)
        return self.ran


@pytest.fixture
def machine(tmp_path, monkeypatch):
    shutil.copy(start.ROOT / "pyproject.toml", tmp_path)
    machine = Machine()
    stand_ins = {"ROOT": tmp_path, "KEPT": tmp_path / ".start", "RECEIPT": tmp_path / ".start/installed.json"}
    for name, value in (stand_ins | {"succeeds": machine.succeeds, "pip_install": machine.pip_install}).items():
        monkeypatch.setattr(start, name, value)
    return machine


def test_it_installs_once_and_again_only_when_more_is_needed(machine, tmp_path):
    assert machine.set_up() == ["venv", "pip"]
    assert machine.set_up() == []
    assert machine.set_up("test") == ["pip"]
    assert machine.set_up() == machine.set_up("test") == []
    project = tmp_path / "pyproject.toml"
    project.write_text(project.read_text("utf-8").replace('"segno>=', '"segno>=0,>='), "utf-8")
    assert machine.set_up() == ["pip"]


def test_an_interrupted_installation_starts_afresh(machine):
    def interrupt():
        raise KeyboardInterrupt

    machine.set_up()
    machine.pip = interrupt
    assert start.run(["test"]) == 130
    machine.pip = lambda: True
    assert machine.set_up() == ["venv", "pip"]


def test_failing_to_fetch_the_tests_offline_leaves_the_lessons_working(machine, capsys):
    machine.set_up()
    machine.pip = lambda: False
    assert start.run(["test"]) == 1
    assert "Check the internet connection" in capsys.readouterr().err
    assert machine.set_up() == []


def test_an_old_python_gets_a_sentence_and_a_double_clicks_window_waits(monkeypatch, capsys):
    ast.parse(Path(start.__file__).read_text("utf-8"), feature_version=(3, 6))
    asked = []
    with monkeypatch.context() as patch:
        patch.setenv("GALEON_LANG", "pl")
        patch.setenv("LANG", "C")
        patch.setattr(sys, "version_info", (3, 10, 4))
        patch.setattr(start, "WINDOWS", True)
        patch.setattr("builtins.input", asked.append)
        code = start.run([])
    assert code == 1
    assert "wymaga Pythona w wersji 3.11" in capsys.readouterr().err
    assert asked == ["Naciśnij Enter, aby zamknąć to okno."]


@pytest.mark.parametrize(
    ("typed", "run"),
    [
        ("", "galeon_edu lab"),
        ("--lang pl", "galeon_edu lab --lang pl"),
        ("--help", "galeon_edu --help"),
        ("class --port 9000", "galeon_edu class --port 9000"),
        ("test -k engine", "pytest -n 2 -k engine"),
    ],
)
def test_commands_pass_through(typed, run):
    assert start.command_for(typed.split())[1] == ["-m", *run.split()]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_says_what_fluent_would(lang, monkeypatch):
    monkeypatch.setenv("GALEON_LANG", lang)
    keys = [key for key in words(lang).entries if key.startswith("start-")]
    args = {"found": "3.9", "needed": "3.11", "folder": "C:\\Galeon"}
    assert keys
    assert [start.say(key.removeprefix("start-"), **args) for key in keys] == [words(lang)(key, **args) for key in keys]
