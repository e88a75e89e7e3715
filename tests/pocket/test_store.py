"""What the browser stores: its formats, damage, and copies that meet."""

import json
import random
from copy import deepcopy
from datetime import datetime

import pytest
from playwright.sync_api import expect

from lcr import Night
from lcr.hosting.room import Room
from lcr.pocket import record
from tests.pages.screens import button, check_access
from tests.pocket.rig import (
    FIRST_FORMAT,
    NO_PYTHON,
    SECOND_FORMAT,
    choose_file,
    only_night,
    press,
    roll,
    shows,
    stored,
    to_front,
)

THREE = ["Ann", "Bob", "Cy"]


def database(path):
    return json.loads(path.read_text("utf-8"))


def nights_in(database):
    nights, events = (database["stores"][name]["rows"] for name in ("nights", "events"))
    return [
        {"heading": heading, "events": [line for (night, _), line in events if night == number]}
        for number, heading in nights
    ]


def as_stored(night):
    return record.write(night, Room.arriving("", {}, night))


def as_file(night):
    return json.dumps(night.dump()).encode()


def ended_night():
    night = Night(THREE, stake="$1")
    night.deal().declare("Ann")
    night.close()
    return night


def test_the_first_format_migrates_whole_with_its_dates_and_always_alike(ask):
    old = nights_in(database(FIRST_FORMAT))
    migrated = [ask("migrate", night=night) for night in old]
    assert migrated == [ask("migrate", night=night) for night in old]
    (finished, _), (unfinished, room) = map(record.read, migrated)
    assert sorted(finished.balances.values()) == [-3, -3, 6]
    assert finished.started == datetime.fromisoformat("2026-12-25T16:30:49.022Z")
    assert finished.played == datetime.fromisoformat("2026-12-25T16:30:51.102Z")
    assert finished.id == old[0]["heading"]["summary"]["identity"]
    assert (len(unfinished.games), unfinished.game.turn) == (2, "Zoë")
    assert [seat.look for seat in room.seats.values()] == [0, -1, -2]
    copy = only_night(ask, ask("write night", night=old[0])["text"].encode())
    assert ask("merge", copy=copy, relatives=migrated)["outcome"] == "known"


def test_the_second_format_opens_whole(ask):
    nights = nights_in(database(SECOND_FORMAT))
    (finished, _), (unfinished, room) = map(record.read, nights)
    assert finished.balances == {"Ann": -3, "Bob": 6, "Cy": -3}
    assert [(paid.from_, paid.to) for paid in finished.paid] == [("Cy", "Bob")]
    assert finished.started == datetime.fromisoformat("2026-11-21T19:30:00Z")
    assert (unfinished.in_play, unfinished.game.length, room.seats["Zoë"].look) == (True, 1, 7)
    assert ask("check headings", headings=[night["heading"] for night in nights]) == [True, True]


def test_no_changed_bit_gets_past_and_what_came_before_is_saved(ask):
    night, luck = ended_night(), random.Random(1)

    def flipped(text):
        at = luck.randrange(len(text))
        return text[:at] + chr(ord(text[at]) ^ 1 << luck.randrange(7)) + text[at + 1 :]

    for number in [*range(len(night.events))] * 40:
        spoilt = as_stored(night)
        spoilt["events"][number] = flipped(spoilt["events"][number])
        assert "is damaged" in ask("open", night=spoilt)
        saved = ask("write night", night=spoilt)
        salvaged = Night.load(saved["text"])
        assert (salvaged.events if salvaged.players else []) == night.events[:number]
        assert not saved["is_whole"]
    for part in ["room", "summary"] * 40:
        spoilt = as_stored(night)
        spoilt["heading"][part] = flipped(spoilt["heading"][part])
        assert "is damaged" in ask("open", night=spoilt)
        assert ask("check headings", headings=[spoilt["heading"]]) == [False]
        assert Night.load(ask("write night", night=spoilt)["text"]).events == night.events


@pytest.mark.parametrize("lost", [0, 2, -1])
def test_a_missing_event_is_noticed_in_either_format(ask, lost):
    for night in (as_stored(ended_night()), nights_in(database(FIRST_FORMAT))[0]):
        del night["events"][lost]
        assert "is damaged" in ask("open", night=night)


def test_counts_are_right_after_an_undo(ask):
    night = Night(THREE)
    night.deal()
    version, counts = ask("open", night=as_stored(night))["view"]["table"]["version"], []
    for command in ({"do": "winner", "name": "Ann"}, {"do": "undo"}, {"do": "close"}):
        sent = command if command["do"] == "close" else command | {"version": version}
        heading = ask("obey", command=sent)["change"]["heading"]
        version = heading["length"]
        counts.append(json.loads(heading["summary"])["counted"])
    assert counts == [1, 0, 0]


def test_a_longer_copy_keeps_the_room_and_a_damaged_night_is_not_replaced(ask):
    night = Night(THREE)
    kept = record.write(night, Room.arriving("", {"real_dice": True}, night))
    copy = only_night(ask, as_file(night.play()))
    merged = ask("merge", copy=copy, relatives=[as_stored(ended_night()), kept])
    assert (merged["outcome"], merged["place"], merged["changes"]) == ("longer", 1, [])
    longer, room = record.read(merged["change"])
    assert (longer.events, longer.times, room.real_dice) == (night.events, night.times, True)
    kept["events"].pop()
    assert ask("merge", copy=copy, relatives=[kept])["place"] is None


def test_nights_are_listed_at_once_and_two_tabs_migrate_them(phone, ask):
    old = database(FIRST_FORMAT)
    phone.fill_store(old)
    page = phone.open(NO_PYTHON)
    press(page, "Past nights")
    shows(page, "Dec 25, 2026")
    shows(page, "1 game · Finished")
    assert stored(page) == old | {"version": 2}  # as a crash would leave it

    tabs = [phone.open(), phone.open()]
    for tab in tabs:
        tab.get_by_role("button", name="Carry on playing").dispatch_event("click")
        to_front(tab)
        shows(tab, "Ready to play without a network.")
    while any("started" in night["heading"] for night in nights_in(stored(page))):
        page.wait_for_timeout(50)
    for before, after in zip(nights_in(old), nights_in(stored(page)), strict=True):
        assert after["heading"].pop("id") == before["heading"]["id"]
        assert after["heading"].pop("revision") == before["heading"]["revision"] + 1
        assert after == ask("migrate", night=before)


@pytest.mark.usefixtures("no_offline_copy")
def test_a_damaged_night_is_named_and_saved_and_a_copy_asks_before_it_moves_money(phone):
    sound = database(SECOND_FORMAT)
    spoilt = deepcopy(sound)
    [last] = [row for row in spoilt["stores"]["events"]["rows"] if '"paid"' in row[1]]
    last[1] = last[1].replace('"cents":300', '"cents":700')
    phone.fill_store(spoilt)
    page = phone.open(path="#night-1")
    shows(page, "The night of Nov 21, 2026")
    to_front(page)
    press(page, "Past nights")
    damaged = page.get_by_role("listitem").filter(has_text="Damaged")
    with page.expect_download() as saving:
        press(damaged, "Save to a file")
    shows(page, "the file holds only what came before the damage")
    night = Night.load(saving.value.path().read_bytes())
    assert (night.balances["Bob"], night.paid) == (6, [])
    press(damaged, "Delete")
    press(page, "Yes, delete it")
    expect(damaged).to_have_count(0)
    choose_file(page, "Open a saved night", night.dump())
    shows(page, "That night has been added.")
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("Nov 21, 2026")

    night.amend(1, "Cy")
    before = stored(page)
    choose_file(page, "Open a saved night", night.dump())
    shows(page, "Bob goes from $6 to")
    check_access(page)
    press(page, "Cancel")
    expect(button(page, "Cancel")).to_have_count(0)
    assert stored(page) == before
    choose_file(page, "Open a saved night", night.dump())
    press(page, "Yes, change it")
    shows(page, "has been brought up to date")
    assert record.read(nights_in(stored(page))[1])[0].balances["Cy"] == 6

    press(page, "Carry on")
    roll(page, 1)
    assert record.read(nights_in(stored(page))[0])[0].game.length == 2
