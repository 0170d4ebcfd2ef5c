"""The real `galeon lab` in a real Chromium. Tests take the `lab` fixture; a script does this:

with Lab(Path("scratch")) as lab:
    page = lab.notebook("from galeon_edu import sail", "sail('2 3 2')", lang="pl")
    page.locator(".galeon").wait_for()
    page.screenshot(path="board.png")
"""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest
from playwright.sync_api import sync_playwright

LAPTOP = (1366, 768)
PATIENCE = 60_000  # milliseconds; only a failing test waits this long
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_KERNEL_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


def find_chromium():
    """`GALEON_CHROMIUM`, else the first on PATH, else None."""
    chosen = os.environ.get("GALEON_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else BROWSERS)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


class Server:
    """One `galeon lab`, started as a user starts it."""

    def __init__(self, home, *flags):
        self.home = home
        command = [sys.executable, "-m", "galeon_edu", "lab", "--no-browser", "--port", "0", "--dir", str(home), *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if found := re.search(r"(http://[^/]+)\S*token=(\w+)", line):
                self.address, self.origin, self.token = found[0], found[1], found[2]
                return
        raise RuntimeError(f"galeon lab printed no address: {self.printed}")

    def api(self, path, method="GET", body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.origin}/{path}", data, {"Authorization": f"token {self.token}"}, method=method)
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self):
        for session in self.api("api/sessions"):
            self.api(f"api/sessions/{session['id']}", "DELETE")

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)


class Lab:
    """A browser, and a server for each language, started when first needed."""

    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        self.servers, self.contexts, self.strays = {}, [], []
        self._numbers = count(1)

    def __enter__(self):
        self._stack = ExitStack()
        self._stack.callback(self.stop_servers)
        self.browser = self._stack.enter_context(chromium())
        return self

    def __exit__(self, *error):
        with self._stack:
            self.close_pages()

    def server(self, lang="en"):
        if lang not in self.servers:
            self.servers[lang] = Server(self.folder / lang, "--lang", lang)
        return self.servers[lang]

    def stop_servers(self):
        while self.servers:
            self.servers.popitem()[1].stop()

    def page(self, address, *, touch=False, dark=False, viewport=LAPTOP, **options):
        """Any address on loopback, in a window of its own. Other options go to Playwright's `new_context`."""
        context = self.browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            color_scheme="dark" if dark else "light",
            **options,
        )
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.route(re.compile(r"^https?://(?!(127\.0\.0\.1|localhost)[:/])"), self._refuse)
        page = context.new_page()
        page.on("websocket", lambda socket: self._note(socket.url))
        page.goto(address)
        return page

    def _refuse(self, route):
        self._note(route.request.url)
        route.abort()

    def _note(self, url):
        if urlsplit(url).hostname not in ("127.0.0.1", "localhost"):
            self.strays.append(url)

    def open(self, path, *, lang="en", **options):
        """A file of the user's folder, such as `lessons/en/start.md`. Nothing is pressed."""
        server = self.server(lang)
        theme = {"theme": "JupyterLab Dark" if options.get("dark") else "JupyterLab Light"}
        server.api("lab/api/settings/@jupyterlab/apputils-extension:themes", "PUT", {"raw": json.dumps(theme)})
        workspace = f"window-{next(self._numbers)}"
        page = self.page(f"{server.origin}/doc/workspaces/{workspace}/tree/{path}?token={server.token}", **options)
        wait_for_frame(page)
        return page

    def notebook(self, *cells, lang="en", home=None, code=False, **options):
        """A new notebook of these code cells, run to its end; a traceback in it fails.

        Its kernel has an empty GALEON_HOME of its own, `page.home`, unless `home` names one. As in a lesson, the code
        is hidden, unless `code=True`. Options: `touch`, `dark`, `viewport=(width, height)`.
        """
        server = self.server(lang)
        name = f"test-{os.getpid()}-{next(self._numbers)}"
        home = home or self.folder / name
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(cell) for cell in cells],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}},
        )
        nbformat.write(notebook, server.home / f"{name}.ipynb")
        # The kernel starts while the page loads.
        session = {"path": f"{name}.ipynb", "name": f"{name}.ipynb", "type": "notebook", "kernel": {"name": "python3"}}
        server.api("api/sessions", "POST", session)
        page = self.open(f"{name}.ipynb", lang=lang, **options)
        page.home = Path(home)
        page.wait_for_function(_KERNEL_IDLE)
        execute(page, f"import os; os.environ['GALEON_HOME'] = {str(home)!r}; del os")
        if not code:
            page.evaluate(
                """() => {
                    const panel = jupyterapp.shell.currentWidget;
                    panel.addClass("galeon-screen");
                    panel.toolbar.hide();
                    panel.content.widgets.forEach((cell) => cell.addClass("galeon-auto"));
                }"""
            )
        run_all(page)
        return page

    def close_pages(self):
        """Close every window, stop every kernel, and fail if a page asked for anything beyond loopback."""
        while self.contexts:
            self.contexts.pop().close()
        for server in self.servers.values():
            server.stop_kernels()
        strays, self.strays = self.strays, []
        assert not strays, f"requests beyond loopback: {strays}"


def wait_for_frame(page):
    """Call it after `page.reload()` too."""
    page.locator(".galeon-home").wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def run_all(page):
    page.wait_for_function(_KERNEL_IDLE)
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells'); }")
    errors = page.evaluate(
        """() => jupyterapp.shell.currentWidget.model.toJSON().cells
            .flatMap((cell) => cell.outputs ?? []).flatMap((output) => output.traceback ?? [])"""
    )
    assert not errors, "\n".join(errors)


def execute(page, code):
    """Run code in the page's kernel, outside any cell, and return what it printed."""
    reply, printed = page.evaluate(
        """async (code) => {
            const future = jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute(
                { code, store_history: false });
            let printed = "";
            future.onIOPub = (message) => { printed += message.content.text ?? ""; };
            return [(await future.done).content, printed];
        }""",
        code,
    )
    assert reply["status"] == "ok", "\n".join(reply.get("traceback", []))
    return printed
