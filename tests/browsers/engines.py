"""Firefox and WebKit as a system installs them, driven through WebDriver.

Each is given an address that leads to loopback but that it does not trust as it does localhost,
so the pages get only what a phone on plain http gets.
"""

import shutil
import socket
from contextlib import contextmanager

from selenium import webdriver

from tests.server.rig import NAME


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise RuntimeError(f"{names[0]} is not on PATH: docs/platforms.md says what to install.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(_program("geckodriver"))
    with socket.socket() as dead_end:  # as a proxy, for all that Firefox would ask of the internet
        dead_end.bind(("127.0.0.1", 0))
        preferences = {
            "network.dns.localDomains": NAME,
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": dead_end.getsockname()[1],
            "network.proxy.no_proxies_on": NAME,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
        }
        for name, value in preferences.items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, service) as driver:
            yield driver, NAME


@contextmanager
def webkit():
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield driver, "[::ffff:7f00:1]"
