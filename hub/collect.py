"""Packs the progress files of these home folders into one zip, for `galeon report`. It needs only Python.

sudo python3 hub/collect.py /home/jupyter-* > work.zip
"""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

MOST_BYTES = 16 << 20  # more than a progress file may hold, so the report names a file that was cut here


@contextmanager
def as_owner(home):
    """A link in a pupil's folder must reach only what that pupil can read."""
    if os.geteuid():
        yield
        return
    owner, group = home.stat(), os.getegid()
    os.setgroups([])
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)


def progress_files(home):
    with as_owner(home):
        for path in sorted((home / "Galeon" / "progress").iterdir()):
            try:
                if path.suffix.lower() == ".json" and path.is_file():
                    with path.open("rb") as file:
                        yield path.name, file.read(MOST_BYTES)
            except OSError as error:
                print(error, file=sys.stderr)


def collect(homes, output):
    with ZipFile(output, "w", ZIP_DEFLATED) as archive:
        for home in homes:
            try:
                for name, content in progress_files(home):
                    archive.writestr(f"{home.name}/{name}".encode(errors="replace").decode(), content)
            except OSError as error:
                print(error, file=sys.stderr)
        return len(archive.namelist())


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.stdout.isatty():
        sys.exit(__doc__)
    sys.exit(0 if collect(map(Path, sys.argv[1:]), sys.stdout.buffer) else 1)
