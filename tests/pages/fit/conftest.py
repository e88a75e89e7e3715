from contextlib import contextmanager
from functools import cache

import pytest

from tests.pages.fit.stage import Stage


@cache
def _kept_stage(browser, _purpose):
    return Stage(browser)


@contextmanager
def _on_stage(browser, purpose):
    stage = _kept_stage(browser, purpose)
    stage.errors.clear()
    yield stage
    stage.page.goto("about:blank")
    assert stage.errors == []


@pytest.fixture(scope="module")
def stage(browser):
    """In English."""
    with _on_stage(browser, "shared by a module") as stage:
        yield stage.open()


@pytest.fixture
def stage_in(browser):
    """Opens another, in any language: `stage_in("de")`."""
    with _on_stage(browser, "for one test") as stage:
        yield stage.open
