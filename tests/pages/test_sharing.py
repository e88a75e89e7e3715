"""A result as text and as a picture, with a share sheet and without."""

import struct
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

import lcr
from tests.core.season.evenings import evening
from tests.pages.screens import PHONE, PICTURES, button, check_access, emoji_in
from tests.pages.steps import afresh

SHARE_SHEET = """() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => sent.push(text ?? files[0].type);
}"""
PASTE = "() => document.querySelector('dialog').append(document.createElement('textarea'))"
SHOW_SEASON = """async (season) => {
    const { h, render } = await import("/static/vendor/preact.js");
    const { ShareSeason } = await import("/static/share/season.js");
    const place = document.documentElement.appendChild(document.createElement("div"));
    render(h(ShareSeason, { season, group: "Fridays" }), place);
}"""
NOTE_WRITING = """() => {
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
        const box = this.measureText(text);
        const [left, right] = [x - box.actualBoundingBoxLeft, x + box.actualBoundingBoxRight];
        if (text) written.push({ text, left, right, y });
        fillText.call(this, text, x, y, most);
    };
}"""


def end_a_night(host, names, winners):
    host.do("room", real_dice=True)
    for name in names:
        host.do("add", name=name)
    host.do("stake", stake="$1", adults=True)
    for winner in winners:
        host.do("deal")
        host.do("winner", name=winner)
    host.do("close")


def press(page, name):
    afresh(page)
    button(page, name).click()


def test_a_night_is_copied_or_saved_on_plain_http_and_sent_where_it_can_be(screens, host):
    end_a_night(host, ["Ann", "<b>Bob", "Cy"], ["<b>Bob", "<b>Bob", "Ann"])
    page = screens.host(host, PHONE)
    press(page, "Share the result")
    today = date.today()
    text = (
        f"🎲 Left Center Right\n{today:%b} {today.day}, {today.year}\n\n"
        "🏆 <b>Bob is the overall winner\n<b>Bob: 2 wins\nAnn: 1 win\n\nCy pays <b>Bob: $9"
    )
    assert page.locator(".shared-text").inner_text() == text.replace("🎲", "").replace("🏆", "")
    assert emoji_in(page, ".shared-text") == ["🎲", "🏆"]
    expect(button(page, "Save the picture")).to_be_enabled()
    check_access(page)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with page.expect_download() as download:
        press(page, "Save the picture")
    assert Path(download.value.path()).read_bytes().startswith(b"\x89PNG")
    press(page, "Copy the text")
    expect(button(page, "Copied!")).to_be_visible()
    page.evaluate(PASTE)
    page.locator("textarea").press("ControlOrMeta+v")
    expect(page.locator("textarea")).to_have_value(text)

    press(page, "Close")
    page.evaluate(SHARE_SHEET)
    for label in ("Share the result", "Send the picture", "Send the text"):
        press(page, label)
    assert page.evaluate("sent") == ["image/png", text]
    assert [url for url in asked if not url.startswith("blob:")] == []


@pytest.mark.parametrize("locale", ["en", "ar"])
def test_the_picture_of_a_full_table_has_every_name_whole_and_apart(screens, host, locale):
    names = [f"{'عبد الرحمن بن عبد الل' if n % 3 else 'W' * 21}{n:03}" for n in range(30)]
    end_a_night(host, names, names[:2])
    page = screens.host(host, locale=locale)
    page.evaluate(NOTE_WRITING)
    page.locator("main button[aria-haspopup]").nth(1).click()
    with page.expect_download() as download:
        afresh(page)
        page.locator("dialog .primary").click()
    if PICTURES:
        download.value.save_as(f"{PICTURES}/shared-{locale}.png")
    width, height = struct.unpack(">II", Path(download.value.path()).read_bytes()[16:24])
    assert 0.6 < width / height < 1.6
    written = sorted(page.evaluate("written"), key=lambda each: (each["y"], each["left"]))
    assert all(0 < it["left"] < it["right"] < width and it["y"] < height for it in written)
    assert all(a["y"] < b["y"] or a["right"] < b["left"] for a, b in pairwise(written))
    assert all(sum(name in it["text"] for it in written) >= 2 for name in names)


def test_a_season_adds_up_what_each_pair_owes_in_each_currency(screens):
    stakes = {"2026-03-06": "$1", "2026-03-13": "$2", "2026-04-03": "€1"}
    season = lcr.season(evening(day, ["Ann"], stake=stake) for day, stake in stakes.items())
    page = screens.open("/")
    page.evaluate(SHOW_SEASON, season.to_json())
    press(page, "Share the result")
    lines = [" ".join(line.split()) for line in page.inner_text(".shared-text").splitlines()]
    assert lines[1] == "Fridays · Mar 6 – Apr 3, 2026"
    assert lines[-4:] == [
        *("Bob pays Ann: $9", "Bob pays Ann: €3", "Cy pays Ann: $9", "Cy pays Ann: €3")
    ]
