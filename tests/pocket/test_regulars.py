"""A group's nights on one phone: the same again, its season, and the file that outlives it."""

import json
import re

import pytest
from playwright.sync_api import expect

from lcr import Night
from lcr.core.night.copies import Copy
from lcr.core.season import archive
from lcr.pocket import record
from tests.pages.screens import PICTURES, button, check_access, emoji_in
from tests.pocket.rig import (
    BLANK,
    NO_PYTHON,
    choose_file,
    download,
    press,
    shows,
    step,
    to_front,
    type_names,
)
from tests.pocket.test_playing import set_stake
from tests.pocket.test_store import as_stored

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def look(page, name):
    if PICTURES:
        page.screenshot(path=f"{PICTURES}/regulars-{name}.png", full_page=True)


def flip(page, role, name):
    page.get_by_role(role, name=name).dispatch_event("click")


def names(page):
    return page.locator(".members input").evaluate_all("(all) => all.map((box) => box.value)")


def win_and_end(page, *winners):
    press(page, "Who won?")
    for number, winner in enumerate(winners, 1):
        if number > 1:
            press(page, f"Enter game {number}")
        step(page, page, f"{winner} won")
    press(page, "Close")
    press(page, "End the night")
    step(page, page, "Yes, end the night")


def expect_season(page, *rows):
    expect(page.locator(".season tbody tr")).to_have_text(
        [re.compile(r"\D*".join(map(re.escape, row.split()))) for row in rows]
    )


def test_three_nights_make_a_season_that_outlives_the_browser(phone, run):
    page = phone.open()
    expect(button(page, "Open a saved night")).to_be_visible()
    expect(page.get_by_text(re.compile("again|Season|Past nights|group"))).to_have_count(0)
    look(page, "0-empty")
    type_names(page, "Ann", "Bob", "Cy", "Dee")
    press(page, "Change the animal of player 1")
    animals = emoji_in(page, ".members")[:4]
    assert animals == ["🐰", "🐸", "🐼", "🦁"]
    flip(page, "switch", "We have real dice")
    press(page, "Choose the rules first")
    flip(page, "button", "Knockout")
    set_stake(page, "$1")
    press(page, "Close")
    win_and_end(page, "Ann", "Ann")
    expect(button(page, "Save every night to a file")).to_be_in_viewport()
    look(page, "1-ending")
    press(page, "Name this group")
    page.get_by_label("Group (optional)").fill("Friday")
    step(page, page, "Set the group")
    press(page, "Close")

    to_front(page)
    shows(page, "1 night is only in this browser")
    flip(page, "button", "Friday again")
    expect(button(page, "Play for fun")).to_be_visible()
    assert emoji_in(page, ".members")[:4] == animals
    flip(page, "checkbox", "Dee is here")
    flip(page, "switch", "$1 a chip, as last time")
    check_access(page)
    look(page, "2-again")
    press(page, "Play for $1 a chip")
    win_and_end(page, "Cy")

    to_front(page)
    flip(page, "button", "Friday again")
    expect(page.get_by_role("checkbox", name="Dee is here")).not_to_be_checked()
    page.get_by_label("Player 2", exact=True).fill("Bobby")
    press(page, "Play for fun")
    win_and_end(page, "Bobby")

    # The season is mended from the table of one of its nights, which must follow.
    press(page, "Season")
    shows(page, "Ann has won most: 2 games, where luck would give 1.2.")
    page.get_by_label("This name").select_option("Bobby", force=True)
    page.get_by_label("Is the same person as").select_option("Ann", force=True)
    page.get_by_text("Join two spellings").dispatch_event("click")
    press(page, "Join the two")
    press(page, "Yes, join them")
    shows(page, "so they are two people")
    page.get_by_label("Is the same person as").select_option("Bob")
    press(page, "Join the two")
    press(page, "Yes, join them")
    shows(page, "Both spellings are now Bob.")
    press(page, "Close")
    shows(page, "Bob is the overall winner")

    to_front(page)
    press(page, "Past nights")
    button(page, "Results").last.dispatch_event("click")
    press(page, "Games")
    press(page, "Amend game 2")
    page.get_by_label("Who won?").select_option(label="Cy won")
    step(page, page, "Save")
    press(page, "Close")
    to_front(page)
    press(page, "Season")
    flip(page, "checkbox", "Ann has paid Cy $3")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(1)
    rows = ["Cy 3 4 2 1.2 $12", "Ann 3 4 1 1.2 $3", "Bob 3 4 1 1.2 -$9", "Dee 1 2 0 0.5 -$6"]
    expect_season(page, *rows)
    check_access(page)
    look(page, "3-season")
    assert "Cy,3,4,2,1.166667,12" in download(page, "Save for a spreadsheet").read_text("utf-8-sig")
    press(page, "Close")
    shows(page, "3 nights are only in this browser")
    with page.expect_download() as saving:
        press(page, "Save every night to a file")
    file = saving.value.path()
    assert re.fullmatch(r"lcr-every-night-[\d-]{17}\.json", saving.value.suggested_filename)
    shows(page, "Keep that file")

    page.goto(phone.address + BLANK)
    erasing = {"origin": phone.host.address.rstrip("/"), "storageTypes": "all"}
    phone.context.new_cdp_session(page).send("Storage.clearDataForOrigin", erasing)
    page.goto(phone.address)
    phone.errors.clear(), phone.strays.clear()  # a bare picture has no icon
    expect(page.get_by_text("Friday")).to_have_count(0)
    for outcome in ("3 nights have been added.", "3 nights were already here."):
        choose_file(page, "Open a saved night", file.read_bytes())
        shows(page, outcome)
    look(page, "4-restored")
    press(page, "Close")
    press(page, "Season")
    expect_season(page, *rows)
    owed = page.locator(".owed li b").all_inner_texts()
    expect(page.get_by_text("only in this browser")).to_have_count(0)

    assert run("history", "import", file).code == 0
    season = run("history", "season", "--group", "friday", "--json").json
    assert [
        f"{row['name']} {row['nights']} {row['games']} {row['wins']} {row['expected']:.1f} "
        + f"${row['money'][0]['cents'] // 100}".replace("$-", "-$")
        for row in season["players"]
    ] == rows
    assert len(owed) == len(season["payments"]) == 3
    nights = [night for night, _ in archive.read(file.read_bytes())]
    assert [(night.rules.knockout, str(night.stake)) for night in nights] == [
        *[(True, "$1")] * 2,
        (True, "None"),
    ]


@pytest.mark.usefixtures("no_offline_copy")
def test_a_list_of_names_is_shown_before_it_is_seated(phone):
    page = phone.open(NO_PYTHON)
    type_names(page, "Ann, Bob")
    expect(page.get_by_label("Player 3", exact=True)).to_be_focused()
    page.locator(":focus").evaluate(PASTE, "Name\nCy\nAnn\n")
    page.get_by_label("Player 5", exact=True).fill("Dee, Eve")
    press(page, "Play")
    expect(page.get_by_label("Player 6", exact=True)).to_have_value("Eve")
    assert names(page) == ["Ann", "Bob", "Cy", "Ann 2", "Dee", "Eve", ""]
    expect(button(page, "Play")).to_be_enabled()


@pytest.mark.usefixtures("no_offline_copy")
def test_the_first_screen_keeps_what_was_typed_and_what_is_unfinished(phone):
    page = phone.open()
    type_names(page, "Ann")
    press(page, "Play with 2 computer players")
    page.locator(".roll").wait_for()
    page.set_viewport_size({"width": 320, "height": 568})
    expect(page.locator(".language")).to_be_in_viewport(ratio=0.99)
    look(page, "5-narrow")
    press(page, "Settings")
    press(page, "Change Ann")
    page.get_by_label("Name", exact=True).evaluate(PASTE, "Bob\nCy")
    expect(page.locator("input:focus")).to_have_value("Bob, Cy")
    shows(page, "2 players to add")
    press(page, "Close")
    to_front(page)
    type_names(page, "Zoë")
    page.go_back()
    page.locator(".roll").wait_for()
    page.go_forward()
    flip(page, "button", "The same again")
    expect(page.get_by_role("checkbox")).to_have_count(1)
    assert names(page) == ["Ann", "Zoë", ""]

    press(page, "Past nights")
    nights = [Night(["Ann", "Bob", "Cy"]).play() for _ in range(2)]
    nights[1].close()
    file = archive.write(Copy(night, {}) for night in nights).replace("Bob", "Rob", 1)
    choose_file(page, "Open a saved night", file.encode())
    shows(page, "That night has been added. Night 1 in the file")
    press(page, "Close")
    expect(page.locator(".carry-on")).to_contain_text("Ann, Robo, Bleep")


def test_a_season_reads_only_headings_and_tells_animals_apart(ask):
    headings = []
    for number, players in enumerate((["Ann", "Bob", "Cy"], ["bob", "Dee", "Cy"], "XYZ"), 1):
        headings.append(as_stored(Night([*players]).play())["heading"] | {"id": number})
    headings[2]["summary"] += " "
    season = ask("season", headings=headings)
    looks = {row["name"]: row["look"] for row in season["players"]}
    assert looks == {"bob": 0, "Dee": 1, "Cy": 2, "Ann": 3}
    assert [night["id"] for night in season["nights"]] == [1, 2]
    assert season["notes"][0]["template"] == "{n} damaged night is left out."
    assert ask("to rename", headings=headings, name="BOB") == [1, 2]


def test_the_same_again_takes_the_stake_only_when_asked(ask):
    last = Night(["Ann", "Bob", "Cy"], rules="wild", stake="$1", limit="$9", cash=True, group="Us")
    seats = [{"name": name, "look": look} for look, name in enumerate(last.players)]

    def begin(seats, stake):
        lineup = {"seats": seats, "real_dice": False, "stake": stake, "deal": True}
        return ask("begin", lineup=lineup, last=as_stored(last))

    for stake, terms in [(True, [100, 900, True]), (False, [None, None, False])]:
        stored = begin(seats, stake)
        summary, (night, _) = json.loads(stored["heading"]["summary"]), record.read(stored)
        assert [summary[key] for key in ("stake", "limit", "cash")] == terms
        assert (night.group, night.game.rules) == ("Us", last.rules)
    assert "A computer player cannot play for a stake" in begin(seats[:2], True)
