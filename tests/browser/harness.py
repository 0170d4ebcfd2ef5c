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
import threading
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest
from playwright.sync_api import sync_playwright

LAPTOP = (1366, 768)
LAPTOP_NAME = "laptop.test"  # loopback to Chromium, but as insecure as an address in a classroom
PATIENCE = 60_000  # milliseconds; only a failing test waits this long
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_KERNEL_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
_NO_FRAME = "(window._JUPYTERLAB ??= {})['galeon-frame'] = { init() {}, get: async () => () => [] }"
_LIMITED = """([argument, patience]) => new Promise((resolve, reject) => {
    Promise.resolve((%s)(argument)).then(resolve, reject);
    setTimeout(() => {
        const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
        const owed = [...(kernel?._futures?.values() ?? [])].map(({ msg, _status }) => [msg.header.msg_type, _status]);
        const dialog = document.querySelector(".jp-Dialog")?.innerText;
        const state = { status: kernel?.status, connection: kernel?.connectionStatus, owed, dialog };
        reject(new Error(`no answer in time: ${JSON.stringify(state)}`));
    }, patience);
})"""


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
        flags = [
            "--disable-gpu",
            "--disable-quic",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {LAPTOP_NAME} 127.0.0.1",
        ]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


class Server:
    """One `galeon lab`, started as a user starts it."""

    def __init__(self, home, *flags):
        self.home = home
        words = [sys.executable, "-m", "galeon_edu", "lab", "--no-browser", "--port", "0", "--dir", str(home), *flags]
        self.process = subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8")
        self.printed = ""
        limit = threading.Timer(PATIENCE / 1000, self.process.kill)
        limit.start()
        for line in self.process.stdout:
            self.printed += line
            if found := re.search(r"(http://[^/]+)\S*token=(\w+)", line):
                self.address, self.origin, self.token = found[0], found[1], found[2]
                limit.cancel()
                return
        limit.cancel()
        raise RuntimeError(f"galeon lab printed no address: {self.printed}")

    def api(self, path, method="GET", body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.origin}/{path}", data, {"Authorization": f"token {self.token}"}, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE / 1000) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self):
        for session in self.api("api/sessions"):
            self.api(f"api/sessions/{session['id']}", "DELETE")

    def stop(self):
        self.process.terminate()
        try:
            self.process.communicate(timeout=PATIENCE / 1000)
        finally:
            self.process.kill()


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

    def page(self, address, *, touch=False, dark=False, viewport=LAPTOP, frame=True, prepare=None, **options):
        """Any address on loopback, in a window of its own. `prepare` gets the page before it loads.

        With `frame=False`, JupyterLab has no extension of ours. Other options go to Playwright's `new_context`.
        """
        context = self.browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            color_scheme="dark" if dark else "light",
            **options,
        )
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.route(re.compile(rf"^https?://(?!(127\.0\.0\.1|localhost|{re.escape(LAPTOP_NAME)})[:/])"), self._refuse)
        page = context.new_page()
        page.on("websocket", lambda socket: self._note(socket.url))
        if not frame:
            page.route("**/galeon-frame/**/entry.js", lambda route: route.fulfill(body=_NO_FRAME))
        if prepare:
            prepare(page)
        page.goto(address)
        return page

    def _refuse(self, route):
        self._note(route.request.url)
        route.abort()

    def _note(self, url):
        if urlsplit(url).hostname not in ("127.0.0.1", "localhost", LAPTOP_NAME):
            self.strays.append(url)

    def open(self, path, *, lang="en", **options):
        """A file of the user's folder, such as `lessons/en/start.md`. Nothing is pressed."""
        server = self.server(lang)
        theme = {"theme": "JupyterLab Dark" if options.get("dark") else "JupyterLab Light"}
        server.api("lab/api/settings/@jupyterlab/apputils-extension:themes", "PUT", {"raw": json.dumps(theme)})
        workspace = f"window-{next(self._numbers)}"
        page = self.page(f"{server.origin}/doc/workspaces/{workspace}/tree/{path}?token={server.token}", **options)
        wait_for_frame(page, ".galeon-home" if options.get("frame", True) else ".jp-Notebook")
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
            shutil.rmtree(server.home / "progress", ignore_errors=True)  # the next test has no pupils yet
        strays, self.strays = self.strays, []
        assert not strays, f"requests beyond loopback: {strays}"


def wait_for_frame(page, sign=".galeon-home"):
    """Call it after `page.reload()` too."""
    page.locator(sign).wait_for(state="attached")
    page.locator("#jupyterlab-splash").wait_for(state="detached")


def evaluate(page, function, argument=None, patience=PATIENCE):
    """Playwright's own `evaluate` waits for a promise for ever. This fails, and tells what the kernel still owes."""
    return page.evaluate(_LIMITED % function, [argument, patience])


def command(page, name, **arguments):
    """One of JupyterLab's commands, to its end."""
    evaluate(page, "async (call) => { await jupyterapp.commands.execute(...call); }", [name, arguments])


def run_all(page):
    page.wait_for_function(_KERNEL_IDLE)
    command(page, "notebook:run-all-cells")
    errors = page.evaluate(
        """() => jupyterapp.shell.currentWidget.model.toJSON().cells
            .flatMap((cell) => cell.outputs ?? []).flatMap((output) => output.traceback ?? [])"""
    )
    assert not errors, "\n".join(errors)


def execute(page, code):
    """Run code in the page's kernel, outside any cell, and return what it printed."""
    reply, printed = evaluate(
        page,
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
