"""Writing a site into a folder that may hold an older one, or somebody's own files."""

import hashlib
import json
import sys

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.browser.build import site
from galeon_edu.hosts.browser.build.runtime import BuiltRuntime
from galeon_edu.hosts.browser.build.site import CONTENTS, finished, write_site


def build(number):
    return finished({f"app/site-{number}.js": b"%d" % number}, "<html>@VERSION@</html>")


def scripts(folder):
    return sorted(path.name for path in folder.glob("app/*"))


def test_the_last_builds_files_stay_for_one_more_build(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for number in (1, 2, 3, 3):
        write_site(build(number), tmp_path)
    assert scripts(tmp_path) == ["site-2.js", "site-3.js"]
    assert build(3).version in (tmp_path / "index.html").read_text()
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_the_page_is_written_after_all_that_it_names():
    assert list(build(1).files) == ["app/site-1.js", "index.html", "offline.js"]


def test_a_schools_own_page_is_not_written_over(galeon, tmp_path):
    (tmp_path / "index.html").write_text("our school")
    code, _, err = galeon("site", tmp_path)
    assert (code, "index.html that Galeon did not write" in err) == (1, True)
    assert (tmp_path / "index.html").read_text() == "our school"
    code, _, err = galeon("site", tmp_path / "index.html")
    assert (code, "needs a folder" in err) == (1, True)


@pytest.mark.parametrize("name", ["offline.js", "app", CONTENTS])
def test_no_other_file_is_written_over(tmp_path, name):
    (tmp_path / name).write_text("ours")
    with pytest.raises(GaleonError):
        write_site(build(1), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert (tmp_path / name).read_text() == "ours"


def test_a_file_changed_since_the_last_build_is_neither_written_over_nor_removed(tmp_path):
    write_site(build(1), tmp_path)
    for name in ("index.html", "app/site-1.js"):
        (tmp_path / name).write_text("with our crest")
    with pytest.raises(GaleonError):
        write_site(build(2), tmp_path)
    assert (tmp_path / "index.html").read_text() == "with our crest"
    (tmp_path / "index.html").unlink()
    for number in (2, 3, 4):
        write_site(build(number), tmp_path)
    assert scripts(tmp_path) == ["site-1.js", "site-3.js", "site-4.js"]


def test_builds_that_were_cut_short_do_not_stand_in_the_way(tmp_path, monkeypatch):
    write = site.write_atomically

    def cut_short(path, content):
        if path.name == "offline.js":
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(site, "write_atomically", cut_short)
        for number in (1, 2):
            with pytest.raises(KeyboardInterrupt):
                write_site(build(number), tmp_path)
    write_site(build(3), tmp_path)
    assert scripts(tmp_path) == ["site-3.js"]


def test_a_changed_list_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "keep.txt").write_text("mine")
    listed = dict.fromkeys(["../keep.txt", str(tmp_path / "keep.txt")], hashlib.sha256(b"mine").hexdigest()[:16])
    (tmp_path / "site" / CONTENTS).write_text(json.dumps({"now": {}, "before": listed}))
    write_site(build(1), tmp_path / "site")
    assert (tmp_path / "keep.txt").exists()


def test_without_typst_the_site_is_written_and_says_why_it_has_no_pdfs(galeon, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.setattr(site, "build_runtime", lambda: BuiltRuntime(compiled=True))
    code, _, err = galeon("site", tmp_path)
    assert (code, "no PDFs" in err, "typst" in err) == (0, True, True)
    page = (tmp_path / "index.html").read_text("utf-8")
    assert (".pdf" in page, "This site has no PDFs" in page) == (False, True)
    assert (tmp_path / "icon-192.png").read_bytes().startswith(b"\x89PNG")
