import os

import pytest

from tests.browser.harness import Lab, find_chromium

NO_BROWSER = "this browser test needs Chromium: put it on PATH, or name it in GALEON_CHROMIUM"


@pytest.fixture(scope="session")
def running_lab(tmp_path_factory):
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with Lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(running_lab):
    """See `harness.Lab`. A test's pages and kernels end with it."""
    yield running_lab
    running_lab.close_pages()
