"""The built site on a plain file host, under a sub-path, and a device that visits it."""

import json
from pathlib import Path
from threading import Thread

from playwright.sync_api import expect

from tests.pages.screens import PHONE, UNHEARD, UNSEEN, button
from tools.pocket.serve import Host

SUB_PATH = "family/games/lcr/"
NO_PYTHON = "Worker = class { postMessage() {} };"
PATIENCE = 60_000  # ms; Python's start is slow on a busy machine
FIRST_FORMAT = Path(__file__).parents[1] / "compatibility/pocket-1/store.json"
SECOND_FORMAT = Path(__file__).parents[1] / "compatibility/pocket-2/store.json"
SHARED = "lcr-pocket"  # format 1's database
DATABASE = f"{SHARED} /{SUB_PATH}"
BLANK = "icon-192.png"  # a page of the site's origin that runs nothing


class Phone:
    """One browser's tabs and storage. No tab may log an error, or ask anything of another site."""

    def __init__(self, browser, folder):
        self.host = Host(folder)
        Thread(target=self.host.serve_forever, args=[0.05], daemon=True).start()
        self.address = self.host.address + SUB_PATH
        self.context = browser.new_context(**PHONE, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(UNSEEN + UNHEARD)
        self.context.on("request", self._note)
        self.errors, self.strays = [], []

    def open(self, script=None, path=""):
        page = self.context.new_page()
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        if script:
            page.add_init_script(script)
        page.goto(self.address + path)
        return page

    def fill_store(self, database):
        page = self.open(path=BLANK)
        page.evaluate(_WRITE, database | {"name": SHARED if database["version"] == 1 else DATABASE})
        page.close()
        self.errors.clear(), self.strays.clear()  # a bare picture has no icon

    def lose_network(self):
        self.host.shutdown()
        self.host.server_close()

    def close(self):
        self.context.close()
        self.lose_network()

    def _note(self, request):
        if not request.url.startswith((self.address, "blob:")):
            self.strays.append(request.url)


def press(scope, name):
    """Not as a finger would, or a quick test would seem to be one long gesture."""
    target = button(scope, name)
    expect(target).to_be_enabled(timeout=PATIENCE)
    target.dispatch_event("click")


def type_names(page, *names):
    page.get_by_label("Player 1", exact=True).focus()
    for name in names:
        page.keyboard.type(name)
        page.keyboard.press("Enter")


def shows(page, text):
    page.get_by_text(text).first.wait_for()


def version(page):
    return int(page.locator("[data-version]").get_attribute("data-version"))


def step(page, scope, name):
    """Press something that changes the night, and wait until that shows."""
    before = version(page)
    press(scope, name)
    page.locator(f"[data-version]:not([data-version='{before}'])").wait_for(state="attached")


def roll(page, times=10_000):
    """So many times, or to the end of the game. A Wild takes its first choice."""
    page.locator(".roll").wait_for()
    page.evaluate(_ROLL, times)


_ROLL = """async (times) => {
    const version = () => document.querySelector("[data-version]").dataset.version;
    for (let next; times-- && (next = document.querySelector(".roll, .options button")); ) {
        const before = version();
        next.click();
        while (version() === before) await new Promise((go) => setTimeout(go, 10));
    }
}"""


def choose_file(page, label, contents):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    expect(button(page, label)).to_be_enabled(timeout=PATIENCE)
    file = {"name": "file.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def download(page, name):
    with page.expect_download() as saving:
        press(page, name)
    return saving.value.path()


def to_front(page):
    page.get_by_role("link", name="Back to the start").dispatch_event("click")


def only_night(ask, file):
    [copy] = ask("read nights", file)["copies"]
    return copy


def stored(page, name=DATABASE):
    """The browser's whole database, as plain data."""
    return page.evaluate(_READ, name)


_READ = """async (database) => {
    const result = (asked) => new Promise((go) => { asked.onsuccess = () => go(asked.result) });
    const db = await result(indexedDB.open(database));
    const stores = {};
    for (const name of db.objectStoreNames) {
        const store = db.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
        const { keyPath, autoIncrement } = store;
        stores[name] = { keyPath, autoIncrement, rows: keys.map((key, at) => [key, values[at]]) };
    }
    db.close();
    return { version: db.version, stores };
}"""
_WRITE = """({ name, version, stores }) => new Promise((go) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [name, { rows, ...options }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, options);
            for (const [key, value] of rows) store.add(value, options.keyPath ? undefined : key);
        }
    };
    opening.onsuccess = () => go(opening.result.close());
})"""
