"""The editor for programs: our script and CodeMirror's modules, each pointing at the others' files in the site."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import PurePosixPath

from galeon_edu.hosts.browser.build.packages import packages
from galeon_edu.ui.assets import STATIC

_BARE_IMPORT = re.compile(r"""^((?:import|export) (?:\w+|\{[^}]*\}) from )["']([^"'.][^"']*)["']""", re.MULTILINE)
# Comments on lines of their own, and indents, are nearly half of the bytes.
_IDLE = re.compile(r"^ */\*\*\n.*?\*/\n|^ *// [^\n]*\n|^ +", re.MULTILINE | re.DOTALL)


def add_code_editor(add: Callable[[str, str], str]) -> str:
    """`add` puts a file into one folder of the site and gives its path. So does this, for the script to import."""

    def resolved(source: str) -> str:
        return _BARE_IMPORT.sub(lambda found: f'{found[1]}"./{module(found[2])}"', source)

    @cache
    def module(name: str) -> str:
        (source,) = (content for path, content in packages()[name].read().items() if path.endswith(".js"))
        return PurePosixPath(
            add(f"{name.lstrip('@').replace('/', '-')}.js", resolved(_IDLE.sub("", source.decode())))
        ).name

    return add("code-editor.js", resolved((STATIC / "code_editor.js").read_text("utf-8")))
