"""An ill-mannered guest at a public table, and what each screen says after a mishap."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.pages.screens import PHONE, button, check_access
from tests.pages.steps import afresh, sheet, tap
from tests.server.public.test_roles import make_host_away
from tests.server.rig import PublicRig


@pytest.fixture
def new_rig():
    return partial(PublicRig, stakes=True)


def press(page, name):
    afresh(page)
    button(page, name).click()


def test_a_guest_is_asked_stands_in_and_is_removed(rig, screens, host):
    host.do("join", name="Hal")
    bob = host.guests("Bob")["Bob"]
    host.do("add", name="Gran")
    ann, onlooker = screens.guest(host.code, "Ann"), screens.open(f"/{host.code}")
    host.do("stake", stake="$1", limit="$9", adults=True)
    expect(ann.get_by_text("You can lose $9 at most.")).to_be_visible()
    check_access(ann)
    bob.do("agree", **bob.view["you"]["asked"])
    host.do("deal")
    expect(button(ann, "Play for money?")).to_be_visible()
    press(onlooker, "Just watch")
    expect(onlooker.locator(".ring .plaque")).to_have_count(3)
    press(ann, "Play for money?")
    press(ann, "I’m an adult, and I agree")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    assert len(host.game["seats"]) == 4
    host.finish()

    make_host_away(rig, host.code)
    press(ann, "Stand in for the host")
    expect(button(ann, "Next game")).to_be_visible()
    expect(button(ann, "Rules")).to_have_count(0)
    panel = sheet(ann, "Standing in")
    expect(button(panel, "Unseat")).to_have_count(2)  # neither the host nor herself
    check_access(ann)
    panel.get_by_role("switch", name="Lock the room").click()
    expect(onlooker.get_by_role("alert")).to_contain_text("This room is locked")
    assert "Bob" not in onlooker.inner_text("body")

    host.do("offer", name="Gran", offered=True)  # and so the host is back
    expect(ann.get_by_role("dialog")).to_have_count(0)
    press(sheet(ann, "The night").page, "Leave the table")
    expect(ann.get_by_role("alertdialog")).to_contain_text("only the host can let you back in")
    host.do("leave", name="Ann")
    expect(ann.get_by_role("status")).to_contain_text(" owe")
    assert "Bob" not in ann.inner_text("body")
    check_access(ann)

    link = f"{screens.origin}/{host.code}#seat={host.get('/seat-link?name=Gran').json()['ticket']}"
    ann.goto(link)
    expect(ann.get_by_role("alert")).to_contain_text("The host has removed you")
    press(ann, "Go to the table")
    onlooker.goto(link)
    expect(onlooker.get_by_role("heading", name="Gran", exact=True)).to_be_visible()
    host.do("add", name="Ann")
    expect(ann.get_by_role("heading", name="Play for money?")).to_be_visible()
    host.do("room", locked=False)
    press(sheet(ann, "The night").page, "Leave the table")
    press(ann, "Yes, leave")
    expect(button(ann, "Join again as Ann")).to_be_visible()
    expect(ann.get_by_label("Your name")).to_have_count(0)

    for sent in (rig.venue.key, "damaged"):  # the operator's link
        with onlooker.expect_response("**/api/tables"):
            onlooker.goto(f"{screens.origin}/host#{sent}")
        expect(button(onlooker, f"End table {host.code}")).to_be_visible()
    press(onlooker, f"End table {host.code}")
    press(onlooker, "Yes, end the night")
    expect(ann.get_by_text("Whoever runs this server ended the night.")).to_be_visible()
    screens.forgive("status of 403")


def test_a_damaged_link_and_a_restored_backup_leave_no_screen_lying(
    rig, screens, host, guests, home, tmp_path
):
    def restart(between):
        rig.stop()
        between()
        rig.start()

    def restore():
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "backup", home)

    key = host.headers["LCR-Key"]
    page = screens.open(f"/host/{host.code}#{key[:-1]}", PHONE)
    expect(page.get_by_role("alert")).to_contain_text("That link does not host this table")
    for sent in (key, key[:9]):
        with page.expect_response("**/events"):
            page.goto(f"{screens.origin}/host/{host.code}#{sent}")
        expect(button(page, "Start the game")).to_be_visible()

    panel = sheet(page, "Host", "Players")
    button(panel, "Change Ann").click()
    panel.get_by_role("switch", name="Hand this seat to a new phone").click()
    expect(panel.get_by_role("img", name="QR code for Ann’s seat")).to_be_visible()
    page.keyboard.press("Escape")

    host.do("rules", chips=9)
    host.do("deal")
    restart(lambda: shutil.copytree(home, tmp_path / "backup"))
    roll = page.get_by_role("button", name=f"Roll for {host.turn}")
    tap(host, roll)
    restart(restore)
    expect(roll).to_be_enabled()

    lost = rig.open_table()
    lobby = screens.guest(lost.code, "Ann")
    restart(restore)
    expect(lobby.get_by_role("alert")).to_contain_text("No table is open with that code")
    expect(lobby.get_by_role("heading", name="Ann")).to_have_count(0)

    host.do("stake", stake="$1", adults=True)
    rig.options = rig.options._replace(stakes=False)
    rig.restart()
    expect(page.get_by_text("this server allows no stakes")).to_be_visible()
    press(page, "Play for fun again")
    expect(button(page, "Start the game")).to_be_visible()
    screens.forgive("net::ERR_", "status of 404")
