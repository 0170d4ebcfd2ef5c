import pytest
from hypothesis import HealthCheck, settings

from galeon_edu.cli import main

settings.register_profile(
    "seeded", derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty home folder, and speaks English unless it asks otherwise."""
    monkeypatch.setenv("GALEON_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GALEON_LANG", "en")
    return tmp_path / "home"


@pytest.fixture
def galeon(capsys):
    """Run the command: `code, out, err = galeon("sail", ...)`."""

    def run(*argv):
        try:
            code = main([str(arg) for arg in argv])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run
