"""The venue of `lcr party`: one owner, whose guests are on the same network."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import UTC, datetime, timedelta

from starlette.requests import Request

from lcr.core.errors import LCRError
from lcr.core.wording.message import say
from lcr.hosting.caller import Caller
from lcr.hosting.refusals import TooMany
from lcr.hosting.room import Room
from lcr.hosting.timer import PACE
from lcr.hosting.view import Json
from lcr.server import limits
from lcr.server.addresses import Addresses
from lcr.server.awake import Awake
from lcr.server.invites import invite
from lcr.server.odds import LiveOdds
from lcr.server.quota import Quota
from lcr.server.storage import NightInStore, StoredTable
from lcr.server.venue import TOO_MANY_SCREENS, Venue
from lcr.server.worker import Worker
from lcr.store.nights import Store, StoredNight

_SAME_PARTY = timedelta(hours=24)


class Party(Venue[StoredTable]):
    kind, code_length, most_streams = "party", 4, limits.STREAMS
    _NOT_THE_OWNER = say("That is for the host: open the private link that `lcr party` prints.")

    awake: Awake | None = None  # for a computer that might sleep

    def __init__(self, store: Store, key: str, addresses: Addresses, pace: float = PACE) -> None:
        self.odds, self.explorer = LiveOdds(Worker), Worker()
        self._guesses = Quota(
            limits.WRONG_CODES,
            limits.GUESS_SECONDS,
            say("That is too many wrong room codes: wait a minute, and try again."),
        )
        super().__init__(store, key, addresses, pace)

    @property
    def is_playing(self) -> bool:
        """Whether a game is on at a table that somebody has on screen."""
        try:
            return any(table.audience and table.night.in_play for table in self._tables.values())
        except LCRError:  # the store has failed, and the players are being told so
            return True

    def tonight(self) -> str:
        """The code of the table to show first: the one that a restart interrupted, or a new one."""
        tables = [(code, stored) for code, stored in self.nights() if not stored.closed]
        if not tables:
            return self.open_table()
        code, latest = max(tables, key=lambda table: table[1].played)
        is_stale = latest.games and datetime.now(UTC) - latest.played > _SAME_PARTY
        return self.open_table() if is_stale and len(tables) < limits.OPEN_TABLES else code

    def open_table(self) -> str:
        listed = {stored.id: stored for stored in self._stored()}
        if sum(not stored.closed for stored in listed.values()) >= limits.OPEN_TABLES:
            raise TooMany(
                say("{most} tables are open: end the night at one first.", most=limits.OPEN_TABLES)
            )
        # A table that is too old to be listed is let go, as it would be by a restart.
        self._tables = {c: t for c, t in self._tables.items() if t.night_id in listed or t.audience}
        return self._open().room.code

    def hear(self, request: Request) -> str:
        return request.client.host if request.client else ""

    def start_table(self, key: str | None, address: str) -> Json:
        self.check_key(key)
        return {"code": self.open_table()}

    def admit(
        self, table: StoredTable, caller: Caller, address: str, on_news: Callable[[], None]
    ) -> AbstractContextManager[None]:
        streams = sum(len(other.audience) for other in self._tables.values())
        if streams >= limits.STREAMS or not table.has_space(
            caller, limits.STREAMS_A_TABLE, limits.ONLOOKERS_A_TABLE
        ):
            raise TooMany(TOO_MANY_SCREENS)
        return table.audience.admit(caller, on_news)

    def invite_to_explore(self, path: str) -> Json:
        return invite(self.addresses.best(), path)

    def view(self, table: StoredTable) -> Json:
        address = self.addresses.best(table.room.address)
        return table.view() | {"invite": invite(address, f"/{table.room.code}")}

    def own_view(self, table: StoredTable, caller: Caller) -> Json:
        you = table.own_view(caller)
        if you["host"]:
            key, address = self.key_to(table), self.addresses.best(table.room.address)
            qr = invite(address, f"/host/{table.room.code}#{key}")["qr"]
            you["host"] |= {"addresses": self.addresses.all(), "key": key, "qr": qr}
        return you

    async def tend(self) -> None:
        if self.awake:
            self.awake.follow(self.is_playing, time.monotonic())

    def close(self) -> None:
        if self.awake:
            self.awake.let_go()
        super().close()

    def _stored(self) -> list[StoredNight]:
        latest = self._store.nights(limits.PAST_NIGHTS)
        unfinished = self._store.unfinished(self.kind, limits.OPEN_TABLES)
        found = {night.id: night for night in (*unfinished, *latest) if night.kind == self.kind}
        return [night for _, night in sorted(found.items(), reverse=True)]

    def _table(self, stored: StoredNight, room: Room) -> StoredTable:
        return StoredTable(NightInStore(self._store, stored.id), room, self.odds, self._pace)

    def _check_guesses(self, address: str) -> None:
        self._guesses.check(address)

    def _note_wrong_guess(self, address: str) -> None:
        self._guesses.spend(address)
