"""The pinned npm packages: fetched once, checked against their hashes, and kept in the user's cache."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import MEGABYTE, write_atomically
from galeon_edu.hosts.browser.build.cache import cache_folder

CDN = "https://cdn.jsdelivr.net/npm"

_MOST_BYTES = 64 * MEGABYTE
_PATIENCE = 60  # seconds of silence from the CDN; npm gets five times as long for a whole package


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    files: Mapping[str, str]  # path: SHA-256
    notice: str | None = None
    served: bool = True

    @property
    def folder(self) -> str:
        """In the cache, and in the site."""
        return f"lib/{self.name.lstrip('@').replace('/', '-')}-{self.version}"

    def read(self) -> dict[str, bytes]:
        """Its pinned files: from the cache, else by npm, else from the CDN."""
        kept = cache_folder() / self.folder
        with suppress(OSError, GaleonError):
            return self._checked({path: (kept / path).read_bytes() for path in self.files})
        files = self._checked(self._by_npm() or self._from_cdn())
        with suppress(GaleonError):  # a cache that cannot be written costs only another download
            for path, content in files.items():
                write_atomically(kept / path, content)
        return files

    def _checked(self, files: dict[str, bytes]) -> dict[str, bytes]:
        for path, content in files.items():
            if hashlib.sha256(content).hexdigest() != self.files[path]:
                raise GaleonError("site-wrong-hash", package=f"{self.name} {self.version}", path=path)
        return files

    def _by_npm(self) -> dict[str, bytes] | None:
        if not (npm := shutil.which("npm")):
            return None
        command = [npm, "pack", "--silent", "--ignore-scripts", f"{self.name}@{self.version}"]
        with TemporaryDirectory() as folder, suppress(OSError, KeyError, subprocess.SubprocessError, tarfile.TarError):
            subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=5 * _PATIENCE)
            for packed in Path(folder).glob("*.tgz"):
                with tarfile.open(packed) as archive:
                    return {
                        path: file.read() for path in self.files if (file := archive.extractfile(f"package/{path}"))
                    }
        return None

    def _from_cdn(self) -> dict[str, bytes]:
        source = f"{os.environ.get('GALEON_CDN', CDN).rstrip('/')}/{self.name}@{self.version}"
        files = {}
        try:
            for path in self.files:
                with urlopen(f"{source}/{path}", timeout=_PATIENCE) as reply:
                    files[path] = reply.read(_MOST_BYTES)
        except (OSError, ValueError, HTTPException):
            raise GaleonError("site-no-package", package=f"{self.name} {self.version}", address=source) from None
        return files


@cache
def packages() -> dict[str, Package]:
    pinned = tomllib.loads(Path(__file__).with_name("packages.toml").read_text("utf-8"))["packages"]
    return {package["name"]: Package(**package) for package in pinned}
