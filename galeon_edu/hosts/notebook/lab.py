"""Filling a user's folder and serving it with JupyterLab, on loopback."""

import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from shutil import rmtree

from galeon_edu.engine.errors import GaleonError
from galeon_edu.hosts.notebook.copies import LEDGER, STATE, Copied, copy_pages
from galeon_edu.hosts.notebook.jupyter import configure, own_settings
from galeon_edu.storage.course import BUILT, GUIDE, GUIDE_PAGE, LESSONS, START_PAGE
from galeon_edu.words import Words

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8888, 8938)


def teacher_folder(work: Path) -> Path:
    """Beside the pupils' folder, never in it."""
    return work.parent / f"{work.name}-teacher"


def copy_lessons(root: Path, say: Words) -> Copied:
    try:
        (root / STATE).mkdir(parents=True, exist_ok=True)
        (root / STATE / LEDGER).touch()
    except OSError:
        raise GaleonError("lab-folder", folder=root) from None
    return copy_pages(BUILT, LESSONS, START_PAGE, root, say)


def copy_guide(root: Path, say: Words) -> Copied:
    """The lessons come too, since the guide links to them."""
    offers = copy_lessons(root, say).offers
    guide = copy_pages(BUILT, GUIDE, GUIDE_PAGE, root, say)
    return Copied(guide.first_page, offers | guide.offers)


def free_port(wanted: int | None) -> int:
    """The port asked for, or else a usual one. Port 0 is any free port."""
    if wanted is not None and not 0 <= wanted <= 65535:
        raise GaleonError("lab-port-range", port=str(wanted))
    for port in [*USUAL_PORTS, 0] if wanted is None else [wanted]:
        with suppress(OSError), socket.create_server((LOOPBACK, port)) as probe:
            return int(probe.getsockname()[1])
    raise GaleonError("lab-port-busy", port=str(wanted))


def serve(
    root: Path, work: Path, page: str, say: Words, *, port: int, browser: bool, ready: Callable[[str], None]
) -> None:
    """Runs until it is interrupted, and then stops the kernels. `ready` is given the address."""
    with own_settings() as scratch:
        from jupyter_server.serverapp import ServerApp
        from traitlets.config import Config

        # A language picked in JupyterLab's menu lasts until the next start.
        rmtree(root / STATE / "settings/@jupyterlab/translation-extension", ignore_errors=True)
        token = secrets.token_hex(24)
        config = Config(configure(root, work, {page: say}, scratch))
        config.IdentityProvider.token = token
        config.LabApp.log_level = logging.ERROR
        config.ServerApp.jpserver_extensions["jupyterlab"] = True
        config.ServerApp.update(
            ip=LOOPBACK,
            port=port,
            port_retries=0,
            allow_root=True,
            answer_yes=True,
            open_browser=browser,
            use_redirect_file=False,  # a browser in a sandbox cannot read the temporary folder
            log_level=logging.ERROR,
        )
        server = ServerApp.instance(config=config)
        server.log.addFilter(lambda record: record.levelno != logging.CRITICAL)  # Jupyter's own banners
        server.initialize([])
        address = f"http://{LOOPBACK}:{port}{server.default_url}?token={token}"
        server.io_loop.add_callback(ready, address)
        server.start()
