"""What people do at a table, for the tests that play at one."""

from tests.pages.screens import button

NAMES = ("Ann", "Bob", "Cy")

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def afresh(page):
    """End the last gesture, or a quick test's next click in that spot would be a double tap."""
    page.mouse.move(0, 0)


def sheet(page, opener, tab=None):
    afresh(page)
    button(page.get_by_role("navigation"), opener).click()
    dialog = page.get_by_role("dialog")
    if tab:
        button(dialog, tab).click()
    return dialog


def caught_up(host, page):
    """The table can move on meanwhile, as when a phone cuts the dice, and a page skips ahead."""
    before = host.table
    page.locator(f"//*[@data-version >= {before['version']}]").wait_for(state="attached")
    return before


def tap(host, target):
    """Tap something that moves the game on, and wait until it has."""
    before = caught_up(host, target.page)
    afresh(target.page)
    target.click()
    host.until(lambda table: table["step"] > before["step"])


def deal(host, tv, label="Start the game"):
    tap(host, button(tv, label))
    host.until(lambda table: table["cutter"])


def play_out(host, phones):
    """Each phone rolls when it says that it is its turn. Returns the winner."""
    while name := host.turn:
        phones[name].get_by_role("heading", name="Your turn!").wait_for()
        tap(host, button(phones[name], "Roll"))
    game = host.game
    return game["seats"][game["winner"]]["name"]


def tap_in(host, page, *keys):
    caught_up(host, page)
    for key in keys:
        button(page, key).click()
    tap(host, button(page, "Done"))


def plaque(page, name):
    return page.locator(".plaque", has_text=name)
