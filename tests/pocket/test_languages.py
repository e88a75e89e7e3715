from playwright.sync_api import expect

from lcr.locale.languages import languages
from tests.pocket.rig import shows


def test_any_language_can_be_picked_with_no_network(phone):
    page = phone.open()
    shows(page, "Ready to play without a network.")
    page.close()
    phone.lose_network()

    page = phone.open()
    page.get_by_label("Player 1", exact=True).fill("Ann")
    for tag, language in languages().items():
        page.locator(".language select").select_option(tag)
        expect(page.locator("html")).to_have_attribute("lang", tag)
        shows(page, language.forms["Who’s playing?"][0])
    expect(page.locator("input").first).to_have_value("Ann")
