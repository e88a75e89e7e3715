"""A table that is kept in SQLite and timed by the event loop."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from lcr.core.night.night import Night
from lcr.hosting.home import Odds
from lcr.hosting.refusals import NotStored
from lcr.hosting.room import Room
from lcr.hosting.table import Table
from lcr.store.nights import Store
from lcr.store.troubles import StoreError


class StoredTable(Table):
    def __init__(self, store: Store, night_id: int, room: Room, odds: Odds, pace: float) -> None:
        super().__init__(room, _NightInStore(store, night_id), _LoopClock(), odds, pace)
        self.night_id = night_id


class _NightInStore:
    def __init__(self, store: Store, night_id: int) -> None:
        self._store, self._id = store, night_id

    def load(self) -> Night:
        with _failing_as_not_stored():
            return self._store.load(self._id)

    def save_room(self, room: dict[str, Any]) -> None:
        with _failing_as_not_stored():
            self._store.save_settings(self._id, room)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with _failing_as_not_stored(), self._store.transaction():
            yield


@contextmanager
def _failing_as_not_stored() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise NotStored(error.message) from error


class _LoopClock:
    """Not the loop itself, because tables are set out before it runs."""

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], None], /) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(delay, callback)
