"""Every table on this server, and who is let in to which."""

from datetime import UTC, datetime, timedelta

from lcr.core.errors import LCRError
from lcr.core.night import events
from lcr.core.night.night import Night
from lcr.core.wording.message import say
from lcr.hosting.caller import Caller
from lcr.hosting.refusals import Forbidden, NotFound, TooMany
from lcr.hosting.room import Room
from lcr.hosting.timer import PACE
from lcr.hosting.view import Json
from lcr.server import keys, limits
from lcr.server.addresses import Addresses
from lcr.server.invites import invite
from lcr.server.keys import Guesses
from lcr.server.odds import LiveOdds
from lcr.server.storage import StoredTable
from lcr.store.nights import Store, StoredNight
from lcr.store.troubles import StoreError

KIND = "party"
_SAME_PARTY = timedelta(hours=24)


class Venue:
    def __init__(self, store: Store, key: str, addresses: Addresses, pace: float = PACE) -> None:
        self.key, self.addresses = key, addresses
        self.odds = LiveOdds()
        self._store, self._pace = store, pace
        self._guesses = Guesses()
        self._tables: dict[str, StoredTable] = {}
        # Only the rooms are read now. A night is replayed when somebody comes to it.
        for stored in reversed(self._stored()):
            try:
                self._add_table(stored.id, Room.from_json(stored.settings))
            except ValueError:
                raise StoreError(
                    say(
                        "The table of night {night} is damaged: restore a backup, or delete "
                        "that night with `lcr history`.",
                        night=str(stored.id),
                    )
                ) from None

    @property
    def is_playing(self) -> bool:
        """Whether a game is on at a table that somebody has on screen."""
        try:
            return any(table.audience and table.night.in_play for table in self._tables.values())
        except LCRError:  # the store has failed, and the players are being told so
            return True

    def nights(self) -> list[tuple[str, StoredNight]]:
        """The open tables and the latest finished ones, newest first, each with its code."""
        codes = {table.night_id: code for code, table in self._tables.items()}
        return [(codes[stored.id], stored) for stored in self._stored() if stored.id in codes]

    def names_at(self, code: str, stored: StoredNight) -> list[str]:
        """Everyone who has played there or sits there, without replaying the night."""
        return list(dict.fromkeys([*stored.players, *self._tables[code].room.seats]))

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
        room = Room(code=keys.new_code(self._tables))
        night = Night.replay([events.Opened()])
        self._add_table(self._store.keep(night, kind=KIND, settings=room.to_json()), room)
        return room.code

    def check_key(self, key: str | None) -> None:
        if not keys.same(key, self.key):
            raise Forbidden(
                say("That is for the host: open the private link that `lcr party` prints.")
            )

    def enter(
        self, code: str, key: str | None, token: str | None, address: str
    ) -> tuple[StoredTable, Caller]:
        """The code lets anyone watch an open table. A finished one is for those who were at it."""
        if table := self._tables.get(code.upper()):
            is_owner = keys.same(key, self.key)
            is_host = is_owner or keys.same(key, self.key_to(table))
            caller = Caller(token and keys.digest(token), is_host, is_owner)
            if table.knows(caller):
                return table, caller
        self._guesses.check(address)  # even for a right code, or guessing could go on
        if not table or self._store.night(table.night_id).closed:
            self._guesses.miss(address)
            raise NotFound(
                say("No table is open with that code: it is mistyped, or that night is over.")
            )
        return table, caller

    def view(self, table: StoredTable) -> Json:
        """The table's own, with how phones reach it."""
        address = self.addresses.best(table.room.address)
        return table.view() | {"invite": invite(address, f"/{table.room.code}")}

    def own_view(self, table: StoredTable, caller: Caller) -> Json:
        you = table.own_view(caller)
        if you["host"]:
            key, address = self.key_to(table), self.addresses.best(table.room.address)
            qr = invite(address, f"/host/{table.room.code}#{key}")["qr"]
            you["host"] |= {"addresses": self.addresses.all(), "key": key, "qr": qr}
        return you

    def key_to(self, table: StoredTable) -> str:
        return keys.table_key(self.key, table.night_id)

    def check_space(self, table: StoredTable, caller: Caller) -> None:
        """Refuse one more stream where there are too many."""
        onlookers = sum(not table.knows(other) for other in table.audience)
        if (
            sum(len(other.audience) for other in self._tables.values()) >= limits.STREAMS
            or len(table.audience) >= limits.STREAMS_A_TABLE
            or (onlookers >= limits.ONLOOKERS_A_TABLE and not table.knows(caller))
        ):
            raise TooMany(say("Too many screens are open: close one, and try again."))

    def _add_table(self, night_id: int, room: Room) -> None:
        self._tables[room.code] = StoredTable(self._store, night_id, room, self.odds, self._pace)

    def _stored(self) -> list[StoredNight]:
        latest = self._store.nights(limits.PAST_NIGHTS)
        found = {n.id: n for n in (*self._store.unfinished(KIND, limits.OPEN_TABLES), *latest)}
        return [night for _, night in sorted(found.items(), reverse=True) if night.kind == KIND]
