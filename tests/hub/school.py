"""A real JupyterHub on loopback, from the shipped configuration."""

import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil

SHIPPED = Path(__file__).parents[2] / "hub"
PASSWORDS = {"ola": "mewa-kotwica", "sam": "gull-anchor", "stranger": "not-of-this-school"}

# The machine has no accounts for these pupils, so the authenticator (with its users) and the spawner are replaced.
_CONFIG = """
from jupyterhub.auth import Authenticator

class Passwords(Authenticator):
    async def authenticate(self, handler, data):
        return data["username"] if {passwords!r}.get(data["username"]) == data["password"] else None

load_subconfig({shipped!r})
c.JupyterHub.authenticator_class = Passwords
c.Authenticator.allowed_users = {{"ola", "sam"}}
c.JupyterHub.load_groups = {{"galeon-en": {{"users": ["sam"]}}}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root"]
"""


def _free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class School:
    def __init__(self, folder):
        self.homes, self.log = folder / "homes", folder / "hub.log"
        shipped, homes = str(SHIPPED / "jupyterhub_config.py"), str(self.homes / "{username}")
        (folder / "config.py").write_text(_CONFIG.format(passwords=PASSWORDS, shipped=shipped, homes=homes), "utf-8")
        port, hub_port, api_port = _free_ports(3)
        self.origin = f"http://127.0.0.1:{port}"
        ports = [
            f"--port={port}",
            f"--JupyterHub.hub_port={hub_port}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{api_port}",
        ]
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        with self.log.open("wb") as log:
            command = [sys.executable, "-m", "jupyterhub", "-f", "config.py", *ports]
            self.process = psutil.Popen(command, cwd=folder, env=environment, stdout=log, stderr=subprocess.STDOUT)

    def wait(self):
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), build_opener(ProxyHandler({})).open(f"{self.origin}/hub/login", timeout=5):
                return
            time.sleep(0.1)
        raise RuntimeError("the hub did not start")

    def processes(self):
        with suppress(psutil.NoSuchProcess):
            return [self.process, *self.process.children(recursive=True)]
        return []

    def listening(self):
        """The addresses of the proxy, its API, the hub, the pupils' servers and their kernels."""
        found = set()
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                found |= {link.laddr for link in process.net_connections() if link.status == psutil.CONN_LISTEN}
        return found

    def stop(self):
        """The hub stops what it started. Whatever is left is killed."""
        started = self.processes()
        with suppress(psutil.NoSuchProcess, psutil.TimeoutExpired):
            self.process.terminate()
            self.process.wait(30)
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()


@contextmanager
def school_in(folder):
    school = School(folder)
    try:
        yield school
    finally:
        school.stop()
        print(school.log.read_text("utf-8", "replace"))  # pytest shows it if the test fails
