from contextlib import closing

import pytest

from tests.pages.fit.stage import Stage


@pytest.fixture(scope="module")
def stage(browser):
    with closing(Stage(browser)) as stage:
        yield stage
        assert stage.errors == []
