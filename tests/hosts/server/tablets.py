"""`galeon class` on loopback, and a light tablet that speaks to it as the page does."""

import json
import re
import secrets
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from time import monotonic
from urllib.parse import urlsplit

import psutil
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1
from websockets.sync.client import connect

from galeon_edu.hosts.server.gate import PROTOCOL

PATIENCE = 90  # seconds; only a failure waits this long


class ClassServer:
    """The real command. `limits` replace the pool's own, such as `SPARE=0`."""

    def __init__(self, folder, *flags, port=0, **limits):
        self.folder = folder
        program = (
            "import sys; from galeon_edu.hosts.server import pool; from galeon_edu.cli import main;"
            f"vars(pool).update({limits}); sys.exit(main())"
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

    def kernels(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill(self):
        """As a crash would. Gives the kernels that are still running ten seconds later."""
        kernels = self.kernels()
        self.process.kill()
        self.process.wait()
        deadline = monotonic() + 10
        while (kernels := [kernel for kernel in kernels if _running(kernel)]) and monotonic() < deadline:
            psutil.wait_procs(kernels, 0.1)
        return kernels


def _running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Tablet:
    def __init__(self, address):
        parts = urlsplit(address)
        self.port, self.path = parts.port, parts.path
        self.base = self.path if self.path.startswith("/teacher/") else "/"
        self.headers, self.html, self.socket = {}, "", None

    def request(self, path, method="GET", headers=None, source="127.0.0.1"):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE, source_address=(source, 0))
        try:
            connection.request(method, path, headers=self.headers | (headers or {}))
            reply = connection.getresponse()
            if cookie := reply.getheader("Set-Cookie"):
                self.headers["Cookie"] = cookie.partition(";")[0]
            return reply.status, reply.read()
        finally:
            connection.close()

    def ask_for_seat(self):
        deadline = monotonic() + PATIENCE
        while (seat := json.loads(self.request(f"{self.base}api/seat", "POST")[1]))["state"] == "waiting":
            assert monotonic() < deadline, "no kernel came"
        return seat

    def connect(self, kernel):
        address = f"ws://127.0.0.1:{self.port}{self.base}api/kernels/{kernel}/channels"
        options = {"proxy": None, "max_size": None, "max_queue": None, "ping_interval": None, "close_timeout": 1}
        return connect(address, subprotocols=[PROTOCOL], additional_headers=self.headers, **options).__enter__()

    def join(self):
        """Open the address, or reload the page."""
        status, _ = self.request(self.path)
        assert status == 200, status
        self.path = self.base
        seat = self.ask_for_seat()
        self.kernel, self.view, self.html = seat["kernel"], seat["view"], ""
        self.socket = self.connect(self.kernel)
        control = secrets.token_hex(8)
        self.send("kernel_info_request", {})
        self.send("comm_open", {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        return self.until("g-screen")

    def send(self, kind, content, channel="shell", buffers=()):
        header = {"msg_id": secrets.token_hex(8), "msg_type": kind, "session": "tablet", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, {}, content)]
        self.socket.send(serialize_msg_to_ws_v1([*parts, *buffers], channel))
        return header["msg_id"]

    def receive(self, seconds=PATIENCE):
        """The next message's type, the id of the message that it answers, and its content."""
        _, parts = deserialize_msg_from_ws_v1(self.socket.recv(seconds))
        header, parent, _, content = map(json.loads, parts[:4])
        data = content.get("data", {})
        if data.get("method") == "update_states":
            self.html = data["states"][self.view]["state"]["html"]
        elif data.get("method") == "update" and content["comm_id"] == self.view:
            self.html = data["state"].get("html", self.html)
        return header["msg_type"], parent.get("msg_id"), content

    def catch_up(self):
        """Wait until the kernel has dealt with all that was sent. Gives the ids of the messages that it answered."""
        last, answered = self.send("kernel_info_request", {}), set()
        while (reply := self.receive())[:2] != ("status", last) or reply[2]["execution_state"] != "idle":
            answered.add(reply[1])
        return answered

    def until(self, text):
        deadline = monotonic() + PATIENCE
        while text not in self.html:
            self.receive(deadline - monotonic())
        return self

    def offers(self, key):
        return f'data-id="{key}"' in self.html

    def press(self, key, value=None):
        self.send(
            "comm_msg", {"comm_id": self.view, "data": {"method": "custom", "content": {"key": key, "value": value}}}
        )

    def tap(self, *keys):
        """Press each control once it is there, and wait for the screen to change."""
        for key in keys:
            before = self.until(f'data-id="{key}"').html
            self.press(key)
            while self.html == before:
                self.receive()
        return self

    def enrol(self, picture, nickname=""):
        self.tap(f"picture-{picture}").press("nickname", nickname)
        self.press("yes")
        return self.until('data-id="class-leave"')

    def close(self):
        if self.socket:
            self.socket.close()
