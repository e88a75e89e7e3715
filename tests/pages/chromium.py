"""Finds a browser for the tests, which fail rather than skip without one."""

import os
import shutil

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
# A test's page is gone before optimising its scripts, or all of Python, would pay for itself.
SHORT_LIVED = [
    "--js-flags=--no-opt --no-maglev --liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering",
    "--disable-gpu",
    "--in-process-gpu",
]


class NoBrowser(Exception):
    pass


def launch(playwright, flags=()):
    args = [*FLAGS, *flags]
    if chosen := os.environ.get("LCR_TEST_BROWSER"):
        return playwright.chromium.launch(executable_path=chosen, args=args)
    faults = []
    ways = [{"executable_path": path} for path in map(shutil.which, ON_PATH) if path]
    for way in (*ways, {"channel": "chrome"}, {"channel": "msedge"}, {}):
        try:
            return playwright.chromium.launch(args=args, **way)
        except Error as error:
            faults.append(error.message.splitlines()[0])
    raise NoBrowser(
        "No browser was found: run `make programs`, install Chromium, Chrome or Edge, or set "
        "LCR_TEST_BROWSER to its program.\n" + "\n".join(faults)
    )
