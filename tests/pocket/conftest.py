import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.pages.fixtures import alone
from tests.pocket.rig import SUB_PATH, Phone

BUILD = Path(__file__).parents[2] / "tools/pocket/build.js"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """From today's sources, whatever is in site/."""
    folder = tmp_path_factory.mktemp("site")
    with alone(tmp_path_factory.getbasetemp().parent / "site.lock"):
        subprocess.run(
            ["node", BUILD, folder], check=True, env=os.environ | {"LCR_PYTHON": sys.executable}
        )
    return folder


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
