"""Nights that another process changes or hands over, and nights that are damaged."""

import shutil
from pathlib import Path

import pytest

from lcr import Night, Store
from lcr.server.party.setup import tonight
from lcr.server.tables.venue import Venue
from tests.server.rig import Person, PublicRig, Rig
from tests.store.test_store import sql

THREE = ["Ann", "Bob", "Cy"]


@pytest.fixture
def terminal(rig):
    with Store() as store:
        yield store


def winner(table):
    return table["standings"][0]["name"]


def test_an_amendment_from_the_terminal_reaches_the_screens_and_the_next_tap(
    host, guests, terminal
):
    host.do("winner", name="Ann")
    with guests["Ann"].watching() as views:
        next(views)
        terminal.load(1).amend(1, "Bob")
        assert any(winner(view["table"]) == "Bob" for view in views)
    terminal.load(1).rename("Cy", "Cyril")
    assert guests["Cy"].view["you"]["name"] == "Cyril"
    terminal.load(1).close()
    assert host.stranger().get("/games").status_code == 404
    assert host.table["closed"]


def test_a_tap_that_is_overtaken_at_the_last_moment_is_not_lost(
    host, guests, terminal, monkeypatch
):
    host.do("winner", name="Ann")
    load = Venue.load

    async def load_and_be_overtaken(*loading):
        table = await load(*loading)
        terminal.load(1).amend(1, "Bob")  # the second time, this changes nothing
        return table

    monkeypatch.setattr(Venue, "load", load_and_be_overtaken)
    host.do("add", name="Dee")
    night = terminal.load(1)
    assert (night.players[-1], night.games[0].winner, winner(host.table)) == ("Dee", "Bob", "Bob")


@pytest.mark.parametrize(
    "take", [Store.delete, lambda store, night: store.save_settings(night, {}, kind="play")]
)
def test_a_table_ends_when_its_night_is_deleted_or_taken(rig, host, guests, terminal, take):
    with host.watching() as views:
        take(terminal, 1)
        list(views)  # they come to an end
    assert host.send("add", name="Dee").status_code == 404
    assert rig.http.get("/api/tables", headers=host.headers).json() == []


def test_a_party_plays_on_with_a_night_from_elsewhere_and_saves_it(
    rig, host, terminal, monkeypatch
):
    with monkeypatch.context() as long_ago:
        long_ago.setattr("lcr.core.record.times.now", lambda: 10**15)
        night, finished = Night(THREE, stake="$1"), Night(THREE)
        night.deal().declare("Ann")
    finished.close()
    room = {"real_dice": True, "seats": {"Bob": {"look": 7, "way": "real", "computer": False}}}
    imported = terminal.merge(night, room).id
    begun = terminal.keep(Night(THREE), kind="play")
    ended = terminal.merge(finished).id

    def play_on(night, headers=host.headers):
        return rig.http.post(f"/api/nights/{night}/table", headers=headers)

    offered = rig.http.get("/api/nights", headers=host.headers).json()
    assert [it["night"] for it in offered] == [begun, imported]
    assert (offered[1]["started"][:10], offered[1]["counted"]) == ("2001-09-09", 1)
    assert rig.http.get("/api/nights").status_code == play_on(imported, {}).status_code == 403
    assert play_on(ended).status_code == play_on(10**30).status_code == 404
    code = play_on(imported).json()["code"]
    assert play_on(imported).json()["code"] == code
    rig.restart()
    there = Person(rig, code, host.headers)
    bob = there.guests("Bob")["Bob"]
    assert (there.table["real_dice"], there.table["seats"][1]["look"]) == (True, 7)
    there.do("winner", name="Ann")
    assert bob.post("/night").status_code == 403
    saved = Night.load(there.post("/night").content)
    assert (saved.id, saved.started, saved.balances["Ann"]) == (night.id, night.started, 12)
    assert len(rig.http.get("/api/nights", headers=host.headers).json()) == 1


def test_a_party_starts_with_no_replay_and_never_at_a_damaged_night(rig, host, home, monkeypatch):
    host.guests(*THREE)
    host.do("winner", name="Bob")
    rig.restart()
    monkeypatch.setattr("lcr.store.rows.read_events", None)
    assert tonight(rig.venue) == host.code
    sql(home / "lcr.db", "UPDATE events SET body = replace(body, 'Ann', 'Anm') WHERE number = 1")
    assert tonight(rig.venue) != host.code


@pytest.mark.parametrize("new_rig", [Rig, PublicRig])
@pytest.mark.parametrize(
    ("spoil", "status"),
    [
        ("UPDATE events SET body = replace(body, 'Ann', 'Anm') WHERE night = 2", 503),
        ("DELETE FROM events WHERE night = 2 AND body LIKE '%declared%'", 503),
        ("UPDATE nights SET settings = '[' WHERE id = 2", 404),
    ],
)
def test_a_damaged_night_is_refused_and_the_rest_play_on(
    rig, host, home, monkeypatch, spoil, status
):
    spoilt = rig.open_table()
    spoilt.guests(*THREE)
    spoilt.do("winner", name="Bob")
    rig.stop()
    sql(home / "lcr.db", spoil)
    rig.start()
    refused = spoilt.get("/events")
    assert refused.status_code == status
    assert (f"{spoilt.code} is damaged" in refused.text) == (status == 503)
    assert "lcr" not in refused.text
    host.guests("Dee")
    assert tonight(rig.venue) == host.code
    monkeypatch.setattr("lcr.store.rows.read_events", None)
    listed = rig.http.get("/api/tables", headers={"LCR-Key": rig.venue.key}).json()
    assert [night["damaged"] for night in listed] == [True, False]


def test_after_a_migration_no_list_replays(home, monkeypatch):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "compatibility/2/lcr.db", home)
    rig = Rig().start()
    try:
        monkeypatch.setattr("lcr.store.rows.read_events", None)
        for path in ("/api/tables", "/api/nights"):
            assert rig.http.get(path, headers={"LCR-Key": rig.venue.key}).json()
    finally:
        rig.stop()
