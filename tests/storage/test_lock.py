import errno
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import practice
from galeon_edu.storage.progress import lock
from galeon_edu.storage.progress.file import load_progress
from galeon_edu.storage.progress.folder import ProgressFolder

fcntl = pytest.importorskip("fcntl", reason="Windows locks in another way")


@pytest.mark.parametrize("refusal", [None, errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_threads_lose_nothing_even_on_a_drive_without_locks(monkeypatch, refusal):
    def refuse(*_):
        raise OSError(refusal, "no locks here")

    if refusal:
        monkeypatch.setattr(fcntl, "flock", refuse)
    first, mission = ProgressFolder().create("Ola"), practice(1)

    def work(die):
        file = ProgressFolder().open(first.progress.id)
        return all(file.record(mission.check(die * count)) for count in range(1, 9))

    with ThreadPoolExecutor(3) as threads:
        assert all(threads.map(work, "123"))
    assert len(load_progress(first.path).attempts) == 24


def test_it_takes_turns_with_the_first_releases_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0.05)
    with (tmp_path / ".lock").open("ab") as released:
        with lock.locked(tmp_path), pytest.raises(BlockingIOError):
            fcntl.flock(released, fcntl.LOCK_EX | fcntl.LOCK_NB)
        fcntl.flock(released, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(GaleonError) as refused, lock.locked(tmp_path):
            pass
    assert refused.value.code == "progress-busy"


def test_threads_share_the_lock_for_different_files_and_the_last_gives_it_back(tmp_path):
    first, second = lock.locked(tmp_path, "ola.json"), lock.locked(tmp_path, "jan.json")
    with (tmp_path / ".lock").open("ab") as other, ThreadPoolExecutor(1) as thread:
        with first:
            thread.submit(second.__enter__).result()
        with pytest.raises(BlockingIOError):
            fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
        thread.submit(second.__exit__, None, None, None).result()
        fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
        fcntl.flock(other, fcntl.LOCK_UN)
        assert thread.submit(ProgressFolder(tmp_path).create, "Ola").result().unsaved is None
        assert ProgressFolder(tmp_path).create("Jan").unsaved is None


def test_python_in_a_browser_saves_without_filelock(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "emscripten")
        patch.setitem(sys.modules, "filelock", None)
        file = ProgressFolder().create("Ola")
    assert load_progress(file.path).pupil == "Ola"
