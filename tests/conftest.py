import gc
import json
import os
import signal
from contextlib import suppress
from typing import NamedTuple

import pytest
from hypothesis import settings

from lcr.cli.main import main
from lcr.cli.render import screen

pytest_plugins = ["tests.quick", "tests.server.fixtures", "tests.pages.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # every core has a worker, so more only spin
gc.set_threshold(50_000)  # tests make many objects, and the usual 700 searches them often

# On Linux, a process that wakes then waits its turn, so the tests' many processes switch less.
with suppress(AttributeError, OSError):
    os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_xdist_auto_num_workers():
    """Two to spare, since a test often waits for its browser or server."""
    return os.cpu_count() + 2


def pytest_collection_finish():
    """By now every library is imported, and no collection of garbage need look through them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own nights, or their computer's sleep."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setenv("LCR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run(capsys, monkeypatch):
    """Run `lcr` in this process, 80 columns wide: `run("odds", "--players", 3)`."""
    monkeypatch.setenv("COLUMNS", "80")

    def run(*args):
        screen.console.cache_clear()
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return Ran(stop.value.code, *capsys.readouterr())

    return run
