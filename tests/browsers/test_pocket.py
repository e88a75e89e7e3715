"""The pocket edition in Firefox and WebKit: a game, then no network, then the same game."""

from threading import Thread

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browsers.engines import firefox, webkit
from tests.pocket.conftest import built  # noqa: F401 - a fixture
from tools.pocket.serve import Host


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_goes_on_without_a_network(engine, built):  # noqa: F811
    with Host(built) as host, engine() as (driver, _):

        def find(selector):
            return WebDriverWait(driver, 60).until(
                lambda _: driver.find_element(By.CSS_SELECTOR, selector),
                f"No {selector} in: {driver.find_element(By.TAG_NAME, 'body').text}",
            )

        Thread(target=host.serve_forever, daemon=True).start()
        driver.get(host.address)
        for line, name in enumerate(["Ann", "Bob", "Cy"], 1):
            find(f".members li:nth-child({line}) input").send_keys(name)
        WebDriverWait(driver, 90).until(lambda _: "Ready to play without" in find("nav").text)
        find(".members li:last-child input").send_keys(Keys.ENTER)
        after = int(find("[data-version]").get_attribute("data-version")) + 1
        find(".roll").click()
        find(f"[data-version='{after}']")

        host.shutdown()
        host.server_close()
        driver.get(host.address)  # not refresh, which Firefox's driver takes past every cache
        find(f"[data-version='{after}']")
        find(".roll").click()
        find(f"[data-version='{after + 1}']")
