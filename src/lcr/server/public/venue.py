"""The venue of `lcr serve`: anyone opens a table, and it clears up after them."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from starlette.requests import Request

from lcr.core.wording.message import say
from lcr.hosting.caller import Caller
from lcr.hosting.refusals import TooMany
from lcr.hosting.room import Room
from lcr.hosting.timer import PACE
from lcr.hosting.view import Json
from lcr.server import keys
from lcr.server.addresses import Addresses
from lcr.server.invites import quick_qr
from lcr.server.limits import PAST_NIGHTS
from lcr.server.odds import LiveOdds
from lcr.server.public import limits
from lcr.server.public.caretaker import Caretaker
from lcr.server.public.options import Options
from lcr.server.public.process import ProcessWorker
from lcr.server.public.record import Record
from lcr.server.public.table import PublicTable
from lcr.server.public.visitors import LOOPBACK, Visitors
from lcr.server.quota import Quota
from lcr.server.venue import TOO_MANY_SCREENS, Venue
from lcr.store.nights import Store, StoredNight

_BUSY = say("The server is very busy: try again in a moment.")
_FULL = say("This server has no room for another table just now: try again later.")
_TOO_FAST = say("Too much is coming from your network at once: wait a few seconds, and try again.")
_TOO_MANY_TABLES = say("Too many tables have been started from your network: try again in an hour.")
_TOO_MANY_GUESSES = say(
    "Too many wrong room codes have been tried: wait ten minutes, and try again."
)


class PublicVenue(Venue[PublicTable]):
    kind, code_length, most_streams = "serve", 6, limits.STREAMS
    _NOT_THE_OWNER = say("That is only for whoever runs this server.")

    def __init__(
        self,
        store: Store,
        key: str,
        addresses: Addresses,
        pace: float = PACE,
        options: Options = Options(),  # noqa: B008 - it cannot change
    ) -> None:
        self.odds, self.explorer = LiveOdds(ProcessWorker), ProcessWorker()
        self.front = {"code_length": self.code_length, "keep_days": options.keep_days}
        self._stakes = options.stakes
        # With no public address there is no proxy either, and the header is anybody's word.
        self._visitors = Visitors(options.proxies or (LOOPBACK if addresses.url else ()))
        self._requests = Quota(*limits.REQUESTS, _BUSY)
        self._requests_from = Quota(*limits.REQUESTS_AN_ADDRESS, _TOO_FAST)
        self._guesses = Quota(*limits.WRONG_CODES, _TOO_MANY_GUESSES)
        self._guesses_from = Quota(*limits.WRONG_CODES_AN_ADDRESS, _TOO_MANY_GUESSES)
        self._tables_from = Quota(options.tables_an_hour, limits.HOUR, _TOO_MANY_TABLES)
        self._streams, self._streams_from = 0, Counter[str]()
        self._awake: set[PublicTable] = set()
        super().__init__(store, key, addresses, pace)
        self.caretaker = Caretaker(store, self._tables, options.keep_days * limits.DAY)

    def hear(self, request: Request) -> str:
        peer = request.client.host if request.client else ""
        address = self._visitors.address(peer, request.headers.getlist("X-Forwarded-For"))
        self._requests_from.take(address)
        self._requests.take()
        return address

    def enter(
        self, code: str, key: str | None, token: str | None, address: str
    ) -> tuple[PublicTable, Caller]:
        table, caller = super().enter(code, key, token, address)
        if table not in self._awake:
            self._awake.add(table)
            table.wake_up()
        return table, caller

    def start_table(self, key: str | None, address: str) -> Json:
        if not keys.same(key, self.key):
            self._tables_from.check(address)
        if not self.caretaker.has_room():
            raise TooMany(_FULL)
        # The chances cost a hundred times what a roll does, so a host has to ask for them.
        table = self._open(timer=limits.IDLE_TURN_SECONDS, chances=False)
        self._tables_from.spend(address)
        return {"code": table.room.code, "key": self.key_to(table)}

    @contextmanager
    def admit(
        self, table: PublicTable, caller: Caller, address: str, on_news: Callable[[], None]
    ) -> Iterator[None]:
        with table.working_for(caller):  # every other screen is told of this one
            if self._streams >= limits.STREAMS:
                raise TooMany(_BUSY)
            if self._streams_from[address] >= limits.STREAMS_AN_ADDRESS or not table.has_space(
                caller, limits.STREAMS_A_TABLE, limits.ONLOOKERS_A_TABLE
            ):
                raise TooMany(TOO_MANY_SCREENS)
        self._awake.add(table)
        self._count_stream(address, 1)
        try:
            with table.audience.admit(caller, on_news):
                yield
        finally:
            self._count_stream(address, -1)

    def invite_to_explore(self, path: str) -> Json:
        return self._invite(quick_qr(self._address + path))

    def view(self, table: PublicTable) -> Json:
        qr = table.qr_code(f"{self._address}/{table.room.code}")
        return table.view() | {"invite": self._invite(qr)}

    def own_view(self, table: PublicTable, caller: Caller) -> Json:
        you = table.own_view(caller)
        if you["host"]:
            # A stand-in is not given the key, which could never be taken back.
            key = self.key_to(table) if caller.host else ""
            qr = key and table.qr_code(f"{self._address}/host/{table.room.code}#{key}")
            you["host"] |= {"addresses": [self._address], "key": key, "qr": qr}
        return you

    async def tend(self) -> None:
        now = time.monotonic()
        self._awake = {table for table in self._awake if table.mind(now)}
        await self.caretaker.work(time.time())

    def check_health(self) -> None:
        self._store.of_kind(self.kind, 1)

    @property
    def _address(self) -> str:
        return self.addresses.url or self.addresses.best()

    def _invite(self, qr: str) -> Json:
        reach = {"reachable": True, "warning": None, "anywhere": True}
        return {"address": self._address, "qr": qr, **reach}

    def _count_stream(self, address: str, change: int) -> None:
        self._streams += change
        self._streams_from[address] += change
        if not self._streams_from[address]:
            del self._streams_from[address]

    def _stored(self) -> list[StoredNight]:
        return self._store.of_kind(self.kind)

    def _listed(self) -> list[StoredNight]:
        latest = self._store.of_kind(self.kind, PAST_NIGHTS)
        return [*self._store.unfinished(self.kind), *(night for night in latest if night.closed)]

    def _table(self, stored: StoredNight, room: Room) -> PublicTable:
        return PublicTable(Record(self._store, stored), room, self.odds, self._pace, self._stakes)

    def _check_guesses(self, address: str) -> None:
        self._guesses_from.check(address)
        if self._guesses_from.used(address):  # so that others' guessing turns no new guest away
            self._guesses.check()

    def _note_wrong_guess(self, address: str) -> None:
        self._guesses_from.spend(address)
        self._guesses.spend()
