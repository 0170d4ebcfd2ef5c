import pytest

from galeon_edu.missions import course
from tests.missions.samples import LESSON


@pytest.fixture
def sample_course(tmp_path, monkeypatch):
    """The course is the manual's one lesson."""
    folder = tmp_path / "course"
    folder.mkdir()
    (folder / "02.toml").write_text(LESSON, "utf-8")
    monkeypatch.setattr(course, "FOLDER", folder)
    return folder
