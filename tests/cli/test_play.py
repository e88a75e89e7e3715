import io
import json
import subprocess
import sys
from decimal import Decimal

import pytest

from lcr import Store
from lcr.core.rules.ruleset import PRESETS

THREE = ("Ann", "Bob", "Cy")


@pytest.fixture
def typing(monkeypatch):
    """Type these lines at a terminal."""

    def typing(*lines, terminal=True):
        keys = io.StringIO("".join(f"{line}\n" for line in lines))
        keys.isatty = lambda: terminal
        monkeypatch.setattr("sys.stdin", keys)

    return typing


def test_without_a_terminal_four_players_play_to_the_end(run):
    code, out, _ = run("play")
    assert code == 0
    assert "wins 12 chips" in out
    assert "Player 4" in out
    assert "Balance" not in out


@pytest.mark.parametrize("preset", PRESETS)
def test_a_night_for_money(run, preset):
    flags = ("--rules", preset, "--games", 3, "--stake", "0,25 €", "--adults", "--seed", 1)
    night = run("play", *THREE, *flags, "--json").json
    assert {game["first"] for game in night["games"]} == set(THREE)
    assert all(game["turn"] is None for game in night["games"])
    assert sum(map(Decimal, night["balances"].values())) == 0
    assert night["games"] == run("play", *THREE, *flags, "--json").json["games"]


def test_the_limit_ends_an_automatic_night_kindly(run):
    ran = run("play", *THREE, "--games", 9, "--stake", 1, "--limit", 3, "--adults", "--json")
    assert len(ran.json["games"]) == 1
    assert "Time for a break" in ran.err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("Ann", "Bob"), "3 to 50 players"),
        (("--players", 10**9), "3 to 50 players"),
        ((*THREE, "ann"), "already a player"),
        ((*THREE, ""), "blank"),
        ((*THREE, "--players", 4), "3 names"),
        ((*THREE, "--first", "Di"), "Nobody here"),
        ((*THREE, "--stake", 1), "--adults"),
        ((*THREE, "--stake", "1,000", "--adults"), "could mean"),
        ((*THREE, "--limit", 5), "needs a stake"),
        ((*THREE, "--faces", "LR"), "at least one C"),
        ((*THREE, "--games", 0), "number of games"),
        ((*THREE, "--auto", "--real-dice"), "do not go together"),
        ((*THREE, "--receipt", "no/such/folder.json"), "cannot be written"),
        ((*THREE, "--resume"), "keeps its players"),
        (("--rolls", "-"), "needs its players"),
    ],
)
def test_bad_input_is_one_line_and_stores_nothing(run, home, args, cause):
    code, out, err = run("play", *args)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not home.exists()


@pytest.mark.parametrize("names", [["Ann,Bob,Cy"], ["Ann,", "Bob,", "Cy"]])
def test_commas_between_names(run, names):
    assert run("play", *names, "--json").json["games"][0]["players"] == list(THREE)


def test_names_are_text(run, typing):
    names = ("[bold]", "<b>", ":smile:")
    typing("auto", "n")
    ran = run("play", *names)
    for name in names:
        assert name in ran.out
        assert name in ran.err


def test_it_asks_for_names_and_about_age(run, typing):
    typing("Ann", "", "ann", "Bob, Cy", "", "maybe", "n", "auto", "n")
    ran = run("play", "--stake", 1, "--json")
    assert "already a player" in ran.err
    assert (ran.json["games"][0]["players"], ran.json["balances"]) == (list(THREE), {})


def test_enter_rolls(run, typing):
    typing(*[""] * 99)
    rolled = run("play", *THREE, "--seed", 5, "--games", 2, "--json").json
    automatic = run("play", *THREE, "--seed", 5, "--games", 2, "--json", "--auto").json
    assert rolled["games"] == automatic["games"]


@pytest.mark.parametrize("terminal", [True, False])
def test_a_typo_loses_nothing_and_undo_reopens_the_game(run, typing, terminal):
    typing("LC.", "LXC", "undo", "555", "ccc", "undo", "c c r", "", "c", "n", terminal=terminal)
    ran = run("play", *THREE, "--real-dice", "--json")
    assert "X is no face" in ran.err
    assert ran.json["games"][0]["rolls"] == ["CCC", "CCR"]
    assert ran.json["games"][0]["turn"] == "Cy"


@pytest.mark.parametrize("between", [(), ("",), ("y",), ("join Di", "leave Di")])
def test_piped_rolls_go_on_into_the_next_game(run, typing, between):
    typing("CCC", "CCC", *between, "Bob: CCC", "CCC", "LLL", terminal=False)
    ran = run("play", *THREE, "--real-dice", "--games", 2, "--json")
    assert [game["winner"] for game in ran.json["games"]] == ["Cy", "Ann"]
    assert ran.err.count("after the last game") == 1
    assert "--resume" not in ran.err


def test_a_pipe_is_told_each_roll_once(run, typing):
    typing("LLL", "join Di", "CCC", "undo", "auto", "leave Di", terminal=False)
    ran = run("play", *THREE, "--real-dice", "--seed", 1, "--json")
    told = [line for line in ran.err.splitlines() if line.startswith("[")]
    assert len(told) == len(ran.json["games"][0]["rolls"]) + 1  # and the one that was undone
    assert ran.err.count("wins") == 1


def test_a_stray_roll_at_a_terminal_deals_nothing(run, typing):
    typing("CCC", "CCC", "CCC", "quit")
    assert len(run("play", *THREE, "--real-dice", "--games", 2, "--json").json["games"]) == 1


def test_yes_to_finishing_deals_no_extra_game(run, typing):
    typing("CCC", "CCC", "ok")
    ran = run("play", *THREE, "--real-dice", "--games", 1, "--json")
    assert len(ran.json["games"]) == 1
    assert "--resume" not in ran.err


def test_the_last_screen_leaves_the_standings_to_the_summary(run, typing):
    typing("auto")
    ran = run("play", *THREE, "--games", 1)
    assert "wins 9 chips" in ran.err
    assert "Between games" not in ran.err
    assert (ran.out + ran.err).count("Wins") == 1


@pytest.mark.parametrize("lines", [("auto",), ("", "leave Bob")])
def test_giving_up_is_shown_and_the_night_goes_on(run, typing, monkeypatch, lines):
    monkeypatch.setattr("lcr.core.night.game.MAX_ROLLS", 1)
    typing(*lines, "abandon", "y", "join Di", "", "quit")
    ran = run("play", *THREE, "--first", "Ann", "--seed", 1, "--json")
    assert [game["ended"] for game in ran.json["games"]] == ["abandoned", None]
    # Drawing the table clears the screen, so the message must come after it.
    assert "Pot" not in ran.err[ran.err.index("Nobody has won") : ran.err.index("Give up")]


def test_wild_choices_by_number_or_name(run, typing):
    typing("W W .", "", "Ann", "2", "bob", "quit")
    ran = run("play", *THREE, "--real-dice", "--rules", "wild", "--json")
    assert "take a chip from whom? 1 Bob, 2 Cy" in ran.err
    assert ran.json["games"][0]["chips"] == [5, 2, 2]


def test_people_come_and_go(run, typing):
    typing("leave Ann", "auto", "y", "join Di", "seats Di, Cy, Bob", "rules wild", "", "auto", "n")
    ran = run("play", *THREE, "--first", "Ann", "--seed", 1, "--json")
    assert "Too few are left" in ran.err
    assert [game["players"] for game in ran.json["games"]] == [list(THREE), ["Di", "Cy", "Bob"]]


def test_a_leavers_own_roll_does_not_wipe_away_the_answer(run, typing):
    typing("leave Ann", "quit")
    err = run("play", *THREE, "--first", "Ann", "--seed", 1).err
    assert err.rindex("Pot") < err.index("The seat rolls by itself")


def test_a_stake_from_the_prompt_asks_about_age(run, typing):
    typing("auto", "stake $1", "y", "limit 20", "", "auto", "finish")
    ran = run("play", *THREE, "--json")
    assert "adult" in ran.err
    assert sorted(ran.json["balances"].values()) == ["-3.00", "-3.00", "6.00"]


def test_a_minor_who_cannot_join_is_not_told_that_the_stake_is_off(run, typing):
    typing("join Kid", "n", "quit")
    err = run("play", *THREE, "--stake", 1, "--adults").err
    assert "This night has a stake" in err
    assert "chips only" not in err


def test_the_flag_answers_for_a_pipe_that_cannot_be_asked_about_age(run, typing):
    for flags, refusals in (((), 1), (("--adults",), 0)):
        typing("stake 1", "join Di", terminal=False)
        err = run("play", *THREE, "--real-dice", *flags).err
        assert (err.count("add --adults"), "Di joins" in err) == (refusals, True)


def test_resume_keeps_real_dice_and_the_position(run, typing):
    typing("CCC", "quit")
    assert "--resume" in run("play", *THREE, "--real-dice").err
    typing("CCC", "n")
    assert run("play", "--resume", "--json").json["games"][0]["winner"] == "Cy"
    assert "no unfinished night" in run("play", "--resume").err


def test_the_way_back_leads_to_the_same_night_played_the_same_way(run, typing):
    for _ in range(2):
        typing("quit")
        run("play", *THREE)
    typing("CCC", "quit")
    said = run("play", "--night", 1, "--real-dice", "--games", 1).err
    typing("CCC", "")
    night = run(*said.rpartition("Go on with: lcr")[2].split(), "--json").json
    assert (night["night"], [game["winner"] is None for game in night["games"]]) == (1, [False])


def test_an_abandoned_game_is_not_one_of_those_asked_for(run, typing):
    typing("abandon", "y", "quit")
    run("play", *THREE, "--games", 2)
    games = run("play", "--resume", "--auto", "--json").json["games"]
    assert [game["ended"] for game in games] == ["abandoned", "won", "won"]


def test_a_receipt_with_a_stray_tilde(run, typing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    typing("auto", "receipt ~game.json", "n")
    assert run("play", *THREE).code == 0
    assert run("verify", "~game.json").code == 0


def test_a_bad_sheet_adds_nothing_to_a_resumed_night(run, typing, tmp_path):
    typing("quit")
    run("play", *THREE, "--real-dice")
    (tmp_path / "sheet").write_text("LC.\nXXX")
    assert run("play", "--resume", "--rolls", tmp_path / "sheet").code == 2
    with Store() as store:
        assert store.load(1).game.rolls == []


def test_the_commitment_comes_first_and_the_receipt_verifies(run, typing, tmp_path):
    receipt = tmp_path / "receipt.json"
    typing("check", "cut my words", "auto", "n")
    err = run("play", *THREE, "--receipt", receipt).err
    fields = json.loads(receipt.read_text(encoding="utf-8"))
    assert fields["cut"] == "my words"
    assert err.index(fields["commitment"]) < err.index("wins")
    assert run("verify", receipt, "--commitment", fields["commitment"]).out.startswith("Verified")
    assert run("verify", receipt, "--commitment", "0" * 64).code == 1
    receipt.write_text(json.dumps(fields)[:-9])
    assert run("verify", receipt).code == 2


def test_hashes_stay_out_of_the_way(run, typing):
    typing("auto", "n")
    assert "ommitment" not in "".join(run("play", *THREE)[1:])


def test_odds_and_hints_at_the_prompt(run, typing):
    typing("odds", "W..", "hint", "quit")
    err = run("play", *THREE, "--real-dice", "--rules", "wild").err
    assert "Ann ●●● 31%" in err
    assert "if the others take from the richest" in err


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_fit_a_screen(run, preset):
    out = run("rules", "--rules", preset).out
    assert len(out.splitlines()) <= 23
    assert ("ordinary die" in out) == ("cards" not in preset)
    assert ("faster" in out) == (preset == "cards-retail")


def test_the_pips_chart_follows_the_die(run):
    rows = [line.split()[:4] for line in run("rules", "--faces", "L.R.C.").out.splitlines()]
    assert ["dot", "2,", "4,", "6"] in rows


def python(code, **more):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, **more)


def test_the_start_is_light():
    code = """
import atexit, sys
heavy = {"numpy", "numba", "scipy", "matplotlib", "fastapi"}
atexit.register(lambda: print(sorted(heavy & set(sys.modules))))
from lcr.cli.main import main
main(["play", "--auto"])
"""
    assert python(code).stdout.split()[-1] == b"[]"


def test_a_terminal_without_unicode(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    out = python(
        "from lcr.cli.main import main; main(['play', 'Zo\\xeb', 'B', 'C', '--auto'])"
    ).stdout
    assert b"Zo?" in out
    assert b"?" not in out.replace(b"Zo?", b"")
