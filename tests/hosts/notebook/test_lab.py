import json
import socket
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from galeon_edu.hosts.notebook import lab
from galeon_edu.storage.course import BUILT
from galeon_edu.words import LANGUAGES, words
from tests.browser.harness import Server


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_pupil_gets_one_language_and_nothing_of_the_guide(home, lang):
    lab.copy_lessons(home, words(lang))
    lab.copy_guide(lab.teacher_folder(home), words(lang))
    lessons = {f"lessons/{name}" for name in files_in(BUILT / "lessons") if name.startswith((f"{lang}/", "pictures/"))}
    assert files_in(home) == lessons | {".galeon/copies.json"}
    assert f"teacher_guide/{lang}/README.md" in files_in(lab.teacher_folder(home))


def test_a_busy_port_gets_a_sentence(galeon, home):
    with socket.create_server((lab.LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        code, out, err = galeon("lab", "--port", port, "--lang", "pl")
    assert (code, out) == (1, "")
    assert f"Port {port} jest zajęty" in err
    assert galeon("lab", "--port", 70000)[::2] == (1, "There is no port 70000. Choose a number from 1024 to 65535.\n")


def test_a_folder_that_cannot_be_written_gets_a_sentence(galeon, tmp_path):
    (tmp_path / "file").touch()
    code, _, err = galeon("lab", "--port", 0, "--dir", tmp_path / "file")
    assert code == 1
    assert err == f"{words('en')('error-lab-folder', folder=tmp_path / 'file')}\n"


def test_the_teachers_server_from_start_to_stop(tmp_path, monkeypatch):
    own = tmp_path / "own-jupyter"
    (own / "kernels/python3").mkdir(parents=True)
    (own / "kernels/python3/kernel.json").write_text(json.dumps({"argv": ["another-python"], "display_name": "Other"}))
    (own / "jupyter_server_config.json").write_text(json.dumps({"ServerApp": {"base_url": "/elsewhere/"}}))
    before = files_in(own)
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "HOME"):
        monkeypatch.setenv(name, str(own))

    server = Server(tmp_path / "class $HOME", "--teacher")
    try:
        assert server.address.startswith("http://127.0.0.1:")
        assert "/teacher_guide/en/README.md?token=" in server.address
        process = psutil.Process(server.process.pid)
        assert {link.laddr.ip for link in process.net_connections() if link.status == "LISTEN"} == {lab.LOOPBACK}
        with pytest.raises(HTTPError, match="403"):
            build_opener(ProxyHandler({})).open(f"{server.origin}/api/contents")
        assert {item["name"] for item in server.api("api/contents")["content"]} == {"lessons", "teacher_guide"}

        server.api("api/kernels", "POST", {"name": "python3"})
        (kernel,) = process.children()
        assert kernel.cmdline()[0] == sys.executable
        assert kernel.environ()["GALEON_HOME"] == str(tmp_path / "class $HOME")
    finally:
        server.stop()
    assert server.process.returncode == 0
    assert not kernel.is_running()
    assert files_in(own) == before
