import doctest
import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

import galeon_edu
from galeon_edu import pl
from galeon_edu.cli import COMMANDS
from galeon_edu.files.charts import read_chart
from galeon_edu.files.links import pack
from galeon_edu.files.records import read_record
from galeon_edu.storage.links import read_work
from galeon_edu.storage.progress.file import read_progress
from galeon_edu.storage.progress.marks import recheck

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}


def page(name):
    return PAGES[name].read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def test_the_readmes_python_runs():
    failed, tried = doctest.testfile(str(PAGES["README"]), module_relative=False, encoding="utf-8")
    assert (failed, tried > 3) == (0, True)


def test_the_readmes_commands_print_what_it_shows(galeon):
    (session,) = blocks("README", "console")
    for command, _, printed in (run.partition("\n") for run in session.split("$ galeon ")[1:]):
        assert galeon(*shlex.split(command)) == (0, printed, "")


def test_the_formats_examples_open():
    record, progress, link = map(json.loads, blocks("formats", "json"))
    assert recheck(*read_work(pack(link))).stars == {"l1-straight-on": 3}
    assert read_chart(tomllib.loads(blocks("formats", "toml")[0])).reefs == {"C2"}
    assert read_record(record).final().coins == 4
    assert recheck(read_progress(progress)).stars == {"l1-straight-on": 3}


def test_every_public_name_and_command_is_in_the_manual():
    reference = page("python") + page("pupil-python")
    names = [name for name in galeon_edu.__all__ + pl.__all__ if name.isascii()]
    assert [name for name in names if not re.search(rf"[`.]{name}[`(]", reference)] == []
    assert [name for name in COMMANDS if f"| `{name} " not in page("commands")] == []


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page(name))
    assert [target for target in targets if not (PAGES[name].parent / target).exists()] == []
    assert name == "README" or f"docs/{name}.md" in page("README")
