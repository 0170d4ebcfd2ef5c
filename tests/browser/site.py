"""The static site on loopback. Tests take the `site` fixture; a script does this:

with serving(Path("scratch/site")) as site, Lab(Path("scratch")) as lab:
    page = ready(lab.page(site.address + "#lang=pl&lesson=1"))
"""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

PATH = "/szko%C5%82a/class%204b/"  # a site works under any path


@contextmanager
def serving(folder):
    """A plain file server. Set `folder` on what it gives to publish another; `asked` lists the paths requested."""
    site = SimpleNamespace(folder=folder, asked=[])

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args):
            super().__init__(*args, directory=site.folder)

        def translate_path(self, path):
            site.asked.append(path.removeprefix(PATH))
            return super().translate_path(path.removeprefix(PATH) if path.startswith(PATH) else "outside")

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.address = f"http://127.0.0.1:{server.server_port}{PATH}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()


def ready(page):
    page.locator("html[data-galeon=ready]").wait_for(state="attached", timeout=120_000)
    return page


def control(page, key):
    return page.locator(f'[data-id="{key}"]')
