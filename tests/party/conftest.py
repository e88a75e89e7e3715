import logging
import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from lcr.party import forecast
from tests.party import chromium
from tests.party.rig import PATIENCE, Rig
from tests.party.screens import Screens

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def rig(home, caplog, monkeypatch):
    """A running server, which must log no error."""
    rig = Rig().start()
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    yield rig
    rig.stop()
    records = caplog.get_records("call") + caplog.records
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def host(rig):
    return rig.open_table()


@pytest.fixture
def guests(host):
    return host.guests("Ann", "Bob", "Cy")


@pytest.fixture
def stuck_odds(monkeypatch):
    """Odds that never arrive during the test. The event says that they have been asked for."""
    asked, released = threading.Event(), threading.Event()

    def hang(rules, position):
        asked.set()
        released.wait()

    monkeypatch.setattr(forecast, "_work_out", hang)
    yield asked
    released.set()


@contextmanager
def _alone(path):
    with closing(sqlite3.connect(path, timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


# Not for the session: while Playwright runs, so does an event loop that other tests would trip on.
@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with sync_playwright() as playwright:
        lock = _alone(tmp_path_factory.getbasetemp().parent / "browser.lock")
        with closing(chromium.launch(playwright, lock)) as browser:
            yield browser


@pytest.fixture
def screens(browser, rig):
    """Pages that must log no error, and ask nothing of any other origin."""
    with closing(Screens(browser, rig)) as screens:
        yield screens
        assert screens.errors == []
        assert screens.strays == []
