"""Where the server listens. The laptop's addresses are read from its adapters: nothing is sent to find them."""

import errno
import re
import socket
from ipaddress import IPv4Address

import psutil
from tornado.netutil import bind_sockets

from galeon_edu.engine.errors import GaleonError, shown

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
USUAL_PORTS = range(8800, 8820)  # not those of `galeon lab`: tablets must find the same port after a restart

_VIRTUAL = re.compile(r"docker|veth|br-|virbr|vmnet|vmware|vbox|virtual|tun|tap|^wg|vpn|tailscale|^zt|bluetooth", re.I)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.I)


def own_addresses() -> list[str]:
    """The likeliest to reach the classroom comes first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.search(name)), not address.is_private, not _WIRELESS.search(name), str(address))
        for name, entries in psutil.net_if_addrs().items()
        for address in (IPv4Address(entry.address) for entry in entries if entry.family == socket.AF_INET)
        if name in up and not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def read_ip(typed: str) -> str:
    """Numbers only, so that no name is ever looked up."""
    try:
        return str(IPv4Address(LOOPBACK if typed.strip().lower() == "localhost" else typed.strip()))
    except ValueError:
        raise GaleonError("class-ip", typed=shown(typed)) from None


def listen(ip: str, wanted: int | None) -> list[socket.socket]:
    """One port, on `ip` for the pupils and on loopback for the teacher."""
    if wanted is not None and not 0 <= wanted <= 65535:
        raise GaleonError("lab-port-range", port=str(wanted))
    for port in [*USUAL_PORTS, 0] if wanted is None else [wanted]:
        sockets: list[socket.socket] = []
        try:
            sockets += bind_sockets(port, ip, socket.AF_INET)
            if ip not in (LOOPBACK, EVERY_ADDRESS):
                sockets += bind_sockets(sockets[0].getsockname()[1], LOOPBACK, socket.AF_INET)
            return sockets
        except OSError as error:
            for bound in sockets:
                bound.close()
            if error.errno == errno.EADDRNOTAVAIL:
                raise GaleonError("class-ip", typed=ip) from None
    raise GaleonError("lab-port-busy", port=str(wanted))
