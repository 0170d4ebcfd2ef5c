"""What a user's copy of a released file starts or imports, and what the released manual names."""

import json
import os
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from galeon_edu.classroom.course import find_lesson, lessons

NAMES = json.loads(Path(__file__).with_name("names.json").read_text("utf-8"))


@pytest.mark.parametrize("user", NAMES)
def test_every_name_is_still_there(user):
    assert all(resolve_name(name) for name in NAMES[user])


def test_a_hubs_command_still_starts_the_server(tmp_path):
    command = [sys.executable, "-P", "-m", "galeon_edu.classroom.hosted"]
    stand_in = tmp_path / "jupyterhub" / "singleuser.py"
    stand_in.parent.mkdir()
    stand_in.with_name("__init__.py").touch()
    stand_in.write_text("def main(*_, **__): print('serving')", "utf-8")
    places = {
        "HOME": tmp_path,
        "USERPROFILE": tmp_path,
        "PYTHONPATH": f"{tmp_path}{os.pathsep}{Path(__file__).parents[2]}",
    }
    environment = os.environ | {"JUPYTERHUB_USER": "ola"} | {name: str(place) for name, place in places.items()}
    assert subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).split()[-1] == "serving"


def test_binders_script_still_prepares_the_lessons(tmp_path):
    resolve_name("galeon_edu.classroom.hosted:prepare")(
        tmp_path / "Galeon", "pl", tmp_path / "config", tmp_path / "data"
    )
    assert len(list(tmp_path.glob("Galeon/lessons/pl/[0-9]*.ipynb"))) >= 12
    assert list((tmp_path / "config").iterdir())


def test_a_lesson_still_tells_what_the_manual_promised():
    lesson = find_lesson(3, "pl")
    assert lesson == lessons("pl")[2]
    assert all((lesson.title, lesson.ages, lesson.summary, lesson.picture.is_file(), lesson.plan))
