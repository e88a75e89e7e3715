from contextlib import ExitStack, closing
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pages import chromium
from tests.pages.screens import Screens
from tests.pages.steps import NAMES
from tests.server.rig import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

LONGEST = {"test_far_apart.py", "test_hall.py"}  # their pages sit out a restart

_running = ExitStack()
_with_browser = set()  # the paths of modules


@cache
def _browser():
    playwright = _running.enter_context(sync_playwright())
    _running.callback(_browser.cache_clear)
    return _running.enter_context(closing(chromium.launch(playwright, chromium.SHORT_LIVED)))


@pytest.fixture(scope="module")
def browser():
    """One for each unbroken run of modules that need it."""
    return _browser()


def pytest_collection_modifyitems(items):
    """Modules with a browser make one run, which is first so that no long test comes last."""
    _with_browser.update(item.path for item in items if "browser" in item.fixturenames)
    items.sort(key=lambda it: (it.path not in _with_browser, it.path.name not in LONGEST))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """While Playwright runs, so does an event loop that other tests would trip on."""
    try:
        return (yield)
    finally:
        if not (nextitem and nextitem.path in _with_browser):
            _running.close()


@pytest.fixture
def screens(browser, rig):
    """Pages that must log no error, and ask nothing of any other origin."""
    with closing(Screens(browser, rig)) as screens:
        yield screens
        assert screens.errors == []
        assert screens.strays == []


@pytest.fixture
def tv(screens, host):
    return screens.host(host)


@pytest.fixture
def phones(screens, host):
    return {name: screens.guest(host.code, name) for name in NAMES}
