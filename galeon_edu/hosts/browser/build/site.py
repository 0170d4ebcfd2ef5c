"""The whole site, written into a folder."""

import hashlib
import json
import os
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
from galeon_edu.paper.typst import Printout, reusing
from galeon_edu.words import LANGUAGES, Words, words

CONTENTS = "galeon-site.json"  # which of the folder's files are ours

Hashes = dict[str, str]  # by path


class Site(NamedTuple):
    files: dict[str, bytes]  # in the order to write them: a page comes after all that it names
    version: str
    compiled: bool = True
    printed: bool = True  # whether it has the PDFs


def build_site(begin: Callable[[str], object] = lambda _: None) -> Site:
    """`begin` hears of each slow step."""
    begin("runtime")
    runtime = build_runtime()
    begin("paper")
    files, pdfs = dict[str, bytes](), {lang: dict[str, str]() for lang in LANGUAGES}
    for say in map(words, LANGUAGES):
        files |= guide(say)
        for name, printout in _printouts(say):
            pdfs[say.lang][name] = path = f"print/{printout.name}"
            files[path] = printout.pdf
    page = index_page(runtime, pdfs)
    site = finished(runtime.files | home_screen() | files, page)
    return site._replace(compiled=runtime.compiled, printed=all(pdfs.values()))


def _printouts(say: Words) -> list[tuple[str, Printout]]:
    try:
        with reusing(remembered):
            return [(name, make()) for name, make in printouts(say)]
    except GaleonError as error:
        if error.code != "paper-no-typst":
            raise
        return []


def finished(files: Mapping[str, bytes], page: str) -> Site:
    version = hashlib.sha256(b"".join([*files.values(), page.encode()])).hexdigest()[:16]
    whole = {**files, "index.html": page.replace(VERSION, version).encode()}
    return Site(whole | {"offline.js": service_worker(whole, version)}, version)


def check_folder(folder: Path) -> None:
    """Before the slow work, refuse the commonest wrong folder."""
    _refuse_others(folder, ["index.html"], _ours(folder, _contents(folder)))


def write_site(site: Site, folder: Path) -> None:
    """The last build's files stay until the next one, for pages that are still open. No one else's are touched."""
    known = _contents(folder)
    ours = _ours(folder, known)
    _refuse_others(folder, list(site.files), ours)
    now = {path: _hash(content) for path, content in site.files.items()}
    before = known.get("before" if known.get("now") == now else "now", {})
    write_atomically(folder / CONTENTS, json.dumps(known | {"found": ours, "writing": now}))  # in case it is cut short
    for path, content in site.files.items():
        if ours.get(path) != now[path]:
            write_atomically(folder / path, content)
    for path in ours.keys() - {*now, *before}:
        with suppress(OSError):
            (folder / path).unlink()
    write_atomically(folder / CONTENTS, json.dumps({"now": now, "before": before}))


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _contents(folder: Path) -> dict[str, Hashes]:
    with naming(folder):
        if folder.exists() and not folder.is_dir():
            raise GaleonError("site-not-folder")
        if not (folder / CONTENTS).exists():
            return {}
        with suppress(ValueError, TypeError, AttributeError):
            listed = {key: {**hashes} for key, hashes in json.loads((folder / CONTENTS).read_bytes()).items()}
            if listed.keys() & {"now", "writing"}:
                return listed
        raise GaleonError("site-in-the-way", path=CONTENTS)


def _ours(folder: Path, known: Mapping[str, Hashes]) -> Hashes:
    """The listed files that are still as a build wrote them. One that somebody has changed is theirs."""
    ours = {}
    for path in {path for hashes in known.values() for path in hashes}:
        with suppress(OSError, ValueError):
            if (folder / path).resolve().is_relative_to(folder.resolve()):
                found = _hash((folder / path).read_bytes())
                if any(hashes.get(path) == found for hashes in known.values()):
                    ours[path] = found
    return ours


def _refuse_others(folder: Path, paths: list[str], ours: Hashes) -> None:
    with naming(folder):
        for path in paths:
            if path not in ours and os.path.lexists(folder / path):
                raise GaleonError("site-in-the-way", path=path)
            for parent in Path(path).parents:
                if (folder / parent).is_file():
                    raise GaleonError("site-in-the-way", path=parent.as_posix())
        folder.mkdir(parents=True, exist_ok=True)
