"""The files of `hub/` as they stand, with no hub running."""

import getpass
import io
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from traitlets.config.loader import PyFileConfigLoader

from galeon_edu.hosts.notebook.hosted import enrol
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.hub.school import SHIPPED


def shipped(name):
    return PyFileConfigLoader(str(SHIPPED / name)).load_config()


def spawner(*groups, admin=False):
    return SimpleNamespace(user=SimpleNamespace(admin=admin, groups=[SimpleNamespace(name=name) for name in groups]))


def collect(*homes):
    done = subprocess.run([sys.executable, SHIPPED / "collect.py", *homes], capture_output=True)
    return done.returncode, ZipFile(io.BytesIO(done.stdout)).namelist(), done.stderr.decode()


def test_the_hub_listens_on_loopback_and_an_account_alone_does_not_get_in(hub_extra):
    from jupyterhub.app import JupyterHub
    from jupyterhub.auth import PAMAuthenticator
    from jupyterhub.spawner import LocalProcessSpawner

    hub = JupyterHub(config=shipped("jupyterhub_config.py"))
    assert (hub.authenticator_class, hub.spawner_class) == (PAMAuthenticator, LocalProcessSpawner)
    assert (hub.ip, hub.hub_ip) == ("127.0.0.1", "127.0.0.1")
    module = PAMAuthenticator(parent=hub)
    assert not (module.allow_all or module.admin_users or module.check_allowed(getpass.getuser()))


def test_the_part_for_any_hub_leaves_its_login_alone():
    assert list(shipped("galeon.py")) == ["Spawner"]


@pytest.mark.parametrize(
    ("groups", "lang"), [((), "pl"), (("5a", "galeon-en"), "en"), (("en", "galeon-5a", "galeon-club"), "pl")]
)
def test_a_group_chooses_the_language(groups, lang):
    assert shipped("galeon.py").Spawner.environment.get_value({})["GALEON_LANG"](spawner(*groups)) == lang


def test_an_administrator_keeps_the_usual_server():
    teacher = spawner(admin=True)
    shipped("galeon.py").Spawner.pre_spawn_hook(teacher)
    assert teacher.cmd == ["jupyterhub-singleuser"]


def test_a_pupil_is_enrolled_once(tmp_path):
    for _ in range(2):
        enrol(tmp_path, "łucja.żółć", "pl")
    assert [pupil.pupil for pupil in ProgressFolder(tmp_path / "progress").pupils()] == ["łucja.żółć"]


def test_collecting_names_a_pupil_with_no_work_and_goes_on(tmp_path):
    enrol(tmp_path / "ola/Galeon", "ola", "pl")
    os.mkfifo(tmp_path / "ola/Galeon/progress/endless.json")
    code, (name,), said = collect(tmp_path / "absent", tmp_path / "ola")
    assert code == 0 and name.startswith("ola/ola-") and "absent" in said
    assert collect(tmp_path / "absent")[:2] == (1, [])


def test_collecting_reads_only_what_the_pupil_could():
    with TemporaryDirectory() as scratch:  # pytest's own folders are closed to other accounts
        homes = Path(scratch)
        enrol(homes / "ola/Galeon", "ola", "pl")
        (homes / "closed").touch(mode=0)
        (homes / "ola/Galeon/progress/link.json").symlink_to(homes / "closed")
        if os.geteuid() == 0:
            homes.chmod(0o755)
            os.chown(homes / "ola", 65534, 65534)
        code, (name,), said = collect(homes / "ola")
    assert code == 0 and name.startswith("ola/ola-") and "link.json" in said
