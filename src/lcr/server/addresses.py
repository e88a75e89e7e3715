"""Where phones can reach this computer, read from its interfaces. Nothing is sent."""

import re
import socket
import time
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown

_EVERYWHERE = ("0.0.0.0", "::")
_FRESH_SECONDS = 5  # a laptop can change networks in the middle of a night
# Tunnels and the bridges of containers and virtual machines, as the three systems name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cali|cni|docker|flannel|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr"
    r"|vmnet|wg|zt)|hyper-v|nordlynx|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|wsl"
    r"|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan", re.IGNORECASE)
_HOME_NETWORKS = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Addresses:
    def __init__(self, host: str, port: int, url: str | None = None) -> None:
        self._host, self._port, self.url = host, port, url
        self._found: list[str] = []
        self._read_at = -float("inf")

    @property
    def local(self) -> str:
        """For this computer's own browser."""
        return self._url("localhost" if self._host in _EVERYWHERE else self._host)

    def all(self) -> list[str]:
        """The likeliest first."""
        if time.monotonic() - self._read_at > _FRESH_SECONDS:
            hosts = ranked(ifaddr.get_adapters()) if self._host in _EVERYWHERE else []
            self._found = [self._url(host) for host in hosts] or [self.local]
            self._read_at = time.monotonic()
        return list(dict.fromkeys([self.url, *self._found])) if self.url else self._found

    def best(self, picked: str | None = None) -> str:
        """The host's pick, for as long as this computer has that address."""
        found = self.all()
        return picked if picked and picked in found else found[0]

    def names(self) -> set[str]:
        """What this server may be called, beside any bare IP address."""
        machine = socket.gethostname().lower()
        names = {"localhost", self._host.lower(), machine, f"{machine.split('.')[0]}.local"}
        return names | {urlsplit(self.url or "").hostname or "localhost"}

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self._port}"


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Real interfaces before virtual ones, then Wi-Fi, then the ranges that homes use most."""
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            if not isinstance(ip.ip, str) or (address := IPv4Address(ip.ip)).is_loopback:
                continue
            names = (adapter.nice_name, ip.nice_name)
            is_virtual = ip.network_prefix == 32 or any(map(_VIRTUAL.search, names))
            is_wireless = any(map(_WIRELESS.search, names))
            away = [address not in network for network in _HOME_NETWORKS]
            found.append((address.is_link_local, is_virtual, not is_wireless, away, ip.ip))
    return [row[-1] for row in sorted(found)]


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host == "localhost" or (is_ip(host) and ip_address(host).is_loopback)


def is_ip(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def read_url(text: str) -> str:
    """An address as a browser writes an origin: a scheme, a host and any unusual port."""
    parts = re.fullmatch(
        r"(?:(https?)://)?([a-z0-9_.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?", text.strip().lower()
    )
    is_host = parts and (not parts[2].startswith("[") or is_ip(parts[2][1:-1]))
    if not (parts and is_host and 0 < int(parts[3] or 80) < 2**16):
        raise LCRError(
            f"'{shown(text)}' is not an address for phones: write it with no path, as in "
            "http://192.168.1.20:8527."
        )
    scheme, host, port = parts[1] or "http", parts[2], parts[3]
    is_usual = port in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{host}" if is_usual else f"{scheme}://{host}:{port}"
