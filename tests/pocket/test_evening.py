"""The record follows a messy evening on one device."""

import pytest
from playwright.sync_api import expect

from tests.pages.evening import Evening
from tests.pocket.rig import press, shows, type_names


@pytest.mark.usefixtures("no_offline_copy")
def test_a_messy_evening_is_kept_as_it_was_mended(phone):
    page = phone.open()
    type_names(page, "Ann", "Bob", "Cy")
    page.get_by_role("switch", name="We have real dice").dispatch_event("click")
    press(page, "Play")
    shows(page, "goes first")
    Evening(page, "Settings", "Table").play()
    page.reload()
    shows(page, "Game 2 was amended.")
    expect(page.get_by_role("checkbox", name="has paid Dee $18")).to_be_checked()
