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


def pytest_collection_modifyitems(items):
    """Long modules come first, so that the workers end together; one builds the site while the other needs none."""
    with_site = {item.path for item in items if "site_folder" in getattr(item, "fixturenames", ())}

    def turn(item):
        if item.path.parent.name not in ("browser", "hub") or item.path.parent.parent.name != "tests":
            return 3
        return 0 if item.path.name == "test_site.py" else 1 + (item.path in with_site)

    items.sort(key=turn)
