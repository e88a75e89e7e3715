"""A venue as the network meets it: where a request is from, and how phones reach a table."""

from typing import NamedTuple

from starlette.requests import Request

from lcr.hosting.caller import Caller
from lcr.hosting.view import Json
from lcr.server.party.addresses import Addresses
from lcr.server.party.invites import invite, qr_code
from lcr.server.public.visitors import Visitors
from lcr.server.tables.venue import Entry, Venue


class Site(NamedTuple):
    venue: Venue
    addresses: Addresses
    visitors: Visitors | None = None  # for a server that may be behind a proxy

    def address(self, request: Request) -> str:
        """That the request counts against."""
        peer = request.client.host if request.client else ""
        if self.visitors:
            return self.visitors.address(peer, request.headers.getlist("X-Forwarded-For"))
        return peer

    def charge(self, request: Request) -> str:
        """Gives the request's address, unless that has sent too many."""
        address: str = request.state.address
        self.venue.meter.charge_request(address)
        return address

    def view(self, entry: Entry) -> Json:
        return entry.table.view() | {"invite": self.invite(entry)}

    def invite(self, entry: Entry) -> Json:
        """To the table, or to its hall if it is in one."""
        address = self._address_of(entry)
        qr = _kept_qr_code(entry, f"{address}/{entry.table.room.hall or entry.code}")
        return self._invite(address, qr)

    def own_view(self, entry: Entry, caller: Caller) -> Json:
        you = entry.table.own_view(caller)
        if you["host"]:
            you["host"] |= self.hosting(entry, entry.code)
        return you

    def hosting(self, entry: Entry, code: str) -> Json:
        """For the host of that table, or of the hall that it is in."""
        address, key = self._address_of(entry), entry.key
        qr = _kept_qr_code(entry, f"{address}/host/{code}#{key}")
        addresses = [address] if self.venue.setup.is_public else self.addresses.all()
        return {"addresses": addresses, "key": key, "qr": qr}

    def seat_link(self, entry: Entry, ticket: str) -> Json:
        link = f"{self._address_of(entry)}/{entry.code}#seat={ticket}"
        return {"ticket": ticket, "link": link, "qr": qr_code(link)}

    def card(self, entry: Entry) -> Json:
        key = self.venue.card_of(entry)
        link = f"{self._address_of(entry)}/host/{entry.code}#{key}"
        return {"key": key, "link": link, "qr": qr_code(link)}

    def invite_to(self, path: str) -> Json:
        address = self.addresses.best()
        return self._invite(address, qr_code(address + path))

    def _address_of(self, entry: Entry) -> str:
        return self.addresses.best(None if self.venue.setup.is_public else entry.table.room.address)

    def _invite(self, address: str, qr: str) -> Json:
        if not self.venue.setup.is_public:
            return invite(address, qr)
        return {"address": address, "qr": qr, "reachable": True, "warning": None, "anywhere": True}


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def _kept_qr_code(entry: Entry, link: str) -> str:
    if link not in entry.qr_codes:
        entry.qr_codes[link] = qr_code(link)
    return entry.qr_codes[link]
