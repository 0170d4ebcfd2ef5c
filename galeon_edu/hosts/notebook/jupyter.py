"""JupyterLab as a pupil sees it: one language, a bare frame, no pop-ups and no internet."""

import hashlib
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from galeon_edu.files.home import TRIALS
from galeon_edu.files.text import MEGABYTE, write_atomically
from galeon_edu.hosts.notebook.copies import STATE
from galeon_edu.hosts.notebook.routes import notebook_name
from galeon_edu.storage.class_work import MOST_IN_UPLOAD
from galeon_edu.storage.course import START_PAGE
from galeon_edu.words import Words

_LEFT_OUT = [
    "@jupyter-notebook/lab-extension",
    "@jupyterlab/apputils-extension:announcements",
    "@jupyterlab/cell-toolbar-extension",
    "@jupyterlab/debugger-extension",
    "@jupyterlab/extensionmanager-extension",
    "@jupyterlab/help-extension:jupyter-forum",
    "@jupyterlab/help-extension:resources",
    "@jupyterlab/lsp-extension:settings",
    "@voila-dashboards/jupyterlab-preview",
]
_FRAME = Path(__file__).with_name("frame")
_BUTTONS_LEFT_OUT = ("cut", "copy", "paste", "cellType", "kernelName", "restart")


def _settings(say: Words) -> dict[str, Any]:
    return {
        "@jupyterlab/translation-extension:plugin": {"locale": say("lab-jupyter-locale")},
        "@jupyterlab/application-extension:shell": {"startMode": "single"},
        "@jupyterlab/apputils-extension:notification": {"checkForUpdates": False, "fetchNews": "false"},
        "@jupyterlab/docmanager-extension:plugin": {
            "autosaveInterval": 10,
            "defaultViewers": {"markdown": "Markdown Preview"},
        },
        "@jupyterlab/markdownviewer-extension:plugin": {"renderTimeout": 0},
        "@jupyterlab/statusbar-extension:plugin": {"visible": False},
        "@jupyterlab/notebook-extension:panel": {
            "toolbar": [{"name": name, "disabled": True} for name in _BUTTONS_LEFT_OUT]
        },
        "@jupyterlab/notebook-extension:tracker": {
            "autoStartDefaultKernel": True,
            "kernelShutdown": True,
            "scrollPastEnd": False,
            "showEditorForReadOnlyMarkdown": False,
            "windowingMode": "none",  # a board that scrolls out of view stays alive
            "codeCellConfig": {"lineNumbers": False},  # they would count the %% line, and our messages do not
        },
    }


def _frame_words(say: Words) -> dict[str, str]:
    own = {key.removeprefix("frame-"): say(key) for key in say.entries if key.startswith("frame-")}
    shared = {"language": "language-name", "locale": "lab-jupyter-locale", "voyage": "magic-voyage", "run": "panel-run"}
    return own | {name: say(key) for name, key in shared.items()} | {"lang": say.lang}


def _install_frame(folder: Path) -> Path:
    """Browsers keep an extension's files for a year, so each version of them has an address of its own."""
    files = {path.name: path.read_bytes() for path in sorted(_FRAME.glob("*.*"))}
    inner = f"static/{hashlib.sha256(b''.join(files.values())).hexdigest()[:12]}"
    build = {"load": f"{inner}/entry.js", "extension": "./extension"}
    package = {"name": "galeon-frame", "version": "1.0.0", "jupyterlab": {"_build": build}}
    write_atomically(folder / "galeon-frame/package.json", json.dumps(package))
    for name, content in files.items():
        write_atomically(folder / "galeon-frame" / inner / name, content)
    return folder


@contextmanager
def own_settings() -> Iterator[Path]:
    """A scratch folder in place of the user's Jupyter settings. Enter it before Jupyter is imported."""
    with TemporaryDirectory(prefix="galeon-", ignore_cleanup_errors=True) as scratch:
        for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTER_PATH", "IPYTHONDIR"):
            os.environ[name] = scratch
        yield Path(scratch)


def _map_or(page: str, root: Path, say: Words) -> str:
    """The map opens in place of the plain start page, unless that was edited or tells of newer versions."""
    start = PurePosixPath(page)
    voyage_map = start.with_name(notebook_name("map", say))
    if start.name == START_PAGE and (root / voyage_map).is_file() and (root / start).read_bytes().startswith(b"#"):
        return str(voyage_map)
    return page


def configure(root: Path, work: Path, first_pages: Mapping[str, Words], scratch: Path) -> dict[str, Any]:
    """Jupyter's configuration for serving `root`, with pupils' work kept in `work`.

    `first_pages` are paths in `root` with their languages; the first of them opens. The files that the configuration
    names are written to `scratch`, which must be on `JUPYTER_PATH` for its kernel to be found.
    """
    first_pages = {_map_or(path, root, own): own for path, own in first_pages.items()}
    page, say = next(iter(first_pages.items()))
    homes = [{"path": path} | _frame_words(own) for path, own in first_pages.items()]
    trials = {} if root == work else {TRIALS: str(root / "trials").replace("$", "$$")}
    files = {
        "settings/overrides.json": _settings(say),
        "settings/page_config.json": {"disabledExtensions": _LEFT_OUT, "galeonHomes": homes, "buildCheck": False},
        "kernels/python3/kernel.json": {
            "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}", "--log-level=ERROR"],
            "display_name": "Python 3",
            "language": "python",
            "env": {"GALEON_HOME": str(work).replace("$", "$$"), "GALEON_LANG": say.lang} | trials,
        },
    }
    for name, content in files.items():
        write_atomically(scratch / name, json.dumps(content))
    address = f"/doc/tree/{page}"
    return {
        "ServerApp": {
            "root_dir": str(root),
            "default_url": address,
            "terminals_enabled": False,
            "tornado_settings": {"websocket_max_message_size": MOST_IN_UPLOAD + MEGABYTE},
            "jpserver_extensions": dict.fromkeys(("jupyter_lsp", "notebook", "voila.server_extension"), False),
        },
        "LabApp": {
            "default_url": address,
            "app_settings_dir": str(scratch / "settings"),
            "user_settings_dir": str(root / STATE / "settings"),
            "workspaces_dir": str(scratch / "workspaces"),
            "extra_labextensions_path": [str(_install_frame(scratch / "galeon-extensions"))],
            "expose_app_in_browser": True,
            "extension_manager": "readonly",
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "news_url": None,
        },
    }
