"""Regulars at a party: the same again, and the season, which only its owner sees."""

from playwright.sync_api import expect

from lcr import Night
from lcr.store.nights import Store
from tests.pages.screens import PHONE, PICTURES, button, check_access
from tests.pocket.rig import press, shows


def last_friday(rig, *names):
    host = rig.open_table()
    for name in names:
        host.do("add", name=name)
    host.do("rules", preset="wild")
    host.do("room", real_dice=True, chip_look="gifts")
    host.do("stake", stake="$0.25", adults=True)
    host.do("winner", name=names[0])
    host.do("close")
    host.do("group", group="Friday")
    return host


def test_only_the_owner_has_the_history_and_a_table_follows_its_mending(rig):
    last = last_friday(rig, "Ann", "Bob", "Cy")
    with Store() as store:
        night = store.keep(Night(["ann", "Bobby", "Cy"]).play())

    def mend(command, headers=last.headers, **where):
        body = {"command": command, **where}
        return rig.http.post("/api/history/commands", json=body, headers=headers)

    cohost = {"LCR-Key": rig.venue.entries[last.code].key}
    for headers in ({}, cohost):
        for path in ("/api/history", "/api/history/season"):
            assert rig.http.get(path, headers=headers).status_code == 403
        assert mend({"do": "group", "group": "Ours"}, headers, night=night).status_code == 403
        again = {"night": night, "people": []}
        assert rig.http.post(f"{last.path}/again", json=again, headers=headers).status_code == 403
    assert "has begun" in last.post("/again", again).json()["error"]
    assert mend({"do": "close"}, night=night).is_client_error
    assert "two people" in mend({"do": "rename", "name": "Cy", "to": "Bobby"}).json()["error"]
    assert mend({"do": "group", "group": "friday"}, night=night).is_success
    assert mend({"do": "rename", "name": "Bob", "to": "Bobby"}, group="FRIDAY").is_success
    assert [(seat["name"], seat["look"]) for seat in last.table["seats"]][1] == ("Bobby", 1)
    season = rig.http.get("/api/history/season?group=Friday", headers=last.headers).json()
    assert [row["nights"] for row in season["players"]] == [2, 2, 2]


def test_the_same_again_and_the_season(rig, screens):
    last = last_friday(rig, "Ann", "Bob", "Cy", "Dee")
    host = rig.open_table()
    host.guests("Eve", "cy")
    tv = screens.host(host)
    press(tv, "The same again")
    tv.get_by_role("checkbox", name="Bob is here").dispatch_event("click")
    expect(button(tv, "Seat them, to play for fun")).to_be_visible()
    tv.get_by_role("switch", name="$0.25 a chip, as last time").dispatch_event("click")
    check_access(tv)
    if PICTURES:
        tv.screenshot(path=f"{PICTURES}/party-again.png")
    press(tv, "Seat them, to play for $0.25 a chip")
    table = host.until(lambda table: table["group"] == "Friday")
    seats = [(seat["name"], seat["offered"], seat["way"]) for seat in table["seats"]]
    assert seats == [(name, name in "Ann Dee", "real") for name in ("Ann", "cy", "Dee", "Eve")]
    assert [seat["look"] for seat in table["seats"]][:3] == [0, 2, 3]
    assert table["seats"][3]["look"] not in (0, 2, 3)
    assert (table["rules"]["name"], table["money"]["stake"]) == ("wild", "$0.25")
    host.guests("Ann")
    host.do("deal")
    expect(tv.locator(".chips [data-emoji='🎁']")).to_have_count(12)
    press(tv, "Host")
    press(tv, "Room")
    press(tv, "Sweets")
    expect(tv.locator(".chips [data-emoji='🍬']")).to_have_count(12)
    check_access(tv)

    owner = screens.open(f"/host#{rig.venue.key}", PHONE)
    press(owner, "Season")
    shows(owner, "Ann has won most: 1 game, where luck would give 0.3.")
    owner.get_by_role("checkbox", name="Bob has paid Ann $0.75").dispatch_event("click")
    assert last.until(lambda table: table["money"]["paid"])["money"]["paid"][0]["from"] == "Bob"
    owner.get_by_label("When").select_option("since")
    owner.get_by_label("From this day").fill("2020-01-01")
    check_access(owner)

    host.do("winner", name="Ann")
    expect(tv.locator(".winnings [data-emoji='🍬']")).to_have_count(12)
