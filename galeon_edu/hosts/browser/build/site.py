"""The whole site, written into a folder."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import naming, write_atomically
from galeon_edu.hosts.browser.build.cache import remembered
from galeon_edu.hosts.browser.build.documents import guide
from galeon_edu.hosts.browser.build.offline import home_screen, service_worker
from galeon_edu.hosts.browser.build.printouts import printouts
from galeon_edu.hosts.browser.build.runtime import build_runtime
from galeon_edu.hosts.browser.build.shell import VERSION, index_page
from galeon_edu.paper.typst import reusing
from galeon_edu.words import LANGUAGES, words

CONTENTS = "galeon-site.json"  # which of the folder's files are ours


class Site(NamedTuple):
    files: dict[str, bytes]  # in the order to write them: a page comes after all that it names
    version: str
    compiled: bool


def build_site(begin: Callable[[str], object] = lambda _: None) -> Site:
    """`begin` hears of each slow step."""
    begin("runtime")
    runtime = build_runtime()
    begin("paper")
    files, pdfs = dict[str, bytes](), {lang: dict[str, str]() for lang in LANGUAGES}
    for say in map(words, LANGUAGES):
        files |= guide(say)
        for name, make in printouts(say):
            with reusing(remembered):
                printout = make()
            pdfs[say.lang][name] = path = f"print/{printout.name}"
            files[path] = printout.pdf
    page = index_page(runtime, pdfs)
    return finished(runtime.files | home_screen() | files, page, runtime.compiled)


def finished(files: Mapping[str, bytes], page: str, compiled: bool = True) -> Site:
    version = hashlib.sha256(b"".join([*files.values(), page.encode()])).hexdigest()[:16]
    whole = {**files, "index.html": page.replace(VERSION, version).encode()}
    return Site(whole | {"offline.js": service_worker(whole, version)}, version, compiled)


def check_folder(folder: Path) -> None:
    """Before the slow work, refuse the commonest wrong folder."""
    _refuse_others(folder, ["index.html"], _contents(folder))


def write_site(site: Site, folder: Path) -> None:
    """The last build's files stay until the next one, for pages that are still open. No one else's are touched."""
    known = _contents(folder)
    _refuse_others(folder, list(site.files), known)
    now = sorted(site.files)
    before = known.get("before", []) if known.get("now") == now else known.get("now", [])
    ours = {path for paths in known.values() for path in paths}
    write_atomically(folder / CONTENTS, json.dumps(known | {"writing": sorted({*now, *known.get("writing", [])})}))
    for path, content in site.files.items():
        write_atomically(folder / path, content)
    for path in ours - {*now, *before}:
        with suppress(OSError):
            (folder / path).unlink()
    write_atomically(folder / CONTENTS, json.dumps({"now": now, "before": before}))


def _contents(folder: Path) -> dict[str, list[str]]:
    try:
        listed = json.loads((folder / CONTENTS).read_bytes())
        return {key: [path for path in paths if _inside(folder, path)] for key, paths in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _inside(folder: Path, path: str) -> bool:
    return (folder / path).resolve().is_relative_to(folder.resolve())


def _refuse_others(folder: Path, paths: list[str], known: Mapping[str, list[str]]) -> None:
    ours = {path for listed in known.values() for path in listed}
    with naming(folder):
        if folder.exists() and not folder.is_dir():
            raise GaleonError("site-not-folder")
        for path in paths:
            if path not in ours and (folder / path).exists():
                raise GaleonError("site-in-the-way", path=path)
        folder.mkdir(parents=True, exist_ok=True)
