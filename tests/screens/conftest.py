from random import Random
from types import SimpleNamespace

import pytest

from galeon_edu.storage import game_session
from tests.screens.host import FakeHost


@pytest.fixture(autouse=True)
def fake_host(monkeypatch):
    """The public calls, such as `lesson(1)`, open their screens on it too."""
    monkeypatch.setattr("galeon_edu.hosts.notebook.host.NotebookHost", FakeHost)


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A game's id is its seed, so each test gets the same ids on every run."""
    chance = Random(1)
    monkeypatch.setattr(game_session, "secrets", SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex()))
