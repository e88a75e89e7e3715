"""Sharing the event loop and the workers, so that one address cannot keep the others waiting."""

import asyncio
import types
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Generator, Iterable
from contextlib import asynccontextmanager
from time import perf_counter
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from lcr.core.wording.message import say
from lcr.hosting.refusals import TooMany

T = TypeVar("T")

_CREDIT_SECONDS = 0.01  # of work, before an address must rest
_ADDRESSES = 20_000  # remembered before those who owe nothing are forgotten


async def in_parts(parts: Iterable[T]) -> list[T]:
    """Long work, with a turn for everyone else after each part."""
    done = []
    for part in parts:
        done.append(part)
        await asyncio.sleep(0)
    return done


class Turns:
    """One address has at most `share` of the event loop's time, whatever it asks for."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._rested_at: dict[str, float] = {}
        self._lines = WeakValueDictionary[str, asyncio.Lock]()

    @types.coroutine
    def run(self, work: Awaitable[None], address: str) -> Generator[Any, None, None]:
        """As `await work`, but each stretch between two of its awaits is timed, and waits its turn.

        So nothing is left out: routes, refusals, files, replays and the views of a stream.
        """
        steps, error = work.__await__(), None
        while True:
            try:
                if not error and self._rest_owed(address) > 0:
                    yield from self._rest(address).__await__()
            except BaseException as interruption:  # which the work must see, to tidy up
                error = interruption
            began = perf_counter()
            try:
                awaited = steps.throw(error) if error else steps.send(None)
            except StopIteration:
                return
            finally:
                self.charge(address, perf_counter() - began)
            try:
                error = None
                yield awaited
            except BaseException as interruption:
                error = interruption

    def _rest_owed(self, address: str) -> float:
        return self._rested_at.get(address, 0) - perf_counter() - _CREDIT_SECONDS / self._share

    async def _rest(self, address: str) -> None:
        async with self._lines.setdefault(address, asyncio.Lock()):
            while (owed := self._rest_owed(address)) > 0:
                await asyncio.sleep(owed + 0.001)  # a loop may round down to the millisecond

    def charge(self, address: str, took: float) -> None:
        """For work that has just ended."""
        began, rested_at = perf_counter() - took, self._rested_at
        rested_at[address] = max(began, rested_at.get(address, 0)) + took / self._share
        if len(rested_at) > _ADDRESSES:
            self._rested_at = {who: at for who, at in rested_at.items() if at > began}


class Desk:
    """The queue for a worker. Addresses take turns, and one may hold only half of the places."""

    def __init__(self, places: int) -> None:
        self.places, self._waiting = places, Counter[str]()
        self._lines = WeakValueDictionary[str, asyncio.Lock]()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        if self._waiting.total() >= self.places or 2 * self._waiting[address] >= self.places:
            raise TooMany(say("Many people are asking at once: try again in a moment."))
        self._waiting += {address: 1}
        try:
            async with self._lines.setdefault(address, asyncio.Lock()):
                yield
        finally:
            self._waiting -= {address: 1}
