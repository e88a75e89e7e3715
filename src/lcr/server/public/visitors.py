"""Whom a request counts against: not the proxy that passed it on, nor a name that it made up."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown

LOOPBACK = ("127.0.0.0/8", "::1")
_LONGEST = 100  # characters of an address that are read, and so remembered
_HOUSEHOLD_BITS = 56  # one IPv6 subscriber commonly has every address under such a prefix


class Visitors:
    def __init__(self, proxies: Iterable[str]) -> None:
        self._remembered = lru_cache(maxsize=16_384)(self._work_out)
        self._proxies = []
        for proxy in proxies:
            try:
                self._proxies.append(ip_network(proxy.strip(), strict=False))
            except ValueError:
                raise LCRError(
                    f"'{shown(proxy)}' is not a proxy's address: write one such as 10.0.0.2, or a "
                    "network such as 172.17.0.0/16."
                ) from None

    def address(self, peer: str, forwarded_for: list[str]) -> str:
        """Only the header's last entry is the proxy's own word: a visitor can send the rest."""
        visitor = forwarded_for[-1].rpartition(",")[2][:_LONGEST] if forwarded_for else ""
        return self._remembered(peer, visitor)

    def _work_out(self, peer: str, visitor: str) -> str:
        address = _read(peer)
        if address and any(address in proxy for proxy in self._proxies):
            address = _read(visitor) or address
        if isinstance(address, IPv6Address):
            return str(IPv6Network((int(address), _HOUSEHOLD_BITS), strict=False))
        return str(address)


def _read(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("["):  # some proxies add the port
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
