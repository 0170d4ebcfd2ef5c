import pytest

from tests.browser.harness import Lab, chromium, find_chromium, need


@pytest.fixture(scope="session")
def running_lab(tmp_path_factory):
    need(find_chromium(), "Chromium: put it on PATH, or name it in GALEON_CHROMIUM")
    lab = Lab(tmp_path_factory.mktemp("lab"))
    yield lab
    lab.stop_servers()


@pytest.fixture(scope="module")
def browsing_lab(running_lab):
    """Playwright runs an event loop of its own, which must be gone before other tests start theirs."""
    with chromium() as running_lab.browser:
        yield running_lab


@pytest.fixture
def lab(browsing_lab):
    """See `harness.Lab`. A test's pages and kernels end with it."""
    yield browsing_lab
    browsing_lab.close_pages()
