"""A kernel's process. It ends when the server does, however that happens, even while it is still starting."""

import logging
import os
import sys
import threading
import time
from contextlib import suppress

import psutil


def _follow(server: int) -> None:
    with suppress(psutil.Error):
        process = psutil.Process(server)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(1)
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_follow, args=[int(sys.argv[1])], daemon=True).start()
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # no one debugs here, and it is large
    logging.getLogger("Comm").setLevel(logging.ERROR)  # it warns of a comm whose opening is still in the queue
    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance(["-f", sys.argv[2], "--log-level=ERROR", "--HistoryManager.enabled=False"])
