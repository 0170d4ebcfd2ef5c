import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.browser.harness import Lab, chromium, find_chromium, need
from tests.browser.site import serving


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


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """Built once a run, by whichever worker asks first. Do not change it."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "index.html").exists():
            need(shutil.which("npm"), "npm, to fetch Pyodide")
            subprocess.run([sys.executable, "-m", "galeon_edu", "site", str(folder)], check=True)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """`ready(lab.page(site.address + "#lang=pl&lesson=1"))`; see `tests.browser.site`."""
    with serving(site_folder) as served:
        yield served
