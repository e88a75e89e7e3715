"""What depends on the device: its camera, its sleep, its silent switch and its browser's faults."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from lcr.server.http import stream
from tests.pages.screens import PHONE, painted

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15"
# As in Safari: refused without a gesture.
WAKE_LOCK = """
    window.locks = 0;
    let touched = false;
    addEventListener("click", () => { touched = true; }, true);
    navigator.wakeLock = { async request() {
        if (!touched) throw new DOMException("No gesture", "NotAllowedError");
        locks++;
        return Object.assign(new EventTarget(), { release() { locks--; } });
    } };"""
# WebKit bug 322545 at its worst: every piece of the stream is held until the next one comes.
HOLD_PIECES = """
    const plainFetch = fetch;
    window.fetch = async (path, options) => {
        const response = await plainFetch(path, options);
        if (!path.endsWith("/events")) return response;
        let held;
        const transform = (piece, out) => { if (held) out.enqueue(held); held = piece; };
        return new Response(response.body.pipeThrough(new TransformStream({ transform })));
    };"""


def with_script(page, script):
    page.add_init_script(script)
    page.reload()
    return page


def test_a_guest_joins_by_the_qr_code_in_a_picture_of_the_tv(rig, screens, host):
    rig.addresses.url = screens.origin
    tv = screens.host(host)
    tv.locator("img.qr").evaluate("(image) => image.decode()")
    with painted(tv):
        (seen,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(tv.screenshot())))
    phone = screens.open("/")
    phone.goto(seen.text)
    phone.get_by_role("textbox").fill("Ann")
    phone.keyboard.press("Enter")
    host.until(lambda table: [seat["name"] for seat in table["seats"]] == ["Ann"])


def test_a_phone_stays_awake_through_a_game_once_it_is_touched(screens, host):
    phone = with_script(screens.guest(host.code, "Ann"), WAKE_LOCK)
    host.guests("Bob", "Cy")
    host.do("deal")
    phone.locator("button.roll").wait_for()
    assert phone.evaluate("locks") == 0
    phone.get_by_role("heading", level=1).click(click_count=3)
    phone.wait_for_function("() => locks === 1")
    host.do("close")
    phone.wait_for_function("() => locks === 0")


def test_only_an_iphone_is_told_about_its_silent_switch(screens, host):
    iphone = screens.guest(host.code, "Ann", device=PHONE | {"user_agent": IPHONE})
    expect(iphone.get_by_text("on silent")).to_be_visible()
    expect(screens.guest(host.code, "Bob").get_by_text("on silent")).to_have_count(0)


def test_a_roll_is_shown_by_a_browser_that_holds_the_last_piece(screens, host, guests, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 3600)
    host.do("room", chances=False)  # their arrival would push the roll through
    host.do("deal")
    tv = with_script(screens.open(f"/tv/{host.code}", PHONE | {"user_agent": IPHONE}), HOLD_PIECES)
    tv.locator("[data-version]").wait_for(state="attached")
    version = host.send("roll").json()["version"]
    tv.locator(f"[data-version='{version}']").wait_for(state="attached")
