"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Each gives `open(address)` and `run(expression)`."""

import json
import os
import re
import shutil
import socket
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from time import monotonic, sleep
from types import SimpleNamespace

import psutil
from websockets.sync.client import connect

from tests.browser.harness import need

PATIENCE = 120  # seconds; only a failure waits this long


def wait_for(probe, what):
    deadline = monotonic() + PATIENCE
    while not (found := probe()):
        assert monotonic() < deadline, f"gave up waiting for {what}"
        sleep(0.1)
    return found


@contextmanager
def _running(command, folder, **environment):
    """Gives a call that reads what the program has printed. All its processes end afterwards."""
    log = folder / "browser.log"
    environment = os.environ | {"HOME": str(folder)} | environment
    with log.open("wb") as output, psutil.Popen(command, env=environment, stdout=output, stderr=output) as program:
        try:
            yield lambda: log.read_text("utf-8", "replace")
        finally:
            for process in [*program.children(recursive=True), program]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()


@contextmanager
def firefox(folder):
    """By WebDriver BiDi. It looks no name up, so it reaches loopback alone."""
    need(program := shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);', "utf-8")
    with _running([program, "--headless", "--profile", folder, "--remote-debugging-port", "0"], folder) as printed:
        address = wait_for(lambda: re.search(r"listening on (ws://\S+)\n", printed()), "Firefox")[1]
        with connect(f"{address}/session", proxy=None, max_size=None, ping_interval=None) as line:
            numbers = count()

            def ask(method, **params):
                line.send(json.dumps({"id": (number := next(numbers)), "method": method, "params": params}))
                while (reply := json.loads(line.recv(PATIENCE))).get("id") != number:
                    pass
                assert reply["type"] == "success", reply
                return reply["result"]

            def run(expression):
                written = f"JSON.stringify(({expression}) ?? null)"
                reply = ask("script.evaluate", expression=written, target={"context": tab}, awaitPromise=False)
                assert reply["type"] == "success", reply
                return json.loads(reply["result"]["value"])

            ask("session.new", capabilities={})
            tab = ask("browsingContext.create", type="tab")["context"]
            yield SimpleNamespace(
                open=lambda url: ask("browsingContext.navigate", context=tab, url=url, wait="complete"),
                run=run,
                screenshot=lambda: ask("browsingContext.captureScreenshot", context=tab)["data"],
            )


@contextmanager
def webkit(folder):
    """By WebDriver, on a display of its own."""
    need(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"), "WebKitGTK's driver and Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def ask(method, path, **body):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        try:
            connection.request(method, path, json.dumps(body) if body else None)
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        assert reply.status == 200, value
        return value

    def listening():
        with suppress(ConnectionError):
            return ask("GET", "/status")

    (screen := folder / "screen").mkdir()
    with _running(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], screen) as printed:
        display = wait_for(lambda: re.search(r"^(\d+)\n", printed(), re.MULTILINE), "Xvfb")[1]
        settings = {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "127.0.0.1"}
        with _running(["WebKitWebDriver", f"--port={port}"], folder, **settings):
            wait_for(listening, "WebKit's driver")
            session = "/session/" + ask("POST", "/session", capabilities={})["sessionId"]
            yield SimpleNamespace(
                open=lambda url: ask("POST", f"{session}/url", url=url),
                run=lambda expression: ask("POST", f"{session}/execute/sync", script=f"return {expression}", args=[]),
                screenshot=lambda: ask("GET", f"{session}/screenshot"),
            )
