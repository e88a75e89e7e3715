"""A hall from its opening to its end. Most of its guests are driven over HTTP, which is cheaper."""

import re

import pytest
from playwright.sync_api import expect

from tests.pages.screens import TV, button, check_access
from tests.pages.steps import afresh, sheet, tap, tap_in
from tests.server.hall.rig import Guest
from tests.server.hall.test_playing import win
from tests.server.rig import PublicRig

PUPILS = [
    "Zoë Adams",
    "Sam Jones",
    "Sam Jones",
    *(f"Pupil {it}" for it in "ABCDEFGHIJKLMNOPQRSTUVWXY"),
]
REGISTER = "No.\tName\tClass\n\n" + "\n".join(f"{n}\t{it}\t7B" for n, it in enumerate(PUPILS, 1))
A_HALL_S_CODE = "409"  # what a table's address answers to it


def opened(rig, page):
    """The hall that this page opens, as its host has it over HTTP."""
    button(page, "Open the hall").click()
    expect(button(page, "Deal everywhere")).to_be_visible()
    [(code, entries)] = rig.venue.halls.items()
    return Guest(rig, code, [it.code for it in entries], {"LCR-Key": entries[0].key})


def press(page, name):
    afresh(page)
    button(page, name).click()


def strip(page):
    return page.get_by_role("complementary")


def test_a_class_goes_from_its_register_to_a_verdict(rig, screens, host):
    teacher = screens.host(host)
    press(teacher, "Players")
    teacher.get_by_role("link", name="Many tables under one code").click()
    names = teacher.get_by_label("Paste or type the names")
    names.fill("Ann\n\nBob")
    expect(teacher.get_by_role("status")).to_contain_text("at least 3 people")
    names.fill(REGISTER)
    teacher.get_by_label("Most at a table").select_option("4")
    expect(teacher.get_by_role("status")).to_contain_text("7 tables of 4.")
    expect(teacher.get_by_role("note")).to_contain_text("Sam Jones 2")
    teacher.get_by_role("switch").click()
    press(teacher, "Rules: Classic")
    teacher.get_by_label("Chips each").select_option("2")
    expect(button(teacher, "Rules: House rules")).to_be_attached()
    press(teacher, "Close")
    check_access(teacher)
    hall = opened(rig, teacher)
    assert (hall.board["rules"]["chips"], hall.board["real_dice"]) == (2, True)

    panel = sheet(teacher, "Host")
    press(teacher, "Table cards")
    card = panel.locator(".hall-card").first
    expect(card).to_be_hidden()  # from the class, who can see this screen
    panel.locator("summary").first.dispatch_event("click")
    expect(card.get_by_role("listitem")).to_have_text(hall.seating[0])
    link = card.locator("code").inner_text()
    press(teacher, "Close")

    table, tablet = hall.at(1), screens.open(link[link.index("/") :])
    expect(button(tablet, "Start the game")).to_be_visible()
    expect(button(tablet, "Who won?")).to_have_count(0)  # until they know who starts
    press(teacher, "Deal everywhere")
    first = table.until(lambda it: it["game"]) and table.turn
    expect(strip(tablet)).to_have_text(f"Table 1{first} starts")
    tap_in(table, tablet, "Left", "Center")
    expect(strip(tablet)).to_contain_text(f"{first} started")
    tap(table, button(tablet, "Undo"))
    expect(button(tablet, "Correct")).to_be_visible()
    check_access(tablet)
    press(tablet, "Who won?")
    tap(table, button(tablet, f"{first} won"))
    expect(tablet.get_by_role("dialog")).to_contain_text(f"{table.table['next_starter']} starts")

    rig.restart()
    for number in [*range(2, 8)] * 2:
        win(hall.at(number), 1)
    press(teacher, "Wins by seat")
    [pool] = hall.get("/seats.csv") and hall.board["seats"]
    assert pool["wins"] == [13, 0, 0, 0]
    expect(teacher.get_by_role("main")).to_contain_text("Do the seats differ?Yes.")
    screens.forgive(A_HALL_S_CODE, "net::ERR_", "400")


@pytest.mark.parametrize("new_rig", [PublicRig])
def test_a_party_goes_from_empty_tables_to_its_final(rig, screens):
    host = screens.open("/")
    host.get_by_role("link", name="Many tables under one code").click()
    press(host, "Empty tables")
    host.get_by_label("Number of tables").fill("41")
    press(host, "Open the hall")
    expect(host.get_by_role("alert")).to_contain_text("40 tables at most")
    host.get_by_label("Number of tables").fill("3")
    hall = opened(rig, host)
    hall.guests(*"ABCDEFGHIJ")
    tv = screens.open(f"/tv/{hall.code}", TV)

    panel = sheet(host, "Host")
    panel.get_by_label("Find or add a name").fill("Zoë, Zora")
    press(host, "Add")
    expect(panel.get_by_role("status")).to_have_text("Zora is at table 3.")
    phone = screens.open("/")
    phone.get_by_label("Room code").fill(hall.code)
    phone.keyboard.press("Enter")
    expect(button(phone, "Zoë")).to_be_visible()
    press(phone, "Zora")
    expect(phone.locator(".hall-number")).to_have_text("3")
    press(phone, "That’s not my name")
    phone.get_by_label("Pick your name").fill("zoe")
    expect(button(phone, "Zora")).to_have_count(0)
    check_access(phone)
    press(phone, "Zoë")
    expect(phone.locator(".hall-number")).to_have_text("2")
    press(phone, "Go to the table")

    afresh(host)
    panel.get_by_role("button", name="Zoë").click()
    panel.get_by_label("Sits at").select_option("1")
    expect(phone.locator(".hall-number")).to_have_text("1")
    press(phone, "Go to the table")
    check_access(host)
    press(host, "Room")
    host.get_by_role("switch", name="real dice").click()
    press(host, "Close")
    press(host, "Deal everywhere")
    expect(strip(phone)).to_have_text(re.compile(r"Table 1\w+ starts"))
    for number, name in enumerate(["Zoë", "B", "C"], 1):
        hall.at(number).until(lambda it: it["game"])
        hall.at(number).do("winner", name=name)
    tap(hall.at(1), button(phone, "Next game"))
    hall.at(1).do("roll", faces="...")
    press(host, "Seat the final")
    expect(host.get_by_role("alert")).to_contain_text("Table 1 is in the middle of a game")
    hall.at(1).do("undo")

    rig.restart()
    press(host, "Seat the final")
    expect(phone.get_by_role("dialog")).to_contain_text("Zoë, you’re in the final!")
    press(phone, "Go to the table")
    final = hall.at(hall.board["final"])
    tap(final, button(phone, "Start the game"))
    final.do("winner", name="Zoë")
    expect(tv.get_by_role("main")).to_contain_text("Zoë wins")

    sheet(host, "Host", "Room")
    press(host, "End the night")
    press(host, "Yes, end the night")
    for page in (phone, tv):
        expect(page.get_by_role("heading", name="That’s all for tonight!")).to_be_visible()
    tv.reload()
    expect(tv.get_by_role("main")).to_contain_text("Zoë wins")
    screens.forgive(A_HALL_S_CODE, "net::ERR_", "400", "404")
