"""The panels that open over a table."""

from playwright.sync_api import expect

from lcr.core.rules.ruleset import Rules
from lcr.core.wording.message import say
from lcr.hosting.rulebook import rulebook
from tests.pages.screens import PHONE, button, check_access
from tests.pages.steps import sheet, tap


def test_a_sheet_closes_on_a_click_outside_but_not_on_a_drag(tv):
    players = sheet(tv, "Host")
    players.get_by_label("Add a player").hover()
    tv.mouse.down()
    tv.mouse.move(5, 300)  # as in selecting what was typed
    tv.mouse.up()
    assert players.is_visible()
    tv.mouse.click(5, 400)  # elsewhere, or it would count as half of a double click
    expect(players).to_be_hidden()


def test_the_host_runs_the_table_from_a_small_phone_and_names_stay_text(screens, host):
    name = "<img src=x onerror=a()>"
    page = screens.host(host, PHONE)
    button(page, "Take a seat").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Join the table").click()
    players = sheet(page, "Host")
    for added in (name, "W" * 24, "Cy", "Dee"):
        players.get_by_label("Add a player").fill(added)
        button(players, "Add").click()
        expect(players.get_by_label("Add a player")).to_be_empty()
    button(players, "Move Cy up").click()
    button(players, "Change Dee").click()
    players.get_by_label("Name").fill("Di")
    button(players, "Save").click()
    expect(button(players, "Change Di")).to_be_visible()
    check_access(page)
    button(players, "Remove from the table").click()
    button(players, "Yes, remove").click()
    expect(players.locator("bdi")).to_have_text(["Ann", name, "Cy", "W" * 24])
    button(players, "Rules").click()
    players.get_by_role("button", name="A W takes a chip").click()
    check_access(page)
    button(players, "Room").click()
    players.get_by_role("switch", name="Lock the room").click()
    check_access(page)
    button(players, "Close").click()

    how = sheet(page, "How to play")
    expect(how.get_by_role("row", name="Wild")).to_contain_text("take a chip from a player")
    expect(how.get_by_role("row", name="Wild").get_by_role("img", name="3 pips")).to_be_visible()
    expect(how.get_by_role("row").last).to_be_in_viewport(ratio=1)  # the chart needs no scrolling
    expect(how).to_contain_text("Three Ws take the pot, and play goes on.")
    check_access(page)
    button(how, "Close").click()
    tap(host, button(page, "Start the game"))
    expect(page.locator(".neighbour bdi").first).to_have_text(name)
    expect(page.locator(".neighbour .name").last).to_have_accessible_name("W" * 24)
    check_access(page)
    expect(screens.open(f"/{host.code}").get_by_text("has locked this room")).to_be_visible()


def test_the_form_offers_a_rule_and_a_preset_that_the_pages_never_heard_of(host, tv):
    book = rulebook(Rules())
    label = say("Sudden death").to_json()
    book["presets"].append({"name": "sudden", "label": label, "gist": say("Quick").to_json()})
    book["fields"].append(
        {"name": "sudden", "kind": "switch", "label": label, "value": False, "applies": True}
    )
    tv.route("**/rulebook*", lambda route: route.fulfill(json=book))
    tv.route("**/commands", lambda route: route.fulfill(json={}))
    rules = sheet(tv, "Host", "Rules")
    for role, change in (("switch", {"sudden": True}), ("button", {"preset": "sudden"})):
        with tv.expect_request("**/commands") as sent:
            rules.get_by_role(role, name="Sudden death").click()
        assert sent.value.post_data_json == {"do": "rules", **change}
