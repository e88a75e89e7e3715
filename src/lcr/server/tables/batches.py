"""Storing the taps of several tables with one sync to disk.

A batch runs from its first tap to its commit without a pause, so nobody can see it half done.
"""

import asyncio
from contextlib import ExitStack
from time import perf_counter
from typing import NamedTuple

from lcr.core.errors import LCRError
from lcr.hosting.caller import Caller
from lcr.hosting.table import Table
from lcr.hosting.view import Json
from lcr.server.tables.meter import Meter
from lcr.store.nights import Store
from lcr.store.troubles import StoreError


class Tap(NamedTuple):
    table: Table
    sent: Json
    caller: Caller
    address: str


Answer = asyncio.Future[Json]


class Batches:
    def __init__(self, store: Store, meter: Meter) -> None:
        self._store, self._meter = store, meter
        self._waiting: dict[Answer, Tap] = {}

    def obey(self, tap: Tap) -> Answer:
        """As its table would, along with the other taps that are ready."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._obey_batch)
        self._waiting[answer := loop.create_future()] = tap
        return answer

    def _take_batch(self) -> dict[Answer, Tap]:
        """One tap from each table, and from each address, so that none can make it a long one."""
        batch: dict[Answer, Tap] = {}
        waiting, self._waiting, seen = self._waiting, {}, set[object]()
        for answer, tap in waiting.items():
            if not answer.cancelled():
                is_first = seen.isdisjoint((tap.table, tap.address))
                (batch if is_first else self._waiting)[answer] = tap
                seen.update((tap.table, tap.address))
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._obey_batch)
        return batch

    def _obey_batch(self) -> None:
        batch, obeyed = self._take_batch(), {}
        try:
            # The tables outlast the transaction, so each learns whether its tap was stored.
            with ExitStack() as tables, self._store.transaction():
                for answer, tap in batch.items():
                    try:
                        obeyed[answer] = self._begin(tap, tables)
                    except Exception as error:
                        # A refusal is one tap's, but the store's own failure is everyone's.
                        if isinstance(error, StoreError) or not self._store.in_transaction:
                            raise
                        _refuse(answer, error)
                committing = perf_counter()
        except Exception as error:
            for answer in batch:
                _refuse(answer, error)
        else:
            took = perf_counter() - committing
            for answer, said in obeyed.items():
                self._meter.turns.charge(batch[answer].address, took / len(obeyed))
                answer.set_result(said)

    def _begin(self, tap: Tap, tables: ExitStack) -> Json:
        table, sent, caller, address = tap
        began = perf_counter()
        try:
            with self._meter.charging_work(table, caller, address), self._store.savepoint():
                return tables.enter_context(table.obeying(sent, caller))
        finally:
            self._meter.turns.charge(address, perf_counter() - began)


def _refuse(answer: Answer, error: Exception) -> None:
    """A refusal's traceback would lead back to its answer, and leave a circle of garbage."""
    if not answer.done():
        answer.set_exception(error.with_traceback(None) if isinstance(error, LCRError) else error)
