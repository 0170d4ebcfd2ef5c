"""A pytest plugin: the kernels that nbval starts keep their work in a temporary folder, not in the user's."""

from tempfile import TemporaryDirectory

import pytest


def pytest_configure(config):
    folder, patch = TemporaryDirectory(prefix="galeon-", ignore_cleanup_errors=True), pytest.MonkeyPatch()
    patch.setenv("GALEON_HOME", folder.name)
    patch.setenv("IPYTHONDIR", folder.name)
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)
