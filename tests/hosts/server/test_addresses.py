import errno
import socket
from types import SimpleNamespace

import psutil
import pytest

from galeon_edu.hosts.server import addresses


def test_the_wireless_address_comes_first_and_no_socket_is_opened(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Network": "192.168.56.1",
        "Ethernet": "10.0.0.7",
        "Ethernet 2": "169.254.3.3",
        "Wi-Fi": "192.168.1.20",
        "Wi-Fi 2": "192.168.0.2",
    }
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()}
    entries["Wi-Fi"].append(SimpleNamespace(family=socket.AF_INET6, address="fe80::1"))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "Wi-Fi 2") for n in adapters})
    for name in ("socket", "getaddrinfo", "gethostbyname", "gethostbyname_ex"):
        monkeypatch.delattr(socket, name)
    assert addresses.own_addresses() == ["192.168.1.20", "10.0.0.7", "172.17.0.1", "192.168.56.1"]


def test_the_teacher_is_served_on_loopback_whatever_the_pupils_address(monkeypatch):
    def bind(port, ip, _):
        return [SimpleNamespace(getsockname=lambda: (ip, port or 4321))]

    monkeypatch.setattr(addresses, "bind_sockets", bind)
    assert [bound.getsockname() for bound in addresses.listen("10.0.0.7", 0)] == [
        ("10.0.0.7", 4321),
        ("127.0.0.1", 4321),
    ]


@pytest.mark.parametrize("lang", ["en", "pl"])
def test_a_bad_address_port_or_folder_gets_a_sentence(galeon, tmp_path, monkeypatch, lang):
    def refused(*flags):
        code, out, err = galeon("class", "--no-browser", "--lang", lang, "--ip", "127.0.0.1", *flags)
        assert (code, out) == (1, "")
        return err

    def not_ours(*_):
        raise OSError(errno.EADDRNOTAVAIL, "")

    (tmp_path / "file").touch()
    assert "laptop" in refused("--ip", "laptop")
    assert "70000" in refused("--port", 70000)
    assert str(tmp_path / "file") in refused("--dir", tmp_path / "file")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert str(port := busy.getsockname()[1]) in refused("--port", port)
    monkeypatch.setattr(addresses, "bind_sockets", not_ours)
    assert "--ip" in refused()
