"""The search for a browser, on a pretend machine that has none."""

import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error

from tests.pages import chromium


@pytest.fixture
def launch(tmp_path, monkeypatch):
    program = tmp_path / "chromium"

    def start(args, executable_path=None, channel=None):
        if not (executable_path and program.exists()):
            raise Error("not installed")
        return "a browser"

    def launch(*scripts):
        commands = [[[sys.executable, "-c", script, str(program)]] for script in scripts]
        monkeypatch.setattr(chromium, "_installers", lambda: commands)
        playwright = SimpleNamespace(chromium=SimpleNamespace(launch=start))
        return chromium.launch(playwright, nullcontext())

    monkeypatch.delenv("LCR_TEST_BROWSER", raising=False)
    monkeypatch.setattr(chromium.shutil, "which", lambda name: program.exists() and program)
    return launch


def test_each_installer_is_tried_until_one_works(launch):
    assert launch("exit(1)", "import sys; open(sys.argv[1], 'w').close()") == "a browser"


def test_without_a_browser_the_tests_fail_and_say_why(launch):
    with pytest.raises(RuntimeError, match=r"(?s)LCR_TEST_BROWSER.*no network"):
        launch("exit('no ' + 'network')")
