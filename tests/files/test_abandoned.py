import os
import time

from galeon_edu.files import text
from galeon_edu.files.text import write_atomically


def test_a_write_clears_what_killed_writers_left_and_nothing_else(tmp_path, monkeypatch):
    for name in (".0123456789ab.tmp", ".notes.tmp", "notes.tmp"):
        (tmp_path / name).write_text("{")
        os.utime(tmp_path / name, (time.time() - 3600,) * 2)
    (busy := tmp_path / ".ba9876543210.tmp").write_text("{")
    write_atomically(tmp_path / "a.json", "{}")
    assert {path.name for path in tmp_path.iterdir()} == {"a.json", ".notes.tmp", "notes.tmp", busy.name}

    monkeypatch.setattr(text, "time", lambda: time.time() + 600)
    write_atomically(tmp_path / "a.json", "{}")
    assert not busy.exists()
