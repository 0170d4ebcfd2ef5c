import pytest

from tests.screens.host import FakeHost


@pytest.fixture(autouse=True)
def fake_host(monkeypatch):
    """The public calls, such as `lesson(1)`, open their screens on it too."""
    monkeypatch.setattr("galeon_edu.hosts.notebook.host.NotebookHost", FakeHost)
