"""`galeon class` on loopback, and a light tablet that speaks to it as the page does."""

import json
import re
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from time import monotonic
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.screens.host import patched

PATIENCE = 60  # seconds; only a failure waits this long


class ClassServer:
    """The real command, after the Python in `prelude`. `limits` replace those in `sessions`: `MOST_TABLETS=2`."""

    def __init__(self, folder, *flags, port=0, prelude="", **limits):
        self.folder = folder
        program = (
            f"{prelude}\nimport sys; from galeon_edu.hosts.server import sessions; from galeon_edu.cli import main;"
            f"vars(sessions).update({limits}); sys.exit(main())"
        )
        flags = ["--dir", str(folder), "--ip", "127.0.0.1", "--port", str(port), "--no-browser", *flags]
        command = [sys.executable, "-c", program, "class", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        addresses = (address for line in self.process.stdout for address in re.findall(r"http://\S+", line))
        self.pupils, self.teacher = next(addresses), next(addresses)
        self.port = urlsplit(self.pupils).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)

    def kill(self):
        """As a crash would."""
        self.process.kill()
        self.process.wait()


class Tablet:
    def __init__(self, address):
        parts = urlsplit(address)
        self.port, self.path = parts.port, parts.path
        self.base = self.path if self.path.startswith("/teacher/") else "/"
        self.headers, self.html, self.socket, self.downloads = {}, "", None, []

    def request(self, path, method="GET", headers=None, source="127.0.0.1"):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE, source_address=(source, 0))
        try:
            connection.request(method, path, headers=self.headers | (headers or {}))
            self.reply = reply = connection.getresponse()
            if cookie := reply.getheader("Set-Cookie"):
                self.headers["Cookie"] = cookie.partition(";")[0]
            return reply.status, reply.read().decode()
        finally:
            connection.close()

    def connect(self, **options):
        address = f"ws://127.0.0.1:{self.port}{self.base}api/socket"
        options |= {"proxy": None, "max_size": None, "max_queue": None, "ping_interval": None, "close_timeout": 1}
        self.socket = connect(address, additional_headers=self.headers, open_timeout=PATIENCE, **options).__enter__()
        self.html = ""
        return self

    def load(self):
        status, _ = self.request(self.path)
        assert status == 200, status
        self.path = self.base
        return self

    def join(self):
        """Open the address, or reload the page."""
        return self.load().connect().until("g-screen")

    def receive(self, seconds=PATIENCE):
        frame = self.socket.recv(seconds)
        text, _, file = frame.partition(b"\n") if isinstance(frame, bytes) else (frame, "", b"")
        message = json.loads(text)
        if "page" in message:
            self.html = message["html"] if "html" in message else patched(self.html, message["patch"])
        elif "download" in message:
            self.downloads.append((message["download"], file))
        return message

    def until(self, text):
        deadline = monotonic() + PATIENCE
        while text not in self.html:
            self.receive(deadline - monotonic())
        return self

    def closed(self):
        """Wait for the server to close the socket. Gives its reason."""
        deadline = monotonic() + PATIENCE
        with suppress(ConnectionClosed):
            while True:
                self.receive(deadline - monotonic())
        return self.socket.close_reason

    def offers(self, key):
        return f'data-id="{key}"' in self.html

    def press(self, key, value=None, file=None):
        text = json.dumps({"key": key, "value": value})
        self.socket.send(text if file is None else text.encode() + b"\n" + file)

    def tap(self, *keys):
        """Press each control once it is there, and wait for the screen to change."""
        for key in keys:
            before, deadline = self.until(f'data-id="{key}"').html, monotonic() + PATIENCE
            self.press(key)
            while self.html == before:
                self.receive(deadline - monotonic())
        return self

    def enrol(self, picture, nickname=""):
        self.tap(f"picture-{picture}").press("nickname", nickname)
        self.press("yes")
        return self.until('data-id="class-leave"')

    def close(self):
        if self.socket:
            self.socket.close()
