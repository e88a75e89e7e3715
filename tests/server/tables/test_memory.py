"""What a long-running server lets go of. `make stress` measures what that comes to."""

import asyncio
import time

from lcr import Night, Store
from lcr.hosting.caller import Caller
from lcr.server.party.setup import LIMITS, party_setup
from lcr.server.tables.venue import UNUSED_SECONDS, Venue


def test_a_table_too_old_to_be_listed_is_let_go_unless_it_is_in_use(rig, monkeypatch):
    monkeypatch.setattr(LIMITS, "finished_tables", 1)
    still_open, watched, finished, latest = (rig.open_table() for _ in range(4))
    with watched.watching():
        for host in (watched, finished, latest):
            host.do("close")
        rig.open_table()
    statuses = [host.get("/games").status_code for host in (still_open, watched, finished, latest)]
    assert statuses == [200, 200, 404, 200]


def test_a_night_leaves_memory_once_it_is_finished_or_long_unwatched():
    with Store() as store:
        venue = Venue(party_setup(), store, "key")
        tables = [asyncio.run(venue.load(venue.open_table())) for _ in range(3)]
        watched, _, finished = tables
        finished.obey({"do": "close"}, Caller(host=True))
        with watched.audience.admit(Caller(), lambda: None):
            venue.check_on_tables(time.monotonic())
            assert [table.is_loaded for table in tables] == [True, True, False]
            venue.check_on_tables(time.monotonic() + UNUSED_SECONDS + 1)
            assert [table.is_loaded for table in tables] == [True, False, False]


def test_equal_rolls_are_held_once():
    played = Night(["Ann", "Bob", "Cy"], seed=1).play(20)
    with Store() as store:
        loaded = store.load(store.keep(played))
    for night in (played, loaded):
        rolls = [event for event in night.events if hasattr(event, "faces")]
        assert len({id(roll) for roll in rolls}) == len(set(rolls)) < len(rolls) / 4


def test_a_game_gives_up_its_moves_once_it_cannot_be_on_show_again():
    night = Night(["Ann", "Bob", "Cy"], seed=1).play()
    last, moves = night.game, night.game.moves
    night.deal()
    assert last.steps is last.steps  # since the new game may yet be withdrawn
    night.game.roll()
    assert last.steps is not last.steps
    assert last.moves == moves
