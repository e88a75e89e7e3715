"""Parties in a real browser: one big screen and three small phones, under a name of their own."""

import json
import math
import re

import pytest
from playwright.sync_api import expect

from lcr.server.pages import STATIC
from tests.pages.screens import PHONE, TV, button, check_access

NAMES = ("Ann", "Bob", "Cy")
MONEY = re.compile(r"[$€£]|money|stake|pays?\b|balance|gambl|settle|owe", re.IGNORECASE)

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def tv(screens, host):
    return screens.host(host)


@pytest.fixture
def phones(screens, host):
    return {name: screens.guest(host.code, name) for name in NAMES}


def sheet(page, opener, tab=None):
    button(page.get_by_role("navigation"), opener).click()
    dialog = page.get_by_role("dialog")
    if tab:
        button(dialog, tab).click()
    return dialog


def caught_up(host, page):
    before = host.table
    expect(page.locator(f"[data-version='{before['version']}']")).to_be_attached()
    return before


def tap(host, target):
    """Tap something that moves the game on, and wait until it has."""
    before = caught_up(host, target.page)
    target.click()
    host.until(lambda table: table["step"] > before["step"])


def deal(host, tv, label="Start the game"):
    tap(host, button(tv, label))
    host.until(lambda table: table["cutter"])


def play_out(host, phones):
    """Each phone rolls when it says that it is its turn. Returns the winner."""
    while name := host.turn:
        expect(phones[name].get_by_role("heading", name="Your turn!")).to_be_visible()
        tap(host, button(phones[name], "Roll"))
    game = host.game
    return game["seats"][game["winner"]]["name"]


def tap_in(host, page, *keys):
    caught_up(host, page)
    for key in keys:
        button(page, key).click()
    tap(host, button(page, "Done"))


def plaque(page, name):
    return page.locator(".plaque", has_text=name)


def test_a_whole_night_to_settle_up(screens, host, tv, phones, run, tmp_path):
    assert phones["Ann"].evaluate("isSecureContext") is False
    expect(tv.get_by_text("Join the same Wi-Fi")).to_be_visible()
    assert "#" not in tv.url
    check_access(tv)

    rules = sheet(tv, "Host", "Rules")
    rules.get_by_label("Chips each").select_option("1")
    expect(rules.get_by_role("status")).to_contain_text("A game takes about")
    button(rules, "Room").click()
    rules.get_by_text("For adults").click()
    rules.get_by_role("switch", name="Everyone here is an adult").click()
    rules.get_by_label("One chip is worth").fill("50 cats")
    button(rules, "Set the stake").click()
    expect(rules.get_by_role("alert")).to_contain_text("is not an amount")
    rules.get_by_label("One chip is worth").fill("$2")
    button(rules, "Set the stake").click()
    expect(phones["Bob"].get_by_text("each pays $2 a game")).to_be_visible()
    tv.keyboard.press("Escape")
    screens.forgive("400")

    deal(host, tv)
    proof = sheet(phones["Cy"], "The night", "Check the dice")
    commitment = proof.locator("code").inner_text()
    button(proof, "Close").click()
    expect(tv.locator(".chance")).to_have_count(3)
    check_access(tv)
    check_access(phones[host.turn])
    winners = [play_out(host, phones)]
    expect(tv.get_by_role("heading", name=f"{winners[0]} wins!")).to_be_visible()
    expect(phones[winners[0]].get_by_role("heading", name="You win!")).to_be_visible()
    expect(tv.get_by_text("3 chips, worth $6, after")).to_be_visible()
    expect(tv.get_by_role("img", name="How the chances swung")).to_be_visible()
    check_access(tv)
    check_access(phones[winners[0]])

    proof = sheet(phones["Cy"], "The night", "Check the dice")
    with phones["Cy"].expect_download() as download:
        button(proof, "Receipt for game 1").click()
    download.value.save_as(receipt := tmp_path / "receipt.json")
    assert run("verify", receipt, "--commitment", commitment).code == 0
    assert len(json.loads(receipt.read_text())["cut"]) == 32
    button(proof, "Close").click()

    deal(host, tv, "Next game")
    winners.append(play_out(host, phones))
    button(tv, "End the night").click()
    button(tv, "Yes, end the night").click()
    loser = next(name for name in NAMES if name not in winners)
    for page in (tv, phones[loser]):
        expect(page.get_by_role("heading", name="Settle up")).to_be_visible()
        expect(page.get_by_role("row", name=loser)).to_contain_text("-$4")
        expect(page.get_by_role("listitem")).to_have_count(2)
        check_access(page)
    tv.get_by_role("link", name="Your tables").click()
    expect(tv.get_by_role("link")).to_contain_text("2 games")
    check_access(tv)
    button(tv, "Open a new table").click()
    expect(tv.get_by_text("Waiting for 3 more players")).to_be_visible()


def test_a_wild_game(host, tv, phones):
    rules = sheet(tv, "Host", "Rules")
    rules.get_by_role("button", name="A W takes a chip").click()
    expect(rules.get_by_label("Three Wilds")).to_be_visible()
    # A die that is mostly Ws, so that the game is sure to offer choices, and short.
    host.do("rules", faces="WWCC", three_wilds="win", chips=2)
    button(rules, "Room").click()
    rules.get_by_role("switch", name="hints").click()
    tv.keyboard.press("Escape")
    chosen = 0
    while not chosen:
        deal(host, tv, "Next game" if host.game else "Start the game")
        while name := host.turn:
            phone, options = phones[name], host.game["options"]
            if not options:
                tap(host, button(phone, "Roll"))
                continue
            if not chosen:
                button(phone, "Hint").click()
                expect(phone.locator(".hint")).to_contain_text(
                    "if the others take from the richest"
                )
                check_access(phone)
                check_access(tv)
            # The host can choose too, by a tap on the seat itself.
            on_phone = phone.get_by_role("group").get_by_role("button", name=options[-1])
            tap(host, button(tv, f"Take from {options[-1]}") if chosen % 2 else on_phone)
            expect(tv.get_by_role("status").last).to_contain_text(f"from {options[-1]}")
            chosen += 1
    expect(tv.get_by_role("heading", name=re.compile("wins"))).to_be_visible()


def test_a_real_dice_game_with_no_word_of_money(screens, host, tv, phones):
    room = sheet(tv, "Host", "Room")
    room.get_by_role("switch", name="Everyone rolls real dice").click()
    expect(room.get_by_role("switch", name="real dice")).to_be_checked()
    assert not MONEY.search(room.text_content())
    tv.keyboard.press("Escape")
    deal(host, tv)
    first, second, third = (NAMES[(host.game["turn"] + step) % 3] for step in range(3))

    tap_in(host, phones[first], "Left", "Center", "Dot")
    expect(tv.locator(".story")).to_have_text(f"{first} passes 1 to {second} and 1 to the pot")
    expect(phones[first].locator(".neighbour").first).to_contain_text(f"{second}4")
    expect(phones[second].get_by_role("status").last).to_contain_text(
        "You have 4 chips. Your turn!"
    )
    check_access(phones[second])
    tap(host, button(tv, "Undo"))

    button(phones[first], "Pips").click()
    tap_in(host, phones[first], "5 pips", "4 pips", "Erase", "5 pips", "5 pips")
    expect(plaque(tv, first)).to_contain_text("waiting")
    expect(phones[first].get_by_text("you’re still in")).to_be_visible()
    a, b, _ = (chip.bounding_box() for chip in tv.locator(".pile .chip").all())
    assert math.dist((a["x"], a["y"]), (b["x"], b["y"])) > a["width"] / 2  # neither hides the other
    expect(tv.get_by_text(f"What did {second} roll?")).to_be_visible()
    tap_in(host, tv, "Center", "Center", "Center")
    expect(tv.get_by_role("heading", name=f"{third} wins!")).to_be_visible()

    seen = [tv.text_content("body")]
    for tab in ("Standings", "Games", "Check the dice"):
        seen.append(sheet(phones[third], "The night", tab).text_content())
        check_access(phones[third])
        phones[third].keyboard.press("Escape")
    host.do("close")
    expect(tv.get_by_text(f"{third} comes out on top")).to_be_visible()
    assert not MONEY.search(" ".join([*seen, tv.text_content("body")]))


def test_a_phone_keeps_its_seat_through_what_goes_wrong(rig, screens, host, guests):
    host.do("leave", name="Ann")
    phone, tv = screens.guest(host.code, "Ann"), screens.open(f"/tv/{host.code}", TV)
    host.do("room", real_dice=True)
    host.do("deal")

    def rolls_and_sees():
        name = host.turn
        host.do("roll", faces="...")
        for page in (phone, tv):
            expect(page.locator(".story")).to_have_text(f"{name} keeps every chip")
        expect(phone.get_by_role("heading", name="Ann", exact=True)).to_be_visible()

    phone.reload()
    rolls_and_sees()

    phone.evaluate(HIDE, True)  # as locking it does
    expect(tv.get_by_role("img", name="phone away")).to_have_count(3)
    host.do("roll", faces="...")
    phone.evaluate(HIDE, False)
    rolls_and_sees()

    rig.stop()
    expect(phone.get_by_role("alert")).to_contain_text("Reconnecting")
    rig.start()
    rolls_and_sees()
    expect(phone.get_by_role("alert")).to_be_empty()
    screens.forgive("net::ERR_")

    host.do("offer", name="Ann", offered=True)
    new = screens.open("/")
    check_access(new)
    new.get_by_label("Room code").fill(host.code.lower())
    new.keyboard.press("Enter")
    button(new, "I’m Ann").click()
    expect(new.locator(".hand")).to_contain_text("3")
    expect(phone.get_by_label("Your name")).to_be_visible()
    check_access(phone)


def test_a_silent_connection_is_replaced(screens, host):
    """As when the server's laptop has slept: no error comes, and no heartbeat either."""
    page = screens.open("/")
    page.clock.install()
    held = []
    page.route("**/events", lambda route: held.append(route), times=1)
    with page.expect_request("**/events"):
        page.goto(f"{screens.origin}/{host.code}")
    page.clock.fast_forward(13_000)
    expect(page.get_by_label("Your name")).to_be_visible()
    [silent] = held
    silent.abort()


def test_a_double_tap_and_a_lost_answer_each_roll_once(screens, host, guests):
    host.do("rules", chips=20)
    host.do("deal")
    tv = screens.host(host)
    roll = tv.get_by_role("button", name="Roll for")
    roll.evaluate("(it) => { it.click(); it.click(); }")
    host.until(lambda table: table["game"]["rolls"])
    expect(roll).to_have_text(f"Roll for {host.turn}")

    def lose_the_answer(route):
        host.post("/commands", route.request.post_data_json)
        route.abort()

    tv.route("**/commands", lose_the_answer, times=1)
    with tv.expect_response(lambda response: response.status == 409):
        roll.click()
    expect(roll).to_have_text(f"Roll for {host.turn}")
    expect(tv.get_by_role("alert")).to_be_empty()
    assert host.game["rolls"] == 2
    tv.close()
    screens.forgive("net::ERR_FAILED", "409")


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
        tv.keyboard.press("Enter")
        host.until(lambda table, step=step: table["game"] and table["game"]["rolls"] == step)
        expect(button(tv, f"Roll for {host.turn}")).to_be_focused()
    assert tv.evaluate("[...seen]") == ["tumbling", "flights"]

    sound = button(tv, "Sound")
    sound.press("Space")
    tv.reload()
    expect(sound).to_have_attribute("aria-pressed", "false")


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
        window.AudioContext = class extends AudioContext {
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


def test_a_sheet_closes_on_a_click_outside_but_not_on_a_drag(tv):
    players = sheet(tv, "Host")
    players.get_by_label("Add a player").hover()
    tv.mouse.down()
    tv.mouse.move(5, 300)  # as in selecting what was typed
    tv.mouse.up()
    assert players.is_visible()
    tv.mouse.click(5, 300)
    expect(players).to_be_hidden()


def test_a_browser_that_cannot_run_the_pages_is_told_so(screens):
    for path in ("/", "/explore"):
        assert "newer browser" in screens.open(path, java_script_enabled=False).inner_text("body")


def test_the_style_sheets_allow_for_safari():
    """It knows user-select only by its prefix, and its 100vh runs on behind the toolbar."""
    css = "".join(path.read_text("utf-8") for path in (STATIC / "css").glob("*.css"))
    assert css.count("-webkit-user-select:") == css.count(" user-select:")
    assert css.count(" height: 100dvh") == css.count(" height: 100vh")


def test_the_host_runs_the_table_from_a_small_phone_and_names_stay_text(screens, host):
    name = "<img src=x onerror=a()>"
    page = screens.host(host, PHONE)
    button(page, "Take a seat").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Join the table").click()
    players = sheet(page, "Host")
    for added in (name, "W" * 24, "Cy", "Dee"):
        players.get_by_label("Add a player").fill(added)
        button(players, "Add").click()
        expect(players.get_by_label("Add a player")).to_be_empty()
    button(players, "Move Cy up").click()
    button(players, "Change Dee").click()
    players.get_by_label("Name").fill("Di")
    button(players, "Save").click()
    expect(button(players, "Change Di")).to_be_visible()
    check_access(page)
    button(players, "Remove from the table").click()
    button(players, "Yes, remove").click()
    expect(players.locator("bdi")).to_have_text(["Ann", name, "Cy", "W" * 24])
    button(players, "Rules").click()
    players.get_by_role("button", name="A W takes a chip").click()
    check_access(page)
    button(players, "Room").click()
    players.get_by_role("switch", name="Lock the room").click()
    check_access(page)
    button(players, "Close").click()

    how = sheet(page, "How to play")
    expect(how.get_by_role("row", name="Wild")).to_contain_text("Take anyone’s chip")
    expect(how.get_by_role("row", name="Wild").get_by_role("img", name="3 pips")).to_be_visible()
    assert how.locator(".stack").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    check_access(page)
    button(how, "Close").click()
    tap(host, button(page, "Start the game"))
    expect(page.locator(".neighbour bdi")).to_have_text([name, "W" * 24])
    check_access(page)
    expect(screens.open(f"/{host.code}").get_by_text("has locked this room")).to_be_visible()


def test_seats_run_clockwise_without_overlap_on_a_tv_that_only_shows(screens, host):
    tv = screens.open(f"/tv/{host.code}", TV)
    seated = 0
    for seats in (3, 8, 16, 17, 30, 50):
        for seat in range(seated, seated := seats):
            host.do("add", name=f"Player {seat + 1}")
        host.do("deal")
        expect(tv.locator(".plaque .chips")).to_have_count(seats)
        boxes = tv.locator(".ring > li").evaluate_all(
            "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
        )
        assert boxes[1]["x"] < boxes[0]["x"] < boxes[-1]["x"]  # the first faces up the screen
        for at, a in enumerate(boxes):
            assert 0 <= a["left"] < a["right"] <= 1280
            assert 0 <= a["top"] < a["bottom"] <= 720
            for b in boxes[:at]:
                assert abs(a["x"] - b["x"]) >= a["width"] or abs(a["y"] - b["y"]) >= a["height"]
        expect(tv.locator("[aria-current=true]")).to_contain_text(host.turn)
        expect(tv.get_by_role("button", name=re.compile("Roll|Host"))).to_have_count(0)
        host.do("abandon")


def test_a_wrong_code_offers_another_try(screens):
    page = screens.open("/AAAA")
    expect(page.get_by_role("alert")).to_contain_text("No table is open with that code")
    expect(page.get_by_label("Room code")).to_be_visible()
    assert "newer browser" not in page.inner_text("body")
    page.close()
    screens.forgive("404")
