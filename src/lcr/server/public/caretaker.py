"""Closes idle tables and deletes old nights, a few at a time so that no table waits for it."""

import logging
import time
from collections import deque

from lcr.core.errors import LCRError
from lcr.server.public import limits
from lcr.server.public.table import PublicTable
from lcr.store.nights import Store

log = logging.getLogger(__name__)

_ROUND_SECONDS = limits.MINUTE  # between looks at every table
_SHIFT_SECONDS = 0.02  # of work at one go
_NEARLY = 0.9  # of a limit, from where room is made


class Caretaker:
    """It sees only the venue's own tables, and so never a night of `lcr party` or `lcr play`."""

    def __init__(self, store: Store, tables: dict[str, PublicTable], keep_seconds: float) -> None:
        self._store, self._tables, self._keep_seconds = store, tables, keep_seconds
        self._next_round = 0.0
        self._idle_seconds: float = limits.IDLE_TABLE_SECONDS
        self._due: deque[PublicTable] = deque()
        self._closed = self._deleted = 0  # in this round

    def has_room(self) -> bool:
        kept = len(self._tables)
        return (
            kept < limits.NIGHTS
            and (kept < limits.OPEN_TABLES or self._open_tables() < limits.OPEN_TABLES)
            and self._store.size() < limits.DISK_BYTES
        )

    async def work(self, now: float) -> None:
        try:
            if not self._due and now >= self._next_round:
                self._next_round = now + _ROUND_SECONDS
                self._look_round(now)
            until = time.monotonic() + _SHIFT_SECONDS
            while self._due and time.monotonic() < until:
                await self._see_to(self._due.popleft(), now)
            if not self._due:
                self._end_round()
        except LCRError as error:  # the next round tries again
            log.warning("Old tables could not be cleared away: %s", error)

    def _look_round(self, now: float) -> None:
        is_crowded = self._open_tables() >= _NEARLY * limits.OPEN_TABLES
        self._idle_seconds = (
            limits.IDLE_WHEN_CROWDED_SECONDS if is_crowded else limits.IDLE_TABLE_SECONDS
        )
        is_full = self._is_nearly_full()
        due = [
            table
            for table in self._tables.values()
            if self._is_expired(table, now)
            or (is_full if table.record.closed else self._is_idle(table, now))
        ]
        self._due = deque(sorted(due, key=lambda table: table.record.played))

    async def _see_to(self, table: PublicTable, now: float) -> None:
        """Asks again what is due, as the table may have been played at since the round began."""
        record = table.record
        if self._is_expired(table, now) or (record.closed and self._is_nearly_full()):
            self._store.discard(table.night_id)
            del self._tables[table.room.code]
            table.let_go()
            table.audience.tell()  # which ends its streams
            self._deleted += 1
        elif not record.closed:
            await table.wake()  # in parts, or closing a long night would pause the other tables
            if not record.closed and self._is_idle(table, now):
                table.end()
                self._closed += 1

    def _end_round(self) -> None:
        if self._deleted:
            self._store.scrub()
        if self._closed or self._deleted:
            log.info("Idle tables closed: %d. Nights deleted: %d.", self._closed, self._deleted)
        self._closed = self._deleted = 0

    def _is_idle(self, table: PublicTable, now: float) -> bool:
        return now - table.record.played >= self._idle_seconds

    def _is_expired(self, table: PublicTable, now: float) -> bool:
        """A table may be overdue for both closing and deleting, if the server has been off."""
        still_to_close = 0 if table.record.closed else limits.IDLE_TABLE_SECONDS
        return now - table.record.played >= still_to_close + self._keep_seconds

    def _is_nearly_full(self) -> bool:
        return (
            len(self._tables) >= _NEARLY * limits.NIGHTS
            or self._store.size() >= _NEARLY * limits.DISK_BYTES
        )

    def _open_tables(self) -> int:
        return sum(not table.record.closed for table in self._tables.values())
