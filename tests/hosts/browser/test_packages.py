"""Fetching the pinned packages, from a stand-in for the CDN on loopback."""

import hashlib
import re

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.browser.build.bytecode import add_bytecode
from galeon_edu.hosts.browser.build.packages import Package, packages
from tests.browser.site import serving

CODE = b"export const sail = 1;\n"
PACKAGE = Package("@crew/sails", "1.2.3", "MIT", {"dist/index.js": hashlib.sha256(CODE).hexdigest()})


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """There is no npm, and nothing in the cache."""
    with serving(tmp_path / "cdn") as served:
        served.file = tmp_path / "cdn/@crew/sails@1.2.3/dist/index.js"
        served.file.parent.mkdir(parents=True)
        served.file.write_bytes(CODE)
        settings = {"PATH": tmp_path, "GALEON_CACHE": tmp_path / "cache", "GALEON_CDN": served.address, "no_proxy": "*"}
        for name, value in settings.items():
            monkeypatch.setenv(name, str(value))
        yield served


def test_without_npm_a_package_comes_from_the_cdn_once(cdn):
    assert PACKAGE.read() == PACKAGE.read() == {"dist/index.js": CODE}
    assert cdn.asked == ["@crew/sails@1.2.3/dist/index.js"]


def test_an_npm_that_fails_gives_way_to_the_cdn(cdn, tmp_path):
    (tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    assert PACKAGE.read() == {"dist/index.js": CODE}


def test_a_changed_file_is_refused_and_not_kept(cdn, tmp_path):
    cdn.file.write_bytes(b"<html>Blocked by the school's filter</html>")
    with pytest.raises(GaleonError) as refusal:
        PACKAGE.read()
    assert refusal.value.code == "site-wrong-hash"
    assert not (tmp_path / "cache").exists()


def test_a_damaged_cache_is_fetched_again(cdn, tmp_path):
    PACKAGE.read()
    (tmp_path / "cache" / PACKAGE.folder / "dist/index.js").write_bytes(CODE[:5])
    assert PACKAGE.read() == {"dist/index.js": CODE}


@pytest.mark.parametrize(("lang", "said"), [("en", "is missing"), ("pl", "Brakuje")])
def test_the_command_says_what_is_missing(cdn, galeon, tmp_path, lang, said):
    code, _, err = galeon("site", tmp_path / "site", "--lang", lang)
    assert (code, said in err, "Traceback" in err) == (1, True, False)
    assert any(f"{package.name} {package.version}" in err for package in packages().values())
    assert not list((tmp_path / "site").iterdir())


def test_without_node_the_sources_stay_as_they_are(cdn):
    python = {"a.py": b"a = 1"}
    assert (add_bytecode({}, {}, python), python) == (False, {"a.py": b"a = 1"})


def test_every_package_is_pinned_exactly():
    for package in packages().values():
        assert re.fullmatch(r"\d+\.\d+\.\d+", package.version)
        assert all(re.fullmatch(r"[0-9a-f]{64}", digest) for digest in package.files.values())
