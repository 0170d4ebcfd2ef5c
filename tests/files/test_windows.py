"""Windows refuses to replace a file that is open, and to open one that is being replaced."""

import errno
import os
import re
from pathlib import Path

import pytest

import galeon_edu
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files import text
from galeon_edu.storage.own_missions import put_away


@pytest.fixture
def busy(monkeypatch):
    """`busy(owner, name, times)` has that call refused so many times. Gives the pauses made."""
    pauses = []
    monkeypatch.setattr(text, "WINDOWS", True)
    monkeypatch.setattr(text, "sleep", pauses.append)

    def refuse(owner, name, times):
        real = getattr(owner, name)

        def call(*args, **named):
            if len(pauses) < times:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*args, **named)

        monkeypatch.setattr(owner, name, call)
        return pauses

    return refuse


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.json").write_text("old")
    return tmp_path / "a.json"


def test_a_write_waits_for_a_reader(busy, file):
    busy(os, "replace", 5)
    text.write_atomically(file, "new")
    assert file.read_text() == "new"


def test_a_mission_that_is_being_read_is_put_away(busy, file):
    busy(os, "replace", 5)
    put_away(file)
    assert (file.exists(), (file.parent / "removed" / file.name).read_text()) == (False, "old")


def test_a_read_waits_for_a_writer(busy, file):
    busy(Path, "open", 3)
    assert text.read_text(file) == "old"


def test_a_file_that_stays_open_is_named_and_left_whole(busy, file):
    pauses = busy(os, "replace", 1000)
    with pytest.raises(GaleonError) as refused:
        text.write_atomically(file, "new")
    assert (refused.value.code, file.read_text(), list(file.parent.iterdir())) == ("file-in-use", "old", [file])
    assert 1 < sum(pauses) < 3


def test_other_systems_do_not_wait(busy, file, monkeypatch):
    pauses = busy(os, "replace", 1000)
    monkeypatch.setattr(text, "WINDOWS", False)
    with pytest.raises(GaleonError) as refused:
        text.write_atomically(file, "new")
    assert (refused.value.code, pauses) == ("file-forbidden", [])


def test_no_file_is_replaced_in_another_way():
    moving = re.compile(r"os\.(replace|rename)\b|shutil\.move|\.rename\(|\w\.replace\([^,=()]*\)")
    sources = Path(galeon_edu.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if moving.search(path.read_text("utf-8"))] == ["text.py"]
