"""Writing a site into a folder that may hold an older one, or somebody's own files."""

import json

import pytest

from galeon_edu.engine.errors import GaleonError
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


def test_no_other_file_is_written_over(tmp_path):
    (tmp_path / "offline.js").write_text("ours")
    with pytest.raises(GaleonError):
        write_site(build(1), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["offline.js"]


def test_a_changed_list_removes_nothing_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "keep.txt").write_text("mine")
    (tmp_path / "site" / CONTENTS).write_text(json.dumps({"before": ["../keep.txt", str(tmp_path / "keep.txt")]}))
    write_site(build(1), tmp_path / "site")
    assert (tmp_path / "keep.txt").exists()
