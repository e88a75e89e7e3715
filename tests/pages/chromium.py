"""Finds a browser for the tests, or installs one. They fail rather than skip without it."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error

from tests.server.rig import NAME

SHELL = "chromium-headless-shell"  # runs the tests in about half the time of the whole browser
ON_PATH = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    # The test name and localhost lead to this machine, and no other name leads anywhere.
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
]


def launch(playwright, lock):
    """`lock` keeps the workers of one run from installing at the same time."""
    if chosen := os.environ.get("LCR_TEST_BROWSER"):
        return playwright.chromium.launch(executable_path=chosen, args=FLAGS)
    faults = []
    if browser := _installed(playwright, faults):
        return browser
    with lock:
        for commands in ([], *_installers()):  # first nothing: another worker may have done it
            for command in commands:
                done = subprocess.run(command, capture_output=True, text=True)
                if done.returncode:
                    faults.append(f"{' '.join(command)}: {(done.stderr or done.stdout)[-300:]}")
            if browser := _installed(playwright, faults):
                return browser
    raise RuntimeError(
        "No browser could be found or installed: install Chromium, Chrome or Edge, or set "
        "LCR_TEST_BROWSER to its program.\n" + "\n".join(dict.fromkeys(faults))
    )


def _installed(playwright, faults):
    ways = [{"executable_path": path} for path in map(shutil.which, ON_PATH) if path]
    for way in (*ways, {"channel": "chrome"}, {"channel": "msedge"}, {}):
        try:
            return playwright.chromium.launch(args=FLAGS, **way)
        except Error as error:
            faults.append(error.message.splitlines()[0])
    return None


def _installers():
    # apt first: root usually means a container, which lacks the libraries that a download needs.
    if shutil.which("apt-get") and os.geteuid() == 0:
        for package in (SHELL, "chromium"):
            yield [["apt-get", "update"], ["apt-get", "install", "--yes", package]]
    yield [[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]
