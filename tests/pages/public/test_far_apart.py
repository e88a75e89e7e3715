"""Three browsers, a poor line, Caddy with https, and a server that restarts in mid-game."""

import re
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from lcr import Night
from lcr.hosting import remote
from lcr.server.public.worker import ProcessWorker
from tests.pages.public import caddy
from tests.pages.public.bad_line import BadLine
from tests.pages.screens import PHONE, TV, Screens, button, check_access
from tests.pages.steps import afresh, caught_up, sheet, tap
from tests.server.rig import NAME, Person, PublicRig

CADDY_ONLY = {"ignore_https_errors": True}  # its authority is in no trust store
_SCRIPTS = """performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"))"""


@pytest.fixture
def caddy_port():
    return caddy.free_port()


@pytest.fixture
def line(caddy_port):
    with closing(BadLine(caddy_port, delay=0.3)) as line:
        yield line


@pytest.fixture
def new_rig(line):
    return lambda: PublicRig(f"https://{NAME}:{line.port}", ProcessWorker, tables_an_hour=2)


@pytest.fixture
def caddy_log(rig, caddy_port, tmp_path):
    with caddy.running(tmp_path, caddy_port, rig.port) as log:
        yield log


@pytest.fixture
def screens(browser, rig, caddy_log):
    with closing(Screens(browser, rig)) as screens:
        screens.origin = rig.url
        yield screens
        # A tap whose answer was cut off is sent again, and is then out of date: 409.
        screens.forgive("net::ERR_", "status of 502", "status of 409")
        assert (screens.errors, screens.strays) == ([], [])


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join the table").click()
    page.get_by_role("heading", name=name, exact=True).wait_for()


def test_a_family_plays_to_the_same_end(screens, rig, line, caddy_log, monkeypatch):
    ann = screens.open("/", permissions=["clipboard-read", "clipboard-write"], **CADDY_ONLY)
    expect(ann.get_by_text("deleted within 7 days")).to_be_visible()
    assert len(ann.evaluate(_SCRIPTS)) == 1  # each layer of imports would cost a round trip
    check_access(ann)
    ann.get_by_label("Your name").fill("Ann")
    button(ann, "Start a table").click()
    button(ann, "Copy the link").click()
    expect(button(ann, "Copied!")).to_be_visible()
    check_access(ann)
    link = ann.evaluate("navigator.clipboard.readText()")
    code = link.removeprefix(f"{rig.url}/")

    bob, cy = screens.open(f"/{code}", TV, **CADDY_ONLY), screens.open("/", PHONE, **CADDY_ONLY)
    join(bob, "Bob")
    cy.get_by_label("Room code").fill(link.lower())
    button(cy, "Join with a code").click()
    join(cy, "Cy")
    pages = {"Ann": ann, "Bob": bob, "Cy": cy}
    host = Person(rig, code, {"LCR-Key": ann.evaluate(f"localStorage['lcr.key.{code}']")})
    host.do("room", timer=0)
    assert not re.search("Wi-Fi|terminal", sheet(ann, "Host", "Room").inner_text() + ann.content())
    ann.keyboard.press("Escape")

    tap(host, button(ann, "Start the game"))
    button(cy, "Wow").click()
    expect(bob.get_by_role("log")).to_contain_text("Cy")
    for page in pages.values():
        expect(page.locator(".ring .plaque")).to_have_count(3)
    check_access(cy)

    # Three chips each take at least two rolls to lose, and a long game is hurried to its end.
    mishaps = [lambda: (line.cut(), rig.restart()), line.cut, *[lambda: None] * 4]
    while mishaps and (name := host.turn):
        mishaps.pop(0)()
        for page in pages.values():
            host.do("move", name="Ann", seat=1)  # news, which shows that the page is back
            caught_up(host, page)
        tap(host, button(pages[name], "Roll"))
    game = host.finish()
    winner = game["seats"][game["winner"]]["name"]
    for name, page in pages.items():
        caught_up(host, page)
        verdict = "You win!" if name == winner else f"{winner} wins!"
        expect(page.get_by_role("heading", name=verdict)).to_be_visible()

    # Ann goes back to the front page, which remembers her table, and Bob carries on without her.
    ann.goto(rig.url)
    expect(ann.get_by_role("link", name=code)).to_contain_text("Bob")
    expect(cy.get_by_text("Away: Ann")).to_be_visible()
    with monkeypatch.context() as patch:
        patch.setattr(remote, "HOST_SILENT_SECONDS", 0.5)
        expect(button(bob, "Stand in for the host")).to_be_visible()
        check_access(bob)
        button(bob, "Stand in for the host").click()
        expect(cy.get_by_text("Standing in for the host: Bob")).to_be_visible()
    assert Night.load(host.post("/night").content).game.winner == winner

    desk = screens.open(f"/host#{rig.venue.key}", **CADDY_ONLY)
    button(desk, f"End table {code}").click()
    check_access(desk)
    afresh(desk)
    button(desk, "Yes, end the night").click()
    expect(desk.get_by_text(f"{code} · Finished")).to_be_visible()

    expect(cy.get_by_text("Whoever runs this server ended the night.")).to_be_visible()

    token = cy.evaluate("localStorage['lcr.token']")
    assert not any(private in caddy_log.read_text() for private in (code, token))


def test_a_forged_header_does_not_dodge_a_limit(rig, caddy_port, caddy_log):
    with httpx.Client(verify=caddy.trusting(caddy_log.parent), trust_env=False) as http:
        statuses = [
            http.post(
                f"https://127.0.0.1:{caddy_port}/api/tables",
                headers={"Host": NAME, "X-Forwarded-For": f"192.0.2.{n}"},
                extensions={"sni_hostname": NAME},
            ).status_code
            for n in range(3)
        ]
    assert statuses == [201, 201, 429]
