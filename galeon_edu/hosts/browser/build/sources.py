"""The Python that the worker runs: this package and its pure libraries, as they are installed here."""

import io
import pickle
import re
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

from galeon_edu.storage.course import BUILT
from galeon_edu.storage.lesson_pages import page_files
from galeon_edu.storage.lesson_stories import STORIES
from galeon_edu.words import LANGUAGES

LIBRARIES = (
    "attrs",
    "babel",
    "fluent.runtime",
    "fluent.syntax",
    "markdown-it-py",
    "mdurl",
    "pytz",
    "segno",
    "tomli-w",
    "typing-extensions",
    "xlsxwriter",
)

_LEFT_OUT = ("built/", "cli/", "hosts/browser/build/", "hosts/server/", "babel/messages/", "pytz/zoneinfo/")
# Of the standard library, what needs sockets, processes or a terminal, and tools for programmers.
_USELESS = (
    "_pyrepl",
    "doctest",
    "ftplib",
    "imaplib",
    "mailbox",
    "multiprocessing",
    "optparse",
    "pdb",
    "pickletools",
    "poplib",
    "pydoc",
    "smtplib",
    "unittest",
    "wsgiref",
    "xmlrpc",
)
# Of the old encodings, only those that a file from Europe's Latin alphabets may be in are kept.
_OLD_ENCODING = re.compile(
    r"encodings/(cp(?!125[02]|437|85[02])|iso8859_(?![12]\.)|iso2022|mac_(?!roman\.|latin2)|koi8)"
)
_LOCALES = {f"babel/locale-data/{name}.dat" for name in ("root", *LANGUAGES)} | {"babel/global.dat"}


def python_sources() -> dict[str, bytes]:
    found = sorted([*_ours(), *_libraries()])
    return {name: _trimmed(path) if name in _LOCALES else path.read_bytes() for name, path in found}


def standard_sources(zipped: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(zipped)) as archive:
        files = (name for name in archive.namelist() if not name.endswith("/") and not _OLD_ENCODING.match(name))
        return {name: archive.read(name) for name in files if name.split("/")[0].removesuffix(".py") not in _USELESS}


def _trimmed(path: Path) -> bytes:
    """Of Babel's data, Fluent needs only plurals and numbers. The rest would cost a tenth of the start."""
    data = pickle.loads(path.read_bytes())
    wanted = ("plural", "ordinal", "number", "decimal", "percent", "parent", "locale_id")
    return pickle.dumps({key: value for key, value in data.items() if any(part in key for part in wanted)}, 4)


def _ours() -> Iterator[tuple[str, Path]]:
    root = Path(__file__).parents[3]
    for path in root.rglob("*"):
        name = path.relative_to(root).as_posix()
        if (
            path.is_file()
            and path.suffix not in (".pyc", ".js", ".css", ".html", ".png", ".typ")
            and not name.startswith(_LEFT_OUT)
        ):
            yield f"galeon_edu/{name}", path
    for path in page_files() | set((BUILT / STORIES).glob("*.json")):
        yield f"galeon_edu/built/{path.relative_to(BUILT).as_posix()}", path


def _libraries() -> Iterator[tuple[str, Path]]:
    for library in LIBRARIES:
        for file in distribution(library).files or ():
            name = PurePosixPath(file).as_posix()
            if name in _LOCALES or (name.endswith(".py") and not name.startswith(("..", *_LEFT_OUT))):
                yield name, Path(str(file.locate()))
