"""Storage that fails, a second tab, an update in mid-game, and a browser that cannot play."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.pages.screens import check_access
from tests.pocket.rig import (
    DATABASE,
    FIRST_FORMAT,
    NO_PYTHON,
    PATIENCE,
    press,
    roll,
    shows,
    stored,
    to_front,
    type_names,
    version,
)

DEAF = "BroadcastChannel = class { postMessage() {} close() {} };"  # as a frozen tab is
FILL_UP = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
        if (this.name === "events") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, row);
    };
    window.freeSpace = () => { IDBObjectStore.prototype.put = put };
}"""


def length(page):
    return len(stored(page)["stores"]["events"]["rows"])


@pytest.mark.usefixtures("no_offline_copy")
def test_nothing_shows_unless_it_is_stored_and_no_tab_can_fork_the_night(phone):
    first = phone.open()
    type_names(first, "Ann", "Bob", "Cy")
    press(first, "Play")
    before = version(first)
    first.evaluate(FILL_UP)
    first.locator(".roll").dispatch_event("click")
    shows(first, "This device is out of space")
    assert version(first) == length(first) == before
    first.evaluate("freeSpace()")
    roll(first, 1)
    assert version(first) == length(first) == before + 1

    second = phone.open()
    shows(first, "This night is open in another tab")
    assert version(second) == before + 1
    first.evaluate(DEAF + "0")
    press(first, "Play here instead")
    roll(first, 1)
    second.locator(".roll").dispatch_event("click")
    shows(second, "This night is open in another tab")
    assert version(first) == length(first) == before + 2


def publish_again(site):
    old = re.search(r"<!-- (\w+) -->", (site / "index.html").read_text("utf-8"))[1]
    app = next(site.glob("app-*"))
    app.rename(site / "app-new")
    for file in (site / "index.html", site / "service-worker.js"):
        text = file.read_text("utf-8")
        file.write_text(text.replace(old, "newer").replace(app.name, "app-new"), "utf-8")
    for file in next(site.glob("python-*")).iterdir():
        file.unlink()  # Python has not changed, so nobody may ask for it again


def test_the_first_format_opens_and_an_update_waits_for_the_game(phone, site):
    phone.fill_store(json.loads(FIRST_FORMAT.read_text("utf-8")))
    page = phone.open()
    shows(page, "Ready to play without a network.")
    page.get_by_role("button", name="Carry on playing").dispatch_event("click")
    shows(page, "Game 2")
    before = version(page)
    roll(page, 1)  # Zoë's, and then the computers take their turns

    publish_again(site)
    page.evaluate("async () => void await (await navigator.serviceWorker.ready).update()")
    page.wait_for_function(
        "() => document.querySelector('[data-version]').dataset.version > " + f"{before + 1}"
    )
    to_front(page)
    expect(page.locator("script[src^='app-new']")).to_have_count(0)

    other = phone.open(NO_PYTHON)
    press(page, "Start the new version")
    shows(page, "Close the game’s other tabs first.")
    other.close()
    press(page, "Start the new version")
    page.locator("script[src^='app-new']").wait_for(state="attached")
    page.get_by_role("button", name="Carry on playing").dispatch_event("click")
    assert version(page) > before + 1
    assert len(page.evaluate("caches.keys()")) == 1


@pytest.mark.parametrize(
    ("script", "sentence"),
    [
        ("delete window.HTMLDialogElement;", "This browser is too old"),
        ("delete window.WebAssembly;", "has WebAssembly switched off"),
        (
            "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };",
            "is not letting the game save anything",
        ),
        (f"indexedDB.open('{DATABASE}', 99);", "A newer version of the game saved these nights"),
    ],
)
def test_a_browser_that_cannot_play_is_told_why(phone, script, sentence):
    shows(phone.open(NO_PYTHON + script), sentence)


def test_a_python_that_cannot_start_names_the_cause(phone, site):
    wasm, worker, loader, code = (
        next(site.glob(name))
        for name in ("*/*.wasm", "*/pocket/worker.js", "*/pyodide.js", "*/lcr.zip")
    )
    no_memory = b"WebAssembly.instantiateStreaming = () => { throw RangeError('Out of memory') };"
    for file, harm, sentence in [
        (wasm, None, "missing or damaged on this site"),
        (worker, None, "missing or damaged on this site"),
        (loader, None, "missing or damaged on this site"),
        (wasm, lambda _: b"<h1>Sign in</h1>", "missing or damaged on this site"),
        (code, lambda sound: sound[:999], "missing or damaged on this site"),
        (wasm, lambda sound: b"\0asm\2" + sound[5:], "This browser is too old"),
        (worker, lambda sound: no_memory + sound, "too little memory"),
        (loader, lambda _: b"throw Error('No dice')", "the browser says: No dice"),
        (
            worker,
            lambda sound: b"self.fetch = Promise.reject.bind(Promise);" + sound,
            "check your connection",
        ),
    ]:
        sound = file.read_bytes()
        file.write_bytes(harm(sound)) if harm else file.unlink()
        page = phone.open()
        expect(page.get_by_role("alert")).to_contain_text(sentence, timeout=PATIENCE)
        type_names(page, "Ann")
        press(page, "Play with 2 computer players")
        expect(page.get_by_role("alert").filter(has_text=sentence)).to_have_count(2)
        page.evaluate("localStorage.clear()")
        phone.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.close()
        file.write_bytes(sound)
    phone.errors.clear()


def test_the_first_screen_and_the_seat_page_need_no_python(phone):
    page = phone.open(NO_PYTHON)
    type_names(page, "Ann")
    press(page, "Add a computer player")
    shows(page, "Play with 1 computer player")
    expect(page.locator("nav button:visible")).to_have_text(["Open a saved night"])
    page.get_by_text("More", exact=True).dispatch_event("click")
    press(page, "Does your seat matter?")
    shows(page, "Seat 4 is best, and wins 26.22% of games. Seat 1 is worst, and wins 23.93%.")
    press(page, "12")
    shows(page, "Seat 10 is best, and wins 8.76% of games.")
    shows(page, "in a compressed form")
    check_access(page)
    manifest = phone.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == phone.address
