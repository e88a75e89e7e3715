"""Whole nights on the built site. Python's start is costly, so each test goes a long way."""

import json
import re

import pytest
from playwright.sync_api import expect

from lcr import Night
from tests.pages.screens import button, check_access
from tests.pocket.rig import (
    choose_file,
    download,
    press,
    roll,
    shows,
    step,
    stored,
    to_front,
    type_names,
    version,
)

NAMES = ["Grandma", "Ann", "Bob", "Cy"]


def set_stake(page, stake):
    shows(page, "House rules")
    press(page, "Table")
    page.get_by_text("For adults").dispatch_event("click")
    page.get_by_role("switch", name="Everyone here is an adult").dispatch_event("click")
    page.get_by_label("One chip is worth").fill(stake)
    step(page, page, "Set the stake")


def end_and_save(page):
    press(page, "End the night")
    step(page, page, "Yes, end the night")
    check_access(page)
    payments = page.locator(".payments li b").all_inner_texts()
    to_front(page)
    press(page, "Past nights")
    return payments, download(page, "Save to a file")


def test_a_night_is_played_offline_to_its_payments_and_outlives_its_tab(phone, run):
    page = phone.open()
    type_names(page, *NAMES)
    check_access(page)
    shows(page, "Ready to play without a network.")
    page.close()
    phone.lose_network()

    page = phone.open()
    expect(page.get_by_label("Player 4", exact=True)).to_have_value("Cy")
    press(page, "Choose the rules first")
    set_stake(page, "$1")
    expect(page.get_by_role("switch", name=re.compile("chances|Lock"))).to_have_count(0)
    check_access(page)
    press(page, "Close")
    step(page, page, "Start the game")
    roll(page, 1)
    before = version(page)
    page.wait_for_timeout(600)  # or it is half of a double tap
    page.locator(".stage").tap()
    expect(page.locator(f"[data-version='{before + 1}']")).to_be_attached()
    check_access(page)

    before = version(page)
    page.emulate_media(reduced_motion="no-preference")
    page.locator(".roll").dispatch_event("click")
    page.wait_for_selector(".tumbling", state="attached")
    page.close(run_before_unload=False)

    page = phone.open()
    assert version(page) == before + 1
    roll(page)
    payments, file = end_and_save(page)
    night = Night.load(file.read_bytes())
    assert night.players == tuple(NAMES)
    assert night.balances[night.game.winner] == 9
    assert payments == ["$3", "$3", "$3"]

    for _ in range(2):
        assert run("history", "import", file).code == 0
    assert len(run("history", "--json").json) == 1


@pytest.mark.usefixtures("no_offline_copy")
def test_the_same_seed_and_taps_give_cpythons_receipt_and_it_can_be_checked(phone):
    night = Night(NAMES, rules="wild", seed=2**63 - 1)  # more digits than JavaScript holds
    page = phone.open()
    start = night.dump()
    for file, outcome in [
        (start, "That night has been added."),
        (b"\x89PNG", "That is not a saved game or night"),
        (json.dumps(start).encode("utf-16"), "That night is already here"),
    ]:
        choose_file(page, "Open a saved night", file)
        shows(page, outcome)
    check_access(page)
    press(page, "Carry on")
    step(page, page, "Start the game")
    roll(page)
    press(page, "The night")
    press(page, "Check the dice")
    receipt = json.loads(download(page, "Receipt for game 1").read_bytes())

    game = night.deal()
    while not game.over:
        game.choose(game.options[0]) if game.options else game.roll(ask=True)
    assert receipt == game.receipt()

    to_front(page)
    press(page, "Check a receipt")
    choose_file(page, "Choose a receipt", receipt)
    shows(page, f"Verified: {game.winner} won.")
    expect(page.locator(".verdict.proven")).to_be_visible()
    check_access(page)
    choose_file(page, "Choose a receipt", receipt | {"typed": [*range(len(receipt["rolls"]))]})
    shows(page, f"Not proven: the receipt says that {game.winner} won.")
    expect(page.locator(".verdict.proven")).to_have_count(0)
    page.get_by_label("The cut shown").fill("mine")
    press(page, "Check it again")
    shows(page, "cut is not the one that was shown")
    page.get_by_label("The cut shown").fill("")
    choose_file(page, "Choose a receipt", receipt | {"winner": "Mallory"})
    shows(page, "The winner differs")
    page.get_by_label("The commitment shown").fill("0" * 64)
    choose_file(page, "Choose a receipt", receipt)
    shows(page, "is not the one that was shown")
    press(page, "Close")

    press(page, "Past nights")
    other = Night.load(night.dump())
    other.join("Dee")
    for file, outcome in [(night.play().dump(), "up to date"), (other.dump(), "both are kept")]:
        choose_file(page, "Open a saved night", file)
        shows(page, outcome)
    for left in (1, 0):
        button(page, "Delete").first.dispatch_event("click")
        press(page, "Yes, delete it")
        expect(button(page, "Delete")).to_have_count(left)
    assert [store["rows"] for store in stored(page)["stores"].values()] == [[], []]


@pytest.mark.usefixtures("no_offline_copy")
def test_a_real_table_keeps_score_of_knockout_for_cash(phone):
    page = phone.open()
    type_names(page, "Ann", "ann", "Cy")
    page.get_by_role("switch", name="We have real dice").dispatch_event("click")
    press(page, "Choose the rules first")
    shows(page, "There is already a player called Ann")
    page.get_by_label("Player 2", exact=True).fill("Bob")
    press(page, "Choose the rules first")
    set_stake(page, "$1")
    page.get_by_role("switch", name="Cash on the table").dispatch_event("click")
    press(page.get_by_role("dialog"), "Rules")
    page.get_by_role("button", name="Knockout").dispatch_event("click")
    page.get_by_label("Who starts each game").select_option("winner")
    page.get_by_role("note").wait_for()
    expect(page.get_by_text("Working out")).to_have_count(0)
    press(page, "Close")

    press(page, "Who won?")
    step(page, page, "Bob won")
    step(page, page.get_by_role("dialog"), "Undo")
    step(page, page, "Cy won")
    press(page, "Close")
    step(page, page, "Next game")
    shows(page, "What did Cy roll?")
    for _ in range(3):
        press(page, "Center")
    step(page, page, "Done")
    press(page, "Correct")
    press(page, "One chip fewer for Ann")
    step(page, page, "Save")
    check_access(page)
    press(page, "Who won?")
    step(page, page, "Ann won")

    payments, file = end_and_save(page)
    night = Night.load(file.read_bytes())
    assert night.game.chips == (2, 3, 0)
    assert night.game.rules.knockout
    assert (night.balances, payments) == ({"Ann": 3, "Bob": -6, "Cy": 3}, [])
