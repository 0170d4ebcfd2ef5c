"""Two pupils on a real hub, from the login page to the teacher's report."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from galeon_edu.missions import lesson_missions
from galeon_edu.storage.course import find_lesson
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.words import words
from tests.browser.harness import Lab, find_chromium, need, wait_for_frame
from tests.hub.school import PASSWORDS, SHIPPED, school_in

LANGUAGES = {"ola": "pl", "sam": "en"}


@pytest.fixture
def school(tmp_path, hub_extra):
    need(shutil.which("configurable-http-proxy"), "its proxy on PATH: npm install -g configurable-http-proxy")
    need(find_chromium(), "Chromium: put it on PATH, or name it in GALEON_CHROMIUM")
    with school_in(tmp_path) as school:
        yield school


def log_in(page, name, password):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(password)
    page.locator("[type=submit]").click(no_wait_after=True)


def press(page, *keys):
    for key in keys:
        page.locator(f".jp-NotebookPanel:visible [data-id='{key}']").click()


def test_two_pupils_work_apart_and_meet_in_one_report(school, tmp_path, galeon):
    with Lab(tmp_path) as lab:
        school.wait()
        pages = {name: lab.page(school.origin) for name in LANGUAGES}
        for page, name, password in [
            (pages["ola"], "ola", PASSWORDS["sam"]),
            (pages["sam"], "stranger", PASSWORDS["stranger"]),
        ]:
            with page.expect_response(lambda response: response.request.method == "POST") as reply:
                log_in(page, name, password)
            assert reply.value.status == 403
            page.locator(".login_error").wait_for()

        for name, page in pages.items():
            log_in(page, name, PASSWORDS[name])
        for name, page in pages.items():
            page.wait_for_url(f"**/user/{name}/**", wait_until="commit")
            wait_for_frame(page)
            expect(page.locator(".galeon-home")).to_have_text(words(LANGUAGES[name])("frame-home"))
            page.locator("a.g-isle", has_text=find_lesson(1, LANGUAGES[name]).title).click()
        expect(pages["ola"].locator("#jp-MainMenu")).to_contain_text("Plik")

        # Ola solves the first mission; Sam sails past its flag.
        for name, dice in {"ola": ["die-2"], "sam": ["die-2", "die-2"]}.items():
            pages[name].locator("[data-id=chooser]").wait_for()
            assert pages[name].locator("[data-id^=pupil-]").all_inner_texts() == [name]
            press(pages[name], "pupil-1", *dice, "sail")
        for page in pages.values():
            page.locator("[data-id=outcome] > *").first.wait_for()

        addresses = school.listening()
        assert len(addresses) >= 5 and {address.ip for address in addresses} == {"127.0.0.1"}

        ola, sam, her_server = pages["ola"], pages["sam"], f"{school.origin}/user/ola"
        (her_file,) = (school.homes / "ola/Galeon/progress").glob("*.json")
        assert ola.goto(f"{her_server}/api/contents/progress/{her_file.name}").status == 200
        assert sam.goto(f"{her_server}/lab").status == 403
        assert sam.goto(f"{her_server}/api/contents/progress/{her_file.name}").status == 403

    for name, answer in {"ola": "2", "sam": "2 2"}.items():
        folder = school.homes / name / "Galeon"
        (pupil,) = ProgressFolder(folder / "progress").pupils()
        assert (pupil.pupil, [attempt.answer for attempt in pupil.attempts]) == (name, [answer])
        assert {path.name for path in folder.iterdir()} == {".galeon", "lessons", "progress"}
        assert folder.stat().st_mode & 0o077 == 0

    packed = subprocess.check_output([sys.executable, SHIPPED / "collect.py", *school.homes.iterdir()])
    (tmp_path / "work.zip").write_bytes(packed)
    code, out, _ = galeon("report", tmp_path / "work.zip", "--json")
    report = json.loads(out)
    assert (code, report["skipped"]) == (0, [])
    solved = sorted((pupil["pupil"], pupil["solved"], pupil["stars"]) for pupil in report["pupils"])
    assert solved == [("ola", [lesson_missions(1)[0].id], 3), ("sam", [], 0)]
