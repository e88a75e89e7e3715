"""Tabs that serve one test after another, since a new one costs more than the page in it.

Nothing passes between tests. A tab never goes back to an origin, so it finds nothing stored, and
it is thrown away once it has been asked for anything that might outlast a page.
"""

from contextlib import contextmanager

from playwright.sync_api import Page

from tests.server.rig import PATIENCE

MOST_SPARE = 6

# How the names start of those methods whose work ends with the page that is showing.
PASSING = (
    *("_", "get_by_", "locator", "wait_for_", "expect_", "evaluate", "goto", "reload", "url"),
    *("inner_text", "text_content", "content", "title", "viewport_size", "screenshot", "pdf"),
    *("mouse", "touchscreen", "keyboard"),
)

_spare = []  # the latest to be used is last


class Tab(Page):
    def __getattribute__(self, name):
        if not name.startswith(PASSING):
            self._is_spoilt = True
        return super().__getattribute__(name)


@contextmanager
def borrowed_tab(browser, origin, script, listeners, **device):
    """The only tab of a device that has never been to `origin`. Each page runs `script` first."""
    tab = _take_spare((browser, script, device), origin) or _new_tab(browser, script, device)
    tab._origins.add(origin)
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab._is_spoilt = False
    try:
        yield tab
    finally:
        if tab._is_spoilt or len(tab.context.pages) != 1:
            tab.context.close()
        else:
            for event, listener in listeners.items():
                tab.remove_listener(event, listener)
            _keep_spare(tab)


def _new_tab(browser, script, device):
    context = browser.new_context(**device)
    context.set_default_timeout(PATIENCE * 1000)
    context.add_init_script(script)
    tab = context.new_page()
    tab.__class__, tab._kind, tab._origins = Tab, (browser, script, device), set()
    return tab


def _take_spare(kind, origin):
    _spare[:] = [tab for tab in _spare if not tab.is_closed()]  # as they are with their browser
    for tab in _spare:
        if tab._kind == kind and origin not in tab._origins:
            _spare.remove(tab)
            return tab
    return None


def _keep_spare(tab):
    tab.goto("about:blank")
    _spare.append(tab)
    if len(_spare) > MOST_SPARE:
        _spare.pop(0).context.close()
