import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from lcr.pocket.device import Device
from tests.pages.dice import SAME_SECRETS
from tests.pocket.rig import SUB_PATH, Phone

BUILD = Path(__file__).parents[2] / "tools/pocket/build.js"


@pytest.fixture
def ask():
    """Python's half, with no browser. It gives the answer, or the refusal's template."""
    device = Device()

    def ask(ask, file=b"", **request):
        reply = json.loads(device.reply(json.dumps({"ask": ask, **request}), file))
        return reply["answer"] if "answer" in reply else reply["refusal"]["template"]

    return ask


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """From today's sources, whatever is in site/, and with seeded dice."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent  # which the workers share, so that only the first builds
    with closing(sqlite3.connect(run / "site.lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (run / "site").exists():
            env = os.environ | {"LCR_PYTHON": sys.executable}
            subprocess.run(["node", BUILD, run / "site"], check=True, env=env)
            (worker,) = run.glob("site/app-*/pocket/worker.js")
            worker.write_bytes(SAME_SECRETS.encode() + worker.read_bytes())
    return run / "site"


@pytest.fixture
def site(built, tmp_path):
    """A copy that a test may change."""
    return Path(shutil.copytree(built, tmp_path / "host" / SUB_PATH))


@pytest.fixture
def phone(browser, site, tmp_path):
    with closing(Phone(browser, tmp_path / "host")) as phone:
        yield phone
        assert phone.errors == []
        assert phone.strays == []


@pytest.fixture
def no_offline_copy(phone):
    """As on plain http, for a test that would only copy the whole site for nothing."""
    phone.context.add_init_script("delete Navigator.prototype.serviceWorker")
