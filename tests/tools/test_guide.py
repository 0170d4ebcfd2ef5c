"""What the teacher's guide tells a teacher to type."""

import re

import pytest

from galeon_edu.cli import COMMANDS, command_named, main
from galeon_edu.words import LANGUAGES
from start import command_for
from tools.lessons.build import ROOT


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_in_the_guide_is_understood(lang, monkeypatch):
    heard = []
    for name in COMMANDS:
        monkeypatch.setattr(command_named(name), "run", lambda args, say: heard.append(args))
    text = "\n".join(page.read_text("utf-8") for page in (ROOT / "teacher_guide" / lang).glob("*.md"))
    text = text.replace("python teacher.py", "python start.py lab --teacher")
    text = text.replace("python tablets.py --ip", "python start.py class --ip 127.0.0.1")
    commands = sorted(set(re.findall(r"python start\.py([^`\n]*)", text)))
    for command in commands:
        _, (_, _, *arguments) = command_for(command.split())
        assert main(arguments) == 0, command
    assert len(heard) == len(commands) > 10
