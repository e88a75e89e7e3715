"""Dice that tumble, chips that fly, and their sounds."""

import pytest
from playwright.sync_api import expect

from tests.pages.screens import TV, button
from tests.pages.steps import HIDE, sheet


def test_the_keyboard_alone_plays_while_dice_tumble_and_chips_fly(screens, host, guests):
    host.do("rules", faces="LC", chips=9)
    tv = screens.host(host, motion="no-preference")
    expect(button(tv, "Start the game")).to_be_focused()
    tv.evaluate("""() => {
        window.seen = new Set();
        new MutationObserver(() => ["tumbling", "flights"].forEach(
            (name) => document.querySelector(`.${name}`) && seen.add(name),
        )).observe(document.body, { subtree: true, childList: true, attributes: true });
    }""")
    for step in range(3):
        tv.keyboard.press("Shift")  # or a quick test would seem to be one long gesture
        tv.keyboard.press("Enter")
        host.until(lambda table, step=step: table["game"] and table["game"]["rolls"] == step)
        expect(button(tv, f"Roll for {host.turn}")).to_be_focused()
    assert tv.evaluate("[...seen]") == ["tumbling", "flights"]

    sheet(tv, "Sound and display").get_by_role("switch", name="Sound").press("Space")
    tv.reload()
    expect(sheet(tv, "Sound and display").get_by_role("switch", name="Sound")).not_to_be_checked()


def test_the_table_runs_on_while_a_roll_is_shown(stuck_odds, screens, host, guests):
    host.do("rules", faces="LC", chips=9)
    host.do("room", timer=60)
    host.do("deal")
    tv = screens.host(host, motion="no-preference")
    room = sheet(tv, "Host", "Room")
    button(room, "Abandon this game").click()
    tv.clock.install(time=0)
    tv.clock.pause_at(10)  # the page's time now moves only by hand

    def run_until(selector):
        for _ in range(1000):
            if tv.locator(selector).count():
                return
            tv.clock.run_for(50)
        pytest.fail(f"{selector} never came")

    host.do("roll")
    run_until(".tumbling")
    run_until(".countdown.running")
    gone = tv.locator(".countdown").evaluate("(it) => -parseFloat(it.style.animationDelay)")
    assert gone >= 1.3  # the server counted while the dice tumbled and the chips flew

    host.do("roll")
    run_until(".tumbling")
    with tv.expect_response("**/commands"):
        button(room, "Yes, abandon it").click()
    assert host.game["ended"] == "abandoned"


def test_a_screen_that_holds_still_is_heard_even_after_a_sleep(screens, host, guests):
    host.do("deal")
    tv = screens.open(f"/tv/{host.code}", TV)
    tv.evaluate("""() => {
        window.AudioContext = class extends RealAudio {
            constructor() { super(); window.audio = this; }
            createOscillator() { window.heard = true; return super.createOscillator(); }
        };
    }""")
    tv.locator(".turn").click()
    tv.evaluate(HIDE, True)
    tv.evaluate("audio.resume().then(() => audio.suspend())")  # as an iPhone does when it is locked
    tv.evaluate(HIDE, False)
    tv.wait_for_function("() => audio.state === 'running'")
    host.do("roll")
    tv.wait_for_function("() => window.heard")
