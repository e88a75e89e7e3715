"""A table that is kept in SQLite and timed by the event loop."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from lcr.core.night.night import Night
from lcr.hosting.caller import Caller
from lcr.hosting.home import Odds
from lcr.hosting.refusals import NotStored
from lcr.hosting.room import Room
from lcr.hosting.table import Table
from lcr.store.nights import Store
from lcr.store.troubles import StoreError


class StoredTable(Table):
    def __init__(self, storage: "NightInStore", room: Room, odds: Odds, pace: float) -> None:
        super().__init__(room, storage, _LoopClock(), odds, pace)
        self.night_id, self._in_store = storage.night_id, storage
        self._waking = asyncio.Lock()

    async def wake(self) -> None:
        """Replay the night now, once for all who wait, and with the other tables playing on."""
        if self._night is not None:
            return
        async with self._waking:
            if self._night is None:
                night = await self._in_store.load_politely()
                if self._night is None:  # unless the timer has needed it in the meantime
                    self._night = night
                    self._timer.follow(night, self.room)

    def has_space(self, caller: Caller, screens: int, onlookers: int) -> bool:
        """For one more screen. Onlookers have fewer places, so as not to crowd the players out."""
        return len(self.audience) < screens and (
            self.knows(caller) or sum(not self.knows(other) for other in self.audience) < onlookers
        )

    def let_go(self) -> None:
        """Free the night's memory. It is replayed when somebody comes."""
        self._night = None
        self._forecast.forget()

    def rest(self) -> None:
        if self._night and self._night.closed and not self.audience:
            self.let_go()


class NightInStore:
    def __init__(self, store: Store, night_id: int) -> None:
        self._store, self.night_id = store, night_id

    def load(self) -> Night:
        with _failing_as_not_stored():
            return self._loaded(self._store.load(self.night_id))

    async def load_politely(self) -> Night:
        with _failing_as_not_stored():
            for night in self._store.load_in_parts(self.night_id):  # noqa: B007 - the last is whole
                await asyncio.sleep(0)
            return self._loaded(night)

    def _loaded(self, night: Night) -> Night:
        return night

    def save_room(self, room: dict[str, Any]) -> None:
        with _failing_as_not_stored():
            self._store.save_settings(self.night_id, room)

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
