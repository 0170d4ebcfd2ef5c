import os
from importlib.util import find_spec

import pytest

from tests.browser.harness import need


@pytest.fixture(autouse=True)
def unix():
    need(os.name == "posix", "Linux or macOS")


@pytest.fixture
def hub_extra():
    need(find_spec("jupyterhub"), "the extra `hub`: pip install '.[hub]'")
