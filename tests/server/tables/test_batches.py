"""The taps of several tables, stored with one sync to disk."""

import asyncio
from contextlib import closing

import pytest

from lcr import LCRError, Store
from lcr.hosting.caller import Caller
from lcr.server.party.setup import party_setup
from lcr.server.tables import beats
from lcr.server.tables import venue as venues
from lcr.server.tables.batches import Tap
from lcr.store.database import Database
from lcr.store.troubles import StoreError

HOST = Caller(host=True)


@pytest.fixture
def venue():
    with Store() as store, closing(venues.Venue(party_setup(), store, "key")) as venue:
        yield venue


@pytest.fixture
def tables(venue):
    tables = [venue.open_table().table for _ in range(3)]
    for table in tables:
        for name in ("Ann", "Bob", "Cy"):
            table.obey({"do": "add", "name": name}, HOST)
        table.obey({"do": "deal", "version": len(table.night.events)}, HOST)
    return tables


@pytest.fixture
def disk(tables, monkeypatch):
    """The statements run so far. One that starts as a key of `faults` meets its next fault."""
    run = Database.run

    class Disk(list):
        faults = {}  # noqa: RUF012

    def run_or_fail(database, statement, *values):
        statements.append(statement)
        for start, faults in statements.faults.items():
            if statement.startswith(start) and faults and (fault := faults.pop(0)):
                if fault == "rolls all back":
                    run(database, "ROLLBACK")
                raise StoreError("The disk is full.")
        return run(database, statement, *values)

    statements = Disk()
    monkeypatch.setattr(Database, "run", run_or_fail)
    return statements


def roll_at(venue, tables, addresses="abcd"):
    """Whether each tap was obeyed, all of them being ready at once."""
    taps = [
        Tap(table, {"do": "roll", "version": len(table.night.events)}, HOST, address)
        for table, address in zip(tables, addresses, strict=False)
    ]

    async def at_once():
        return await asyncio.gather(*map(venue.batches.obey, taps), return_exceptions=True)

    answers = asyncio.run(at_once())
    assert all(isinstance(answer, dict | LCRError) for answer in answers)
    return [isinstance(answer, dict) for answer in answers]


def rolls(venue):
    """At each table, which must be what is on disk."""
    with Store() as store:
        stored = [store.load(it.storage.night_id) for it in venue.entries.values()]
    for entry, night in zip(venue.entries.values(), stored, strict=True):
        assert entry.storage.length == len(night.events)
        assert entry.table.night.events == night.events
    return [night.game.length for night in stored]


def test_they_share_a_commit_and_no_screen_is_told_before_it(venue, tables, disk):
    with tables[0].audience.admit(Caller(), lambda: disk.append("told")):
        disk.clear()
        assert roll_at(venue, tables) == [True] * 3
        assert [it for it in disk if it in ("COMMIT", "told")] == ["COMMIT", "told"]
    assert rolls(venue) == [1, 1, 1]


def test_one_address_has_one_tap_in_a_batch(venue, tables, disk):
    assert roll_at(venue, tables, "aab") == [True] * 3
    assert (disk.count("COMMIT"), rolls(venue)) == (2, [1, 1, 1])


def test_of_two_taps_at_a_table_the_first_counts_even_if_it_has_to_wait(venue, tables):
    first, second, _ = tables
    assert roll_at(venue, [first, second, second], "aab") == [True, True, False]
    assert rolls(venue) == [1, 1, 0]


@pytest.mark.parametrize(
    ("faults", "obeyed"),
    [
        ({"UPDATE nights SET length": [None, "half written"]}, [1, 0, 1]),
        ({"UPDATE nights SET length": [None, "rolls all back"]}, [0, 0, 0]),
        ({"UPDATE nights SET length": [None, "half written"], "ROLLBACK TO": ["fails"]}, [0, 0, 0]),
        ({"BEGIN": ["fails"]}, [0, 0, 0]),
        ({"COMMIT": ["fails"]}, [0, 0, 0]),
    ],
)
def test_only_what_was_stored_has_happened(venue, tables, disk, faults, obeyed):
    disk.faults = faults
    assert roll_at(venue, tables) == obeyed
    assert rolls(venue) == obeyed
    assert roll_at(venue, tables) == [True] * 3
    assert rolls(venue) == [before + 1 for before in obeyed]


def test_only_on_a_busy_server_do_commands_wait_and_then_they_start_together(venue, monkeypatch):
    monkeypatch.setattr(venues, "BUSY_TABLES", 2)
    monkeypatch.setattr(beats, "BEAT_SECONDS", 10**9)

    async def evening():
        await venue.load(venue.open_table())
        await asyncio.wait_for(venue.keep_time(), 10)
        await venue.load(venue.open_table())
        waiting = [asyncio.create_task(venue.keep_time()) for _ in range(3)]
        await asyncio.sleep(0.01)
        assert len(venue.beats.after(0)) == 3
        assert not any(task.done() for task in waiting)

    asyncio.run(evening())
