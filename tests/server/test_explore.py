import csv

import pytest
from playwright.sync_api import expect

from lcr.core.rules.ruleset import HOUSE_RULES
from lcr.server import explore
from tests.pages.screens import PHONE, TV, button, check_access


def ask(rig, **question):
    return rig.http.get("/api/explore", params=question)


def test_an_answer_names_its_method_and_compares_with_the_box(rig):
    answer = ask(rig, players=3, chips=5).json()
    assert answer["odds"]["method"] == "exact"
    assert answer["odds"]["win"][0] == pytest.approx(0.3116860221812)
    assert answer["boxed"]["win"][0] == pytest.approx(0.3068430142465)
    assert sum(bar["share"] for bar in answer["odds"]["bars"]) == pytest.approx(1, abs=0.005)
    assert ask(rig, position="3,1,0,2", turn=2).json()["boxed"] is None


def test_the_largest_question_gets_capped_work(rig):
    odds = ask(rig, players=50, chips=20, rules="cards", seed=1).json()["odds"]
    assert odds["method"] == "simulated"
    assert odds["games"] < 100_000


def test_shares_settle_inside_a_narrowing_band(rig):
    first, *_, last = ask(rig, seed=1).json()["played"]
    widths = [(t["seats"][0]["high"] - t["seats"][0]["low"]) / t["games"] for t in (first, last)]
    assert widths[1] < 0.011 < 0.4 < widths[0]
    assert last["seats"][0]["wins"] / last["games"] == pytest.approx(0.23926, abs=0.008)
    assert sum(seat["wins"] for seat in last["seats"]) == last["games"]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"position": "0,0,0"}, "Nobody has a chip"),
        ({"position": "3,-1,2"}, "seat 2"),
        ({"players": 51}, "2 to 50"),
        ({"players": "many"}, "players"),
        ({"faces": "LR"}, "at least one C"),
        ({"wins": "1,2"}, "4 seats"),
        ({"wins": "1,2,-3,4"}, "wins"),
        ({"wins": "1,2,x,4"}, "whole numbers"),
    ],
)
def test_an_impossible_question(rig, question, cause):
    response = ask(rig, **question)
    assert response.status_code in (400, 422)
    assert cause in response.json()["error"]


def test_a_crowd_past_the_limit_is_turned_away(rig, monkeypatch):
    monkeypatch.setattr(explore.limits, "QUESTIONS", 0)
    assert ask(rig).status_code == 429


@pytest.mark.parametrize("device", [TV, PHONE], ids=["projector", "phone"])
def test_a_lesson(screens, device):
    page = screens.open("/explore", device)
    chances = page.get_by_role("region", name="Who wins? As a table")
    expect(chances).to_contain_text("23.93%")
    page.get_by_label("Players").select_option("3")
    page.get_by_role("combobox", name="Rules", exact=True).select_option("last-chip")
    expect(chances.get_by_role("row").nth(1)).to_have_text("133.23%30.68%")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").first.click()
    row = next(csv.DictReader(download.value.path().read_text().splitlines()))
    assert (float(row["Chance"]), row["method"]) == (pytest.approx(0.33233863), "exact")

    button(page, "Play many games").click()
    expect(page.get_by_text("After 30,000 games")).to_be_visible()
    for seat, wins in enumerate(("4", "2", "3"), 1):
        page.get_by_role("spinbutton", name=f"Seat {seat}").fill(wins)
    button(page, "Compare").click()
    expect(page.get_by_text("Nothing beyond luck in 9 games")).to_be_visible()
    assert page.locator("svg[role=img]").count() == page.get_by_role("table").count() == 4
    check_access(page)

    shared = screens.open(page.url.removeprefix(screens.origin), device)
    expect(shared.get_by_text("Nothing beyond luck in 9 games")).to_be_visible()


def test_moving_chips_sets_up_a_position(screens):
    page = screens.open("/explore?position=3,2,0,1&turn=2")
    button(page, "Move a chip from seat 2 to the pot").click()
    button(page, "Move a chip from the pot to seat 4").click()
    expect(page.get_by_role("region", name="Who wins? As a table")).to_contain_text("37.28%")
    assert "position=3,1,0,2" in page.url
    check_access(page)

    page = screens.open("/explore?position=1,0,0")
    expect(page.get_by_text("already over")).to_be_visible()
    button(page, "Move a chip from seat 1 to the pot").click()
    expect(page.get_by_role("alert")).to_contain_text("Nobody has a chip")
    screens.forgive("400")


def test_a_refused_house_rule_can_be_taken_back(screens):
    page = screens.open("/explore?players=3&faces=LCR")
    page.get_by_text("House rules").click()
    ending = page.get_by_role("combobox", name="Who wins")
    ending.select_option("final-roll")  # which a die with no dot can never meet
    expect(page.get_by_role("alert")).to_be_visible()
    assert ending.input_value() == "final-roll"
    ending.select_option("boxed")
    expect(page.get_by_role("region", name="Who wins? As a table")).to_be_visible()
    screens.forgive("400")


def test_a_run_of_taps_changes_the_address_once(screens):
    """Safari throws at a page that changes it a hundred times in half a minute."""
    page = screens.open("/explore?position=3,3,3")
    button(page, "Move a chip from seat 1 to the pot").evaluate("""async (it) => {
        const replace = history.replaceState.bind(history);
        window.changes = 0;
        history.replaceState = (...given) => { changes++; replace(...given); };
        for (let taps = 0; taps < 3; taps++) await it.click();
    }""")
    expect(page).to_have_url(f"{screens.origin}/explore?position=0,3,3&pot=3")
    assert page.evaluate("changes") == 1


def test_every_house_rule_can_be_asked_about_and_is_on_the_form(rig):
    names = [rule.name for rule in HOUSE_RULES]
    query = rig.app.openapi()["paths"]["/api/explore"]["get"]["parameters"]
    assert set(names) <= {parameter["name"] for parameter in query}
    answer = ask(rig, players=2, rules="wild", three_wilds="WIN").json()
    assert [field["name"] for field in answer["rulebook"]["fields"]] == names
    assert answer["rules"]["three_wilds"] == "win"


def test_sentences_travel_as_templates_and_name_no_flag(rig):
    refusal = ask(rig, wins="1,2").json()["message"]
    assert (refusal["blanks"], "{n} seats" in refusal["plural"]) == ({"n": 4}, True)
    assert "--" not in ask(rig, three_wilds="win").json()["error"]
    method, policy = ask(rig, players=2, rules="wild").json()["odds"]["provenance"]
    assert method["template"] == "Exact: each chance within {error}."
    assert "richest" in policy["template"]
