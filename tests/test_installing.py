"""Installing on the machines that schools have, imitated with the real pip and no network."""

import os
import socket
import subprocess
import sys
import tomllib
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

import start
from galeon_edu.screens.teacher.printables import Printables
from galeon_edu.words import LANGUAGES, words
from tests.screens import downloads, opened, press, text

PROJECT = tomllib.loads((start.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
(TYPST,) = (Requirement(need) for need in PROJECT["dependencies"] if need.startswith("typst"))
# A project that builds with nothing installed: its wheel lies ready beside it.
_BACKEND = """import shutil
def build_editable(folder, *_, **__):
    shutil.copy("kit-1-py3-none-any.whl", folder)
    return "kit-1-py3-none-any.whl"
def build_wheel(*_, **__):
    raise SystemExit("error: command 'clang' failed: No such file or directory")
def prepare_metadata_for_build_wheel(folder, *_, **__):
    shutil.copytree("fast-2.dist-info", folder + "/fast-2.dist-info")
    return "fast-2.dist-info"
"""
_BUILD = {
    "pyproject.toml": "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']",
    "backend.py": _BACKEND,
}


def pack(path, files):
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def wheel(folder, name, version, *needs):
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    about += "".join(f"Requires-Dist: {need}\n" for need in needs)
    files = {"METADATA": about, "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n", "RECORD": ""}
    files = {f"{name}-{version}.dist-info/{file}": content for file, content in files.items()}
    pack(folder / f"{name}-{version}-py3-none-any.whl", files)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """`install(*needs)` has start.py install a project with these needs, from `tmp_path` and into it."""
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    settings = {"CONFIG_FILE": os.devnull, "NO_INDEX": 1, "FIND_LINKS": tmp_path, "PREFIX": tmp_path / "installed"}
    for name, value in (settings | {"NO_BUILD_ISOLATION": 0, "NO_CACHE_DIR": 1, "RETRIES": 1}).items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    monkeypatch.setattr(start, "PYTHON", sys.executable)
    (kit := tmp_path / "kit").mkdir()
    for name, content in _BUILD.items():
        (kit / name).write_text(content, "utf-8")

    def install(*needs):
        wheel(kit, "kit", 1, *needs)
        return start.pip_install(kit)

    return install


def test_an_older_wheel_spares_an_intel_mac_the_compiler(install, tmp_path):
    source = _BUILD | {"fast-2.dist-info/METADATA": "Metadata-Version: 2.1\nName: fast\nVersion: 2\n"}
    pack(tmp_path / "fast-2.zip", {f"fast-2/{name}": content for name, content in source.items()})
    assert install("fast") == "compiler"
    wheel(tmp_path, "fast", 1)
    assert install("fast") is None


def test_no_network_is_told_from_no_package(install, monkeypatch):
    assert install("fast") == "no-package"
    with socket.socket() as closed:  # ours, and not listening
        closed.bind(("127.0.0.1", 0))
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert install("fast") == "network"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("OSError: [Errno 28] No space left on device\nFailed building wheel for psutil", "disk-full"),
        ("OSError: [WinError 112] Za mało miejsca na dysku", "disk-full"),
        ("OSError: [Errno 2] No such file\nHINT: this system does not have Windows Long Path support", "long-path"),
        ("OSError: [WinError 206] Nazwa pliku lub jej rozszerzenie są za długie", "long-path"),
        ("Retrying after ReadTimeoutError: timed out\nerror: Microsoft Visual C++ 14.0 is required", "compiler"),
        ("Could not fetch URL: SSLError\nNo matching distribution\nERROR: Failed to build 'file:///Galeon'", "network"),
        ("Something new", "install-failed"),
    ],
)
def test_the_message_names_the_cause(said, cause):
    assert start.cause_in(said) == cause
    assert start.say(cause, folder="Galeon")


@pytest.mark.parametrize(
    ("system", "machine", "wanted"),
    [("win32", "AMD64", True), ("win32", "ARM64", False), ("win32", "x86", False), ("darwin", "arm64", True)],
)
def test_typst_is_asked_for_only_where_it_has_a_wheel(system, machine, wanted):
    assert TYPST.marker.evaluate({"sys_platform": system, "platform_machine": machine}) == wanted


def test_a_32_bit_python_installs_without_what_has_no_wheel(install, tmp_path, monkeypatch):
    monkeypatch.setattr(start, "KEPT", tmp_path / ".start")
    monkeypatch.setattr(start, "RECEIPT", tmp_path / "installed.json")
    monkeypatch.setattr(start, "succeeds", lambda *_: True)
    monkeypatch.setenv("PYTHONPATH", str(start.KEPT / "venv/Lib/site-packages"))
    with monkeypatch.context() as patch:
        patch.setattr(start.sysconfig, "get_platform", lambda: "win32")
        patch.setattr(start, "pip_install", lambda _: None)
        start.set_up([])
    assert install("pywinpty>=2.0.3,!=3.0.4") is None
    assert start.NOT_ON_WIN32["typst"] in TYPST.specifier


def test_jupyters_server_starts_without_terminals():
    source = "import sys; sys.modules.update(ptyprocess=None, winpty=None); import jupyterlab.labapp, terminado"
    assert subprocess.call([sys.executable, "-c", source]) == 0


@pytest.mark.parametrize("lang", LANGUAGES)
def test_without_typst_whoever_asks_for_a_pdf_is_told_why(galeon, home, monkeypatch, lang):
    monkeypatch.setitem(sys.modules, "typst", None)
    sentence = words(lang)("error-paper-no-typst")
    for what in (["game"], ["lesson", 1]):
        assert galeon("print", *what, "--lang", lang) == (1, "", f"{sentence}\n")
    screen = press(opened(lambda screen: Printables(screen, home, home), lang), "game")
    assert (sentence in text(screen), downloads(screen)) == (True, [])
