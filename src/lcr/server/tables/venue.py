"""Every table on one server: who is let in to which, and which nights are in memory."""

import asyncio
import time
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from lcr.core.errors import LCRError
from lcr.core.night.night import Night
from lcr.core.wording.message import say
from lcr.hosting import hall
from lcr.hosting.caller import Caller
from lcr.hosting.refusals import Forbidden, NotFound, Outdated, TooMany
from lcr.hosting.rights import RIGHTS, Role
from lcr.hosting.room import Room
from lcr.hosting.table import Table
from lcr.server.tables import keys
from lcr.server.tables.batches import Batches
from lcr.server.tables.beats import Beats
from lcr.server.tables.meter import Meter
from lcr.server.tables.odds import LiveOdds
from lcr.server.tables.setup import Setup
from lcr.server.tables.storage import NO_TABLE, NightInStore
from lcr.server.tables.turns import Desk, in_parts
from lcr.store.nights import Store, StoredNight

UNUSED_SECONDS = 10 * 60  # before an unfinished night is dropped from memory
BUSY_TABLES = 200  # in memory; from so many on, each beat finds several commands waiting
_FINISHED_LISTED = 100  # `lcr history` has them all
_OFFERED = 20  # of each other keeper's unfinished nights
_QUESTIONS = 128  # waiting at once; one address has half, which is a class twice over


@dataclass(eq=False)
class Entry:
    """A table, with what the venue keeps about it."""

    table: Table
    storage: NightInStore
    key: str  # its host's
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    qr_codes: dict[str, str] = field(default_factory=dict)  # by link; each takes a while to draw
    addresses: set[str] = field(default_factory=set)  # that its host and players have come from

    @property
    def code(self) -> str:
        return self.table.room.code


class Venue:
    def __init__(self, setup: Setup, store: Store, key: str) -> None:
        self.setup, self.store, self.key = setup, store, key
        self.meter, self.beats = Meter(setup.limits), Beats()
        self.batches = Batches(store, self.meter)
        self.odds, self.explorer = LiveOdds(setup.new_worker), setup.new_worker()
        self.hints_desk, self.explorer_desk = Desk(_QUESTIONS), Desk(_QUESTIONS)
        self.entries: dict[str, Entry] = {}  # by code
        self.halls: dict[str, list[Entry]] = {}  # by code; each one's tables, in order
        self._last_used: dict[Entry, float] = {}  # of those whose nights may be in memory
        self._outside_writes = store.outside_writes
        # Only the rooms are read now. A night is replayed when somebody comes to it.
        for stored in reversed(self._stored(setup.limits.finished_tables)):
            self._add(stored)
        self.offered()  # so that any summary which a migration left out is made before serving

    def close(self) -> None:
        self.odds.close()
        self.explorer.close()

    async def keep_time(self) -> None:
        """On a busy server a command waits for the beat. On a quiet one it waits for nothing."""
        if self.count_loaded() >= BUSY_TABLES:
            await self.beats.next()

    # Who is let in.

    def check_key(self, key: str | None) -> None:
        role = Role.OPERATOR if keys.holds(key, self.key) else Role.ONLOOKER
        if role not in RIGHTS["tables"].who:
            raise Forbidden(self.setup.not_the_owner)

    def card_of(self, entry: Entry) -> str:
        return keys.card_key(self.key, entry.table.room.salt, entry.code)

    def enter(
        self, code: str, key: str | None, token: str | None, address: str
    ) -> tuple[Entry, Caller]:
        """The code lets anyone watch an open table. A finished one is for those who were at it."""
        if code.upper() in self.halls:
            self.enter_hall(code, key, token, address)
            raise Outdated(say("That code is a hall's: open it in a browser to find your table."))
        return self._admit(self.entries.get(code.upper()), key, token, address)

    def enter_hall(
        self, code: str, key: str | None, token: str | None, address: str
    ) -> tuple[Entry, Caller]:
        """By the door of its first open table, for all of them know the same people and key."""
        tables = self.halls.get(code.upper(), ())
        door = min(tables, key=lambda entry: entry.storage.closed, default=None)
        entry, caller = self._admit(door, key, token, address)
        return entry, caller._replace(card=False)

    def _admit(
        self, entry: Entry | None, key: str | None, token: str | None, address: str
    ) -> tuple[Entry, Caller]:
        if entry:
            caller = self._caller(entry, key, token)
            if entry.table.remembers(caller) or (caller.owner and not entry.storage.closed):
                entry.addresses.add(address)
                return entry, caller
        # Even for a right code, or guessing could go on.
        self.meter.check_guesses(address, token, bool(entry and address in entry.addresses))
        if not entry or entry.storage.closed:
            self.meter.charge_wrong_guess(address, token)
            raise NotFound(NO_TABLE)
        return entry, caller

    def _caller(self, entry: Entry, key: str | None, token: str | None) -> Caller:
        """A party's owner hosts every table, but an operator is nobody's host."""
        is_owner = keys.holds(key, self.key)
        is_host = keys.holds(key, entry.key)
        is_host |= is_owner and not self.setup.is_public
        has_card = bool(key and entry.table.room.hall and keys.holds(key, self.card_of(entry)))
        return Caller(token and keys.digest(token), is_host, is_owner, has_card)

    # Which tables there are.

    def nights(self) -> Iterator[tuple[str, StoredNight]]:
        """The open tables and the latest finished ones, newest first, each with its code."""
        for place, entry in enumerate([*reversed(self.entries.values())]):
            night = entry.storage
            if not night.is_gone and (place < _FINISHED_LISTED or not night.closed):
                yield entry.code, self.store.night(night.night_id)._replace(damaged=night.damaged)

    def offered(self) -> list[StoredNight]:
        """Unfinished nights from elsewhere that a table could play on with, last played first."""
        nights = (
            it for kind in self.setup.takes_on for it in self.store.unfinished(kind, _OFFERED)
        )
        sound = (stored for stored in nights if not stored.damaged)
        return sorted(sound, key=lambda stored: stored.played, reverse=True)

    def count_open(self) -> int:
        return sum(not entry.storage.closed for entry in self.entries.values())

    def count_loaded(self) -> int:
        return len(self._last_used)

    def has_space(self, tables: int = 1) -> bool:
        limits, kept = self.setup.limits, len(self.entries) + tables
        return (
            kept <= limits.nights
            and (kept <= limits.open_tables or self.count_open() + tables <= limits.open_tables)
            and self.store.size() < limits.disk_bytes
        )

    def check_may_open(self, key: str | None, address: str, tables: int = 1) -> None:
        if not self.setup.is_public:
            self.check_key(key)
        elif not keys.holds(key, self.key):
            rate = self.setup.limits.tables_an_address
            if rate and tables > max(rate.most, 1):  # so that waiting would not help
                raise TooMany(say("A hall here has {most} tables at most.", most=rate.most))
            self.meter.new_tables.check(address, tables)

    def open_table_for(self, key: str | None, address: str) -> Entry:
        self.check_may_open(key, address)
        entry = self.open_table()
        entry.addresses.add(address)
        self.meter.new_tables.spend(address)
        return entry

    def open_table(self) -> Entry:
        room = self.setup.new_room(self._free_code())
        night_id = self.store.keep(Night.empty(), kind=self.setup.kind, settings=room.to_json())
        return self._add(self.store.night(night_id))

    def open_in_hall(self, tables: Sequence[hall.NewTable], code: str | None = None) -> list[Entry]:
        """All of them or none, in the hall with that code or in a new one."""
        *codes, new_hall = self._free_codes(len(tables), spare=1)
        with self.store.transaction():
            ids = []
            for (night, room, settings), own_code in zip(tables, codes, strict=True):
                room.code, room.hall = own_code, code or new_hall
                settings = settings | {"code": room.code, "hall": room.hall}
                ids.append(self.store.keep(night, kind=self.setup.kind, settings=settings))
            stored = [self.store.night(night_id) for night_id in ids]
        return [self._add(it, table.room) for it, table in zip(stored, tables, strict=True)]

    async def play_on(self, night_id: int) -> Entry:
        """Give one of the `offered` nights a table. Asking twice gives the same one."""
        if self._offer(night_id):
            *_, night = await in_parts(self.store.load_in_parts(night_id))
            self._give_table(night_id, night)
        for entry in self.entries.values():
            if entry.storage.night_id == night_id:
                return entry
        raise NotFound(say("That night has ended or been deleted, so it cannot be played on."))

    def _give_table(self, night_id: int, night: Night) -> None:
        if stored := self._offer(night_id):  # unless it was taken while it was being read
            room = Room.arriving(self._free_code(), stored.settings, night)
            for name in night.players:  # their phones have yet to find them
                room.seats[name].offered = not room.seats[name].computer
            self.store.save_settings(night_id, room.to_json(), kind=self.setup.kind)
            self._add(self.store.night(night_id))

    def _offer(self, night_id: int) -> StoredNight | None:
        return next((stored for stored in self.offered() if stored.id == night_id), None)

    def _free_code(self) -> str:
        return self._free_codes(1)[0]

    def _free_codes(self, tables: int, spare: int = 0) -> list[str]:
        """For that many more tables, if there is space for them."""
        if finished := self.setup.limits.finished_tables:  # as a restart would
            kept = {stored.id for stored in self._stored(finished)}
            for entry in list(self.entries.values()):
                if not (entry.storage.night_id in kept or entry.table.audience):
                    self.remove(entry)
        if not self.has_space(tables):
            raise TooMany(self.setup.limits.when_full)
        drawn: dict[str, Any] = {}
        taken = ChainMap[str, Any](drawn, self.entries, self.halls)
        for _ in range(tables + spare):
            drawn[keys.new_code(taken, self.setup.code_length)] = None
        return list(drawn)

    def remove(self, entry: Entry) -> None:
        self.entries.pop(entry.code, None)
        if entry in (tables := self.halls.get(code := entry.table.room.hall or "", [])):
            tables.remove(entry)
            if not tables:
                del self.halls[code]
        entry.storage.is_gone = True
        self._evict(entry)
        entry.table.audience.tell()  # which ends its streams

    # The tables of a hall.

    def _neighbours(self, hall: str, code: str) -> list[Room]:
        rooms = (entry.table.room for entry in self.halls.get(hall, ()))
        return [room for room in rooms if room.code != code]

    async def pass_on(self, entry: Entry, sent: object) -> None:
        """A command that one table has obeyed may hold for the rest of its hall."""
        if not (entry.table.room.hall and (echo := hall.echo_of(sent))):
            return
        for other in list(self.halls.get(entry.table.room.hall, ())):
            if other is not entry and not other.storage.damaged and echo.concerns(other.table.room):
                (await self.load(other)).arrange(echo.change)
                await asyncio.sleep(0)

    # Sharing the file.

    async def catch_up(self) -> None:
        """Follow whatever another process has done to these nights, such as amending one."""
        if (writes := self.store.outside_writes) == self._outside_writes:
            return
        lengths, outdated = self.store.lengths(self.setup.kind), []
        for entry in list(self.entries.values()):
            night_id = entry.storage.night_id
            if night_id not in lengths:
                self.remove(entry)
            elif lengths[night_id] != entry.storage.length:
                entry.storage.note(self.store.night(night_id))
                entry.table.unload()
                outdated.append(entry)
        self._outside_writes = writes
        for entry in outdated:
            if entry.table.is_in_use:
                with suppress(LCRError):  # which its screens are told when they look
                    await self.load(entry)
            entry.table.audience.tell()

    # Which nights are in memory.

    async def load(self, entry: Entry) -> Table:
        """Replays its night if need be, once for all who wait."""
        if not entry.table.is_loaded:
            async with entry.loading:
                if not entry.table.is_loaded:
                    night = await entry.storage.load_in_parts()
                    if not entry.table.is_loaded:  # unless its timer has needed it meanwhile
                        entry.table.resume(night)
        self._last_used[entry] = time.monotonic()
        return entry.table

    def check_on_tables(self, now: float) -> None:
        """Called once a second, to notice hosts who have gone and evict nights that nobody uses."""
        for entry, last_used in list(self._last_used.items()):
            entry.table.check_on_host()
            if entry.table.is_in_use:
                self._last_used[entry] = now
            elif entry.storage.closed or now - last_used > UNUSED_SECONDS:
                self._evict(entry)

    @property
    def is_playing(self) -> bool:
        """Whether a game is on at a table that somebody has on screen."""
        try:
            return any(it.table.audience and it.table.night.in_play for it in self._last_used)
        except LCRError:  # the store has failed, and the players are being told so
            return True

    def _evict(self, entry: Entry) -> None:
        self._last_used.pop(entry, None)
        if entry.table.is_loaded:  # its games point back at it, so only a collection would free it
            vars(entry.table.night).clear()
        entry.table.unload()
        entry.qr_codes.clear()

    def _stored(self, finished: int | None) -> list[StoredNight]:
        """Every unfinished night, and those among the latest so many that are not. Newest first."""
        kind = self.setup.kind
        nights = [*self.store.unfinished(kind), *self.store.of_kind(kind, finished)]
        return [it for _, it in sorted({it.id: it for it in nights}.items(), reverse=True)]

    def _add(self, stored: StoredNight, room: Room | None = None) -> Entry:
        try:
            room = room or Room.from_json(stored.settings)
        except ValueError:  # its code is lost, but it must still be listed, and expire
            room, stored = Room(str(stored.id)), stored._replace(damaged=True)
        storage = NightInStore(self.store, stored, self.setup, room.code)
        policy = self.setup.policy._replace(stakes=False) if room.hall else self.setup.policy
        neighbours = partial(self._neighbours, room.hall, room.code) if room.hall else tuple
        table = Table(room, storage, _LoopClock(), self.odds, policy, neighbours)
        key = keys.table_key(self.key, room.salt, stored.id)
        self.entries[room.code] = entry = Entry(table, storage, key)
        if room.hall:
            (tables := self.halls.setdefault(room.hall, [])).append(entry)
            entry.addresses = tables[0].addresses  # who is at one table is known at the door
        return entry


class _LoopClock:
    """Not the loop itself, because the tables are made before it runs."""

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], None], /) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(delay, callback)
